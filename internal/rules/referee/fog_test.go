package referee_test

import (
	"testing"

	"stagger/internal/rules/hex"
	"stagger/internal/rules/ruletest"
)

// corridor is one row: Mara, floor, a door, floor, and two goblins.
func corridor() ruletest.Fight {
	f := fight(`{"name": "Mara", "side": "party", "hp": 40, "at": [0, 0]}`)
	f.Map = `{"width": 21, "height": 1, "paths": true, "doors": [[2, 0]]}`
	return f
}

const (
	fogBySight = `{"do": "fog", "sight": 6}`
	goblins    = `{"do": "add", "name": "Goblin", "count": 2, "hp": 30, "at": [4, 0], "expect": {"Goblin 1": {"hidden": true}}}`
	openDoor   = `{"do": "door", "at": [2, 0], "open": true}`
	closeDoor  = `{"do": "door", "at": [2, 0], "open": false}`
)

func TestAFoeThatNoCharacterSeesIsHiddenInTheLogToo(t *testing.T) {
	played := corridor().Play(t, fogBySight, goblins,
		`{"do": "hit", "target": "Goblin 1", "damage": 1}`,
		`{"do": "move", "target": "Goblin 1", "to": [9, 0]}`,
		openDoor,
		`{"do": "move", "target": "Goblin 1", "to": [6, 0], "expect": {"Goblin 1": {"hidden": false}}}`,
	)
	ruletest.Same(t, "the players' log", played.PublicLog(),
		[]string{"A door opens.", "In sight: Goblin.", "In sight: Goblin 2."})
	ruletest.Same(t, "arrows from under the fog", len(after(played).Arrows), 0)
}

func TestAFoeKeepsItsNumberWhileItIsOutOfSight(t *testing.T) {
	f := after(corridor().Play(t, fogBySight, goblins, openDoor, `{"do": "move", "target": "Goblin 1", "to": [9, 0]}`))
	ruletest.Same(t, "the one left in sight", f.PublicName(f.Named("Goblin 2").Who()), "Goblin 2")
}

func TestTheGMsHidingOutlastsTheFogAndTheFogsDoesNot(t *testing.T) {
	corridor().Play(t, fogBySight, goblins,
		`{"do": "hide", "target": "Goblin 1"}`,
		`{"do": "reveal", "target": "Goblin 2", "expect": {"Goblin 2": {"hidden": true}}}`,
		`{"do": "fog", "on": false, "expect": {"Goblin 1": {"hidden": true}, "Goblin 2": {"hidden": false}}}`,
		fogBySight,
		`{"do": "reveal", "target": "Goblin 1", "expect": {"Goblin 1": {"hidden": true}}}`,
		`{"do": "remove_map", "expect": {"Goblin 1": {"hidden": false}, "Goblin 2": {"hidden": false}}}`,
	)
}

func TestWhatWasSeenStaysAsItWasSeen(t *testing.T) {
	steps := []string{`{"do": "fog", "sight": 2}`, `{"do": "move", "target": "Mara", "to": [-8, 0]}`, openDoor}
	played := corridor().Play(t, steps...)
	f := after(played)
	ruletest.Same(t, "dimmed", f.Fog.Dimmed(), hex.Set{{0, -5, 2}})
	ruletest.Same(t, "the door, out of sight", f.Map.AsKnown(f.Fog).Cell(hex.Hex{2, 0}).Open, false)
	ruletest.Same(t, "the players' log", len(played.PublicLog()), 0)
	f = after(corridor().Play(t, append(steps, `{"do": "move", "target": "Mara", "to": [0, 0]}`)...))
	ruletest.Same(t, "the door, seen again", f.Map.AsKnown(f.Fog).Cell(hex.Hex{2, 0}).Open, true)
}

func TestTheBrushShowsAndHidesFoesWithTheGround(t *testing.T) {
	f := after(corridor().Play(t, `{"do": "cover", "all": true, "outcome": "refused"}`, `{"do": "fog"}`, goblins,
		`{"do": "uncover", "hexes": [[4, 0]], "expect": {"Goblin 1": {"hidden": false}}}`,
		`{"do": "cover", "all": true, "expect": {"Goblin 1": {"hidden": true}, "Mara": {"hidden": false}}}`,
		openDoor, closeDoor))
	ruletest.Same(t, "what the players have", f.Fog.Uncovered(), hex.SetOf(hex.Hex{}))
}

func TestTheFogDoesNotGiveASecretPassageAway(t *testing.T) {
	f := after(corridor().Play(t, `{"do": "paint", "terrain": "wall", "hexes": [[-1, 0]]}`,
		`{"do": "paint", "terrain": "floor", "hexes": [[-1, 0]], "secret": true}`, fogBySight))
	ruletest.Same(t, "what the players have", f.Fog.Uncovered(), hex.Set{{0, -1, 2}})
}
