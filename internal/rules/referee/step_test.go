package referee_test

import (
	"errors"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestSeveralTargetsShareOneRollAndSomeTakeHalfRoundedDown(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": ["Mara", "Orc", 1], "half": "Orc", "damage": "3d6", "rolls": {"damage": 9},
		  "expect": {"Mara": {"hp": 11, "stunned": true}, "Orc": {"hp": 16, "stunned": false}}}`,
		`{"do": "hit", "target": "Mara", "half": "Orc", "damage": 4, "outcome": "refused"}`,
		`{"do": "hit", "target": ["Mara", "Nobody"], "damage": 4, "outcome": "refused", "expect": {"Mara": {"hp": 11}}}`,
		`{"do": "attack", "by": "Orc", "target": ["Mara", "Orc"], "outcome": "refused"}`,
	).Says("Orc takes half of 9: 4.", "only a target can take half",
		"Nobody in this fight is called “Nobody”", "this takes one target")
}

func TestAnEndedFightTakesOnlyNotesUntilItIsReopened(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "reopen", "outcome": "refused"}`, `{"do": "end"}`,
		`{"do": "hit", "target": "Mara", "damage": 1, "outcome": "refused"}`,
		`{"do": "note", "text": "100% won"}`, `{"do": "reopen"}`,
		`{"do": "hit", "target": "Mara", "damage": 1, "expect": {"Mara": {"hp": 19}}}`,
	).Says("Reopen it first", "100% won")
}

func TestTimePassesOnlyInAFightThatHasBegunAndAtMostTenYearsAStep(t *testing.T) {
	f := fight().Play(t,
		`{"do": "next", "outcome": "refused"}`, `{"do": "add", "name": "Rat", "hp": 1}`,
		`{"do": "wait", "seconds": 12, "outcome": "refused"}`, next,
		`{"do": "begin", "outcome": "refused"}`,
		`{"do": "wait", "days": 3650, "seconds": 1, "outcome": "refused"}`,
		`{"do": "wait", "days": 3650}`,
	).Fight
	ruletest.Same(t, "the clock", f.Clock, 3650*24*60*60)
}

func TestAStoredCommandStillMeansACombatantThatWasRenamed(t *testing.T) {
	played := fight(mara, orc).
		Play(t, `{"do": "hit", "by": "mara", "target": "Orc", "damage": " 3 "}`,
			`{"do": "edit", "target": "Orc", "name": "Grak"}`)
	first := played.Steps[0].Result
	again, err := referee.Run(played.Fight, first.Command, nil)
	if err != nil {
		t.Fatal(err)
	}
	ruletest.Same(t, "labels", []string{first.Label, again.Label}, []string{
		"Hit: Mara → Orc, 3", "Hit: Mara → Grak, 3",
	})
}

func TestARerunAsksAgainForAKeptAnswerThatNoLongerFits(t *testing.T) {
	played := fight(mara, orc).Play(t,
		`{"do": "attack", "by": "Mara", "target": "Orc", "rolls": {"to_hit": 15, "damage": 6}}`,
		`{"do": "edit", "target": "Mara", "attacks": [{"damage": "1d4"}]}`)
	_, err := referee.Rerun(played.Fight, played.Steps[0].Result.Command, nil)
	if waiting, ok := errors.AsType[*rules.Waiting](err); !ok || waiting.Question.Name != "damage" {
		t.Errorf("got %v, want it to wait for damage", err)
	}
}

func TestAQuietTableKeepsNoLogButHeedsTheGM(t *testing.T) {
	f := fight(orc).Play(t).Fight
	step, err := referee.Prepare(f, rules.Command{
		Do: "hit", Args: rules.Values{"target": "1", "damage": "30"}, Overrule: rules.Values{"death": "false"},
	})
	if err != nil {
		t.Fatal(err)
	}
	table := &rules.Table{Fight: f, Quiet: true}
	if err := step.Play(table); err != nil || f.Members[0].Fate() == rules.Dead ||
		len(table.Lines)+len(table.Decisions) > 0 {
		t.Errorf("%v, with fate %v, lines %v and decisions %v", err, f.Members[0].Fate(), table.Lines, table.Decisions)
	}
}

func TestTheLogGivesNegativeNumbersAMinusSignAndLeavesDiceAndHexesAsTheyAreTyped(t *testing.T) {
	mapped().Play(t,
		`{"do": "hit", "target": "Mara", "damage": "4d8-1", "rolls": {"damage": 23}}`,
		`{"do": "edit", "target": "Spy", "ac": -2, "bleeds": false, "medic": true}`,
		`{"do": "place", "target": "Spy", "to": [0, -1]}`,
		`{"do": "options", "round_seconds": 60}`,
	).Says("4d8-1 comes to 23", "20 → −3 hp", "AC 10 → −2; Bleeds yes → no; Medic no → yes",
		"placed at [0, -1]", "“Length of a round” is set to “a minute”")
}
