package inbox_test

import (
	"context"
	"log"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/tui/inbox"
)

func ExampleRun() {
	if err := inbox.Run(context.Background(), inbox.Options{Lang: i18n.Japanese}); err != nil {
		log.Fatal(i18n.New(i18n.Japanese).Error(err))
	}
}
