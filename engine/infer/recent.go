package infer

import (
	"sync"

	"github.com/negotiation-gate/gate/internal/lang/model"
)

// recent keeps the last few predictions, since each keystroke and each turn reads the same clauses again.
type recent struct {
	mu      sync.Mutex
	byWords map[string]model.Prediction
}

func (r *recent) predict(m *model.Model, words string, tokens []model.Token) model.Prediction {
	const most = 32
	r.mu.Lock()
	p, known := r.byWords[words]
	r.mu.Unlock()
	if known && len(p.Joints) == len(tokens) {
		return p
	}
	p = m.Predict(tokens)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byWords == nil || len(r.byWords) >= most {
		r.byWords = map[string]model.Prediction{}
	}
	r.byWords[words] = p
	return p
}
