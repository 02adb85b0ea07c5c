package cli

import (
	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/schema"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "schema request|policy|specimen|situation|intents",
		Short:     "usage.schema",
		Example:   "usage.schema_example",
		Args:      arguments(1, 1),
		ValidArgs: schema.Kinds(),
		RunE: func(_ *cobra.Command, args []string) error {
			name := document.Scalar("schema", args[0])
			kind := schema.Kind(name.OneOf(schema.Kinds()...))
			if err := name.Err(); err != nil {
				return err
			}
			return wire.Write(a.Out, schema.Of(kind, a.p))
		},
	}
}
