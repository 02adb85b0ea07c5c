package process

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// Session names the terminal session that this process belongs to, or returns ""
// if it cannot. Process numbers come round again, so the name also holds when the
// session's leader started.
func Session() string {
	leader, err := unix.Getsid(0)
	if err != nil {
		return ""
	}
	info, err := unix.SysctlKinfoProc("kern.proc.pid", leader)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("terminal-%d-%d", leader, info.Proc.P_starttime.Sec)
}
