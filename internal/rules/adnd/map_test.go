package adnd_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/ruletest"
)

// A drawing shows a map of radius 2, with east to the right, and its state after the steps beside it.
// "." is floor, "#" a wall, "~" water, "=" stairs and "v" a drop of 10 ft. Any other letter is one of the pieces.
var pieces = map[rune]string{
	'F': `"side": "party"`,
	'A': `"side": "party"`,
	'G': `"side": "party", "weight": 1001`,
	'H': `"side": "party", "weight": 1000`,
	'o': `"side": "foes"`,
	'm': `"side": "foes"`,
	'L': `"side": "foes", "size": "large"`,
}

var terrainSigns = map[hex.Terrain]rune{hex.Floor: '.', hex.Wall: '#', hex.Water: '~', hex.Stairs: '=', hex.Drop: 'v'}

const drawnRadius = 2

type layout map[hex.Hex]rune

func readDrawing(drawing string) (before, after layout) {
	before, after = layout{}, layout{}
	for row, line := range strings.Split(strings.TrimSpace(drawing), "\n") {
		r, signs := row-drawnRadius, []rune(strings.Join(strings.Fields(line), ""))
		for i, width := 0, len(signs)/2; i < width; i++ {
			h := hex.Hex{max(-drawnRadius, -drawnRadius-r) + i, r}
			before[h], after[h] = signs[i], signs[width+i]
		}
	}
	return before, after
}

func (b layout) String() string {
	var text strings.Builder
	for r := -drawnRadius; r <= drawnRadius; r++ {
		text.WriteString("\n" + strings.Repeat(" ", max(r, -r)))
		for q := -drawnRadius; q <= drawnRadius; q++ {
			if sign, ok := b[hex.Hex{q, r}]; ok {
				text.WriteString(string(sign) + " ")
			}
		}
	}
	return text.String()
}

// fight gives every piece 40 hit points, so that 10 damage stuns it.
func (b layout) fight() ruletest.Fight {
	at := map[rune][]hex.Hex{}
	for h, sign := range b {
		at[sign] = append(at[sign], h)
	}
	f, drops := fight(), []string{}
	for _, sign := range slices.Sorted(maps.Keys(pieces)) {
		for _, h := range at[sign] {
			f.Combatants = append(f.Combatants, fill(`{"name": "%c", "hp": 40, "at": %s, %s}`, sign, h, pieces[sign]))
		}
	}
	for _, h := range at['v'] {
		drops = append(drops, fill(`{"at": %s, "depth": 10}`, h))
	}
	f.Map = fill(`{"radius": %d, "walls": %s, "water": %s, "stairs": %s, "drops": [%s]}`,
		drawnRadius, rules.Encode(at['#']), rules.Encode(at['~']), rules.Encode(at['=']), strings.Join(drops, ","))
	return f
}

// onMap plays the steps on the left of a drawing, and expects its right. In a shared hex, "o" is on top.
func onMap(t *testing.T, drawing string, steps ...string) ruletest.Played {
	t.Helper()
	before, want := readDrawing(drawing)
	played, got := before.fight().Play(t, steps...), layout{}
	for h := range before {
		got[h] = terrainSigns[played.Fight.Map.Cell(h).Terrain]
	}
	for _, m := range played.Fight.Members {
		if who := m.Who(); who.At != nil {
			got[*who.At] = rune(who.Name[0])
		}
	}
	if !maps.Equal(got, want) {
		t.Errorf("the layout is%s\nand should be%s", got, want)
	}
	return played
}
