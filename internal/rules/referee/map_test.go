package referee_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/ruletest"
)

func mapped() ruletest.Fight {
	f := fight(`{"name": "Mara", "side": "party", "hp": 20, "at": [3, 0]}`,
		`{"name": "Spy", "hp": 9, "hidden": true, "at": [0, -2]}`)
	f.Map = `{"radius": 4, "walls": [[1, 0]]}`
	return f
}

func TestATokenOnAWallOrOffTheMapIsRefusedWithTheReason(t *testing.T) {
	for _, step := range []string{
		`"do": "place", "target": "Mara", "to"`, `"do": "move", "target": "Mara", "to"`,
		`"do": "add", "name": "Rat", "hp": 1, "at"`,
	} {
		mapped().Play(t,
			fill(`{%s: [1, 0], "anyway": true, "outcome": "refused"}`, step),
			fill(`{%s: [3, 2], "anyway": true, "outcome": "refused", "expect": {"Mara": {"at": [3, 0]}}}`, step),
		).Says("it is a wall", "it is off the map, whose radius is 4")
	}
	mapped().Play(t,
		`{"do": "paint", "terrain": "wall", "hexes": [[2, 0], [3, 0]], "outcome": "refused"}`,
		`{"do": "paint", "terrain": "water", "hexes": [[5, 0]], "outcome": "refused"}`,
	).Says("Mara stands at [3, 0], so a wall cannot go there", "[5, 0] is off the map")
}

func TestShrinkingTheMapNeverLosesAToken(t *testing.T) {
	mapped().Play(t,
		`{"do": "map", "radius": 3}`,
		`{"do": "map", "radius": 2, "outcome": "refused", "expect": {"Mara": {"at": [3, 0]}}}`,
		`{"do": "lift", "target": "Mara", "expect": {"Mara": {"at": null}}}`,
		`{"do": "map", "radius": 1, "outcome": "refused"}`,
		`{"do": "map", "radius": 2, "expect": {"Spy": {"at": [0, -2]}}}`,
	).Says("Mara stands 3 hexes from the centre", "Spy stands 2 hexes")
}

func TestAMapCanBeAddedAndRemovedInMidFight(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "place", "target": "Mara", "to": [0, 0], "outcome": "refused"}`,
		`{"do": "map", "radius": 41, "outcome": "refused"}`, `{"do": "map", "radius": 40}`,
		`{"do": "move", "target": "Mara", "to": [40, 0], "expect": {"Mara": {"at": [40, 0], "points_spent": 0}}}`,
		`{"do": "remove_map", "expect": {"Mara": {"at": null}}}`,
	)
}

func TestPaintingOverPartOfASecretKeepsItSecret(t *testing.T) {
	steps := []string{
		`{"do": "paint", "terrain": "label", "label": "trap", "secret": true, "hexes": [[0, 0]]}`,
		`{"do": "paint", "terrain": "drop", "depth": 30, "hexes": [[0, 0]]}`,
		`{"do": "veil", "hexes": [[0, 0]]}`,
		`{"do": "paint", "terrain": "floor", "hexes": [[0, 0]]}`,
	}
	for i, want := range []hex.Cell{
		{Label: "trap", Secret: true}, {Terrain: hex.Drop, Depth: 30, Label: "trap", Secret: true},
		{Terrain: hex.Drop, Depth: 30, Label: "trap"}, {},
	} {
		ruletest.Same(t, steps[i], mapped().Play(t, steps[:i+1]...).Fight.Map.Cell(hex.Hex{}), want)
	}
}

func TestAnArrowShowsTheLatestMoveInSightUntilItsTokenLeaves(t *testing.T) {
	moves := []string{
		`{"do": "move", "target": "Mara", "to": [2, 0]}`, `{"do": "move", "target": "Mara", "to": [2, 1]}`,
		`{"do": "move", "target": "Spy", "to": [0, 0]}`,
	}
	ruletest.Same(t, "arrows", mapped().Play(t, moves...).Fight.Arrows, []rules.Arrow{
		{Member: 1, From: hex.Hex{2, 0}, To: hex.Hex{2, 1}},
	})
	fled := mapped().
		Play(t, append(moves,
			`{"do": "standing", "target": "Mara", "as": "fled", "expect": {"Mara": {"at": null}}}`)...)
	ruletest.Same(t, "arrows left", len(fled.Fight.Arrows), 0)
}

func TestASecretPaintedOverKnownGroundLooksLikeThatGround(t *testing.T) {
	before, wall := mapped().Play(t).Fight.Map, hex.Hex{1, 0}
	for _, brush := range []string{`"floor"`, `"water"`, `"drop", "depth": 30`, `"label", "label": "door"`} {
		paint := fill(`{"do": "paint", "terrain": %s, "secret": true, "hexes": [[1, 0], [0, 0]]}`, brush)
		after := mapped().Play(t, paint, paint).Fight.Map
		ruletest.Same(t, brush+": what the players see", after.AsKnown(nil).Cells(), before.Cells())
		ruletest.Same(t, brush+": their version", after.AsKnown(nil).Version(), before.AsKnown(nil).Version())
		ruletest.Same(t, brush+": the GM's version is new", after.Version() != before.Version(), true)

		revealed := mapped().Play(t, paint, `{"do": "veil", "hexes": [[1, 0], [0, 0]]}`).Fight.Map
		ruletest.Same(t, brush+": revealed", revealed.AsKnown(nil).Cells(), revealed.Cells())
		ruletest.Same(t, brush+": the revealed terrain", revealed.Cell(wall).Terrain, after.Cell(wall).Terrain)
		erased := mapped().Play(t, paint, `{"do": "paint", "terrain": "floor", "hexes": [[1, 0], [0, 0]]}`).Fight.Map
		ruletest.Same(t, brush+": cells left after erasing", len(erased.Cells()), 0)
	}
}

func TestAGroupIsPlacedOnTheNearestFreeHexesThatItCanWalkTo(t *testing.T) {
	f := fight(`{"name": "Mara", "side": "party", "hp": 20, "at": [0, 0]}`,
		`{"name": "Rat", "hp": 1}`, `{"name": "Bat", "hp": 1}`, `{"name": "Cat", "hp": 1}`)
	f.Map = `{"radius": 2, "walls": [[1, 0], [1, -1], [0, -1], [-1, 1], [-1, -1], [-2, 1]],
		"drops": [{"at": [0, 1], "depth": 10}]}`
	f.Play(t,
		`{"do": "place", "target": ["Rat", "Bat", "Cat"], "to": [0, 0], "outcome": "refused"}`,
		`{"do": "place", "target": ["Rat", "Bat"], "to": [0, 0], "expect": {"Rat": {"at": [-1, 0]}, "Bat": {"at": [-2, 0]}}}`,
	).Says("There is room there for only 2 of the 3")
}
