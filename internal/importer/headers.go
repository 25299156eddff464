package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"stagger/internal/rules"
)

var sharedSynonyms = map[string][]string{
	"name": {
		"character", "character name", "char", "char name", "pc", "pc name", "npc",
		"monster", "monster name", "creature", "combatant", "full name", "who",
	},
	"side":    {"team", "faction"},
	"player":  {"is pc", "player character"},
	"immune":  {"immunity", "immunities"},
	"resists": {"resistance", "resistances"},
	"alias":   {"public name", "known as"},
	"notes":   {"note", "comment", "comments", "remarks", "description", "gm notes"},
	"count":   {"number", "qty", "quantity", "number appearing"},
}

var (
	hitPointWords = []string{"hp", "hps", "hit points", "hit pts", "hits", "health", "life"}
	countField    = rules.Field{Name: "count", Label: "How many", Kind: rules.KindNumber, Min: 1, Max: 100}
	aside         = regexp.MustCompile(`\s*[(\[].*[)\]]`)
	numbered      = regexp.MustCompile(`^(\D+)(\d{1,2})(\D*)$`)
)

// key reduces a header or a word to the form in which they are compared.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' {
			return r
		}
		return -1
	}, rules.Fold(text))
}

// A meaning is what a column holds.
type meaning struct {
	field string
	part  string // one field of a group or of a row
	index int    // which row, from 1, for a header such as "Damage 2"
	// A pool is a number that runs down from a maximum. A bare header such as "HP" means
	// the present value or the maximum, whichever has no column of its own.
	pool bool
}

// wordsFor lists what a field may be called. Its path is its name, or "attacks.damage".
func wordsFor(system *rules.System, path string, field rules.Field) []string {
	short, _, _ := strings.Cut(field.Label, ",")
	return slices.Concat([]string{field.Name, field.Label, short}, system.Imports.Synonyms[path], sharedSynonyms[path])
}

// maximumOf returns the field that a pool runs down from, or nil for any other field.
func maximumOf(system *rules.System, name string) *rules.Field {
	if name == system.HP {
		return system.Sheet.Find(system.MaxHP)
	}
	return system.Sheet.Find("max_" + name)
}

// A glossary gives the meaning of each header's key. The first meaning given to a word stands.
type glossary map[string]meaning

func (g glossary) add(m meaning, words ...string) {
	for _, word := range words {
		if _, taken := g[key(word)]; !taken {
			g[key(word)] = m
		}
	}
}

func newGlossary(system *rules.System) glossary {
	g := glossary{}
	for _, field := range system.Sheet {
		if most := maximumOf(system, field.Name); most != nil {
			words := append([]string{field.Name, most.Label}, system.Imports.Synonyms[field.Name]...)
			g.addPool(field.Name, most.Name, words)
		}
	}
	for _, field := range append(Fields(system), countField) {
		if field.Kind != rules.KindPicture { // no cell holds a picture
			g.add(meaning{field: field.Name}, wordsFor(system, field.Name, field)...)
		}
	}
	g.addPool(system.HP, system.MaxHP, hitPointWords)

	firstRows := true
	for _, field := range system.Sheet {
		for _, part := range field.Fields {
			m, words := meaning{field: field.Name, part: part.Name}, wordsFor(system, field.Name+"."+part.Name, part)
			for _, outer := range wordsFor(system, field.Name, field) {
				for _, inner := range words {
					g.add(m, outer+inner, inner+outer)
				}
			}
			if field.Kind == rules.KindRows && firstRows && !field.More {
				g.add(m, words...)
			}
		}
		firstRows = firstRows && field.Kind != rules.KindRows
	}
	return g
}

func (g glossary) addPool(now, most string, words []string) {
	g.add(meaning{field: now, pool: true}, words...)
	for _, word := range words {
		for _, mark := range []string{"current", "cur", "curr", "now", "left", "remaining"} {
			g.add(meaning{field: now}, mark+word, word+mark)
		}
		for _, mark := range []string{"max", "maximum", "total", "full"} {
			g.add(meaning{field: most}, mark+word, word+mark)
		}
	}
}

// lookUp also knows "Weight (lb)" and "Attack 2".
func (g glossary) lookUp(system *rules.System, header string) meaning {
	if len(header) > 2*rules.MaxName {
		return meaning{}
	}
	for _, word := range []string{key(header), key(aside.ReplaceAllString(header, ""))} {
		if m, known := g[word]; known {
			return m
		}
		if parts := numbered.FindStringSubmatch(word); parts != nil {
			m := g[parts[1]+parts[3]]
			if field := system.Sheet.Find(m.field); field != nil && field.Kind == rules.KindRows {
				m.index, _ = strconv.Atoi(parts[2])
				return m
			}
		}
	}
	return meaning{}
}
