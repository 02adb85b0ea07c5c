package calibrate

// automaton finds any of many strings in one pass, ignoring ASCII case
// (Aho-Corasick). Each string stands for a numbered topic.
type automaton struct {
	// class folds the bytes that no string holds into one column of next.
	class   [256]uint8
	columns int
	next    []int32
	topics  [][]int
}

func newAutomaton(topics [][]string) *automaton {
	a := &automaton{columns: 1}
	for _, spellings := range topics {
		for _, s := range spellings {
			for _, c := range []byte(s) {
				a.addColumn(c)
			}
		}
	}
	a.addState()
	for topic, spellings := range topics {
		for _, s := range spellings {
			a.insert(s, topic)
		}
	}
	a.link()
	a.flatten()
	return a
}

func (a *automaton) addColumn(c byte) {
	if a.class[c] != 0 {
		return
	}
	a.class[c] = uint8(a.columns)
	if letter := c | 0x20; letter >= 'a' && letter <= 'z' {
		a.class[c^0x20] = a.class[c]
	}
	a.columns++
}

func (a *automaton) addState() int32 {
	a.next = append(a.next, make([]int32, a.columns)...)
	a.topics = append(a.topics, nil)
	return int32(len(a.topics) - 1)
}

func (a *automaton) insert(s string, topic int) {
	// A prefix finds all that the whole would, and keeps the table small.
	const longest = 18
	var state int32
	for _, c := range []byte(s[:min(len(s), longest)]) {
		edge := int(state)*a.columns + int(a.class[c])
		if a.next[edge] == 0 {
			added := a.addState()
			a.next[edge] = added
		}
		state = a.next[edge]
	}
	if known := a.topics[state]; state != 0 && (len(known) == 0 || known[len(known)-1] != topic) {
		a.topics[state] = append(known, topic)
	}
}

// link fills in, breadth first, where each state goes when its string breaks off.
func (a *automaton) link() {
	fallback := make([]int32, len(a.topics))
	for queue := []int32{0}; len(queue) > 0; queue = queue[1:] {
		state := queue[0]
		for column := range a.columns {
			edge := &a.next[int(state)*a.columns+column]
			var other int32
			if state != 0 {
				other = a.next[int(fallback[state])*a.columns+column]
			}
			if *edge == 0 {
				*edge = other
				continue
			}
			fallback[*edge] = other
			a.topics[*edge] = append(a.topics[*edge], a.topics[other]...)
			queue = append(queue, *edge)
		}
	}
}

// flatten turns each edge into the offset of its state's row, inverted if the
// state ends a string, so that the search takes one load a byte.
func (a *automaton) flatten() {
	for i, state := range a.next {
		if a.next[i] = state * int32(a.columns); len(a.topics[state]) > 0 {
			a.next[i] = ^a.next[i]
		}
	}
}

// find appends to found the topic of each string in s.
func (a *automaton) find(s string, found []int) []int {
	var row int32
	next := a.next
	for i := range len(s) {
		if row = next[row+int32(a.class[s[i]])]; row < 0 {
			row = ^row
			found = append(found, a.topics[row/int32(a.columns)]...)
		}
	}
	return found
}
