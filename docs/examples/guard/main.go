// Guard runs a shell command only if the Gate lets it go ahead, and asks at the terminal when it must.
//
//	go run ./docs/examples/guard 'rm notes.txt'
package main

import (
	"context"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/tui/prompt"
)

func main() {
	g, err := gate.Open(gate.Options{}) // The person's policy and journal, and every reader.
	if err != nil {
		log.Fatal(err)
	}
	defer g.Close()
	g.Asker = &prompt.Asker{}

	d, err := g.Decide(context.Background(), engine.Request{Command: strings.Join(os.Args[1:], " ")})
	if err != nil || !d.Ending.Releases() {
		log.Fatal("not run: ", d.Ending, err)
	}
	cmd := exec.Command("sh", "-c", d.Command) // The person may have edited it.
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		log.Fatal(err)
	}
}
