package wire

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

var statedFields = []string{
	"id", "confidence", "risk", "reversibility", "domain", "sensitivity", "awareness", "effects", "amount",
	"assumptions", "packet", "claims", "beyond_scope", "corrected",
}

func decodeStated(n *document.Node, domains []engine.Domain) engine.Stated {
	s := engine.Stated{
		ID:            n.Get("id").String(),
		Risk:          document.Enum[engine.Risk](n.Get("risk")),
		Reversibility: document.Enum[engine.Reversibility](n.Get("reversibility")),
		Domain:        n.Get("domain").Domain(domains),
		Sensitivity:   document.Enum[engine.Sensitivity](n.Get("sensitivity")),
		Awareness:     document.Enum[engine.Awareness](n.Get("awareness")),
		Effects:       n.Get("effects").Effects(),
		Amount:        n.Get("amount").Money(),
		Assumptions:   assumptions(n.Get("assumptions")),
		Packet:        Packet(n.Get("packet")),
		Claims:        claims(n.Get("claims")),
		BeyondScope:   n.Get("beyond_scope").Bool(),
		Corrected:     n.Get("corrected").Bool(),
	}
	if confidence := n.Get("confidence"); confidence != nil {
		s.Confidence = new(confidence.Confidence())
	}
	return s
}
