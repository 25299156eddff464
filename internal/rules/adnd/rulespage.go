package adnd

import (
	_ "embed"
	"fmt"
	"strings"
	"text/template"

	"stagger/internal/rules"
)

//go:embed rules.md
var rulesSource string

var rulesTemplate = template.Must(template.New("rules.md").Parse(rulesSource))

// pageFigures are what rules.md leaves open: a campaign's options, and the tables that the rules themselves read.
type pageFigures struct{ options }

// rulesPage writes the rules page for a campaign's options, which have been checked.
func rulesPage(values rules.Values) string {
	var figures pageFigures
	var page strings.Builder
	err := rules.Decode(values, &figures.options)
	if err == nil {
		err = rulesTemplate.Execute(&page, figures)
	}
	if err != nil {
		panic(fmt.Sprintf("adnd: writing the rules page: %v", err))
	}
	return page.String()
}

// Round is the length of a round.
func (p pageFigures) Round() rules.Seconds { return rules.Seconds(p.RoundSeconds) }

// LevelledDeath is where the levelled die.
func (p pageFigures) LevelledDeath() string {
	if p.DeathAt == byConstitution {
		return "minus Constitution"
	}
	return "−10"
}

// SaveRows is the campaign's table of saves, in Markdown.
func (p pageFigures) SaveRows() string {
	heads := []string{"Fighter, paladin, ranger", "Cleric, druid", "Mage, illusionist", "Thief, assassin, monk"}
	tables := [][]saveRow{fighterSaves, clericSaves, mageSaves, thiefSaves}
	if p.SaveTable == smolensk {
		heads = []string{"Fighter, ranger", "Cleric, druid, paladin", "Mage, illusionist, monk", "Thief, assassin"}
		tables = [][]saveRow{smolenskFighterSaves, smolenskClericSaves, smolenskMageSaves, smolenskThiefSaves}
	}
	rows := make([][]string, len(tables[0])) // the fighter's table is the longest
	for i := range rows {
		for _, table := range tables {
			rows[i] = append(rows[i], saveCell(table, i))
		}
	}
	return markdownTable(heads, rows)
}

// saveCell writes one row of a table as "3–4: 13/14/15/16/16".
func saveCell(table []saveRow, i int) string {
	if i >= len(table) {
		return ""
	}
	first := table[i].level
	levels := fmt.Sprintf("%d+", first)
	if i+1 < len(table) {
		levels = strings.TrimSuffix(fmt.Sprintf("%d–%d", first, table[i+1].level-1), fmt.Sprintf("–%d", first))
	}
	figures := strings.Fields(strings.Trim(fmt.Sprint(table[i].columns), "[]"))
	return levels + ": " + strings.Join(figures, "/")
}

// TurningRows is the table for turning undead, in Markdown.
func (pageFigures) TurningRows() string {
	var rows [][]string
	for _, row := range turningTable {
		cells := []string{row.kind}
		for _, figure := range row.figures {
			cells = append(cells, figure.String())
		}
		rows = append(rows, cells)
	}
	return markdownTable(strings.Fields("Level 1 2 3 4 5 6 7 8 9–13 14+"), rows)
}

func markdownTable(heads []string, rows [][]string) string {
	lines := []string{"| " + strings.Join(heads, " | ") + " |", strings.Repeat("|---", len(heads)) + "|"}
	for _, cells := range rows {
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}
