package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func wantLostAttack(t *testing.T, want string, fights ...webtest.Fight) {
	t.Helper()
	const name = "lost_attack"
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
	wantLostAttack(t, "strongest", f, other, camp)
	f.Send("/undo").Shows("#redo", "Change the campaign's options")
	wantLostAttack(t, usual, f, other, camp)
	f.Send("/redo")
	wantLostAttack(t, "strongest", f, other, camp)
	correcting(f, f.Now().HeadID).send("", "remove", "true").Want(http.StatusOK)
	wantLostAttack(t, usual, f, other, camp)
}

func TestAnOldFightTakesThePresentOptionsAndNeverChangesSettings(t *testing.T) {
	camp := campWith(t, "adnd")
	f := sally(camp, "Ford")
	f.Act("end")
	f.Post(f.CampaignPath("/settings"), "f.lost_attack", "strongest").Want(http.StatusOK)
	f.Act("reopen")
	wantLostAttack(t, "strongest", f, camp)
	f.Send("/undo").Shows("#turn", "Ended")
	f.Send("/undo")
	wantLostAttack(t, "strongest", camp)
	f.Act("next")
	wantLostAttack(t, "strongest", f, camp)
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
	correcting(f, f.Now().HeadID).send("", "f.roll.1", "1+3").Want(http.StatusOK)
	f.WantState("Lion", "hp", "29")
}

func TestMonstersNeverJoinThePartyByDefault(t *testing.T) {
	gm := webtest.Start(t).GM()
	f := gm.NewFight(gm.NewCampaign("Marches", "adnd"), "Ford")
	for _, newcomer := range []struct{ typed, hp, name, side string }{
		{"3 rat-men", "4", "Rat-man 1", "foes"},
		{"orc", "5", "orc", "foes"},
		{"Grukk", "2d8", "Grukk", "foes"},
		{"Mara", "20", "Mara", "party"},
	} {
		usual := f.Get(f.Path("")).Value("#quick-add option[selected]")
		f.Act("add", "name", newcomer.typed, "max_hp", newcomer.hp, "side", usual)
		if who := f.Member(newcomer.name).Who(); who.Side != newcomer.side || who.Player != (newcomer.side == "party") {
			t.Errorf("%s joined %s, as a player's: %t", newcomer.typed, who.Side, who.Player)
		}
		f.Send("/undo")
	}
}

func TestAFormThatLostToAnotherTabDoesNotShareAnEntryAgain(t *testing.T) {
	camp := campWith(t, "adnd")
	entry := writeEntry(camp, "Omen", "f.body", "Written", "f.shared", "true")
	revision := camp.Get(entry).Value("[name=revision]")
	camp.Post(entry + "/unshare")
	page := camp.Post(entry, "revision", revision, "f.body", "Rewritten", "f.shared", "true").Want(http.StatusConflict)
	if page.Shows("#present", "private").Shows("textarea", "Rewritten").Find("[name='f.shared'][checked]").Length() > 0 {
		t.Error("saving again would share the entry")
	}
}

func TestAStaleTabDoesNotReplaceALinkThatIsInUse(t *testing.T) {
	f := arena(t)
	action := f.Post(f.CampaignPath("/link/revoke")).Find("#new-link form").AttrOr("action", "")
	f.Post(action).Want(http.StatusOK)
	link, phone := f.Link(), f.Phone("Mara")
	f.Post(action).Want(http.StatusOK)
	phone.Get(link).Want(http.StatusOK).Shows(".own", "Mara")
}

func TestANewPasswordIsTypedTwice(t *testing.T) {
	server := webtest.Start(t)
	gm := server.Stranger()
	gm.Post("/setup", "f.code", server.SetupCode(), "f.password", "correct hose", "f.again", webtest.Password).
		Want(http.StatusUnprocessableEntity).Shows(".problem", "differ")
	gm.Post("/setup", "f.code", server.SetupCode(), "f.password", webtest.Password, "f.again", webtest.Password).Want(http.StatusOK)
	gm.Post("/server/password", "f.old", webtest.Password, "f.password", "a new secret", "f.again", "a new secrte").
		Want(http.StatusUnprocessableEntity).Shows(".problem", "differ")
	server.GM()
}

func TestTheTimeDialogRestsOnEnterAndNamesThoseWhoWillNotHeal(t *testing.T) {
	camp := campWith(t, "adnd")
	encounterOf(camp, "Crypt").Send("/join", "f.characters", camp.IDOf("Mara"))
	dialog := camp.Script(camp.Path("/dialogs/party"), nil).Shows(".away", "Mara will not heal", "Crypt")
	if first := dialog.Find("form button").First().AttrOr("id", ""); first != "rest" {
		t.Errorf("Enter presses %q", first)
	}
}

func TestADeadFoeWhoShowsOnlyItsNameIsSeenToBeDead(t *testing.T) {
	f := arena(t)
	f.Act("edit", "target", "Lion", "show", "name")
	f.Act("hit", "target", "Lion", "damage", "3")
	f.Get(f.Link()+"/table").Shows(".side:last-child li", "Lion").Lacks("Lion hurt", `class="health">hurt`)
	f.Act("hit", "target", "Lion", "damage", "99")
	f.Get(f.Link()+"/table").Shows("li.out", "Lion dead")
}

func TestAFightAgainstSleepersDoesNotOpenBySuggestingItsEnd(t *testing.T) {
	f := arena(t)
	f.Act("condition", "target", "Lion", "add", "asleep").Lacks("can still fight")
	f.Act("edit", "target", "Lion", "hp", "0").Shows("#notices", "Only Party can still fight.")
}

func TestMoreOfAMonsterJoinItsOwnSideInAForecast(t *testing.T) {
	f := arena(t)
	f.Act("add", "name", "2 goblins", "max_hp", "4")
	f.Act("side", "target", "Goblin 1", "side", "party")
	f.Act("standing", "target", "Lion", "as", "fled")
	page := f.Get(f.Path("/forecast/run?f.runs=100&f.count=60&f.try=more:" + f.IDOf("Goblin 1")))
	page.Shows("#result section:last-child", "With 60 more: Goblin", "Won by Foes 100%")
}

func TestMonstersMovedOutOfThePartyAreTheGMsAgain(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Mara")
	f.Act("add", "name", "2 goblins", "max_hp", "7", "side", "party")
	f.Act("side", "target", "Goblin 1", "target", "Goblin 2", "target", "Mara", "side", "foes")
	phone.Get(f.Link()).Shows(".own", "Mara").Shows(".side", "Goblin 1 unhurt").Lacks("/7<", "goblin 1")
}

func TestAnImportOfMonstersGoesToTheBestiaryAndItsButtonSaysSo(t *testing.T) {
	camp := campWith(t, "adnd")
	for sheet, want := range map[string]string{"Name,HP,AC\nWeir hound,17,5": "the bestiary", "Name,HP,Class\nPip,7,thief": "the party", "Name,HP\nMara,31": "the party"} {
		camp.Upload(camp.CampaignPath("/import"), []string{"csrf", camp.CSRF(), "guess", "true", "pasted", sheet}, "files").Shows("#apply", "into "+want)
	}
}
