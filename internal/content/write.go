package content

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// YAML writes a node in one layout, whatever the layout it was read from.
func (n *Node) YAML() []byte { return dump(n.laidOut(0)) }

// Inline writes a node on one line.
func (n *Node) Inline() string {
	if n.Kind == Scalar {
		return strings.Join(strings.Fields(n.Text), " ")
	}
	return strings.TrimSpace(string(dump(n.laidOut(blockLevels))))
}

func dump(node *yaml.Node) []byte {
	text, err := yaml.Dump(node, yaml.WithLineWidth(-1), yaml.WithIndent(2), yaml.WithUnicode(true))
	if err != nil {
		panic(err) // every node holds valid UTF-8 and no alias
	}
	return text
}

// blockLevels is how many levels are indented. Deeper ones go in brackets.
const blockLevels = 3

func (n *Node) laidOut(depth int) *yaml.Node {
	out := &yaml.Node{Kind: yaml.SequenceNode}
	switch n.Kind {
	case Blank, Null:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case Scalar:
		if _, err := strconv.Atoi(n.Text); !n.Quoted && (err == nil || n.Text == "true" || n.Text == "false") {
			return &yaml.Node{Kind: yaml.ScalarNode, Value: n.Text}
		}
		return textNode(n.Text)
	case Mapping:
		out.Kind = yaml.MappingNode
	}
	if depth >= blockLevels {
		out.Style = yaml.FlowStyle
	}
	for _, child := range n.Children {
		if n.Kind == Mapping {
			out.Content = append(out.Content, textNode(child.Key))
		}
		out.Content = append(out.Content, child.laidOut(depth+1))
	}
	return out
}

func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if text == "<<" || strings.EqualFold(text, "null") || strings.Contains(text, "\n") {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}
