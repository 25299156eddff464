package adnd_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
)

const (
	stun = `{"do": "hit", "by": "F", "target": "o", "damage": 10}`
	hurl = `{"do": "hit", "by": "G", "target": "o", "damage": 11}`
)

func TestWithoutAMapTheLogSaysHowFarTheTargetFallsBack(t *testing.T) {
	fight(plus(giant, `"weight": 4000`), mara).Play(t,
		`{"do": "hit", "by": "Giant", "target": "Mara", "damage": 5}`,
		`{"do": "hit", "by": "Giant", "target": "Mara", "damage": 11}`,
	).Says("Mara falls back 1 hex.", "Mara falls back 2 hexes.")
}

func TestEachStunPushesAwayFromTheFirstSinceTheTargetsLastTurn(t *testing.T) {
	const fromA = `{"do": "hit", "by": "A", "target": "o", "damage": 10}`
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		F o . . .   F . . o .
		 . . . .     . . . .
		  . A .       . A .`, stun, fromA)
	onMap(t, `
		  . . .       . . .
		 . . . .     . o . .
		F o . . .   F . . . .
		 . . . .     . . . .
		  . . A       . . A`, stun, endRound, fromA)
}

func TestADistantAttackerPushesInTheNearestDirectionAndTiesGoByTheList(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		. . . o .   . . . . o
		 F . . .     F . . .
		  . . .       . . .`, stun)
	onMap(t, `
		  . . .       . . .
		 . . . .     . . o .
		. . o . .   . . . . .
		 . . . .     . . . .
		  . F .       . F .`, stun)
}

func TestOnlyAStunningHitThatLeavesTheTargetAliveMovesIt(t *testing.T) {
	const still = `
		  . . .       . . .
		 . . . .     . . . .
		. F o . .   . F o . .
		 . . . .     . . . .
		  . . .       . . .`
	onMap(t, still, `{"do": "hit", "by": "F", "target": "o", "damage": 40}`)
	onMap(t, still, `{"do": "surprise", "side": "foes"}`, `{"do": "hit", "by": "F", "target": "o", "damage": 9}`)
	onMap(t, still, `{"do": "hit", "target": "o", "damage": 33}`, plus(next, `"expect": {"o": {"weak": true}}`)).
		Says("no attacker on the map")
	onMap(t, still, `{"do": "edit", "target": "F", "martial_artist": true}`,
		`{"do": "attack", "by": "F", "target": "o", "rolls": {"to_hit": 20, "damage": 1, "save": 1, "stun_rounds": 2}}`)
}

func TestElevenFromOverAThousandPoundsPushesTwoHexesOneAtATime(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . # .     . . # .
		G o . # .   G . . # .
		 . . . .     . . o .
		  . . .       . . .`, hurl)
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		H o . . .   H . o . .
		 . . . .     . . . .
		  . . .       . . .`, `{"do": "hit", "by": "H", "target": "o", "damage": 11}`)
}

func TestTheGMChoosesWhenBothSidesAreOpen(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		. F o A .   . F . A .
		 . . . .     . . o .
		  . . .       . . .`,
		plus(stun, `"waiting": "fall_to"`),
		plus(stun, `"rolls": {"fall_to": [[1, 0]]}, "outcome": "refused"`),
		plus(stun, `"rolls": {"fall_to": [[0, 1]]}`))
}

func TestWallsEnemiesFullHexesAndTheEdgeAreClosed(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . # .     . . # .
		. F o A .   . F o A .
		 . . L .     . . L .
		  . . .       . . .`, stun).Says("all three hexes behind it are closed")
	onMap(t, `
		  . F o       . F .
		 . . . .     . . . o
		. . . . .   . . . . .
		 . . . .     . . . .
		  . . .       . . .`, stun)
}

func TestTheDeadCloseNoHex(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		. F o A .   . F . o .
		 . . . .     . . . .
		  . . .       . . .`, `{"do": "hit", "target": "A", "damage": 40}`, stun)
}

func TestSmallCountsTwoMediumThreeLargeSixAndSixIsFull(t *testing.T) {
	for sizes, full := range map[string]bool{
		"small small": false, "small medium": false, "medium": false,
		"small small small": true, "medium medium": true, "large": true, "small small medium": true,
	} {
		f := fight(`{"name": "F", "side": "party", "hp": 9, "at": [-1, 0]}`,
			`{"name": "o", "hp": 40, "size": "large", "at": [0, 0]}`)
		for i, size := range strings.Fields(sizes) {
			f.Combatants = append(f.Combatants,
				fill(`{"name": "ally %d", "hp": 5, "size": %q, "at": [1, 0]}`, i+1, size))
		}
		f.Map = `{"radius": 2, "walls": [[1, -1]]}`
		f.Play(t, plus(stun,
			fill(`"expect": {"o": {"at": %s}}`, map[bool]string{false: "[1, 0]", true: "[0, 1]"}[full])))
	}
}

func TestAttackersGetPlusTwoAgainstSomeoneWhoSharesAHex(t *testing.T) {
	// THAC0 19 against AC 10 needs 9.
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		. F o m .   . F . o .
		 . . . .     . . . .
		  . . .       . . .`,
		`{"do": "attack", "by": "F", "target": "m", "rolls": {"to_hit": 8}}`, stun,
		`{"do": "attack", "by": "F", "target": "m", "rolls": {"to_hit": 6}}`,
		`{"do": "attack", "by": "F", "target": "m", "rolls": {"to_hit": 7, "damage": 1}, "expect": {"m": {"hp": 39}}}`)
}

