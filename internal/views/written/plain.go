package written

import (
	"context"
	"html"
	"io"
	"strings"

	"github.com/a-h/templ"

	"stagger/internal/wiki"
)

// Notes renders a text that is not Markdown: only its links and its secrets are drawn.
func Notes(t wiki.Text, home Home) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, reading{t, home}.plain(0, len(t.Source)))
		return err
	})
}

// Lines is Notes as a list, with an item for each line.
func Lines(t wiki.Text, home Home) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var list strings.Builder
		start := 0
		for line := range strings.Lines(t.Source) {
			if words := strings.TrimSpace(line); words != "" {
				from := start + strings.Index(line, words)
				list.WriteString(`<li dir="auto">` + reading{t, home}.plain(from, from+len(words)) + `</li>`)
			}
			start += len(line)
		}
		_, err := io.WriteString(w, `<ul class="lines">`+list.String()+`</ul>`)
		return err
	})
}

// plain writes a stretch of the source as HTML.
func (r reading) plain(start, end int) string {
	var b strings.Builder
	for at := start; at < end; {
		isSecret, until := r.SecretAt(at)
		until = min(until, end)
		if isSecret {
			b.WriteString(`<span class="secret">`)
		}
		for at < until {
			if anchor, found := r.AnchorAt(at); found {
				b.WriteString(r.anchorHTML(anchor))
				at = anchor.End
				continue
			}
			next := until
			if bracket := strings.IndexByte(r.Source[at+1:until], '['); bracket >= 0 {
				next = at + 1 + bracket
			}
			b.WriteString(html.EscapeString(r.Source[at:next]))
			at = next
		}
		if isSecret {
			b.WriteString(`</span>`)
		}
	}
	return b.String()
}

// pieces is written in Go, since templ would put a space between them.
func pieces(snippet []wiki.Piece) templ.Component {
	var b strings.Builder
	for _, piece := range snippet {
		if piece.Found {
			b.WriteString("<mark>" + html.EscapeString(piece.Text) + "</mark>")
		} else {
			b.WriteString(html.EscapeString(piece.Text))
		}
	}
	return templ.Raw(b.String())
}
