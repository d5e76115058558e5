package content

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lair/lair/internal/names"
)

// The limits on any document. Sizes and counts are taken with aliases written out.
const (
	MaxBytes   = 2 << 20
	MaxDepth   = 32
	MaxValues  = 100_000
	MaxEntries = 2000 // in one list or mapping
	MaxText    = 10_000
)

// Parse reads one YAML document within the limits. Its error is Faults. If the faults leave the rest of
// the document readable, as a repeated key does, it gives the document too.
func Parse(file string, data []byte) (*Node, error) {
	p := &parser{file: file, open: map[*yaml.Node]bool{}}
	if len(data) > MaxBytes {
		return nil, Faults{{Place: Place{File: file}, Message: fmt.Sprintf("it is larger than the limit of %d MB", MaxBytes>>20)}}
	}
	text := UTF8(data)
	if text = p.tidy(text); len(p.faults) > 0 {
		return nil, p.faults
	}
	document := p.load(text)
	if document == nil {
		return nil, p.faults
	}
	root := p.convert(document, 1)
	if p.stopped {
		return nil, p.faults
	}
	return root, p.faults.Err()
}

// UTF8 gives a file as UTF-8 with no byte-order mark. What cannot be decoded becomes U+FFFD.
func UTF8(data []byte) []byte {
	text, _, _ := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	return text
}

type parser struct {
	file          string
	faults        Faults
	values, bytes int
	// open holds the anchors being written out, and alias is the outermost use of one.
	open    map[*yaml.Node]bool
	alias   *yaml.Node
	stopped bool
}

func (p *parser) fault(line, column int, format string, args ...any) {
	if !p.faults.Full() {
		p.faults.AddAt(Place{p.file, line, column}, "", format, args...)
	}
}

// evenSpacing includes the no-break space, which YAML copied from a web page has for its spaces.
var evenSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// tidy evens out line ends and spaces, and refuses what the YAML library would explain badly or spend too much memory on.
func (p *parser) tidy(text []byte) []byte {
	text = []byte(evenSpacing.Replace(string(text)))
	tidied, number, marks := make([]byte, 0, len(text)+1), 0, 0
	for line := range bytes.Lines(text) {
		number++
		line = bytes.TrimRight(line, " \t\n")
		words := bytes.TrimLeft(line, " \t")
		indent, isComment := len(line)-len(words), bytes.HasPrefix(words, []byte("#"))
		if tab := bytes.IndexByte(line[:indent], '\t'); tab >= 0 && !isComment {
			p.fault(number, tab+1, "a tab indents this line; YAML indents with spaces only")
		}
		if bytes.HasPrefix(line, []byte("```")) {
			p.fault(number, 1, "this is a Markdown code fence; delete the line")
		}
		if at := bytes.IndexFunc(line, func(r rune) bool { return r == utf8.RuneError || r != '\t' && isControl(r) }); at >= 0 {
			p.fault(number, 1+utf8.RuneCount(line[:at]), "%s; save the file as plain UTF-8 text", unreadable(line[at:]))
			break
		}
		// A line that starts with # is no comment if it closes a quoted text.
		if !isComment || bytes.ContainsAny(words, `"'`) {
			marks += countMarks(words)
		}
		if marks > MaxValues {
			p.fault(number, 1, "it is too long or nested too deeply; the limits are %d values and %d levels", MaxValues, MaxDepth)
			break
		}
		for range indent {
			tidied = append(tidied, ' ')
		}
		tidied = append(append(tidied, words...), '\n')
	}
	return tidied
}

// countMarks counts the signs that can start a value or a document.
func countMarks(line []byte) (marks int) {
	for i, sign := range line {
		switch sign {
		case ',', '[', '{', ':', '?':
			marks++
		case '-':
			if i+1 == len(line) || line[i+1] <= ' ' || i == 0 && line[1] == '-' {
				marks++
			}
		}
	}
	return marks
}

// isControl includes the characters that break lines or reverse the text after them.
func isControl(r rune) bool {
	return unicode.IsControl(r) || r >= '\u2028' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
}

func unreadable(text []byte) string {
	if r, _ := utf8.DecodeRune(text); r != utf8.RuneError {
		return fmt.Sprintf("there is a control character, %U", r)
	}
	return "a character is not UTF-8"
}

func (p *parser) load(text []byte) *yaml.Node {
	loader, _ := yaml.NewLoader(bytes.NewReader(text)) // only an option can be wrong
	found := &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1}
	for documents := 0; ; {
		var document yaml.Node
		switch err := loader.Load(&document); {
		case errors.Is(err, io.EOF):
			return found
		case err != nil:
			p.syntaxFault(err)
			return nil
		}
		if body := document.Content[0]; body.Kind != yaml.ScalarNode || body.Value != "" {
			if found, documents = body, documents+1; documents > 1 {
				p.fault(body.Line, body.Column, "a second YAML document starts here; give each a file of its own")
				return nil
			}
		}
	}
}

var plainCauses = strings.NewReplacer(
	"mapping values are not allowed in this context", "a key cannot start here; check the indentation, and put text that holds a colon in quotes",
	"did not find expected key", "this does not line up with the keys above it; check the indentation and the quotes",
	"did not find expected '-' indicator", "this does not line up with the entries above it; check the indentation",
	"could not find expected ':'", "a key needs a colon and a space after it",
	"found unexpected end of stream", "a quote is never closed",
	"found character that cannot start any token", "no value can start with this character; put the text in quotes, and indent with spaces, not tabs",
	"did not find expected ',' or ']'", "a comma or ] is missing",
	"did not find expected ',' or '}'", "a comma or } is missing",
)

