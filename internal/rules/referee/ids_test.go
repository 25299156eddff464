package referee_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/scenario"
)

var systems = referee.NewSystems(adnd.System)

func sheet(name string) rules.Values { return rules.Values{"name": rules.Text(name), "hp": "10"} }

// run plays commands, and returns the fight and the commands as they would be stored.
func run(t *testing.T, f *rules.Fight, commands ...rules.Command) (*rules.Fight, []rules.Command) {
	t.Helper()
	var stored []rules.Command
	for _, command := range commands {
		result, err := referee.Run(f, command, nil)
		if err != nil {
			t.Fatalf("%s: %v", rules.Encode(command), err)
		}
		f, stored = result.Fight, append(stored, result.Command)
	}
	return f, stored
}

func idsOf(f *rules.Fight) (ids []rules.ID) {
	for _, m := range f.Members {
		ids = append(ids, m.Who().ID)
	}
	return ids
}

func TestIDsDoNotShiftUnderACorrection(t *testing.T) {
	start, setup := run(t, rules.NewFight(systems[0]), referee.AddCommand(sheet("Orc"), referee.Adding{}))
	for _, first := range []rules.Command{
		referee.AddCommand(sheet("Rat"), referee.Adding{Count: 3}), referee.CopyCommand(1, 3),
	} {
		f, story := run(t, start, first, referee.AddCommand(sheet("Mara"), referee.Adding{}))
		lastUsed := f.LastID
		for _, want := range [][]rules.ID{{2, 3, 4, 6}, {2, 3}, {2, 3, 7, 8, 9}} {
			corrected := story[0]
			corrected.Args = corrected.Args.With(rules.Values{"count": rules.Text(fill("%d", len(want)))})
			f, story = run(t, start, referee.WithKeptIDs(start, story[0], corrected, lastUsed), story[1])
			lastUsed = max(lastUsed, f.LastID)
			ruletest.Same(t, "ids", idsOf(f), append(append([]rules.ID{1}, want...), 5))

			exported, err := scenario.Read(scenario.Write("", nil, append(setup[:1:1], story...), f), systems)
			if err != nil {
				t.Fatal(err)
			}
			if report, err := exported.Replay(); err != nil || report.Failures() != nil {
				t.Errorf("the export replays with %v %v", err, report.Failures())
			}
		}
	}
}

func TestANewcomerNeverTakesAnIDFromAnUndoneBranch(t *testing.T) {
	f := rules.NewFight(systems[0])
	f, _ = run(t, f,
		referee.WithFreshIDs(f, referee.AddCommand(sheet("Orc"), referee.Adding{Count: 2}), 7),
		referee.WithFreshIDs(f, referee.AddCommand(sheet("Rat"), referee.Adding{ID: 3}), 9),
		referee.WithFreshIDs(f, referee.NoteCommand("Nobody comes."), 9))
	ruletest.Same(t, "ids", idsOf(f), []rules.ID{8, 9, 3})
}

func newCamp(t *testing.T) *rules.Fight {
	t.Helper()
	camp := rules.NewFight(systems[0])
	camp.Camp, camp.Round = true, 1
	camp, _ = run(t, camp, referee.AddCommand(sheet("Mara"), referee.Adding{Side: referee.Party}))
	return camp
}

func TestACharacterJoinsTheCampUnderItsOwnID(t *testing.T) {
	f, _ := run(t, rules.NewFight(systems[0]), referee.AddCommand(sheet("Pip"), referee.Adding{Count: 2}))
	camp, _ := run(t, newCamp(t), referee.JoinCommand([]referee.Traveller{
		{State: referee.Pack(f, f.Members[0])}, {Character: 2, State: referee.Pack(f, f.Members[1])},
	}))
	ruletest.Same(t, "ids", idsOf(camp), []rules.ID{1, 3, 2})
}

func TestARetiredCharacterKeepsEverythingAndCanComeBack(t *testing.T) {
	camp, _ := run(t, newCamp(t),
		referee.BonusCommand(rules.Bonus{Points: 50, Reason: "a riddle"}, 1),
		rules.Command{Do: "hit", Args: rules.Values{"target": "1", "damage": "2"}},
		rules.Command{Do: "effect", Args: rules.Values{"target": "1", "name": `"blessed"`, "lasts": "3"}})
	before := rules.Encode(camp.Members[0])
	camp, _ = run(t, camp,
		referee.WithRetiring(camp, referee.StandingCommand(rules.Removed, 1)),
		referee.RestCommand(referee.Duration{Days: 5}))
	if err := referee.Vet(camp, nil); err != nil || !referee.Retired(camp, camp.Members[0]) {
		t.Fatalf("she is %q, and vetting says %v", camp.Members[0].Who().Standing, err)
	}
	_, err := referee.Run(camp, referee.EditCommand(1, sheet("Mara")), nil)
	ruletest.Same(t, "an edit", fill("%v", err), "Mara has retired from the party. Bring them back first.")

	returned, _ := run(t, camp, referee.ReturnCommand(referee.Homecoming{
		Title: "Ambush", Travellers: []referee.Traveller{{Character: 1, State: referee.Pack(camp, camp.Members[0])}},
	}))
	ruletest.Same(t, "retired after a return", referee.Retired(returned, returned.Members[0]), true)

	camp, _ = run(t, camp, referee.StandingCommand(rules.Present, 1))
	ruletest.Same(t, "her state", rules.Encode(camp.Members[0]), before)
	camp, _ = run(t, camp, referee.StandingCommand(rules.Removed, 1))
	ruletest.Same(t, "members after a stored removal", len(camp.Members), 0)
}

func TestNobodyRetiresInAFight(t *testing.T) {
	fight(mara).Play(t, `{"do": "retire", "target": "Mara", "outcome": "refused"}`).Says("between fights")
}
