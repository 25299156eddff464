package rules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to the form in which names are compared: no case, accents or stray spaces.
func Fold(name string) string {
	bare := strings.Map(func(r rune) rune {
		// Only the Latin, Greek and Cyrillic accents: in other scripts a mark can be a whole vowel.
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.Join(strings.Fields(bare), " ")
}

// Capital makes the first letter upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 || !unicode.IsLower(first) {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}

// Count writes "1 round" or "3 rounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// And writes "a", "a and b" or "a, b and c".
func And(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Names lists combatants by the names that the GM knows them by.
func Names[M Member](members []M) string {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Who().Name
	}
	return And(names)
}

// Signed prints as "+2" or "−1".
type Signed int

func (n Signed) String() string {
	if n < 0 {
		return "−" + strconv.Itoa(int(-n))
	}
	return "+" + strconv.Itoa(int(n))
}

// Seconds is a span of game time. It prints as "2 hours 24 minutes".
type Seconds int

// Spans of game time.
const (
	Minute = 60
	Hour   = 60 * Minute
	Day    = 24 * Hour
)

func (s Seconds) String() string {
	var parts []string
	left := int(s)
	for _, unit := range []struct {
		size int
		noun string
	}{{Day, "day"}, {Hour, "hour"}, {Minute, "minute"}, {1, "second"}} {
		if n := left / unit.size; n > 0 {
			parts, left = append(parts, Count(n, unit.noun)), left%unit.size
		}
	}
	if parts == nil {
		return "0 seconds"
	}
	return strings.Join(parts, " ")
}

// Modifier is one term of a target number, with its reason.
type Modifier struct {
	Reason string
	Amount int
}

// Sum is a target number with its working. The first term is the base.
// It prints as "skill 14, shock −2 = 12".
type Sum []Modifier

// Plus adds a term, unless it is 0.
func (s Sum) Plus(reason string, amount int) Sum {
	if amount == 0 {
		return s
	}
	return append(s, Modifier{reason, amount})
}

// Total adds the terms up.
func (s Sum) Total() int {
	total := 0
	for _, m := range s {
		total += m.Amount
	}
	return total
}

func (s Sum) String() string {
	if len(s) == 0 {
		return "0"
	}
	text := fmt.Sprintf("%s %d", s[0].Reason, s[0].Amount)
	for _, m := range s[1:] {
		text += fmt.Sprintf(", %s %s", m.Reason, Signed(m.Amount))
	}
	if len(s) > 1 {
		text += fmt.Sprintf(" = %d", s.Total())
	}
	return text
}
