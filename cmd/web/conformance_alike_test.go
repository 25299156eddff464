package main

import (
	"testing"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func TestANameAndHitPointsMakeACombatantInEverySystem(t *testing.T) {
	for _, system := range systems {
		for _, field := range []string{system.HP, system.MaxHP} {
			add := rules.Command{Do: "add", Args: rules.Values{"name": rules.Text("Rat"), field: rules.Int(7)}}
			result, err := referee.Run(rules.NewFight(system), add, nil)
			if err != nil {
				t.Errorf("%s, with %s: %v", system.ID, field, err)
				continue
			}
			rat := result.Fight.Named("Rat")
			// A system may work out a greater maximum for itself, when it is given none.
			if now, most := rat.HitPoints(); now != 7 || most < 7 ||
				(most > 7 && field == system.MaxHP) || !rules.Fighting(rat) {
				t.Errorf("%s, with %s: %d of %d hp, fighting %v", system.ID, field, now, most, rules.Fighting(rat))
			}
		}
	}
}

// twoRats is a fight that has begun, between Rat 1 and Rat 2, who each have 30 hit points.
func twoRats(t *testing.T, system *rules.System) *rules.Fight {
	t.Helper()
	f := after(t, rules.NewFight(system), "add", rules.Values{
		"name": rules.Text("Rat"), "count": "2", system.MaxHP: "30",
	})
	return after(t, f, "begin", nil)
}

// after plays a step with every die at its lowest.
func after(t *testing.T, f *rules.Fight, do string, args rules.Values) *rules.Fight {
	t.Helper()
	result, err := referee.Run(f, rules.Command{Do: do, Args: args}, rules.Dice(func(int) int { return 0 }))
	if err != nil {
		t.Fatalf("%s, %s: %v", f.System.ID, do, err)
	}
	return result.Fight
}

func TestHitPointsFollowALoweredMaximumDownInEverySystem(t *testing.T) {
	for _, system := range systems {
		f := after(t, twoRats(t, system), "edit", rules.Values{"target": "1", system.MaxHP: "12"})
		if now, most := f.Member(1).HitPoints(); now != 12 || most != 12 {
			t.Errorf("%s: %d of %d hp, want 12 of 12", system.ID, now, most)
		}
		if _, err := referee.Run(f, rules.Command{
			Do: "edit", Args: rules.Values{"target": "1", system.HP: "13"},
		}, nil); err == nil {
			t.Errorf("%s: 13 of 12 hp were taken", system.ID)
		}
	}
}

func TestRoundsAndWaitingMoveTheClockAndEndEffectsInEverySystem(t *testing.T) {
	for _, system := range systems {
		f := after(t, twoRats(t, system), "effect", rules.Values{
			"target": "1", "name": rules.Text("blessed"), "lasts": "1",
		})
		f = after(t, after(t, f, "end_round", nil), "wait", rules.Values{"hours": "1"})
		if want := f.Game.RoundSeconds() + rules.Hour; f.Clock != want || len(f.Member(1).Who().Effects) > 0 {
			t.Errorf("%s: the clock is at %d, want %d; the effects are %v",
				system.ID, f.Clock, want, f.Member(1).Who().Effects)
		}
	}
}

func TestACopyOfSomeoneHurtStartsUnhurtInEverySystem(t *testing.T) {
	for _, system := range systems {
		f := after(t, twoRats(t, system), "hit", rules.Values{"target": "1", "damage": "2"})
		if now, most := after(t, f, "copy", rules.Values{"target": "1"}).Member(3).HitPoints(); now != 30 ||
			most != 30 {
			t.Errorf("%s: the copy has %d of %d hp", system.ID, now, most)
		}
	}
}

func TestEverySystemShipsSheetsForItsBestiaryAndItsTemplate(t *testing.T) {
	for _, system := range systems {
		if n := len(importer.Shipped(system)); n < 2 {
			t.Errorf("%s ships %d sheets, and its spreadsheet template shows two", system.ID, n)
		}
	}
}

func TestHurtingOneselfIsNotDamageDealtInAnySystem(t *testing.T) {
	for _, system := range systems {
		f := after(t, twoRats(t, system), "hit", rules.Values{"by": "1", "target": "[1,2]", "damage": "2"})
		if got, want := f.Member(1).Who().Tally, (rules.Tally{Dealt: 2, Taken: 2}); got != want {
			t.Errorf("%s: the tally is %+v, want %+v", system.ID, got, want)
		}
	}
}

func TestNoSystemStartsOrOrdersTurnsBetweenFights(t *testing.T) {
	for _, system := range systems {
		camp := twoRats(t, system)
		camp.Camp = true
		for _, do := range []string{"next", "initiative", "surprise", "reorder"} {
			if action := system.Action(do); action != nil &&
				referee.OfferOf(camp, action, nil, camp.Member(1)).Ready() {
				t.Errorf("%s offers %s", system.ID, do)
			}
		}
	}
}
