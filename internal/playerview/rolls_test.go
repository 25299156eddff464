package playerview_test

import (
	"testing"

	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func TestACorrectedRollIsShownAsItIsNowAsked(t *testing.T) {
	asked := rules.Asked{Question: rules.Question{Label: "Damage", Die: "2d4", Secret: true}}
	onPhone, atTheTable := rules.Answer{Shown: rules.Shown{Label: "Damage", Dice: "1d8"}}, rules.Answer{}
	answers := playerview.NoteRollsAgain(referee.Result{
		Command: rules.Command{Answers: []rules.Answer{onPhone, atTheTable}}, Asked: []rules.Asked{asked, asked},
	}).Answers
	if answers[0].Shown != (rules.Shown{Label: "Damage", Dice: "2d4"}) || answers[1].Shown != (rules.Shown{}) {
		t.Errorf("the rolls are shown as %+v and %+v", answers[0].Shown, answers[1].Shown)
	}
}
