package cli

import (
	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/internal/doc"
	"github.com/negotiation-gate/gate/internal/schema"
	"github.com/negotiation-gate/gate/internal/wire"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "schema request|policy|specimen",
		Short:     "usage.schema",
		Example:   "usage.schema_example",
		Args:      arguments(1, 1),
		ValidArgs: schema.Kinds(),
		RunE: func(_ *cobra.Command, args []string) error {
			name := doc.Scalar("schema", args[0])
			kind := schema.Kind(name.OneOf(schema.Kinds()...))
			if err := name.Err(); err != nil {
				return err
			}
			return wire.Write(a.Out, schema.Of(kind, a.p))
		},
	}
}
