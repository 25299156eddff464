package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func wantOption(t *testing.T, name, want string, fights ...webtest.Fight) {
	t.Helper()
	for _, f := range fights {
		now := f.Now()
		if inFight, inSettings := now.State.Options[name].Text(), now.Campaign.Options[name].Text(); inFight != want || inSettings != want {
			t.Errorf("%s is %s in “%s” and %s in Settings, want %s", name, inFight, now.Title, inSettings, want)
		}
	}
}

func TestUndoingAChangeOfOptionsChangesSettingsAndTheOtherFightsBack(t *testing.T) {
	camp := campWith(t, "adnd")
	f, other := sally(camp, "Ford"), encounterOf(camp, "Crypt")
	usual := f.Now().State.Options["lost_attack"].Text()
	f.Post(f.CampaignPath("/settings"), "f.lost_attack", "strongest").Want(http.StatusOK)
	wantOption(t, "lost_attack", "strongest", f, other, camp)
	f.Send("/undo").Shows("#redo", "Change the campaign's options")
	wantOption(t, "lost_attack", usual, f, other, camp)
	f.Send("/redo")
	wantOption(t, "lost_attack", "strongest", f, other, camp)
	correcting(f, f.Now().HeadID).send("", "remove", "true").Want(http.StatusOK)
	wantOption(t, "lost_attack", usual, f, other, camp)
}

func TestAnOldFightTakesThePresentOptionsAndNeverChangesSettings(t *testing.T) {
	camp := campWith(t, "adnd")
	f := sally(camp, "Ford")
	f.Act("end")
	f.Post(f.CampaignPath("/settings"), "f.lost_attack", "strongest").Want(http.StatusOK)
	f.Act("reopen")
	wantOption(t, "lost_attack", "strongest", f, camp)
	f.Send("/undo").Shows("#turn", "Ended")
	f.Send("/undo")
	wantOption(t, "lost_attack", "strongest", camp)
	f.Act("next")
	wantOption(t, "lost_attack", "strongest", f, camp)
}

func TestEachCopyOfAnEncounterHasANameOfItsOwn(t *testing.T) {
	f := arena(t)
	f.Post(f.Path("/rename"), "f.name", "Ford")
	first := f.Post(f.Path("/copy")).Shows("h1", "Ford (copy)")
	f.Post(f.Path("/copy")).Shows("h1", "Ford (copy 2)")
	f.Post(first.Path+"/copy").Shows("h1", "Ford (copy 3)")
}

func TestAHitByTheDeadIsRefusedLiveAndDroppedByACorrection(t *testing.T) {
	f := arena(t)
	f.Send("/dice", "on", "true")
	f.Act("add", "name", "Goblin", "max_hp", "40")
	f.Act("hit", "by", "Mara", "target", "Goblin", "damage", "1")
	scratch := f.Now().HeadID
	f.Act("hit", "by", "Goblin", "target", "Mara", "damage", "2")
	c := correcting(f, scratch)
	c.preview("f.damage", "60").Shows("#outlook", "“Hit: Goblin → Mara, 2” is now impossible")
	c.send("").Want(http.StatusOK)
	f.WantState("Mara", "hp", "20")

	form := f.Step("hit", "by", "Goblin", "target", "Mara", "damage", "2")
	f.Script(f.Path("/act"), form).Want(http.StatusUnprocessableEntity).Shows("#notices", "Goblin", "Do it anyway")
	form.Set("anyway", "true")
	f.Script(f.Path("/act"), form).Want(http.StatusOK)
	f.WantState("Mara", "hp", "18")
}

func TestStartingFromThePageRunsTheFirstTurnsBleeding(t *testing.T) {
	camp := campWith(t, "adnd")
	camp.Act("hit", "target", "Mara", "damage", "11")
	wantHP(t, sally(camp, "Ford"), "Mara", 18)
}

func TestRaisingAnUnhurtMaximumRaisesTheHitPoints(t *testing.T) {
	f := arena(t)
	f.Act("edit", "target", "Lion", "max_hp", "66")
	f.WantState("Lion", "hp", "66")
}

func TestARollCanBeTypedAsASum(t *testing.T) {
	f := arena(t)
	f.Act("edit", "target", "Mara", "attacks.0.name", "axe", "attacks.0.damage", "1d10+3")
	f.Act("attack", "by", "Mara", "target", "Lion")
	f.Answer("19")
	f.Answer("2+3").Want(http.StatusOK).Shows("#log", "2 on the dice + 3 = 5")
	f.WantState("Lion", "hp", "28")
}
