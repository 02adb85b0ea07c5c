package shell

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// maxUnpacked bounds the bytes that are decompressed to list an archive.
const maxUnpacked = 32 << 20

func (c *call) tar() {
	if len(c.args) > 0 && !strings.HasPrefix(c.args[0].text, "-") { // the old form, as in "tar xzf"
		c.args = slices.Clone(c.args)
		c.args[0].text = "-" + c.args[0].text
		if letters := c.args[0].text; strings.Contains(letters, "f") {
			c.args[0].text = strings.ReplaceAll(letters, "f", "") + "f"
		}
		c.split = knowledge.Lookup("tar").Split(texts(c.args))
	}
	archive := word{text: "-"}
	if files := c.values("-f|--file"); len(files) > 0 {
		archive = files[0]
	}
	for _, command := range c.values("--to-command|-I|--use-compress-program") {
		c.shellText(command, c.scope.branch())
	}
	switch {
	case c.has("-x|--extract|--get") && !c.has("-O|--to-stdout"):
		strip, _ := strconv.Atoi(lastOr(c.values("--strip-components"), "0")) // tar refuses anything else
		c.extract(archive, c.values("-C|--directory"), strip, c.has("-k|--keep-old-files|--skip-old-files"))
	case c.has("--delete"):
		c.write(archive, stream{})
	case c.has("-c|--create"):
		c.pack(c.operands())
		c.write(archive, c.out)
	case c.has("-r|--append|-u|--update|-A"):
		c.pack(c.operands())
		c.edit(archive)
	}
	if c.has("--remove-files") {
		c.remove(c.operands())
	}
}

func (c *call) pack(files []word) {
	for _, file := range files {
		c.show(file)
	}
}

func (c *call) unzip() {
	if operands := c.operands(); len(operands) > 0 {
		// Without -o, unzip asks before it replaces a file.
		c.extract(operands[0], c.values("-d"), 0, !c.has("-o"))
	}
}

// extract notes the files that unpacking would replace. If the archive cannot be listed, any in the folder may be.
func (c *call) extract(archive word, into []word, strip int, keeps bool) {
	folder := word{text: "."}
	if len(into) > 0 {
		folder = into[0]
	}
	dir := c.locate(folder, true)
	defer func() { c.disk.disturbed = true }()
	if dir == "" || !c.disk.inProject(dir) || keeps {
		c.change(folder, creates)
		return
	}
	s, name := c.disk.survey(), c.disk.display(dir)
	members, err := listArchive(c.target(archive, true))
	if err != nil {
		if s.add(dir); s.loses() {
			c.add(finding{kind: unsure, targets: []string{name}, card: about("shellcard.unlisted_archive", archive.text)})
		}
	}
	for _, member := range members {
		parts := strings.SplitN(strings.TrimPrefix(member, "/"), "/", max(strip, 0)+1)
		if path := c.disk.resolve(dir, parts[len(parts)-1], false); !c.disk.isDir(path) && c.spend(callCost) {
			c.guard(word{}, path, false)
			s.add(path)
		}
	}
	if err == nil && s.loses() {
		c.report(s, []string{name}, engine.EffectFileWrite)
	}
	c.note(creates, name)
}

func listArchive(path string) (members []string, err error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil, errors.Join(err, os.ErrInvalid)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if zipped, err := zip.NewReader(file, info.Size()); err == nil {
		for _, member := range zipped.File {
			members = append(members, member.Name)
		}
		return members, nil
	}
	var content io.Reader = io.NewSectionReader(file, 0, info.Size())
	if unzipped, err := gzip.NewReader(file); err == nil {
		content = unzipped
	}
	limited := &io.LimitedReader{R: content, N: maxUnpacked}
	for archive := tar.NewReader(limited); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) && limited.N > 0 {
			return members, nil
		}
		if err != nil {
			return nil, err
		}
		members = append(members, header.Name)
	}
}
