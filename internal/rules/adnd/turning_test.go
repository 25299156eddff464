package adnd_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
)

func TestEveryFigureOfTheTurningTable(t *testing.T) {
	const (
		attempt = `{"do": "turn_undead", "by": "A", "target": "Orc", "rolls": {%s}, "expect": {"Orc": %s}}`
		stands  = `{"effects": {}, "dead": false}`
		flees   = `{"effects": {"turned": 36}, "dead": false}`
	)
	columns := [][]int{{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9, 13}, {14, 30}}
	for kind, row := range map[string]string{
		"skeleton": "10 7 4 T T D D D D D", "zombie": "13 10 7 T T D D D D D", "ghoul": "16 13 10 4 T T D D D D",
		"shadow": "19 16 13 7 4 T T D D D", "wight": "20 19 16 10 7 4 T T D D", "ghast": "- 20 19 13 10 7 4 T T D",
		"wraith": "- - 20 16 13 10 7 4 T T", "mummy": "- - - 19 16 13 10 7 4 T", "spectre": "- - - 20 19 16 13 10 7 T",
		"vampire": "- - - - 20 19 16 13 10 7",
	} {
		for i, figure := range strings.Fields(row) {
			steps := map[string][]string{
				"-": {fill(attempt, "", stands)},
				"T": {fill(attempt, `"affected": 2, "lasts": 3`, flees)},
				"D": {fill(attempt, `"affected": 2`, `{"dead": true}`)},
			}[figure]
			if need := rules.Value(figure).Int(); need > 0 {
				steps = []string{
					fill(attempt, fill(`"turn": %d`, need-1), stands),
					fill(attempt, fill(`"turn": %d, "affected": 2, "lasts": 3`, need), flees),
				}
			}
			for _, level := range columns[i] {
				cleric := fill(`{"name": "A", "hp": 9, "class": "cleric", "level": %d}`, level)
				fight(cleric, plus(orc, fill(`"undead": %q`, kind))).Play(t, steps...)
			}
		}
	}
}

func TestAPaladinTurnsTwoLevelsLowerAndOthersNotAtAll(t *testing.T) {
	const attempt = `{"do": "turn_undead", "by": %q, "target": ["Giant", "Orc"], %s}`
	fight(mara, giant, plus(orc, `"undead": "skeleton"`),
		`{"name": "Squire", "hp": 9, "class": "paladin", "level": 2}`,
		`{"name": "Knight", "hp": 9, "class": "paladin", "level": 3}`,
	).Play(t,
		fill(attempt, "Mara", `"outcome": "refused"`), fill(attempt, "Squire", `"outcome": "refused"`),
		fill(attempt, "Knight", `"rolls": {"turn": 9}`), fill(attempt, "Knight", `"rolls": {"turn": 10}, "waiting": "affected"`),
	).Says("Giant is passed over")
}
