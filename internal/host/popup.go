package host

import (
	"context"
	"os"
	"os/exec"
	"time"

	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

// Popup returns a [Service.Summon] that runs an inbox, by the given command, in a popup
// over the agent's tmux pane.
func Popup(address inbox.Address, command []string) func(context.Context) bool {
	return func(ctx context.Context) bool {
		if os.Getenv("TMUX") == "" {
			return false
		}
		args := []string{"display-popup", "-E", "-w", "90%", "-h", "90%"}
		if pane := os.Getenv("TMUX_PANE"); pane != "" {
			args = append(args, "-t", pane)
		}
		tmux := exec.Command("tmux", append(args, shell.Quote(append(sameFolders(), command...)))...)
		if tmux.Start() != nil {
			return false
		}
		ctx, giveUp := context.WithTimeout(ctx, 5*time.Second)
		defer giveUp()
		go func() {
			// It fails at once when nobody is attached.
			if tmux.Wait() != nil {
				giveUp()
			}
		}()
		for ctx.Err() == nil && !address.IsOpen() {
			time.Sleep(10 * time.Millisecond)
		}
		return ctx.Err() == nil
	}
}

// sameFolders passes on what says where the inbox is, as a popup has the tmux server's environment.
func sameFolders() []string {
	env := []string{"env"}
	for _, name := range []string{"HOME", "GATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"} {
		env = append(env, name+"="+os.Getenv(name))
	}
	return env
}
