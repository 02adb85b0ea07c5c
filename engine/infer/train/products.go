package main

import (
	"fmt"
	"io/fs"
	"strings"
)

// product is an imagined design: for each of its intents, several ways to ask for it.
type product struct {
	name    string
	intents [][]string
	// heldBack products, in the plain-* files, are kept from the network and teach how a designer's intents are matched.
	// The others avoid repeating a word, which trains a meaning well and would mislead about real users.
	heldBack bool
}

// readProducts reads the model-written paraphrases: "= name" opens a product, and each line under it is one intent's wordings.
func readProducts(dir fs.FS) (products []product, err error) {
	names, err := fs.Glob(dir, "paraphrases/*.txt")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		data, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(string(data), "\n") {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '=':
				products = append(products, product{name: strings.TrimSpace(line[1:]), heldBack: strings.Contains(name, "/plain-")})
			case len(products) == 0 || !strings.Contains(line, " | "):
				return nil, fmt.Errorf("%s:%d: wordings need a product above them and | between them", name, i+1)
			default:
				last := &products[len(products)-1]
				last.intents = append(last.intents, strings.Split(line, " | "))
			}
		}
	}
	return products, nil
}

// paraphrasesOf gives examples that have only a meaning. Their id is the product and the intent, with a tab between.
func paraphrasesOf(products []product, heldBack bool) (examples []example) {
	for _, p := range products {
		if p.heldBack != heldBack {
			continue
		}
		for _, wordings := range p.intents {
			for _, text := range wordings {
				id := p.name + "\t" + wordings[0]
				examples = append(examples, example{marked: text, unmarked: anySlot, source: reworded, id: id, weight: 0.8})
			}
		}
	}
	return examples
}
