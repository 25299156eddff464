package adnd

import "stagger/internal/rules"

const paralysis = "paralysis"

// A category is something to save against, with its column in each table.
type category struct {
	name               string
	rulebook, smolensk int
}

var categories = []category{
	{paralysis, 0, 1}, {"poison", 0, 0}, {"death", 0, 0}, {"petrification", 1, 1},
	{"polymorph", 1, 2}, {"wand", 2, 3}, {"breath", 3, 4}, {"spell", 4, 5},
}

// A saveRow holds from its level until the next row's.
type saveRow struct {
	level   int
	columns []int
}

// The rulebook's columns are paralysis, poison and death; petrification and polymorph; wand; breath; spell.
var (
	fighterSaves = []saveRow{
		{0, []int{16, 17, 18, 20, 19}},
		{1, []int{14, 15, 16, 17, 17}},
		{3, []int{13, 14, 15, 16, 16}},
		{5, []int{11, 12, 13, 13, 14}},
		{7, []int{10, 11, 12, 12, 13}},
		{9, []int{8, 9, 10, 9, 11}},
		{11, []int{7, 8, 9, 8, 10}},
		{13, []int{5, 6, 7, 5, 8}},
		{15, []int{4, 5, 6, 4, 7}},
		{17, []int{3, 4, 5, 4, 6}},
	}
	clericSaves = []saveRow{
		{1, []int{10, 13, 14, 16, 15}},
		{4, []int{9, 12, 13, 15, 14}},
		{7, []int{7, 10, 11, 13, 12}},
		{10, []int{6, 9, 10, 12, 11}},
		{13, []int{5, 8, 9, 11, 10}},
		{16, []int{4, 7, 8, 10, 9}},
		{19, []int{2, 5, 6, 8, 7}},
	}
	mageSaves = []saveRow{
		{1, []int{14, 13, 11, 15, 12}},
		{6, []int{13, 11, 9, 13, 10}},
		{11, []int{11, 9, 7, 11, 8}},
		{16, []int{10, 7, 5, 9, 6}},
		{21, []int{8, 5, 3, 7, 4}},
	}
	thiefSaves = []saveRow{
		{1, []int{13, 12, 14, 16, 15}},
		{5, []int{12, 11, 12, 15, 13}},
		{9, []int{11, 10, 10, 14, 11}},
		{13, []int{10, 9, 8, 13, 9}},
		{17, []int{9, 8, 6, 12, 7}},
		{21, []int{8, 7, 4, 11, 5}},
	}
)

// Smolensk's columns are poison and death; paralysis and petrification; polymorph; wand; breath; spell.
var (
	smolenskFighterSaves = []saveRow{
		{0, []int{15, 15, 16, 15, 17, 15}},
		{4, []int{14, 14, 15, 13, 16, 14}},
		{8, []int{12, 13, 13, 12, 14, 12}},
		{11, []int{11, 12, 11, 10, 13, 11}},
		{16, []int{9, 10, 10, 9, 11, 9}},
	}
	smolenskClericSaves = []saveRow{
		{1, []int{12, 11, 13, 14, 15, 15}},
		{5, []int{11, 10, 12, 13, 14, 14}},
		{9, []int{9, 8, 10, 11, 12, 12}},
		{14, []int{8, 7, 9, 10, 11, 11}},
		{19, []int{7, 6, 8, 9, 10, 10}},
	}
	smolenskMageSaves = []saveRow{
		{1, []int{14, 12, 12, 11, 15, 12}},
		{5, []int{13, 11, 10, 9, 13, 10}},
		{9, []int{11, 10, 8, 7, 11, 8}},
		{13, []int{10, 9, 6, 5, 9, 6}},
		{18, []int{8, 8, 4, 3, 7, 4}},
	}
	smolenskThiefSaves = []saveRow{
		{1, []int{13, 12, 14, 14, 16, 15}},
		{7, []int{12, 11, 13, 12, 15, 13}},
		{12, []int{11, 10, 12, 10, 14, 11}},
		{16, []int{10, 9, 11, 8, 13, 9}},
		{20, []int{9, 8, 10, 6, 12, 7}},
	}
)

// Saves are a sheet's own figures, by category.
type Saves map[string]int

func saveFields() rules.Fields {
	fields := make(rules.Fields, len(categories))
	for i, category := range categories {
		fields[i] = rules.Field{
			Name: category.name, Label: rules.Capital(category.name),
			Kind: rules.KindNumber, Max: 30, Placeholder: "table",
		}
	}
	return fields
}

// save is what a d20 must reach, before modifiers.
func (g *Game) save(c *Fighter, against string) int {
	if own, found := c.Saves[against]; found {
		return own
	}
	if against == paralysis && c.Save != nil {
		return *c.Save
	}
	tables, level := c.savesAs()
	for _, category := range categories {
		switch {
		case category.name != against:
		case g.options.SaveTable == smolensk:
			return rowFor(tables.smolensk, level)[category.smolensk]
		default:
			return rowFor(tables.rulebook, level)[category.rulebook]
		}
	}
	panic("adnd: no save against " + against) // the fields offer only the categories
}

// savesAs gives a monster the tables of a fighter, whose level is its dice and a quarter of its plus, rounded up.
func (s *Stats) savesAs() (tables *classTables, level int) {
	if s.classed() {
		return classes[s.Class], s.Level
	}
	quarters := s.HitDice.Plus / 4 // rounds up already when the plus is negative
	if s.HitDice.Plus%4 > 0 {
		quarters++
	}
	return classes["fighter"], s.HitDice.Dice + quarters
}

func rowFor(rows []saveRow, level int) []int {
	found := rows[0]
	for _, row := range rows {
		if row.level <= level {
			found = row
		}
	}
	return found.columns
}
