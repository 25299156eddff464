package written

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// markSecrets shows the GM just what the players are kept from: whole blocks where it can, and otherwise words.
func (r reading) markSecrets(document ast.Node) {
	if r.Secrets == nil {
		return
	}
	for block := document.FirstChild(); block != nil; {
		next := block.NextSibling()
		secret, anyOpen := r.secretLeaves(block)
		if secret != nil && !anyOpen {
			wrap(block, "div")
			secret = nil
		}
		for _, leaf := range secret {
			if leaf.Type() == ast.TypeBlock {
				wrap(leaf, "div")
			} else {
				wrap(leaf, "span")
			}
		}
		block = next
	}
}

// wrap joins a node to the secret before it, or starts a new one.
func wrap(node ast.Node, element string) {
	open := "<" + element + ` class="secret">`
	wrapper, ok := node.PreviousSibling().(*markup)
	if !ok || wrapper.open != open {
		wrapper = &markup{open: open, close: "</" + element + ">"}
		node.Parent().InsertBefore(node.Parent(), node, wrapper)
	}
	wrapper.AppendChild(wrapper, node)
}

// secretLeaves lists the smallest parts of a block that are secret, and says whether it has any others.
func (r reading) secretLeaves(block ast.Node) (secret []ast.Node, anyOpen bool) {
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		start, end, isLeaf := r.extent(node)
		if !isLeaf {
			return ast.WalkContinue, nil
		}
		// A leaf that cannot be split is marked only if it is all secret, so that the mark never promises too much.
		isSecret, until := r.SecretAt(start)
		if isSecret && strings.TrimSpace(r.Source[min(until, end):end]) == "" {
			secret = append(secret, node)
		} else if strings.TrimSpace(r.Source[start:end]) != "" {
			anyOpen = true
		}
		return ast.WalkSkipChildren, nil
	})
	return secret, anyOpen
}

// extent says where a leaf stands in the source. It first splits a run of words where a secret starts or ends.
func (r reading) extent(node ast.Node) (start, end int, isLeaf bool) {
	switch n := node.(type) {
	case *ast.Text:
		r.split(n)
		return n.Segment.Start, n.Segment.Stop, true
	case *markup:
		return max(n.at, 0), max(n.at, 0) + 1, true
	case *ast.CodeSpan:
		first, isText := n.FirstChild().(*ast.Text)
		last, alsoText := n.LastChild().(*ast.Text)
		if isText && alsoText {
			return first.Segment.Start, last.Segment.Stop, true
		}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		if lines := n.Lines(); lines.Len() > 0 {
			return lines.At(0).Start, lines.At(lines.Len() - 1).Stop, true
		}
	}
	return 0, 0, false
}

func (r reading) split(words *ast.Text) {
	_, until := r.SecretAt(words.Segment.Start)
	if until >= words.Segment.Stop {
		return
	}
	rest := ast.NewTextSegment(words.Segment.WithStart(until))
	rest.SetSoftLineBreak(words.SoftLineBreak())
	rest.SetHardLineBreak(words.HardLineBreak())
	words.SetSoftLineBreak(false)
	words.SetHardLineBreak(false)
	words.Segment = words.Segment.WithStop(until)
	words.Parent().InsertAfter(words.Parent(), words, rest)
}
