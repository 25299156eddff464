package rules

import (
	"fmt"
	"io"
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

// YesNo is a flag as people read it.
func YesNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

// Number prints as "2" or "−1", for people to read. What they type back, such as dice and hexes, keeps its hyphen.
type Number int

func (n Number) String() string { return Int(int(n)).Say() }

// Format lets a Number stand for any verb.
func (n Number) Format(to fmt.State, _ rune) { _, _ = io.WriteString(to, n.String()) }

// Signed prints as "+2" or "−1".
type Signed int

func (n Signed) String() string {
	if n < 0 {
		return Number(n).String()
	}
	return "+" + Number(n).String()
}
