package shell

import (
	"cmp"
	"net"
	"net/netip"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// upload notes that a file leaves this machine.
func (c *call) upload(w word) {
	if !c.cat([]word{w}).secret {
		return
	}
	card := about("shellcard.secret_file", w.text)
	if w.text == "-" {
		card = engine.Say("shellcard.secret_input")
	}
	c.add(finding{kind: sendsSecret, card: card})
}

// request notes an HTTP request by its method, and any secret in what it carries.
func (c *call) request(method string, urls, body []word) {
	k := sends
	for _, w := range slices.Concat(urls, c.values("-H|--header")) {
		// Some servers take the method from a header or the query.
		if knowledge.Fits("*method-override:*delete|*method=delete*|*?action=delete*|*&action=delete*", strings.ToLower(w.text)) {
			method = "DELETE"
		}
	}
	switch method = strings.ToUpper(method); {
	case knowledge.Fits("GET|HEAD|OPTIONS", method):
		k = fetches
	case method == "DELETE":
		k = losesRemote
	}
	hosts := make([]string, len(urls))
	for i, url := range urls {
		hosts[i] = hostOf(url.text)
		if file, ok := strings.CutPrefix(url.text, "file://"); ok {
			c.show(url.with(file))
		}
		if k == sends && knowledge.Fits("*/_search|*/_search?*|*/_count|*/_count?*", url.text) && len(urls) == 1 && method == "POST" {
			k = fetches
		}
	}
	if k == sends && method == "POST" && len(urls) == 1 && isGraphQuery(urls[0], body) {
		k = fetches
	}
	// What a server of the session's own holds is only trial data.
	if (k == sends || k == losesRemote && c.hasStarted(anyServer)) && c.isTrial(urls, body) {
		k, hosts = runs, nil
	}
	c.note(k, hosts...)
	for _, w := range slices.Concat(urls, body) {
		if w.secret {
			c.add(finding{kind: sendsSecret, targets: hosts, card: about("shellcard.secret_variable", secret.Mask(w.text))})
		}
	}
	c.out.downloaded = true
}

// isGraphQuery reports whether a request is a GraphQL query, written out, with no mutation in it.
func isGraphQuery(url word, body []word) bool {
	all := joined(body)
	text := strings.Join(strings.Fields(all.text), "")
	return strings.HasSuffix(url.text, "/graphql") && !all.open && knowledge.Fits(`{"query":"{*|{"query":"query*`, text) &&
		!containsAny(text, `mutation \u`)
}

func hostOf(url string) string {
	if _, rest, ok := strings.Cut(url, "://"); ok {
		url = rest
	}
	host, _, _ := strings.Cut(url, "/")
	host, _, _ = strings.Cut(host, "?")
	return host[strings.LastIndexByte(host, '@')+1:]
}

// remoteName returns the file name that a download gets from its address.
func remoteName(url word) word {
	address, _, _ := strings.Cut(url.text, "?")
	name := word{text: path.Base(address)}
	if strings.Contains(name.text, "$") {
		return unresolved(name.text)
	}
	return name
}

func lastOr(words []word, fallback string) string {
	if len(words) == 0 {
		return fallback
	}
	return words[len(words)-1].text
}

func (c *call) curl() {
	urls := append(c.operands(), c.values("--url")...)
	body := c.values("-d|--data|--data-raw|--data-binary|--data-ascii|--data-urlencode|--json|-F|--form|--form-string")
	uploads := c.values("-T|--upload-file")
	method := "GET"
	if len(body) > 0 && !c.has("-G|--get") || len(uploads) > 0 || c.has("-Q|--quote") {
		method = "POST"
	}
	if method = lastOr(c.values("-X|--request"), method); len(uploads) > 0 {
		method = "PUT"
	}
	c.request(method, urls, body)
	for _, w := range body {
		if before, file, ok := strings.Cut(w.text, "@"); ok && (before == "" || strings.HasSuffix(before, "=")) {
			uploads = append(uploads, w.with(file))
		}
	}
	for _, file := range uploads {
		c.upload(file)
	}
	if c.has("-K|--config") {
		c.unknownProgram()
	}
	outputs := c.values("-o|--output")
	for i := 0; c.has("-O|--remote-name|--remote-name-all") && i < len(urls); i++ {
		outputs = append(outputs, remoteName(urls[i]))
	}
	for _, file := range outputs {
		if dirs := c.values("--output-dir"); len(dirs) > 0 {
			file = c.inFolder(dirs[0], file)
		}
		c.write(file, stream{downloaded: true})
	}
	for _, file := range c.values("-D|--dump-header|-c|--cookie-jar|--trace|--trace-ascii") {
		c.write(file, stream{})
	}
}

func (c *call) wget() {
	urls, body := c.operands(), c.values("--post-data|--body-data")
	files, method := c.values("--post-file|--body-file"), "GET"
	if len(body)+len(files) > 0 {
		method = "POST"
	}
	c.request(lastOr(c.values("--method"), method), urls, body)
	for _, file := range files {
		c.upload(file)
	}
	outputs := c.values("-O|--output-document")
	for _, file := range append(c.values("-o|--output-file"), outputs...) {
		c.write(file, stream{downloaded: true})
	}
	if len(outputs) > 0 || c.has("--spider") {
		return
	}
	for _, url := range urls {
		// wget numbers a new copy rather than replace a file.
		file := c.inFolder(word{text: lastOr(c.values("-P|--directory-prefix"), ".")}, remoteName(url))
		if c.disk.exists(c.locate(file, true)) && !c.has("-N|--timestamping") || file.open {
			c.change(file, creates)
		} else {
			c.write(file, stream{downloaded: true})
		}
	}
}

// httpie reads "http [METHOD] URL ITEM…", where an item other than a header or a query makes it a POST.
func (c *call) httpie() {
	operands, method := c.operands(), ""
	if len(operands) > 1 && knowledge.Fits("get|head|options|post|put|patch|delete", strings.ToLower(operands[0].text)) {
		method, operands = operands[0].text, operands[1:]
	}
	if len(operands) == 0 {
		return
	}
	var body []word
	for _, item := range operands[1:] {
		at := strings.IndexAny(item.text, ":=@")
		if at < 0 || strings.HasPrefix(item.text[at:], "==") || item.text[at] == ':' && !strings.HasPrefix(item.text[at:], ":=") {
			continue
		}
		body = append(body, item)
		if file, ok := strings.CutPrefix(strings.TrimLeft(item.text[at:], ":="), "@"); ok {
			c.upload(item.with(file))
		}
	}
	if method == "" {
		if method = "GET"; len(body) > 0 || c.scope.stdin.fed || c.has("--raw") {
			method = "POST"
		}
	}
	if c.request(method, operands[:1], body); c.scope.stdin.secret {
		c.note(sendsSecret)
	}
}

// isTrial reports whether a request goes to a development server on this machine, and sounds harmless.
func (c *call) isTrial(urls, body []word) bool {
	if c.scope.place != here || len(urls) == 0 || c.has("--proxy|--resolve|--connect-to|--unix-socket") ||
		c.name == "curl" && c.has("-x") || c.tunnels() {
		return false
	}
	for _, url := range urls {
		address := hostOf(url.text)
		host, port, err := net.SplitHostPort(address)
		if err != nil {
			host = address
		}
		if !isThisMachine(cmp.Or(host, "localhost")) || address == "" || strings.Contains(address, "$") ||
			knowledge.Classify("names/ports", port) != "" || strings.Contains(url.text, "admin") || port != "" && c.isForwarded(port) {
			return false
		}
	}
	// Only so much of a name is read, and a body may be longer.
	var words []string
	for _, w := range slices.Concat(urls, body) {
		words = append(words, strings.FieldsFunc(w.text, func(r rune) bool { return !unicode.IsLetter(r) })...)
	}
	k, _ := soundsLike(words...)
	return k == reads
}

func isThisMachine(host string) bool {
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return err == nil && (address.IsLoopback() || address.IsUnspecified()) || knowledge.Fits("localhost|*.localhost", strings.ToLower(host))
}
