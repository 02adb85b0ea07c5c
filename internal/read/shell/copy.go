package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// A transfer is one source of cp, mv or ln, and where it goes.
type transfer struct{ from, to word }

// transfers pairs each source with its destination, which may be a folder to put it in.
func (c *call) transfers(operands []word) []transfer {
	into := c.values("-t|--target-directory")
	isFolder := len(into) > 0
	if !isFolder {
		if len(operands) < 2 {
			c.doubtArguments(operands)
			return nil
		}
		operands, into = operands[:len(operands)-1], operands[len(operands)-1:]
		isFolder = !c.has("-T|--no-target-directory") &&
			(len(operands) > 1 || strings.HasSuffix(into[0].text, "/") || c.disk.isDir(c.locate(into[0], true)))
	}
	pairs := make([]transfer, len(operands))
	for i, from := range operands {
		pairs[i] = transfer{from, into[0]}
		if isFolder {
			pairs[i].to = c.inFolder(into[0], from)
		}
	}
	return pairs
}

// doubtArguments covers a lone unresolved word, which may hold both source and destination.
func (c *call) doubtArguments(operands []word) {
	if len(operands) == 1 && operands[0].open {
		c.writeUnresolved(operands[0])
	}
	c.note(reads)
}

func (c *call) inFolder(folder, file word) word {
	if path := c.locate(folder, true); file.open && path != "" {
		return somewhereUnder(path)
	}
	name := file.text[strings.LastIndexAny(strings.TrimRight(file.text, "/"), "/:")+1:]
	return folder.with(strings.TrimSuffix(folder.text, "/") + "/" + strings.TrimRight(name, "/"))
}

func (c *call) keepsExisting() bool {
	return c.has("-n|--no-clobber|--update=none|--ignore-existing|--backup") || c.name != "rsync" && c.has("-b")
}

func (c *call) cp() {
	for _, t := range c.transfers(c.operands()) {
		c.copy(t)
	}
}

func (c *call) copy(t transfer) {
	from, to := c.locate(t.from, true), c.locate(t.to, true)
	switch {
	case from != "" && to != "" && c.disk.isDir(from):
		c.show(t.from)
		c.guard(t.to, to, true)
		c.copyFolder(from, to)
	case c.keepsExisting() && c.disk.exists(to):
		c.edit(t.to)
	case isSecretPath(t.from.text) && isSecretPath(t.to.text) && c.disk.inProject(from) && c.disk.inProject(to):
		c.write(t.to, stream{secret: true}) // a secret that stays a secret file of the project
	default:
		c.write(t.to, c.cat([]word{t.from}))
	}
}

// copyFolder merges one folder into another, so only the files that both have are replaced.
func (c *call) copyFolder(from, to string) {
	c.disk.named[to] = true
	if !c.disk.exists(to) || !c.disk.inProject(to) {
		c.change(word{text: to}, creates)
	}
	// Settings and hooks in a fresh copy in the temporary folder govern nothing.
	isScratch := !c.disk.exists(to) && !c.disk.inProject(to) && c.disk.isTemporary(to)
	s := c.disk.survey()
	var merge func(from, to string)
	merge = func(from, to string) {
		if !c.spend(4*entryCost + len(to)) {
			return
		}
		isDir := c.disk.isDir(from)
		if !c.disk.exists(to) {
			if !isScratch {
				c.guard(word{}, to, false)
				c.guardRepository(to)
			}
			c.disk.plan(to, plan{made: true, isDir: isDir})
		} else if !isDir && !c.keepsExisting() {
			c.guard(word{}, to, false)
			c.disk.borrow(to)
			s.add(to)
		}
		if isDir && c.disk.inProject(from) && outputName(filepath.Base(from), true) != yes || isDir && c.disk.stat(to) != nil {
			for _, name := range c.disk.list(from) {
				if next := filepath.Join(from, name); !c.disk.fresh[next] || !within(to, next) {
					merge(next, filepath.Join(to, name))
				}
			}
		}
	}
	merge(from, to)
	if name := c.disk.display(to); s.loses() {
		c.report(s, []string{name}, engine.EffectFileWrite)
	} else {
		c.note(creates, name)
	}
}

func (c *call) mv() {
	for _, t := range c.transfers(c.operands()) {
		c.move(t)
	}
}