func TestWaterAndStairsAreOpenAndTheLogNamesThem(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . . .     . . . .
		G o ~ = .   G . ~ o .
		 . . . .     . . . .
		  . . .       . . .`, hurl).Says("into water", "onto stairs")
}

func TestAnAllyWhoCanActSwapsWithAnAdjacentStunnedAlly(t *testing.T) {
	onMap(t, `
		  . . .       . . .
		 . . m .     . . o .
		F o . A L   F . m A L
		 . . . .     . . . .
		  . . .       . . .`,
		`{"do": "swap", "by": "m", "target": "o", "outcome": "refused"}`, stun,
		`{"do": "swap", "by": "L", "target": "o", "outcome": "refused"}`,
		`{"do": "swap", "by": "A", "target": "o", "outcome": "refused"}`,
		`{"do": "swap", "by": "m", "target": "o", "expect": {"m": {"points_spent": 1}, "o": {"points_spent": 0, "stunned": true}}}`,
		`{"do": "condition", "target": "m", "add": "held"}`,
		`{"do": "swap", "by": "m", "target": "o", "outcome": "refused"}`,
	).Says("o is not stunned", "L is not next to o", "o is not an ally of A", "m is held")
}

// symmetry turns a hex by sixths, after mirroring it if the count is 6 or more.
type symmetry int

func (s symmetry) of(h hex.Hex) hex.Hex {
	if s >= 6 {
		h = hex.Hex{h[1], h[0]}
	}
	for range s % 6 {
		h = hex.Hex{-h[1], h[0] + h[1]}
	}
	return h
}

func TestTurningOrMirroringTheMapTurnsOrMirrorsTheResult(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 80 {
		b, places := randomLayout(random)
		// Halfway between two directions the list decides, and the list does not turn with the map.
		if q, r := places['o'][0]-places['G'][0], places['o'][1]-places['G'][1]; q == r || q == -2*r || r == -2*q {
			continue
		}
		command := rules.Command{
			Do: "hit", Args: rules.Values{
				"by": rules.Text("G"), "target": rules.Text("o"), "damage": rules.Int(10 + random.IntN(2)),
			},
		}
		first, err := referee.Run(b.fight().Play(t).Fight, command, anyAnswer{random})
		if err != nil {
			t.Fatal(err)
		}
		for s := range symmetry(12) {
			turned := layout{}
			for h, sign := range b {
				turned[s.of(h)] = sign
			}
			command.Answers = nil
			for _, answer := range first.Command.Answers {
				if answer.Name == "fall_to" {
					answer.Value = rules.Encode(s.of(rules.As[hex.Hex](answer.Value)))
				}
				command.Answers = append(command.Answers, answer)
			}
			second, err := referee.Run(turned.fight().Play(t).Fight, command, nil)
			if err != nil || len(second.Unused) > 0 {
				t.Fatalf("%v, with %v unused, on%s", err, second.Unused, turned)
			}
			if got, want := *second.Fight.Named("o").Who().At, s.of(*first.Fight.Named("o").Who().At); got != want {
				t.Fatalf("the orc ends at %s and not at %s on%s", got, want, turned)
			}
		}
	}
}

func randomLayout(random *rand.Rand) (layout, map[rune]hex.Hex) {
	var hexes []hex.Hex
	for q := -drawnRadius; q <= drawnRadius; q++ {
		for r := max(-drawnRadius, -drawnRadius-q); r <= min(drawnRadius, drawnRadius-q); r++ {
			hexes = append(hexes, hex.Hex{q, r})
		}
	}
	b, places, signs := layout{}, map[rune]hex.Hex{}, []rune("GoAmL###vv~........")
	for i, j := range random.Perm(len(hexes)) {
		b[hexes[j]], places[signs[i]] = signs[i], hexes[j]
	}
	return b, places
}

type anyAnswer struct{ *rand.Rand }

func (a anyAnswer) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	if q.Options != nil {
		return q.Options[a.IntN(len(q.Options))].Value, rules.Typed, true
	}
	return rules.Dice(a.IntN).Answer(q)
}
