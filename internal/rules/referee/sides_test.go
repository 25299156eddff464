package referee_test

import (
	"math/rand/v2"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestAChangeOfSideNeverSkipsOrDoublesATurnAStunOrABleed(t *testing.T) {
	sides := []string{"party", "foes", "wolves", "newcomers"}
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		f := fight(mara, `{"name": "Giant", "hp": 900}`, `{"name": "Wolf", "side": "wolves", "hp": 9}`).
			Play(t, `{"do": "hit", "target": "Giant", "damage": 11}`).Fight
		run := func(do string, args rules.Values) {
			result, err := referee.Run(f, rules.Command{Do: do, Args: args}, nil)
			if err != nil {
				t.Fatal(err)
			}
			f = result.Fight
		}
		giant := func(key string) rules.Value { return f.Game.State(f, f.Named("Giant"))[key] }
		acting := func() bool { return f.Turn.Includes(f.Named("Giant").Who()) }

		turns, lostTurns, stunRound := map[int]int{}, 0, 2+random.IntN(3)
		for struck := false; f.Round <= 8; {
			for random.IntN(2) == 0 {
				run("side", rules.Values{
					"target": rules.Text("Giant"), "side": rules.Text(sides[random.IntN(len(sides))]),
				})
			}
			if acting() {
				turns[f.Round]++
				if giant("stunned").Bool() {
					lostTurns++
				}
			}
			if f.Round == stunRound && !struck {
				struck = true
				run("hit", rules.Values{
					"target": rules.Text("Giant"), "damage": rules.Int(300), "no_wound": rules.Bool(true),
				})
			}
			run("next", nil)
		}
		bled := 900 - 11 - 300 - giant("hp").Int()
		if acting() {
			bled--
		}
		ruletest.Same(t, fill("seed %d: turns by round", seed), turns, map[int]int{
			1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1,
		})
		ruletest.Same(t, fill("seed %d: turns lost and blood lost", seed), [2]int{lostTurns, bled}, [2]int{1, 8})
	}
}

func TestTheFledAndTheSurrenderedDoNotActUnlessTheGMSaysSo(t *testing.T) {
	for _, standing := range []string{"fled", "surrendered"} {
		fight(mara, orc).Play(t,
			fill(`{"do": "standing", "target": "Orc", "as": %q, "expect": {"Orc": {"standing": %[1]q}}}`, standing),
			`{"do": "hit", "by": "Orc", "target": "Mara", "damage": 1, "outcome": "refused"}`,
			`{"do": "hit", "by": "Orc", "target": "Mara", "damage": 1, "anyway": true}`,
			`{"do": "hit", "by": "Mara", "target": "Orc", "damage": 1, "expect": {"Orc": {"hp": 19}}}`,
			`{"do": "standing", "target": "Orc", "as": "present"}`,
			`{"do": "hit", "by": "Orc", "target": "Mara", "damage": 1, "expect": {"Mara": {"hp": 18}}}`,
		)
	}
}

func TestTheRemovedTakeNoPartUntilTheyAreBroughtBack(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 11}`,
		`{"do": "standing", "target": "Orc", "as": "removed"}`,
		`{"do": "hit", "target": "Orc", "damage": 1, "anyway": true, "outcome": "refused"}`,
		`{"do": "end_round", "expect": {"Orc": {"hp": 9}}}`,
		`{"do": "standing", "target": "Orc", "as": "present"}`,
		`{"do": "end_round", "expect": {"Orc": {"hp": 8}}}`,
	)
}

func TestRemovalBeforeTheFightFreesTheNameButNotTheID(t *testing.T) {
	fight().Play(t,
		`{"do": "add", "name": "Orc", "hp": 5}`,
		`{"do": "standing", "target": "Orc", "as": "removed"}`,
		`{"do": "add", "name": "Orc", "hp": 6, "expect": {"Orc": {"id": 2, "hp": 6}}}`,
	)
}

func TestOnlyAnEmptySideThatIsNotActingCanBeRemoved(t *testing.T) {
	f := fight(mara, orc).Play(t,
		`{"do": "add_side", "side": "wolves"}`,
		`{"do": "remove_side", "side": "foes", "outcome": "refused"}`, next, next,
		`{"do": "remove_side", "side": "wolves", "outcome": "refused"}`, next,
		`{"do": "remove_side", "side": "Wolves"}`,
	).Fight
	ruletest.Same(t, "sides", f.Sides, []string{"party", "foes"})
}
