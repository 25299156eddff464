package written

import (
	"fmt"
	"html"
	"net/url"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"stagger/internal/wiki"
)

// Home says where a text's links and pictures lead.
type Home struct {
	Path     string // of the campaign, or of the players' link
	ShowForm string // the id of the form that shows a picture to the players, or "" for no such button
}

// Page is the address of the page that a title leads to.
func (h Home) Page(title string) string { return h.Path + "/page?title=" + url.QueryEscape(title) }

// Picture is the address of a stored picture.
func (h Home) Picture(name string) string { return h.Path + "/pictures/" + name }

// A markup is a node that writes HTML of our own around its children.
type markup struct {
	ast.BaseInline
	open, close string
	at          int // where it stands in the source
}

var kindMarkup = ast.NewNodeKind("Markup")

func (*markup) Kind() ast.NodeKind { return kindMarkup }

func (m *markup) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

type markupRenderer struct{}

func (markupRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(kindMarkup, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		part := node.(*markup).close
		if entering {
			part = node.(*markup).open
		}
		_, err := w.WriteString(part)
		return ast.WalkContinue, err
	})
}

// A reading is one text for one reader.
type reading struct {
	wiki.Text
	home Home
}

var readingKey = parser.NewContextKey()

// anchorParser takes the links that package wiki has found, and looks for none itself.
type anchorParser struct{}

func (anchorParser) Trigger() []byte { return []byte("[!") }

func (anchorParser) Parse(_ ast.Node, block text.Reader, state parser.Context) ast.Node {
	r := state.Get(readingKey).(reading)
	line, segment := block.PeekLine()
	if _, follows := r.AnchorAt(segment.Start + 1); follows {
		block.Advance(1) // or Markdown would take the two for the start of a picture
		return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
	}
	anchor, found := r.AnchorAt(segment.Start)
	if !found || anchor.End-anchor.Start > len(line) {
		return nil
	}
	block.Advance(anchor.End - anchor.Start)
	return &markup{open: r.anchorHTML(anchor), at: anchor.Start}
}

func (r reading) anchorHTML(anchor wiki.Anchor) string {
	words, address := html.EscapeString(anchor.Words), html.EscapeString(r.home.Page(anchor.Title))
	switch {
	case anchor.Title == "":
		return words
	case anchor.Missing:
		return `<a class="wiki missing" href="` + address + `" title="Write this page">` + words + `</a>`
	}
	return `<a class="wiki" href="` + address + `">` + words + `</a>`
}

// drawPicture replaces an image that is one of the stored pictures, and reports whether it was.
func (r reading) drawPicture(node ast.Node) bool {
	image, isImage := node.(*ast.Image)
	if !isImage {
		return false
	}
	name, stored := wiki.PictureName(string(image.Destination))
	if !stored {
		return false
	}
	caption := ""
	for child := image.FirstChild(); child != nil; child = child.NextSibling() {
		if words, ok := child.(*ast.Text); ok {
			caption += r.Source[words.Segment.Start:words.Segment.Stop]
		}
	}
	drawn := fmt.Sprintf(`<span class="picture"><img src="%s" alt="%s" loading="lazy">`,
		html.EscapeString(r.home.Picture(name)), html.EscapeString(caption))
	if r.home.ShowForm != "" {
		drawn += fmt.Sprintf(`<button form="%s" name="picture" value="%s">Show this picture</button>`, r.home.ShowForm, name)
	}
	node.Parent().ReplaceChild(node.Parent(), node, &markup{open: drawn + `</span>`, at: image.Pos()})
	return true
}
