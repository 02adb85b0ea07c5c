package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// jsonReader walks tokens, because Unmarshal loses lines and duplicate keys.
type jsonReader struct {
	*builder
	decoder *json.Decoder
	data    []byte
	offset  int64
	line    int
}

func (b *builder) json(data []byte, firstLine int) (*Node, error) {
	r := jsonReader{builder: b, decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: firstLine}
	r.decoder.UseNumber()
	root, err := r.value(nil, "", 0)
	if err != nil {
		return nil, err
	}
	if _, err := r.token(); len(bytes.TrimSpace(data[r.offset:])) > 0 || err == nil {
		return nil, b.fail(r.line, engine.Say("input.trailing"))
	}
	return root, nil
}

func (r *jsonReader) token() (json.Token, error) {
	token, err := r.decoder.Token()
	offset := max(r.decoder.InputOffset(), r.offset)
	r.line += bytes.Count(r.data[r.offset:offset], []byte("\n"))
	r.offset = offset
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	if err != nil && strings.Contains(err.Error(), "escape") && hasYenByte(r.data[r.offset:]) {
		return nil, r.fail(r.line, engine.Say("input.syntax_yen"))
	}
	if err != nil {
		return nil, r.syntax(r.line, "JSON", err.Error())
	}
	return token, nil
}

func (r *jsonReader) value(parent *Node, key string, depth int) (*Node, error) {
	token, err := r.token()
	if err != nil {
		return nil, err
	}
	n, err := r.add(parent, key, r.line, depth)
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case json.Delim:
		return n, r.collection(n, token, depth)
	case string:
		n.kind, n.value = scalarKind, token
	case json.Number:
		n.kind, n.value = scalarKind, token.String()
	case bool:
		n.kind, n.value = scalarKind, strconv.FormatBool(token)
	}
	return n, nil
}

func (r *jsonReader) collection(n *Node, open json.Delim, depth int) error {
	n.kind = listKind
	if open == '{' {
		n.kind = mapKind
	}
	for r.decoder.More() {
		var key string
		if n.kind == mapKind {
			token, err := r.token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		if _, err := r.value(n, key, depth+1); err != nil {
			return err
		}
	}
	if _, err := r.token(); err != nil || n.kind == listKind {
		return err
	}
	return checkKeys(n)
}
