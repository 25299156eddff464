package odds_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"testing"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/scenario"
)

func fightOf(t testing.TB, system rules.System, options string, combatants ...string) *rules.Fight {
	t.Helper()
	return ruletest.Fight{System: system, Options: options, Combatants: combatants}.Play(t).Fight
}

func command(do, args string) rules.Command {
	return rules.Command{Do: do, Args: rules.Value(args).Record()}
}

var aAttacksB = command("attack", `{"by": "A", "target": "B"}`)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

const (
	swordsman = `{"name": "A", "side": "party", "hp": 12, "speed": 6, "weapons": [{"name": "sword", "skill": 14, "damage": "1d+2", "type": "cut"}]}`
	bandit    = `{"name": "B", "hp": 12, "ht": 11, "speed": 5, "dr": 1, "weapons": [{"name": "axe", "skill": 12, "damage": "1d+1", "type": "cut"}]}`
	adept     = `{"name": "A", "side": "party", "style": "crane", "stun_skill": {"chance": 70, "style": "crane"}, "attacks": [{"name": "strike", "chance": 80}]}`
)

func TestOddsMatchThoseWorkedOutByHand(t *testing.T) {
	for _, c := range []struct {
		name    string
		fight   *rules.Fight
		command rules.Command
		want    map[string]float64
	}{
		{
			// THAC0 18 against AC 5 needs 13: 8 in 20. Of 2d6 on 12 hp, 3 to 11 stuns (34 in 36), 11 wounds (2) and 12 kills (1).
			"AD&D", fightOf(t, adnd.System, "",
				`{"name": "A", "side": "party", "hp": 9, "thac0": 18, "attacks": [{"damage": "2d6"}]}`,
				`{"name": "B", "hp": 12, "ac": 5}`),
			aAttacksB, map[string]float64{
				"hits": 0.4, "stuns": 0.4 * 34 / 36, "wounds": 0.4 * 2 / 36, "kills": 0.4 / 36,
			},
		},
		{
			// On 3d6, 4 in 216 are critical and 192 more make 14. Parry 9 fails 135 in 216. 17 and 18 miss critically.
			"GURPS", fightOf(t, gurps.System, "", swordsman, bandit),
			aAttacksB, map[string]float64{
				"hits": 4.0/216 + 192.0/216*135/216, "hits critically": 4.0 / 216, "misses critically": 4.0 / 216,
			},
		},
		{
			// At 60, 00 to 60 pass; 61 to 70 stun; 71 to 90 are out briefly; 91 to 99 are out for the fight.
			"Chaos", fightOf(t, chaos.System, "", `{"name": "B", "resist": 60}`), command("resist", `{"target": "B"}`),
			map[string]float64{
				"resists": 0.61, "stuns": 0.10, "knocks out briefly": 0.20, "knocks out for the fight": 0.09,
			},
		},
		{
			// 30 to 80 is 51 in 100, and the skill 70. 3d10 is over 15 in 575 of 1,000.
			"Multiverser",
			fightOf(t, multiverser.System, "", adept, `{"name": "B", "stamina": 15, "damage_value": 30}`),
			aAttacksB, map[string]float64{
				"hits": 0.8, "stuns": 0.51 * 0.7 * 0.575 * 0.425, "incapacitates": 0.51 * 0.7 * 0.575 * 0.575,
			},
		},
	} {
		chances, method, err := odds.Of(t.Context(), c.fight, c.command)
		if err != nil || !method.Exact {
			t.Fatalf("%s: %v, %+v", c.name, err, method)
		}
		for outcome, want := range c.want {
			if i := slices.IndexFunc(chances, func(c odds.Chance) bool { return c.Outcome == outcome }); i < 0 ||
				!near(chances[i].P, want) {
				t.Errorf("%s: want %s %v, in %v", c.name, outcome, want, chances)
			}
		}
	}
}

// totals throws plain dice one face at a time. It shares no code with the odds.
func totals(q *rules.Question) map[int]float64 {
	count := q.Dice.Count()
	sides := (q.Dice.Max()-q.Dice.Min())/count + 1
	chances := map[int]float64{}
	var throw func(left, total int, p float64)
	throw = func(left, total int, p float64) {
		if left == 0 {
			chances[total] += p
			return
		}
		for face := range sides {
			throw(left-1, total+face, p/float64(sides))
		}
	}
	throw(count, q.Dice.Min(), 1)
	return chances
}

type nobody struct{}

func (nobody) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	return q.Default, rules.Typed, q.Options != nil
}

// enumerate tries every total of every roll through the referee, as a form would, and ignores the bands.
func enumerate(t *testing.T, f *rules.Fight, command rules.Command, p float64, ends map[rules.Value]float64) {
	result, err := referee.Run(f, command, nobody{})
	waiting, waits := errors.AsType[*rules.Waiting](err)
	if !waits {
		if err != nil {
			t.Fatal(err)
		}
		ends[rules.Encode(scenario.State(result.Fight))] += p
		return
	}
	for total, chance := range totals(&waiting.Question) {
		command.Answers = append(slices.Clone(result.Command.Answers), rules.Answer{
			Name: waiting.Question.Name, Value: rules.Int(total),
		})
		enumerate(t, f, command, p*chance, ends)
	}
}

