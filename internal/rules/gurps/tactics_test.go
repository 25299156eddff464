package gurps_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
)

// fightOn plays the tactics on a quiet table until one side is out. Broken weapons can leave nobody able to win.
func fightOn(t testing.TB, f *rules.Fight, random *rand.Rand) (won bool) {
	t.Helper()
	table := &rules.Table{Fight: f, Source: rules.Dice(random.IntN), Quiet: true}
	err := table.Play(func() {
		for ; !won && f.Round < 500; f.Game.Next(table) {
			if m := f.Member(f.Turn.Member); m != nil && rules.Fighting(m) {
				f.System.Tactics.Turn(table, m, func() rules.Member {
					i := slices.IndexFunc(f.Members, func(o rules.Member) bool {
						return rules.Fighting(o) && o.Who().Side != m.Who().Side
					})
					won = i < 0
					if won {
						return nil
					}
					return f.Members[i]
				}, nil)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return won
}

func TestTacticsFightTheDemoToItsEnd(t *testing.T) {
	for seed := range 40 {
		if !fightOn(t, demo(t, seed), rand.New(rand.NewPCG(uint64(seed), 2))) {
			t.Errorf("seed %d: nobody won", seed)
		}
	}
}

func TestTacticsStandThenReadyTheBestWeaponThenAttack(t *testing.T) {
	f := fight(ann(`"conditions": ["prone"], "weapons": [{"name": "fist", "damage": "1d-3"}, {"name": "axe", "damage": "2d", "ready": false}]`), orc("")).Play(t).Fight
	for _, want := range []string{"Ann gets up", "Ann readies the axe", "Ann attacks Orc with the axe"} {
		table := &rules.Table{Fight: f, Source: rules.Dice(func(int) int { return 3 })}
		f.System.Tactics.Turn(table, f.Named("Ann"), func() rules.Member { return f.Named("Orc") }, nil)
		if !strings.HasPrefix(table.Lines[0].Text, want) {
			t.Errorf("want %q, got %q", want, table.Lines[0].Text)
		}
	}
}

func TestTacticsPassOverAWeaponThatOnlyTires(t *testing.T) {
	f := fight(ann(`"weapons": [{"name": "baton", "skill": 16, "damage": "3d", "type": "fat"}, {"name": "fist", "damage": "1d-3"}]`), orc("")).Play(t).Fight
	table := &rules.Table{Fight: f, Source: rules.Dice(func(int) int { return 3 })}
	f.System.Tactics.Turn(table, f.Named("Ann"), func() rules.Member { return f.Named("Orc") }, nil)
	if got := table.Lines[0].Text; !strings.HasPrefix(got, "Ann attacks Orc with the fist") {
		t.Error(got)
	}
}

func BenchmarkForecastOfTheDemo(b *testing.B) {
	f, random := demo(b, 0), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		fightOn(b, f.Clone(), random)
	}
}
