package written

import (
	"bytes"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"stagger/internal/wiki"
)

// In some Markdown, the time or the output grows with the square of the text's length. These limits keep both in
// proportion to it, so that a page of many small entries is bounded too. They apply when a text is shown, and so
// cover what is already stored or was imported.
const (
	maxFormatted = wiki.MaxText // characters
	maxDepth     = 32           // of blocks within blocks; a list and its item are two
	maxMarks     = 1000         // in one paragraph, heading or cell
)

// Each of these allows a short text more than its share.
func maxCells(source []byte) int        { return 1000 + len(source) }
func maxNestedLines(source []byte) int  { return 1000 + 2*len(source) }
func maxAddressBytes(source []byte) int { return 4000 + 4*len(source) }
func maxOutput(source []byte) int       { return 8000 + 16*len(source) }

// tooCostly is a reason for not formatting a text. It ends the sentence of the reader's notice.
type tooCostly string

func (reason tooCostly) Error() string { return string(reason) }

const (
	tooLong       tooCostly = "it is too long to format"
	tooManyCells  tooCostly = "its tables have too many empty cells"
	tooDeep       tooCostly = "its lists or quotations are nested too deeply"
	tooManyMarks  tooCostly = "one paragraph has too many formatting marks"
	tooManyLinks  tooCostly = "it repeats long links too often"
	tooMuchMarkup tooCostly = "formatting would make it too large"
)

// parseWithinLimits fails with a tooCostly as soon as a limit is passed.
func parseWithinLimits(source []byte, r reading) (document ast.Node, err error) {
	if utf8.RuneCount(source) > maxFormatted {
		return nil, tooLong
	}
	if mostCells(source) > maxCells(source) {
		return nil, tooManyCells
	}
	// goldmark has no way to stop a parse, so the guards below panic.
	defer func() {
		caught := recover()
		if reason, ok := caught.(tooCostly); ok {
			err = reason
		} else if caught != nil {
			panic(caught)
		}
	}()
	state := parser.NewContext()
	state.Set(readingKey, r)
	state.Set(tallyKey, &tally{lines: 1 + bytes.Count(source, []byte("\n"))})
	return markdown.Parser().Parse(text.NewReader(source), parser.WithContext(state)), nil
}

// mostCells is the most table cells that a text could make. Every row of a table is padded to the width of the
// line of dashes under its headings, and the table runs until a blank line.
func mostCells(source []byte) (cells int) {
	columns := 0
	for line := range bytes.Lines(source) {
		if len(bytes.Trim(line, " \t\r\n")) == 0 {
			columns = 0
		} else if couldBeDashes(line) {
			inside := bytes.Trim(line, "|> \t\r\n")
			columns = max(columns, 1+bytes.Count(inside, []byte("|")))
		}
		cells += columns
	}
	return cells
}

func couldBeDashes(line []byte) bool {
	return bytes.Contains(line, []byte("-")) && len(bytes.Trim(line, "-|:> \t\r\n\v\f")) == 0
}

// checkLinks adds up the links' addresses. One that is defined once is written out at each use.
func checkLinks(nodes []ast.Node, source []byte) error {
	total := 0
	for _, node := range nodes {
		switch link := node.(type) {
		case *ast.Link:
			total += len(link.Destination)
		case *ast.Image:
			total += len(link.Destination)
		}
	}
	if total > maxAddressBytes(source) {
		return tooManyLinks
	}
	return nil
}

// A tally is what the guards know of one parse.
type tally struct {
	lines int      // in the whole text
	block ast.Node // whose marks are being counted
	marks int
}

var tallyKey = parser.NewContextKey()

// depthGuard is a block parser that opens no block. It is asked first wherever a list or a quotation could start.
type depthGuard struct{}

func (depthGuard) Trigger() []byte { return []byte(">-+*0123456789") }

func (depthGuard) Open(parent ast.Node, reader text.Reader, state parser.Context) (ast.Node, parser.State) {
	depth := 0
	for block := parent; block.Parent() != nil; block = block.Parent() {
		depth++
	}
	// Each later line, even a blank one, may be offered to every block that is open.
	nestedLines := depth * state.Get(tallyKey).(*tally).lines
	if depth > maxDepth || nestedLines > maxNestedLines(reader.Source()) {
		panic(tooDeep)
	}
	return nil, parser.NoChildren
}

func (depthGuard) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (depthGuard) Close(ast.Node, text.Reader, parser.Context)                 {}
func (depthGuard) CanInterruptParagraph() bool                                 { return true }
func (depthGuard) CanAcceptIndentedLine() bool                                 { return false }

// markGuard is an inline parser that only counts marks. For each, the parser may search the block for its partner.
type markGuard struct{}

func (markGuard) Trigger() []byte { return []byte("*_~[]!`<") }

func (markGuard) Parse(block ast.Node, _ text.Reader, state parser.Context) ast.Node {
	count := state.Get(tallyKey).(*tally)
	if count.block != block {
		count.block, count.marks = block, 0
	}
	count.marks++
	if count.marks > maxMarks {
		panic(tooManyMarks)
	}
	return nil
}
