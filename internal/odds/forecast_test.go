package odds_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/webtest"
)

func forecast(t testing.TB, plan odds.Plan) *odds.Forecast {
	t.Helper()
	result, err := plan.Forecast(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func runs(n int) rules.Values { return rules.Values{"runs": rules.Int(n)} }

func within(e odds.Estimate, exact float64) bool { return e.Low <= exact && exact <= e.High }

// In this duel any hit kills. A hits half of the time and strikes first; B hits a quarter of the time.
func duel(t testing.TB) *rules.Fight {
	return fightOf(t, adnd.System, "", `{"name": "A", "side": "party", "hp": 1, "thac0": 21}`,
		`{"name": "B", "hp": 1, "thac0": 26}`)
}

func TestASmallDuelAgreesWithItsExactAnswer(t *testing.T) {
	// A round goes on with chance 1/2 × 3/4. So A wins (1/2) ÷ (5/8) = 4/5, after 8/5 rounds on average.
	const seeds = 100
	winsCovered, roundsCovered := 0, 0
	for seed := range uint64(seeds) {
		result := forecast(t, odds.Plan{Fight: duel(t), Values: runs(400), Seed: seed, Workers: 2})
		if within(result.Share(result.Sides[0].Wins), 0.8) {
			winsCovered++
		}
		if mean, _ := result.MeanRounds(); within(mean, 1.6) {
			roundsCovered++
		}
		if result.Members[1].Dead != result.Sides[0].Wins || result.Sides[0].Wins+result.Sides[1].Wins != 400 {
			t.Fatalf("the counts disagree: %+v", result.Sides)
		}
	}
	// An interval of 95% should hold the truth in about 95 of 100 forecasts.
	if min(winsCovered, roundsCovered) < 89 {
		t.Errorf("the intervals held the truth %d and %d times in %d", winsCovered, roundsCovered, seeds)
	}
}

func TestASeedGivesTheSameResultOnAnyNumberOfCoresInEverySystem(t *testing.T) {
	for _, system := range webtest.Systems {
		plan := odds.Plan{Fight: ruletest.DemoFight(t, system), Values: runs(200), Seed: 5, Workers: 1}
		before, _ := plan.Fight.Save()
		alone := forecast(t, plan)
		plan.Workers = 7
		if shared := forecast(t, plan); !reflect.DeepEqual(alone, shared) ||
			alone.Runs != 200 || alone.Sides[0].Wins == 0 || alone.Sides[1].Wins == 0 {
			t.Errorf("%s: %+v on one, %+v on seven", system.ID, alone.Sides, shared.Sides)
		}
		plan.Seed++
		if reflect.DeepEqual(alone, forecast(t, plan)) {
			t.Errorf("%s: the seed makes no difference", system.ID)
		}
		if after, _ := plan.Fight.Save(); string(after) != string(before) {
			t.Errorf("%s: the forecast changed the fight", system.ID)
		}
	}
}

func TestAFightThatNobodyCanWinStopsAtTheRoundLimit(t *testing.T) {
	f := fightOf(t, adnd.System, "", `{"name": "A", "side": "party", "hp": 1, "ac": -20}`,
		`{"name": "B", "hp": 1, "ac": -20}`)
	result := forecast(t, odds.Plan{Fight: f, Values: runs(5)})
	if _, finished := result.MeanRounds(); result.Unfinished != 5 || finished {
		t.Errorf("%+v", result)
	}
}

func TestWhoeverHasActedInThisTurnDoesNotActAgain(t *testing.T) {
	f := ruletest.Fight{
		System: adnd.System, Combatants: []string{
			`{"name": "A", "side": "party", "hp": 1, "thac0": 1}`, `{"name": "B", "hp": 1, "thac0": 1}`,
		},
	}
	fresh, spent := f.Play(t).Fight, f.Play(t, `{"do": "hit", "by": "A", "target": "B", "damage": 0}`).Fight
	if a, b := forecast(t, odds.Plan{Fight: fresh, Values: runs(9)}), forecast(t,
		odds.Plan{Fight: spent, Values: runs(9)}); a.Sides[0].Wins != 9 || b.Sides[1].Wins != 9 {
		t.Errorf("%+v, then %+v", a.Sides, b.Sides)
	}
}

func TestAPreparedEncounterRollsItsInitiativeInEachRun(t *testing.T) {
	f := rules.NewFight(webtest.Systems.Find("adnd"))
	for _, args := range []string{
		`{"name": "A", "side": "party", "hp": 1, "thac0": 1}`, `{"name": "B", "hp": 1, "thac0": 1}`,
	} {
		result, err := referee.Run(f, command("add", args), nil)
		if err != nil {
			t.Fatal(err)
		}
		f = result.Fight
	}
	if result := forecast(t, odds.Plan{Fight: f, Values: runs(2000)}); result.Sides[0].Name != "party" ||
		!within(result.Share(result.Sides[0].Wins), 0.5) {
		t.Errorf("%+v", result.Sides)
	}
}

func TestTacticsDecideWhoIsAttacked(t *testing.T) {
	// A kills at a blow, one a turn, and falls to C on C's first turn. B is the weaker.
	f := fightOf(t, adnd.System, "",
		`{"name": "A", "side": "party", "hp": 1, "thac0": 1, "attacks": [{"damage": "9"}]}`,
		`{"name": "C", "hp": 5, "thac0": 1}`, `{"name": "B", "hp": 4, "thac0": 1}`)
	for tactic, dead := range map[string]int{odds.FocusFire: 2, odds.SpreadOut: 1} {
		result := forecast(t, odds.Plan{Fight: f, Values: rules.Values{"runs": "3", "tactic": rules.Text(tactic)}})
		if result.Members[dead].Dead != 3 || result.Members[3-dead].Dead != 0 {
			t.Errorf("%s: %+v", tactic, result.Members)
		}
	}
}

func TestOneMoreFoeIsCountedAndLowersTheOdds(t *testing.T) {
	plan := odds.Plan{Fight: duel(t), Values: runs(2000), Changes: []rules.Command{command("copy", `{"target": "B"}`)}}
	// A must now outlast two: (1/2) ÷ (1 − 1/2 × 9/16) to fell the first, 3/4 to be missed by the second, and then the duel.
	if result := forecast(t, plan); len(result.Members) != 3 ||
		!within(result.Share(result.Sides[0].Wins), 0.5/(1-0.5*9/16)*0.75*0.8) {
		t.Errorf("%+v", result.Sides)
	}
}

func TestChaosFightsByWhatTheGMAssumes(t *testing.T) {
	f := fightOf(t, chaos.System, "", `{"name": "A", "side": "party"}`, `{"name": "B"}`)
	names := chaos.System.Tactics.Assumptions
	result := forecast(t, odds.Plan{
		Fight: f, Values: rules.Values{
			"runs": "20", names[0].Name: "100", names[1].Name: `"16"`, names[2].Name: `"chest"`,
		},
	})
	if result.Members[1].Dead != 20 || result.Rounds[1] != 20 {
		t.Errorf("4 Red in the chest should doom at the first blow: %+v", result.Members)
	}
	if _, err := (odds.Plan{Fight: f, Values: rules.Values{names[0].Name: "150"}}).Forecast(t.Context()); err == nil {
		t.Error("a hit chance of 150 was taken")
	}
}

func TestAForecastStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var done atomic.Int64
	go func() {
		for done.Load() == 0 {
			runtime.Gosched()
		}
		cancel()
	}()
	plan := odds.Plan{Fight: ruletest.DemoFight(t, webtest.Systems[0]), Values: runs(odds.MaxRuns), Done: &done}
	if _, err := plan.Forecast(ctx); !errors.Is(err, context.Canceled) || done.Load() == odds.MaxRuns {
		t.Errorf("%v after %d fights", err, done.Load())
	}
}

// One core and two take turns, so that a busy moment on the machine falls on both.
func BenchmarkForecastOfFiveAgainstEight(b *testing.B) {
	var combatants []string
	for i := range 5 {
		combatants = append(combatants,
			fmt.Sprintf(`{"name": "Hero %d", "side": "party", "hp": 24, "class": "fighter", "level": 3, "ac": 4, "attacks": [{"damage": "1d8+1"}]}`, i+1))
	}
	for i := range 8 {
		combatants = append(combatants,
			fmt.Sprintf(`{"name": "Gnoll %d", "hp": 11, "hit_dice": "2", "ac": 5, "attacks": [{"damage": "2d4"}]}`,
				i+1))
	}
	f := fightOf(b, adnd.System, "", combatants...)
	for _, n := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(n, " fights"), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
			var took [3]time.Duration
			for b.Loop() {
				for cores := 1; cores <= 2; cores++ {
					runtime.GOMAXPROCS(cores)
					began := time.Now()
					forecast(b, odds.Plan{Fight: f, Values: runs(n), Workers: cores})
					took[cores] += time.Since(began)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took[2].Seconds()/float64(b.N), "s-on-two-cores")
			b.ReportMetric(float64(took[1])/float64(took[2]), "times-on-one")
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapSys)/1e6, "peak-heap-MB")
		})
	}
}
