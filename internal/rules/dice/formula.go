package dice

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

// Formula is an amount that may depend on a level, L: "3", "1d4", "Ld6", "4+L", "5L" or "2d4+L".
// H is half the level, rounded up. The zero Formula is no amount at all.
type Formula struct {
	text     string
	first    Expr // what it comes to at level 1
	levelled bool
}

// levelTerm is an L or H that stands as a number, with any multiplier before it.
// The l of "4d6kl3" or "cold" is not one.
var levelTerm = regexp.MustCompile(`(^|[-+−–x×*/ ])(\d{0,4})([lLhH])(\b|[dD][\d%])`)

// ParseFormula reads what Parse reads, with L for a level.
func ParseFormula(text string) (Formula, error) {
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > maxLength || !levelTerm.MatchString(text) {
		e, err := Parse(text)
		return FormulaOf(e), err
	}
	first, err := Parse(withLevel(text, 1))
	return Formula{text: text, first: first, levelled: true}, err
}

// FormulaOf makes a formula of plain dice.
func FormulaOf(e Expr) Formula { return Formula{text: e.String(), first: e} }

func withLevel(text string, level int) string {
	// The leading zero keeps "L-3" from being read as a range.
	return "0+" + levelTerm.ReplaceAllStringFunc(text, func(term string) string {
		parts := levelTerm.FindStringSubmatch(term)
		times, _ := strconv.Atoi(cmp.Or(parts[2], "1")) // the pattern has checked it
		if strings.EqualFold(parts[3], "H") {
			return parts[1] + strconv.Itoa(times*((level+1)/2)) + parts[4]
		}
		return parts[1] + strconv.Itoa(times*level) + parts[4]
	})
}

// Given reports whether there is an amount.
func (f Formula) Given() bool { return f.text != "" }

// Levelled reports whether the amount holds L.
func (f Formula) Levelled() bool { return f.levelled }

// At returns the dice for a level. L counts as at least 1, and as no more than the limits on dice allow.
func (f Formula) At(level int) Expr {
	for level = min(level, MaxSides); f.levelled && level > 1; level-- {
		if e, err := Parse(withLevel(f.text, level)); err == nil {
			return e
		}
	}
	return f.first
}

// Fix returns the formula with a level put in for L.
func (f Formula) Fix(level int) Formula {
	if !f.levelled {
		return f
	}
	return FormulaOf(f.At(level))
}

func (f Formula) String() string { return f.text }

// MarshalJSON writes a plain number as a number, and anything else as text.
func (f Formula) MarshalJSON() ([]byte, error) {
	if f.Given() && !f.levelled && f.first.Fixed() {
		return []byte(f.text), nil
	}
	return json.Marshal(f.text)
}

// UnmarshalJSON reads a number, or the text of a formula.
func (f *Formula) UnmarshalJSON(data []byte) (err error) {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	if text == "" {
		*f = Formula{}
		return nil
	}
	*f, err = ParseFormula(text)
	return err
}
