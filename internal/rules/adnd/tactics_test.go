package adnd_test

import (
	"context"
	"slices"
	"testing"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/ruletest"
)

// forecastTurn plays one combatant's turn against another as a forecast does, with dice that all show their highest.
func forecastTurn(t *testing.T, f *rules.Fight, by, target string, meleeRound int) rules.Values {
	t.Helper()
	table := &rules.Table{Fight: f, Quiet: true, Source: rules.Dice(func(n int) int { return n - 1 })}
	err := table.Play(func() {
		pick := func() rules.Member { return f.Named(target) }
		f.System.Tactics.Turn(table, f.Named(by), pick, rules.Values{"melee_round": rules.Int(meleeRound)})
	})
	if err != nil {
		t.Fatal(err)
	}
	return f.Game.State(f, f.Named(target))
}

func TestAForecastShootsWhileTheSidesCloseAndArrowsLast(t *testing.T) {
	f := fight(archer, giant).Play(t).Fight
	for _, want := range []int{194, 188, 188} {
		ruletest.Same(t, "hit points", forecastTurn(t, f, "Mara", "Giant", 3)["hp"].Int(), want)
	}
	ruletest.Same(t, "hit points in melee", forecastTurn(t, f, "Mara", "Giant", 1)["hp"].Int(), 182)
}

func TestAForecastUsesOnHitPowersAndMorale(t *testing.T) {
	f := fight(plus(mara, `"attacks": [{"on_hit": {"damage": 10}}]`), plus(giant, `"morale": 12`), goblin(1, "")).Play(t,
		hitting("Goblin 1", 5, `{}`),
		`{"do": "effect", "target": "Giant", "name": "dread", "modifiers": {"morale": -1}}`).Fight
	ruletest.Same(t, "the giant's hit points", forecastTurn(t, f, "Mara", "Giant", 1)["hp"].Int(), 184)
	ruletest.Same(t, "Mara's hit points", forecastTurn(t, f, "Giant", "Mara", 1)["hp"].Int(), 20)
	ruletest.Same(t, "the giant's standing", f.Named("Giant").Who().Standing, rules.Fled)
}

func TestTheOddsCountEffectsAndNameTheNewOutcomes(t *testing.T) {
	f := fight(mage, osric, plus(orc, `"undead": "skeleton"`)).Play(t, casts,
		`{"do": "effect", "target": "Orc", "name": "fury", "modifiers": {"to_hit": 3}}`).Fight
	for command, want := range map[string]string{
		`{"do": "attack", "args": {"by": "Orc", "target": "Mage"}}`:       "ruins the spell 0.750",
		`{"do": "group_attack", "args": {"by": "Orc", "target": "Mage"}}`: "hits 0.750",
		`{"do": "turn_undead", "args": {"by": "Osric", "target": "Orc"}}`: "turns 0.550",
		`{"do": "morale", "args": {"target": "Orc"}}`:                     "routs 0.722",
	} {
		chances, _, err := odds.Of(context.Background(), f, rules.As[rules.Command](rules.Value(command)))
		if !slices.ContainsFunc(chances, func(c odds.Chance) bool { return fill("%s %.3f", c.Outcome, c.P) == want }) {
			t.Errorf("%s gives %v (%v), want %s", command, chances, err, want)
		}
	}
}
