package adnd_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/scenario"
)

func TestSidesGoInOrderOfFirstAppearanceEvenWithNobodyLeft(t *testing.T) {
	played := fight(orc, mara, giant, `{"name": "Wolf", "side": "wolves", "hp": 9}`).Play(t,
		`{"do": "hit", "target": "Mara", "damage": 30}`, next, next, next)
	want := []string{"Round 1: Party", "Round 1: Wolves", "Round 2: Foes"}
	if log := played.PublicLog(); !slices.Equal(log[len(log)-3:], want) || played.Fight.Clock != 12 {
		t.Errorf("after %d seconds the log is %q", played.Fight.Clock, log)
	}
}

func TestWaitingIsTheSameAsPlayingTheRounds(t *testing.T) {
	opening := []string{
		woundOsric, maraBinds, `{"do": "hit", "target": "Giant", "damage": 50}`,
		`{"do": "effect", "target": "Mara", "name": "blessed", "lasts": 70}`, next,
	}
	for _, rounds := range []int{1, 2, 5, 60, 80} {
		f := fight(mara, osric, giant)
		waited := f.Play(t, append(opening, fill(`{"do": "wait", "seconds": %d}`, 12*rounds))...).Fight
		played := f.Play(t, append(opening, slices.Repeat([]string{next}, 2*rounds)...)...).Fight
		if diff := cmp.Diff(scenario.State(played),
			scenario.State(waited)) + cmp.Diff(played.Scene, waited.Scene); diff != "" {
			t.Errorf("after %d rounds (-played +waited):\n%s", rounds, diff)
		}
	}
}

func TestShortWaitsAddUpToARound(t *testing.T) {
	played := fight(osric, orc).Play(t, woundOsric,
		`{"do": "wait", "seconds": 7, "expect": {"Osric": {"hp": 49}}}`,
		`{"do": "wait", "seconds": 7, "expect": {"Osric": {"hp": 48}}}`,
	)
	if f := played.Fight; f.Round != 2 || f.Clock != 14 {
		t.Errorf("round %d at %d seconds", f.Round, f.Clock)
	}
}

func TestAWaitAsksForTheRollsThatFallDue(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Mara", "damage": 22}`,
		`{"do": "wait", "hours": 1, "waiting": "wisdom"}`,
		`{"do": "wait", "hours": 1, "rolls": {"wisdom": [1, 20]}, "expect": {"Mara": {"hp": -10, "dead": true}}}`,
	)
}

func TestAWaitInWhichBleedingNeverEndsIsRefused(t *testing.T) {
	fight(osric).Play(t, woundOsric, `{"do": "wait", "days": 365, "overrule": {"bleed": 0}, "outcome": "refused"}`).
		Says("Let less time pass")
}
