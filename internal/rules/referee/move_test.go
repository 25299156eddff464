package referee_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// withPaths has Mara at the centre of a map with more in it, given as JSON members that start with a comma.
func withPaths(more string, others ...string) ruletest.Fight {
	f := fight(append([]string{`{"name": "Mara", "side": "party", "hp": 40, "dex": 10, "at": [0, 0]}`}, others...)...)
	f.Map = `{"radius": 5, "paths": true` + more + `}`
	return f
}

func moves(to, rest string) string {
	return fill(`{"do": "move", "target": "Mara", "to": %s, %s}`, to, rest)
}

func ends(at string, points int) string {
	return fill(`"expect": {"Mara": {"at": %s, "points_spent": %d}}`, at, points)
}

func after(p ruletest.Played) *rules.Fight { return p.Steps[len(p.Steps)-1].Result.Fight }

func TestLivingEnemiesCloseAHexAndAlliesAndTheDeadDoNot(t *testing.T) {
	const inTheWay = `{"name": "Bo", "side": %q, "hp": 5, "at": [2, 0]}`
	withPaths("", fill(inTheWay, "party")).Play(t, moves("[3, 0]", ends("[3, 0]", 3)))
	withPaths("", fill(inTheWay, "foes")).Play(t,
		moves("[2, 0]", `"outcome": "refused"`), moves("[3, 0]", ends("[3, 0]", 4)))
	withPaths("", fill(inTheWay, "foes")).Play(t,
		`{"do": "hit", "target": "Bo", "damage": 30}`, moves("[3, 0]", ends("[3, 0]", 3)))
	withPaths("", fill(inTheWay, "foes")).Play(t, moves("[2, 0]", `"anyway": true, `+ends("[2, 0]", 2))).
		Says("Allowed by the GM, against the rules: Mara has no open path")
}

func TestViaIsPassedInOrderEvenTwice(t *testing.T) {
	withPaths("").Play(t, moves("[0, 0]", `"via": [[1, 0], [2, 0], [1, 0], [2, 0]], `+ends("[0, 0]", 6)))
}

func TestAMapWithoutPathsKeepsItsResultsUntilTheyAreTurnedOn(t *testing.T) {
	old := withPaths("")
	old.Map = `{"radius": 5, "walls": [[1, 0]], "drops": [{"at": [2, 0], "depth": 20}]}`
	old.Play(t, moves("[2, 0]", ends("[2, 0]", 2)), moves("[0, 0]", ends("[0, 0]", 4)),
		`{"do": "map", "paths": true}`, moves("[3, 0]", ends("[3, 0]", 8)))
}

func TestADoorClosesAHexUntilItIsOpened(t *testing.T) {
	played := withPaths(`, "doors": [[1, 0]]`).Play(t,
		moves("[1, 0]", `"outcome": "refused"`),
		`{"do": "door", "at": [1, 0], "open": true}`,
		`{"do": "door", "at": [1, 0], "open": true, "outcome": "refused"}`,
		`{"do": "door", "at": [2, 0], "open": true, "outcome": "refused"}`,
		moves("[1, 0]", ends("[1, 0]", 1)),
		`{"do": "door", "at": [1, 0], "open": false, "outcome": "refused"}`,
		moves("[2, 0]", ends("[2, 0]", 2)),
		`{"do": "door", "at": [1, 0], "open": false}`,
		moves("[0, 0]", ends("[0, 0]", 5)),
	).Says("it is a closed door", "already open", "There is no door there", "Mara is in the doorway")
	ruletest.Same(t, "the players' log", played.PublicLog(), []string{"A door opens.", "A door closes."})
}

