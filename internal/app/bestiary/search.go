package bestiary

import (
	"cmp"
	"slices"
	"strings"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// How well a creature answers a search, the best first.
const (
	sameName = iota
	nameStarts
	nameHolds
	sheetHolds
	noMatch
)

// Search lists the creatures that hold every word of a query, in the singular or the plural. Matches by name come first.
func (b *Bestiary) Search(query string) []Creature {
	query = rules.Fold(query)
	singular := referee.Singular(query)
	var ranked [noMatch + 1][]Creature
	for _, c := range b.Creatures {
		rank, name := noMatch, rules.Fold(c.Name)
		switch {
		case name == query || name == singular:
			rank = sameName
		case strings.HasPrefix(name, query) || strings.HasPrefix(name, singular):
			rank = nameStarts
		case holdsWords(name, query):
			rank = nameHolds
		case holdsWords(rules.Fold(name+" "+c.Sheet["notes"].Text()+" "+importer.Summary(b.Campaign.Rules, c.Sheet)), query):
			rank = sheetHolds
		}
		ranked[rank] = append(ranked[rank], c)
	}
	return slices.Concat(ranked[:noMatch]...)
}

func holdsWords(text, query string) bool {
	return !slices.ContainsFunc(strings.Fields(query), func(word string) bool {
		return !strings.Contains(text, word) && !strings.Contains(text, cmp.Or(referee.Singular(word), word))
	})
}