var tooDeep = fmt.Sprintf("it is nested too deeply; the limit is %d levels", MaxDepth)

func (p *parser) syntaxFault(err error) {
	broken, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		p.fault(1, 1, "%v", err)
		return
	}
	at, message := broken.Mark, plainCauses.Replace(names.Clip(broken.Message, 200))
	switch context := broken.ContextMsg; {
	case strings.Contains(message, "max depth"):
		message = tooDeep
	case strings.Contains(context, "quoted scalar"), strings.Contains(context, "simple key"), strings.Contains(context, "a flow"):
		at = broken.ContextMark // the library notices only later that these were left open
	}
	p.fault(max(at.Line, 1), max(at.Column, 1), "%s", message)
}

func (p *parser) stop(at *yaml.Node, message string) {
	if p.alias != nil {
		at, message = p.alias, "with its aliases written out, "+message
	}
	p.faults, p.stopped = nil, true
	p.fault(at.Line, at.Column, "%s", message)
}

func (p *parser) convert(from *yaml.Node, depth int) *Node {
	node := &Node{Place: Place{p.file, from.Line, from.Column}, Flow: from.Style&yaml.FlowStyle != 0}
	p.values, p.bytes = p.values+1, p.bytes+len(from.Value)
	switch {
	case p.stopped:
	case depth > MaxDepth:
		p.stop(from, tooDeep)
	case p.values > MaxValues:
		p.stop(from, fmt.Sprintf("it has more than the limit of %d values", MaxValues))
	case p.bytes > MaxBytes:
		p.stop(from, fmt.Sprintf("it is larger than the limit of %d MB", MaxBytes>>20))
	case from.Kind == yaml.AliasNode:
		return p.expand(from, depth)
	case from.Kind == yaml.ScalarNode:
		p.scalar(node, from)
	case from.Kind == yaml.MappingNode:
		p.mapping(node, from, depth)
	default:
		node.Kind, node.Children = List, make([]*Node, len(from.Content))
		for i, item := range from.Content {
			node.Children[i] = p.convert(item, depth+1)
		}
	}
	if len(node.Children) > MaxEntries && !p.stopped {
		p.stop(from, fmt.Sprintf("this has %d entries, and the limit is %d", len(node.Children), MaxEntries))
	}
	return node
}

func (p *parser) expand(alias *yaml.Node, depth int) *Node {
	if p.open[alias.Alias] {
		p.stop(alias, "it never ends, because an alias is used inside its own anchor")
		return &Node{}
	}
	if p.alias == nil {
		p.alias = alias
		defer func() { p.alias = nil }()
	}
	p.open[alias.Alias] = true
	defer delete(p.open, alias.Alias)
	return p.convert(alias.Alias, depth)
}

func (p *parser) scalar(node *Node, from *yaml.Node) {
	node.Quoted = from.Style != 0
	switch {
	case !node.Quoted && from.Value == "":
	case !node.Quoted && (from.Value == "~" || strings.EqualFold(from.Value, "null")):
		node.Kind = Null
	case len(from.Value) > MaxText:
		p.stop(from, fmt.Sprintf("this text is longer than the limit of %d bytes", MaxText))
	default:
		node.Kind, node.Text = Scalar, from.Value
		refused := func(r rune) bool { return r == utf8.RuneError || r != '\n' && isControl(r) }
		if at := strings.IndexFunc(from.Value, refused); at >= 0 {
			cause := strings.Replace(unreadable([]byte(from.Value[at:])), "control character, U+0009", "tab", 1)
			p.fault(from.Line, from.Column, "%s in this text; take it out", cause)
			node.Text = Printable(from.Value)
		}
	}
}

func (p *parser) mapping(node *Node, from *yaml.Node, depth int) {
	node.Kind = Mapping
	seen := make(map[string]*Node, len(from.Content)/2)
	var inherited []*Node
	for pair := range slices.Chunk(from.Content, 2) {
		key, value := p.convert(pair[0], depth+1), p.convert(pair[1], depth+1)
		folded := names.Fold(key.Text)
		switch first := seen[folded]; {
		case p.stopped:
			return
		case key.Kind != Scalar:
			p.fault(key.Line, key.Column, "a key is one word, not %s", key.Described())
		case key.Text == "<<" && !key.Quoted:
			inherited = append(inherited, p.mergedKeys(value)...)
		case first != nil:
			p.fault(key.Line, key.Column, "duplicate key %s, which line %d already gives; keep one", names.Quote(key.Text), first.KeyPlace.Line)
		default:
			value.Key, value.KeyPlace, seen[folded] = strings.TrimSpace(key.Text), key.Place, value
			node.Children = append(node.Children, value)
		}
	}
	for _, value := range inherited {
		if folded := names.Fold(value.Key); seen[folded] == nil {
			seen[folded], node.Children = value, append(node.Children, value)
		}
	}
}

func (p *parser) mergedKeys(value *Node) (keys []*Node) {
	mappings := []*Node{value}
	if value.Kind == List {
		mappings = value.Children
	}
	for _, mapping := range mappings {
		if mapping.Kind != Mapping {
			p.fault(mapping.Line, mapping.Column, "<< takes keys and values, not %s", mapping.Described())
			continue
		}
		keys = append(keys, mapping.Children...)
	}
	return keys
}

// Printable makes a text from outside, such as a file's name, fit to stand in a document.
func Printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == utf8.RuneError || isControl(r) }), " ")
}
