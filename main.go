// Gate stands between an AI and its actions. It scores each proposed action on
// confidence, risk, reversibility and sensitivity, then proceeds, previews, asks
// or blocks. Run it with no arguments for the playground, or see gate --help.
package main

import (
	"context"
	"os"

	"github.com/negotiation-gate/gate/internal/cli"
	"github.com/negotiation-gate/gate/internal/cli/startup"
)

func main() {
	startup.Done()
	err := cli.Run(context.Background(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	os.Exit(cli.ExitCode(err))
}