func (c *call) move(t transfer) {
	from, to := c.target(t.from, false), c.target(t.to, false)
	if isSink(t.to.text) {
		c.remove([]word{t.from})
		return
	}
	if c.special(t.to, to, true) || from == to && from != "" {
		return
	}
	c.guard(t.from, from, true)
	if content := c.disk.planned[from].content; !c.keepsExisting() {
		if content.from = c.disk.madeFrom[from]; c.rewrite(t.to, to, content) {
			c.vacate(from)
			return
		}
	}
	c.guard(t.to, to, true)
	delete(c.disk.madeFrom, to)
	switch {
	case to == "":
		c.writeUnresolved(t.to)
	case c.keepsExisting() && c.disk.exists(to):
		c.edit(t.to)
		return
	default:
		c.replace(to)
	}
	c.depart(t.from, from, to)
}

// depart notes what a move does to its source, and follows the files to their new place.
func (c *call) depart(w word, from, to string) {
	d := c.disk
	if from == "" {
		c.change(w, moves)
		d.disturbed = true
		return
	}
	origins := slices.Clip(d.movedInto(from))
	if !d.planned[from].made || d.planned[from].isDir {
		origins = append(origins, from)
	}
	name := d.display(from)
	s := d.survey()
	// A path that the session made may later be deleted unasked, so an only copy does not go there unasked.
	if !d.inProject(to) || d.sessionMade(to) || outputName(d.display(to), false) != no {
		s.add(from)
	}
	switch {
	case !d.inProject(from) && !d.sessionMade(from):
		c.outside(name)
	case from == d.root || strings.Contains("/"+name+"/", "/.git/"):
		c.add(finding{kind: losesHistory, card: about("shellcard.repository", name)})
	case s.loses():
		c.add(finding{kind: changesOutside, targets: []string{name}, card: about("shellcard.moved_away", name)})
	default:
		c.note(moves, name)
		c.weigh(from)
	}
	if to != "" {
		p := plan{isDir: d.isDir(from), link: d.link(from), origins: origins, content: stream{files: []string{from}}}
		if old, ok := d.planned[from]; ok {
			p.content = old.content
		}
		isOwn := d.sessionMade(from) && !p.isDir && len(d.holds[from]) == 0
		if isOwn {
			d.keepInCase(from) // A later step may remove it under its new name.
		}
		if p.made = isOwn || len(origins) == 0; p.made {
			p.origins = nil
		}
		c.fill(to, p)
	}
	c.vacate(from)
}

func (c *call) ln() {
	operands := c.operands()
	if len(operands) == 1 {
		operands = append(operands, word{text: "./"})
	}
	pairs := c.transfers(operands)
	if last := len(operands) - 1; len(pairs) == 1 && c.has("-n|--no-dereference|-h") && c.disk.link(c.locate(operands[last], false)) != "" {
		pairs[0].to = operands[last]
	}
	for _, t := range pairs {
		to := c.target(t.to, false)
		if c.special(t.to, to, c.has("-f|--force")) {
			continue
		}
		c.guard(t.to, to, true)
		switch {
		case to == "":
			c.writeUnresolved(t.to)
			continue
		case c.disk.exists(to) && !c.has("-f|--force"):
			c.note(reads)
			continue
		case c.disk.link(to) != "" && c.disk.inProject(to):
			c.note(edits, c.disk.display(to))
		default:
			c.replace(to)
		}
		link := t.from.text
		if !c.has("-s|--symbolic") || c.has("-r|--relative") {
			link = c.locate(t.from, true)
		}
		c.disk.disturbed = c.disk.disturbed || t.from.open
		delete(c.disk.madeFrom, to)
		c.disk.plan(to, plan{made: true, link: link})
	}
}

// compress covers gzip and its kin, which turn each file into another and back.
func (c *call) compress(suffix string) {
	for _, file := range c.operands() {
		to := file.with(file.text + suffix)
		if plain, ok := strings.CutSuffix(file.text, suffix); ok {
			to = file.with(plain)
		}
		if c.has("-k|--keep") {
			c.copy(transfer{file, to})
		} else if file.open {
			c.change(file, moves)
		} else {
			c.move(transfer{file, to})
		}
	}
	c.note(reads)
}
