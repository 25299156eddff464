// Package written draws what someone has written: Markdown, with its links, pictures and secrets.
package written

import (
	"bytes"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"stagger/internal/wiki"
)

// The parser has no rules for HTML at all, so a tag is shown as the text that it is.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithBlockParsers(util.Prioritized(depthGuard{}, 0)),
		parser.WithInlineParsers(util.Prioritized(markGuard{}, 0), util.Prioritized(anchorParser{}, 1)),
	)),
	goldmark.WithExtensions(
		extension.Strikethrough,
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
	),
	goldmark.WithRendererOptions(html.WithHardWraps(), renderer.WithNodeRenderers(util.Prioritized(markupRenderer{}, 0))),
)

// without relies on goldmark's having one shared value of each parser.
func without[P any](parsers []util.PrioritizedValue, unwanted P) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == any(unwanted) })
}

var safeAddress = regexp.MustCompile(`(?i)^(https?://|mailto:)`)

// Markdown renders someone's text. Its headings start at h2, or at h3 under a title.
// Text that would cost too much to format is shown as it was typed, with a notice.
func Markdown(t wiki.Text, home Home, underTitle bool) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		formatted, err := format(reading{t, home}, underTitle)
		if reason, ok := errors.AsType[tooCostly](err); ok {
			return unformatted(reading{t, home}.plain(0, len(t.Source)), string(reason)).Render(ctx, w)
		}
		if err != nil {
			return err
		}
		_, err = w.Write(formatted)
		return err
	})
}

func format(r reading, underTitle bool) ([]byte, error) {
	source := []byte(r.Source)
	document, err := parseWithinLimits(source, r)
	if err != nil {
		return nil, err
	}
	var nodes []ast.Node
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			nodes = append(nodes, node)
		}
		return ast.WalkContinue, nil
	})
	if err := checkLinks(nodes, source); err != nil {
		return nil, err
	}
	shift := 1
	if underTitle {
		shift = 2
	}
	level := shift
	for _, node := range nodes {
		if heading, ok := node.(*ast.Heading); ok {
			level = min(heading.Level+shift, level+1, 6)
			heading.Level = level
		}
		if !r.drawPicture(node) {
			tame(node, source)
		}
	}
	r.markSecrets(document)
	var formatted bytes.Buffer
	if err := markdown.Renderer().Render(&formatted, source, document); err != nil {
		return nil, err
	}
	if formatted.Len() > maxOutput(source) {
		return nil, tooMuchMarkup
	}
	return formatted.Bytes(), nil
}

// tame turns any other image into a link, so that nothing is fetched. A link that is not to the web or to mail becomes text.
func tame(node ast.Node, source []byte) {
	var address []byte
	switch n := node.(type) {
	case *ast.Link:
		address = n.Destination
	case *ast.Image:
		address = n.Destination
	case *ast.AutoLink:
		if n.AutoLinkType == ast.AutoLinkEmail {
			return
		}
		address = n.URL(source)
	default:
		return
	}
	var tamed ast.Node = ast.NewTextBlock()
	if safeAddress.Match(address) {
		link := ast.NewLink()
		link.Destination = address
		link.SetAttributeString("rel", []byte("noreferrer")) // a player's address holds the campaign's link
		tamed = link
	}
	labelled := node.HasChildren()
	for node.HasChildren() {
		tamed.AppendChild(tamed, node.FirstChild())
	}
	if !labelled {
		tamed.AppendChild(tamed, ast.NewString(address))
	} else if tamed.Kind() != ast.KindLink {
		tamed.AppendChild(tamed, ast.NewString(slices.Concat([]byte(" ("), address, []byte(")"))))
	}
	node.Parent().ReplaceChild(node.Parent(), node, tamed)
}
