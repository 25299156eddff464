package catalog

import (
	"cmp"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// How well an entry answers a search, the best first.
const (
	sameName = iota
	nameStarts
	nameHolds
	sheetHolds
	noMatch
)

// Search lists the entries that hold every word of a query, in the singular or the plural. Matches by name come first.
func (c *Catalog) Search(query string) []Entry {
	query = rules.Fold(query)
	singular := referee.Singular(query)
	var ranked [noMatch + 1][]Entry
	for _, e := range c.Entries {
		rank, name := noMatch, rules.Fold(e.Name)
		switch {
		case name == query || name == singular:
			rank = sameName
		case strings.HasPrefix(name, query) || strings.HasPrefix(name, singular):
			rank = nameStarts
		case holdsWords(name, query):
			rank = nameHolds
		case holdsWords(rules.Fold(name+" "+e.Sheet["notes"].Text()+" "+c.Summary(e)), query):
			rank = sheetHolds
		}
		ranked[rank] = append(ranked[rank], e)
	}
	return slices.Concat(ranked[:noMatch]...)
}

func holdsWords(text, query string) bool {
	return !slices.ContainsFunc(strings.Fields(query), func(word string) bool {
		return !strings.Contains(text, word) && !strings.Contains(text, cmp.Or(referee.Singular(word), word))
	})
}