func TestOddsMatchEnumeratingEveryFaceAndSumToOne(t *testing.T) {
	lion := `{"name": "B", "hp": 14, "ac": 6, "hit_dice": "4", "attacks": [{"name": "claw"}, {"name": "paw"}, {"name": "bite"}]}`
	for name, c := range map[string]struct {
		fight   *rules.Fight
		command rules.Command
	}{
		"a monk's attack, with criticals": {
			fightOf(t, adnd.System, `{"criticals": true}`,
				`{"name": "A", "side": "party", "hp": 9, "class": "monk", "martial_artist": true}`, lion), aAttacksB,
		},
		"a hit at a ledge": {
			fightOf(t, adnd.System, "", `{"name": "B", "hp": 2, "max_hp": 9, "class": "thief"}`),
			command("hit", `{"target": "B", "damage": "1d6", "ledge": true, "depth": 5}`),
		},
		"a GURPS attack": {fightOf(t, gurps.System, "", swordsman, bandit), aAttacksB},
		"a GURPS hit near death": {
			fightOf(t, gurps.System, `{"failure_margins": true}`, `{"name": "B", "hp": -8, "max_hp": 10}`),
			command("hit", `{"target": "B", "damage": "2d4"}`),
		},
		"a Chaos knockout blow": {
			fightOf(t, chaos.System, "", `{"name": "B", "red": {"skull": 1}}`),
			command("hit", `{"target": "B", "damage": "2d4", "location": "skull", "knockout_blow": true}`),
		},
		"a Multiverser stun skill": {fightOf(t, multiverser.System, `{"difficult_check": "1d4"}`,
			`{"name": "A", "side": "party", "style": "x", "stun_skill": {"chance": 9, "style": "x"}, "attacks": [{"name": "y", "chance": 33}]}`, `{"name": "B", "stamina": 2}`), aAttacksB},
	} {
		want := map[rules.Value]float64{}
		enumerate(t, c.fight, c.command, 1, want)
		states, method, err := odds.Walk(t.Context(), c.fight, c.command, odds.NewStates)
		if err != nil || !method.Exact || len(want) < 5 {
			t.Fatalf("%s: %v, %+v, %d end states", name, err, method, len(want))
		}
		got, sum := map[rules.Value]float64{}, 0.0
		for _, end := range states.Sorted() {
			got[end.State], sum = end.P, sum+end.P
		}
		if !maps.EqualFunc(got, want, near) || !near(sum, 1) {
			t.Errorf("%s: %d end states summing to %v, against %d by enumeration", name, len(got), sum, len(want))
		}
	}
}

func TestRollsThatAreGivenAreNotWalked(t *testing.T) {
	f := fightOf(t, adnd.System, "", `{"name": "A", "side": "party", "hp": 9}`, `{"name": "B", "hp": 40}`)
	attack := aAttacksB
	attack.Answers = []rules.Answer{{Name: "to_hit", Value: "19"}}
	states, method, err := odds.Walk(t.Context(), f, attack, odds.NewStates)
	if err != nil || method.Branches != 6 || !near(states.Sorted()[5].P, 1.0/6) {
		t.Errorf("%v, %+v", err, method)
	}
}

func TestTooManyBranchesAreSampledAndSaidToBe(t *testing.T) {
	// Initiative can tie for ever.
	f := fightOf(t, adnd.System, "", `{"name": "A", "side": "party", "hp": 9}`, `{"name": "B", "hp": 9}`)
	first := func() *firstSide { return &firstSide{} }
	tally, method, err := odds.Walk(t.Context(), f, command("initiative", `{}`), first)
	if err != nil || method.Exact || method.Branches != odds.Samples ||
		math.Abs(tally.party-0.5) > 0.02 || !near(tally.all, 1) {
		t.Errorf("%v, %+v, %+v", err, method, tally)
	}
}

type firstSide struct{ party, all float64 }

func (f *firstSide) Add(ending odds.Ending) {
	f.all += ending.P
	if ending.Fight.Turn.Side == "party" {
		f.party += ending.P
	}
}

func TestAWalkStopsWhenNobodyWantsIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, method, err := odds.Of(ctx, fightOf(t, gurps.System, "", swordsman, bandit),
		aAttacksB); !errors.Is(err, context.Canceled) || method.Branches > 0 {
		t.Errorf("%v after %d branches", err, method.Branches)
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for p, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.555: "56%", 0.998: ">99%", 1 - 1e-12: "100%"} {
		if got := odds.Percent(p); got != want {
			t.Errorf("%v is %s, want %s", p, got, want)
		}
	}
}