func TestASecretDoorLooksLikeAWallUntilItIsOpened(t *testing.T) {
	const paint = `{"do": "paint", "terrain": "door", "hexes": [[1, 0]]%s}`
	for _, steps := range [][]string{
		{fill(paint, `, "secret": true`)}, {fill(paint, ""), `{"do": "veil", "hexes": [[1, 0]], "secret": true}`},
	} {
		seen := after(withPaths("").Play(t, steps...)).Map.AsKnown(nil)
		ruletest.Same(t, "shut", seen.Cells(), []hex.Cell{{At: hex.Hex{1, 0}, Terrain: hex.Wall}})
		seen = after(withPaths("").Play(t, append(steps, `{"do": "door", "at": [1, 0]}`)...)).Map.AsKnown(nil)
		ruletest.Same(t, "open", seen.Cells(), []hex.Cell{{At: hex.Hex{1, 0}, Terrain: hex.Door, Open: true}})
	}
}

const pit = `, "drops": [{"at": [2, 0], "depth": 10}]`

func TestAKnownDropIsGoneRoundOrJumpedIntoAndNotWalkedOutOf(t *testing.T) {
	withPaths(pit).Play(t, moves("[3, 0]", ends("[3, 0]", 4)))
	withPaths(pit).Play(t, moves("[2, 0]", `"rolls": {"jump": "stop"}, `+ends("[1, 0]", 1)))
	withPaths(pit).Play(t,
		moves("[2, 0]", `"rolls": {"fall_damage": 3}, "expect": {"Mara": {"at": [2, 0], "hp": 37}}`),
		moves("[3, 0]", `"outcome": "refused"`),
		`{"do": "place", "target": "Mara", "to": [3, 0]}`)
	withPaths(`, "drops": [{"at": [0, 0], "depth": 3}]`).Play(t, moves("[2, 0]", ends("[2, 0]", 2)))
}

func TestAJumpIsAskedAboutAtATableEvenWhenTheServerRolls(t *testing.T) {
	f := after(withPaths(pit).Play(t, `{"do": "note", "text": "ready"}`))
	f.System = referee.Systems{f.System}.Live()[0]
	_, err := referee.Run(f, referee.MoveCommand(1, hex.Hex{2, 0}), rules.Dice(rand.IntN))
	if waiting, waits := errors.AsType[*rules.Waiting](err); !waits || waiting.Question.Name != "jump" {
		t.Errorf("the jump came to: %v", err)
	}
}

const trap = `, "drops": [{"at": [2, 0], "depth": 10, "secret": true}]`

func TestASecretDropIsRevealedByWhoeverWalksOntoIt(t *testing.T) {
	played := withPaths(trap).Play(t,
		moves("[4, 0]", `"rolls": {"dexterity": 10}, "expect": {"Mara": {"at": [1, 0], "hp": 40}}`))
	ruletest.Same(t, "the players' map", after(played).Map.AsKnown(nil).Cell(hex.Hex{2, 0}).Terrain, hex.Drop)

	other := ruletest.Fight{System: chaos.System, Map: withPaths(trap).Map}
	other.Combatants = []string{fill(`{"name": "Mara", "side": "party", %q: 20, "at": [0, 0]}`, chaos.System.MaxHP)}
	other.Play(t, moves("[4, 0]", `"expect": {"Mara": {"at": [2, 0]}}`)).Says("a drop of 10 ft. Rule on the fall")
}

func TestAPlayersWayLooksOpenUntilItIsWalked(t *testing.T) {
	walk := referee.Walk{To: hex.Hex{4, 0}, ByPlayer: true}
	bare := after(withPaths("").Play(t, `{"do": "note", "text": "ready"}`))
	for _, secret := range []string{
		`{"do": "add", "name": "Spy", "hp": 5, "hidden": true, "at": [3, 0]}`,
		`{"do": "paint", "terrain": "wall", "hexes": [[3, 0]], "secret": true}`,
	} {
		f := after(withPaths("").Play(t, secret))
		ruletest.Same(t, "the quote", referee.QuoteMove(f, f.Member(1), walk), referee.QuoteMove(bare, bare.Member(1), walk))
		played := withPaths("").Play(t, secret, moves("[4, 0]", `"by_player": true, `+ends("[2, 0]", 2)))
		ruletest.Same(t, "the log", played.PublicLog(), []string{"Mara stops short: something is in the way."})
	}
}

