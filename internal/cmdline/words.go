package cmdline

import (
	"regexp"
	"strings"

	"stagger/internal/rules"
)

// A word is one piece of a line, with its place in the text.
type word struct {
	text, folded string
	start, end   int
	quoted       bool
	slashed      bool // written as "/note", to be a verb although someone has that name
}

const diceTerm = `\d*[dD](?:\d+|%)(?:(?i:k[hl]?|d[hl])\d*)?|\d+[dD]`

var (
	// In order: a name in quotes, dice with spaces round their signs, a hex, a sign that stands alone, anything else.
	wordShape = regexp.MustCompile(`["“”][^"“”]*["“”]?` +
		`|(?:` + diceTerm + `)(?:\s*(?:\+\s*[-−]|[-+−x×*/÷])\s*(?:` + diceTerm + `|\d+))+\b(?:\([\d.]+\))?` +
		`|\[-?\d+, +-?\d+\]|\[?-?\d+,-?\d+\]?|[>→,]|[^\s>→,]+`)
	amountShape = regexp.MustCompile(`^[-+−]?(?:\d|d[\d%])(?:[\dd%x×*/÷+−–\s-]|k[hl]?|d[hl])*(?:\([\d.]+\))?$`)
)

func split(text string) (words []word) {
	for _, span := range wordShape.FindAllStringIndex(text, -1) {
		w := word{text: text[span[0]:span[1]], start: span[0], end: span[1]}
		if bare := strings.Trim(w.text, `"“”`); !strings.HasPrefix(w.text, bare) || bare == "" {
			w.text, w.quoted = bare, true
		}
		if bare, slashed := strings.CutPrefix(w.text, "/"); slashed && !w.quoted && bare != "" {
			w.slashed = true
			w.folded = plain(bare)
			words = append(words, w)
			continue
		}
		w.folded = strings.ReplaceAll(plain(w.text), "→", ">")
		words = append(words, w)
	}
	return words
}

// plain is the form in which words are compared.
func plain(text string) string { return rules.Fold(strings.ReplaceAll(text, "_", " ")) }

func (w word) is(keyword string) bool { return !w.quoted && w.folded == keyword }

// amount reports whether a word looks like a number or dice.
func (w word) amount() bool { return !w.quoted && amountShape.MatchString(w.folded) }

func (w word) signed() bool { return w.amount() && strings.IndexAny(w.folded, "+-−") == 0 }

func joined(words []word) string {
	parts := make([]string, len(words))
	for i, w := range words {
		parts[i] = w.folded
	}
	return strings.ReplaceAll(strings.Join(parts, " "), " ,", ",")
}

// leads returns how many words spell a phrase at the start of words, or 0.
func leads(words []word, phrase string) int {
	phrase = plain(phrase)
	for n := 1; n <= len(words) && phrase != ""; n++ {
		if typed := joined(words[:n]); typed == phrase {
			return n
		} else if !strings.HasPrefix(phrase, typed) {
			break
		}
	}
	return 0
}
