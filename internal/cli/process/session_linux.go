package process

import (
	"bytes"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// Session names the terminal session that this process belongs to, or returns ""
// if it cannot. Process numbers come round again, so the name also holds when the
// session's leader started, and in which boot.
func Session() string {
	const startTimeField = 19 // counted from the field after the program's name
	leader, err := unix.Getsid(0)
	if err != nil {
		return ""
	}
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", leader))
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= startTimeField || len(boot) == 0 {
		return ""
	}
	return fmt.Sprintf("terminal-%d-%s-%.8s", leader, fields[startTimeField], boot)
}
