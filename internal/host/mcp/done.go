package mcp

import (
	"context"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

type finished struct {
	Task engine.TaskState `json:"task"`
	Left []string         `json:"left"`
	// Message is here too, as some hosts show the model only a result's data.
	Message string `json:"message"`
}

func (s Server) done(_ context.Context, c call) (*mcp.CallToolResult, error) {
	const longestItem = 1000
	list := c.arguments.Fields("left").Get("left")
	left := document.Each(list, func(n *document.Node) string { return text.Clip(n.String(), longestItem) })
	if left = slices.DeleteFunc(left, func(item string) bool { return item == "" }); len(left) > wire.MaxActions {
		list.Fail(i18n.Msg("mcp.too_many", i18n.N(wire.MaxActions)))
	}
	if err := c.arguments.Err(); err != nil {
		return nil, err
	}
	if err := s.Service.Journal.Finish(c.Session, left); err != nil {
		return nil, err
	}
	lines := []string{s.Printer.T("mcp.done")}
	if len(left) > 0 {
		lines = append(lines, s.Printer.T("mcp.done_left", i18n.N(len(left))))
	}
	for _, item := range left {
		lines = append(lines, "- "+text.Safe(item))
	}
	message := strings.Join(lines, "\n")
	return reported(message, finished{engine.TaskDone, append([]string{}, left...), message})
}
