package odds_test

import (
	"fmt"
	"math"
	"testing"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

var fourthEdition = string(rules.Encode(gurps.System.Presets[1].Options))

// volley is a 3d6 hit on ten GURPS combatants with 10 HP.
func volley(t testing.TB, options string) (*rules.Fight, rules.Command) {
	t.Helper()
	var sheets []string
	var targets []int
	for id := 1; id <= 10; id++ {
		sheets, targets = append(sheets, fmt.Sprintf(`{"name": "Bandit %d"}`, id)), append(targets, id)
	}
	hit := rules.Command{Do: "hit", Args: rules.Values{"target": rules.Encode(targets), "damage": `"3d6"`}}
	return fightOf(t, gurps.System, options, sheets...), hit
}

// gunfight is the demo under the fourth edition, with a rifle for Wick.
func gunfight(t testing.TB) *rules.Fight {
	t.Helper()
	f := ruletest.DemoFight(t, referee.NewSystems(gurps.System)[0])
	for _, change := range []rules.Command{command("options", fourthEdition), command("edit", `{"target": "Wick", "weapons": [
		{"name": "rapier", "skill": 16, "damage": "1d-1", "type": "imp", "reach": 2},
		{"name": "rifle", "skill": 14, "damage": "5d", "type": "pi", "range": [500, 3000], "rof": 10, "recoil": 2}]}`)} {
		result, err := referee.Run(f, change, nil)
		if err != nil {
			t.Fatal(err)
		}
		f = result.Fight
	}
	return f
}

func wickAttacks(fields string) rules.Command {
	return command("attack", `{"by": "Wick", "target": "Overseer Crake", `+fields+`}`)
}

func chanceOf(chances []odds.Chance, outcome string) float64 {
	for _, chance := range chances {
		if chance.Outcome == outcome {
			return chance.P
		}
	}
	return 0
}

func TestAHitOnACrowdIsSampledAndComesClose(t *testing.T) {
	f, hit := volley(t, "")
	states, method, err := odds.Walk(t.Context(), f, hit, odds.NewStates)
	// 3d6 is a major wound from 6 up: 206 in 216.
	if got := chanceOf(states.List, "deals a major wound"); err != nil || method.Exact || math.Abs(got-206.0/216) > 0.03 {
		t.Errorf("%v, %+v: a major wound at %v", err, method, got)
	}
}

func TestOneShotIsExactAndABurstIsSampled(t *testing.T) {
	f := gunfight(t)
	if _, method, err := odds.Of(t.Context(), f, wickAttacks(`"with": "rifle"`)); err != nil || !method.Exact {
		t.Errorf("one shot: %v, %+v", err, method)
	}
	chances, method, err := odds.Of(t.Context(), f, wickAttacks(`"with": "rifle", "shots": 10, "defense": "none"`))
	// Skill 14, +2 for ten shots, hits on all but 17 and 18.
	if got := chanceOf(chances, "hits"); err != nil || method.Exact || !method.Rolled || math.Abs(got-212.0/216) > 0.02 {
		t.Errorf("a burst: %v, %+v: hits at %v", err, method, got)
	}
}

func BenchmarkOddsOfAGURPSAttack(b *testing.B) {
	f := gunfight(b)
	for _, c := range [][2]string{
		{"rapier", `"with": "rapier"`},
		{"rapier at a random location", `"location": "random"`},
		{"rifle", `"with": "rifle"`},
		{"rifle at a random location", `"with": "rifle", "location": "random"`},
		{"two blows at random locations", `"all_out": "double", "location": "random"`},
		{"burst of ten", `"with": "rifle", "shots": 10`},
	} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				_, method, err := odds.Of(b.Context(), f, wickAttacks(c[1]))
				report(b, method, err)
			}
		})
	}
}

func BenchmarkEndStatesOfAHitOnTen(b *testing.B) {
	for name, options := range map[string]string{"short form": "", "fourth edition": fourthEdition} {
		f, hit := volley(b, options)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, method, err := odds.Walk(b.Context(), f, hit, odds.NewStates)
				report(b, method, err)
			}
		})
	}
}

func report(b *testing.B, method odds.Method, err error) {
	if err != nil {
		b.Fatal(err)
	}
	unit := "samples"
	if method.Exact {
		unit = "branches"
	}
	b.ReportMetric(float64(method.Branches), unit)
}