func TestNoMoveCrossesAClosedHex(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	start := after(withPaths("", `{"name": "Orc", "hp": 9, "at": [1, 0]}`,
		`{"name": "Spy", "hp": 9, "hidden": true, "at": [-1, 1]}`).Play(t, `{"do": "note", "text": "ready"}`))
	hexes, arrivals := start.Map.Shape().Hexes().List(), 0
	for range 1000 {
		f := start.Clone()
		var cells []hex.Cell
		for _, h := range hexes {
			cell := hex.Cell{At: h, Terrain: []hex.Terrain{hex.Wall, hex.Door, hex.Drop}[random.IntN(3)], Depth: 5}
			cell.Secret, cell.Open = random.IntN(4) == 0, random.IntN(3) == 0
			if random.IntN(3) == 0 && h != (hex.Hex{}) {
				cells = append(cells, cell)
			}
		}
		f.Map = f.Map.Painted(cells...)
		walk := referee.Walk{To: hexes[random.IntN(len(hexes))], ByPlayer: random.IntN(2) == 0}
		result, err := referee.Run(f, referee.WalkCommand(1, walk), rules.Dice(random.IntN))
		if err != nil || len(result.Fight.Arrows) == 0 {
			continue
		}
		arrivals++
		arrow := result.Fight.Arrows[0]
		at := arrow.From
		for _, h := range append(slices.Clone(arrow.Via), arrow.To) {
			overDrop := f.Map.Cell(h).Terrain == hex.Drop && h != arrow.To
			if at.Distance(h) != 1 || !f.Map.Standable(h) || h == (hex.Hex{1, 0}) || h == (hex.Hex{-1, 1}) || overDrop {
				t.Fatalf("%+v crosses %v", arrow, h)
			}
			at = h
		}
	}
	if arrivals < 300 {
		t.Errorf("only %d moves were made", arrivals)
	}
}

func TestARectangleNeedsBothSidesAndKeepsToTheLimit(t *testing.T) {
	withPaths("").Play(t,
		`{"do": "map", "width": 9, "outcome": "refused"}`,
		`{"do": "map", "width": 100, "height": 50, "outcome": "refused"}`,
		`{"do": "map", "width": 200, "height": 3}`,
		`{"do": "place", "target": "Mara", "to": [99, 0]}`,
		`{"do": "place", "target": "Mara", "to": [0, 2], "outcome": "refused"}`,
	).Says("needs a height", "5000 in all, and a map holds at most 4921", "which is 200 by 3 hexes")
}

func TestAnAimedPowerCatchesFriendAndFoeWithinItsRange(t *testing.T) {
	const use = `{"do": "use", "by": "Mara", "power": {"damage": 1, "range": 3, "area": {"shape": %q, "size": 2}}, %s}`
	withPaths("", `{"name": "Orc", "hp": 9, "at": [2, 0]}`).Play(t,
		fill(use, "circle", `"at": [1, 0], "expect": {"Mara": {"hp": 39}, "Orc": {"hp": 8}}`),
		fill(use, "cone", `"at": [1, 0], "expect": {"Mara": {"hp": 39}, "Orc": {"hp": 7}}`),
		fill(use, "line", `"at": [0, 1], "expect": {"Orc": {"hp": 7}}`),
		fill(use, "line", `"at": [0, 0], "outcome": "refused"`),
		fill(use, "circle", `"at": [4, 0], "outcome": "refused"`),
		fill(use, "circle", `"at": [4, 0], "anyway": true, "expect": {"Orc": {"hp": 6}}`),
	).Says("on nobody", "That is 4 hexes away")
}
