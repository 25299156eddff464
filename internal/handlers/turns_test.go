package handlers_test

import (
	"image/png"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/webtest"
)

// skirmish is the arena with weapons, a potion and arrows, and with the server rolling for the foes.
func skirmish(t *testing.T, may string) (f webtest.Fight, mara, osric webtest.Player) {
	t.Helper()
	f = arena(t).Letting(may)
	f.Send("/dice", "on", "true")
	f.Act("edit", "target", "Osric", "attacks.0.name", "long sword", "attacks.0.damage", "1d8",
		"powers", `{"name":"potion","heal":"4","uses":"potions"}`, "counters.0.name", "potions", "counters.0.max", "2")
	f.Act("add", "name", "Rat", "max_hp", "1")
	return f, f.Player("Mara"), f.Player("Osric")
}

// judge gives the GM's verdict on the first declaration on the screen.
func judge(f webtest.Fight, verdict string, more ...string) webtest.Page {
	id := strings.TrimPrefix(f.Get(f.Path("")).Find("#declarations li").AttrOr("id", ""), "declaration-")
	return f.Send("/declarations", append([]string{"declaration", id, "verdict", verdict}, more...)...)
}

func TestAPlayerAttacksAndIsShownTheDiceAndWhatCameOfThem(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "act")
	osric.Declare("attack", "target", "Lion", "f.with", "long sword").
		Shows(".ask", "You attack Lion with your long sword.", "To hit").Lacks("needing")
	osric.Answer("19").Shows(".ask", "19 To hit 1d20", "Damage")
	f.Restart()
	osric.Answer("5").Shows(".result", "19 To hit 1d20", "5 Damage 1d8", "Osric hits Lion.").
		Shows("#latest", "Osric hits Lion.").Shows(".hand summary", "Do something more")
	f.WantState("Lion", "hp", "28")
	f.Get(f.Path("")).Shows("#log", "Entered by Osric's player.")
	mara.Look().Lacks("last roll")

	f.Act("hit", "by", "Lion", "target", "Mara", "damage", "1")
	osric.Look().Shows(".result", "19 To hit")
	f.Send("/undo")
	f.Send("/undo")
	f.WantState("Lion", "hp", "33")
	osric.Look().Lacks("last roll")
}

func TestActionsRunInOrderAndOneThatHasBecomeImpossibleIsReturned(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "act")
	osric.Declare("attack", "target", "Rat")
	mara.Declare("attack", "target", "Rat").Shows(".declared", "Waiting in line.").Lacks(`class="card ask"`)
	osric.Answer("19")
	osric.Answer("5")
	mara.Look().Shows(".returned", "Not played: Attack", "Rat", "Your target has fallen")

	mara.Declare("attack", "target", "Lion")
	f.Act("next")
	mara.Look().Shows(".returned", "Your turn ended").Lacks(`class="card ask"`)
}

func TestNothingThatAPlayerDoesHoldsUpTheGMOrMakesAFormStale(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "act")
	drawnBefore := f.Step("hit", "target", "Lion", "damage", "1")
	mara.Declare("roll", "f.dice", "2d1", "f.for", "luck").Shows(".result", "2 Luck 2d1").Shows("#log", "Mara rolls 2d1 for luck: 2.")
	osric.Declare("attack", "target", "Lion")
	f.Script(f.Path("/act"), drawnBefore).Want(http.StatusOK).Shows("#declarations", "Waiting for Osric's player")

	// And a player goes on while the GM is in the middle of a roll. The blow lands after the GM's.
	f.Send("/dice")
	f.Act("attack", "by", "Lion", "target", "Rat")
	osric.Answer("19")
	osric.Answer("2").Shows(".result", "Waiting to see")
	f.WantState("Lion", "hp", "32")
	f.Answer("2")
	f.WantState("Lion", "hp", "30")
}

func TestADoubleTapARetryAndARestartApplyAnActionOnce(t *testing.T) {
	t.Parallel()
	f, _, osric := skirmish(t, "act")
	f.Act("edit", "target", "Osric", "hp", "10")
	drink := osric.Form("use", "f.power", "potion")
	osric.Send(drink).Want(http.StatusOK)
	osric.Send(drink).Want(http.StatusOK)
	f.Restart()
	osric.Send(drink).Want(http.StatusOK).Shows(".own", "14/22", "potions1/2")

	drink.Set("deed", "done")
	osric.Send(drink).Want(http.StatusConflict).Shows("#notice", "out of date")
	osric.Declare("count", "f.counter", "potions", "f.change", "1").Shows(".own", "potions2/2")
}

func TestAProposalIsAcceptedEditedDeclinedOrTakenBack(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "propose")
	osric.Declare("attack", "target", "Lion").Shows(".declared", "Waiting for the GM.")
	mara.Declare("attack", "target", "Lion")
	f.Get(f.Path("")).Shows("#declarations", "Attack: Osric → Lion, long sword", "Attack: Mara → Lion")

	judge(f, "edit", "f.target", f.IDOf("Rat"), "f.modifier", "lots").Want(http.StatusUnprocessableEntity)
	judge(f, "edit", "f.target", f.IDOf("Rat"), "f.modifier", "30").Want(http.StatusOK)
	osric.Look().Shows(".ask", "You attack Rat")
	osric.Answer("2")
	osric.Answer("3")
	f.Get(f.Path("")).Shows("#log", "Rat is dead", "Entered by Osric's player, and changed by the GM.")

	judge(f, "decline", "f.reason", "<b>too dark</b>").Want(http.StatusOK)
	mara.Look().Shows(".returned", "The GM says: <b>too dark</b>")

	number := mara.Declare("attack", "target", "Lion").Value(".declared [name=number]")
	takeBack := webtest.Form("do", "withdraw", "character", "mara", "number", number)
	osric.Send(takeBack).Want(http.StatusForbidden)
	mara.Send(takeBack).Want(http.StatusOK).Lacks("Waiting for the GM")

	takeBack.Set("number", mara.Declare("attack", "target", "Lion").Value(".declared [name=number]"))
	judge(f, "accept").Want(http.StatusOK)
	mara.Answer("19")
	mara.Send(takeBack).Want(http.StatusConflict).Shows("#notice", "too late")
}

func TestTheGMAnswersWhatAPlayersActionAsksOfAFoe(t *testing.T) {
	t.Parallel()
	f, _, osric := skirmish(t, "act")
	f.Send("/dice")
	f.Act("edit", "target", "Osric", "powers", `{"name":"glare","save":"spell","damage":"3"}`)
	osric.Declare("use", "target", "Lion", "f.power", "glare").Shows(".declared", "Under way.").Lacks("Save against spell:")
	question := f.Get(f.Path("")).Shows("#declarations", "Lion: Save against spell").Value("#declarations [name=question]")
	osric.Send(webtest.Form("do", "answer", "question", question, "answer", "1")).Want(http.StatusForbidden)
	f.Send("/declarations", "question", question, "f.answer", "2").Want(http.StatusOK)
	f.WantState("Lion", "hp", "30")
}

func TestASecondActionInOneTurnGoesToTheGM(t *testing.T) {
	t.Parallel()
	f, _, osric := skirmish(t, "act")
	osric.Declare("attack", "target", "Lion")
	osric.Answer("2")
	osric.Declare("attack", "target", "Lion").Shows(".declared", "Waiting for the GM.")
	f.Get(f.Path("")).Shows("#declarations", "Osric has already acted")
	judge(f, "accept")
	osric.Look().Shows(".ask", "To hit")
}

func TestWhatIsChosenAheadWaitsForTheTurnAndDoneLastsOneTurn(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "act")
	mara.Declare("done").Shows(".hand", "You are done.")
	f.Get(f.Path("")).Shows("#declarations", "Done: Mara.", "On their phones: Osric.")
	f.Act("next")
	mara.Try("done").Want(http.StatusUnprocessableEntity).Shows("#notice", "not your turn")
	osric.Declare("attack", "target", "Lion").Shows(".declared", "Waiting for your turn.")
	f.Send("/undo")
	osric.Look().Lacks(`class="card ask"`)
	f.Act("next")
	f.Act("next")
	osric.Look().Shows(".ask", "To hit")
	mara.Look().Shows(".hand", "I'm done").Lacks("You are done.")
}

func TestAPotionIsDrunkBetweenFightsUnlessItsOwnerIsAway(t *testing.T) {
	t.Parallel()
	gm := webtest.Start(t).GM()
	campaign := gm.NewCampaign("The Marches", "adnd")
	camp := gm.Camp(campaign).Letting("act")
	camp.Act("add", "name", "Osric", "max_hp", "22", "hp", "10", "class", "fighter", "powers", `{"name":"potion","heal":"4"}`)
	osric := camp.Player("Osric")
	osric.Declare("use", "f.power", "potion").Shows(".own", "14/22").Shows(".sheet", "Experience").Lacks("I'm done")

	before := osric.Look().Body
	gm.NewFight(campaign, "The secret crypt").Send("/join").Want(http.StatusOK)
	if osric.Look().Body != before {
		t.Error("preparing a fight changed the page")
	}
	osric.Declare("roll", "f.dice", "d6")
	osric.Declare("use", "f.power", "potion").Shows(".declared", "Waiting for the GM.").Lacks("crypt")
	camp.Get(camp.Path("")).Shows("#declarations", "Osric is away in “The secret crypt”")
}

func TestAPlayerIsTrustedWithTheirOwnCharacterAndNothingMore(t *testing.T) {
	t.Parallel()
	f, _, osric := skirmish(t, "act")
	forMara := osric.Form("attack", "target", "Lion")
	forMara.Set("character", "mara")
	osric.Send(forMara).Want(http.StatusForbidden)
	for _, deed := range []string{"hit", "heal", "edit", "next", "reveal", "place", "effect", "group_attack", "door"} {
		osric.Try(deed, "target", "Lion", "f.damage", "9").Want(http.StatusUnprocessableEntity).Shows("#notice", "Tell the GM")
	}
	osric.Try("use", "target", "Lion", "f.power", `{"name":"doom","damage":"99"}`).Want(http.StatusUnprocessableEntity)
	osric.Try("attack", "target", f.IDOf("Lion")).Want(http.StatusUnprocessableEntity)

	f.Act("condition", "target", "Osric", "add", "asleep")
	osric.Try("attack", "target", "Lion", "anyway", "true").Want(http.StatusUnprocessableEntity).Shows("#notice", "Osric is")
	f.Send("/undo")
	osric.Declare("attack", "target", "Lion", "f.modifier", "50", "f.by", f.IDOf("Mara"), "by", f.IDOf("Mara"))
	osric.Answer("2").Shows("#log", "Osric misses Lion.")
	osric.Declare("roll", "f.dice", "1d20", "f.result", "99", "f.secret", "true").Shows("#log", "Osric rolls 1d20")

	form := osric.Form("done")
	f.Letting("roll")
	osric.Send(form).Want(http.StatusForbidden).Lacks("I'm done")
}

func TestOnePhoneCanSendOnlySoMuch(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "propose")
	for range 4 {
		osric.Declare("attack", "target", "Lion")
	}
	osric.Try("attack", "target", "Lion").Want(http.StatusConflict).Shows("#notice", "4 of your actions are waiting")
	refused := false
	for sent := 0; sent < 1000 && !refused; sent++ {
		refused = osric.Script(f.Link(), webtest.Form("do", "nothing")).Status == http.StatusTooManyRequests
	}
	if !refused {
		t.Error("a thousand posts were let through")
	}
	mara.Declare("done")
}

func TestTheOlderSettingStillSwitchesThePhonesDice(t *testing.T) {
	t.Parallel()
	f := arena(t)
	for _, change := range [][3]string{
		{"f.players_roll", "true", "roll"}, {"f.players_may", "act", "act"}, {"f.players_roll", "true", "act"},
		{"f.players_roll", "false", "watch"}, {"f.players_may", "propose", "propose"}, {"f.players_may", "watch", "watch"},
	} {
		page := f.Post(f.CampaignPath("/settings"), change[0], change[1])
		if shown := page.Value(`[name="f.players_may"] [selected]`); shown != change[2] {
			t.Errorf("%v shows %q", change, shown)
		}
	}
}

func TestASheetHasWhatItsPlayerMayKnow(t *testing.T) {
	t.Parallel()
	for system, want := range map[string][]string{
		"adnd":        {"Ysolde", "Class", "cleric", "Wisdom", "Saves", "Poison", "mace", "cure light wounds", "first level 4 of 4"},
		"gurps":       {"Wick", "DX", "Saves", "rapier", "flash powder"},
		"chaos":       {"Doc Okoro", "Stamina", "Dodge 2", "pistol", "healing touch"},
		"multiverser": {"Tobias", "Stamina", "Stun skill", "rising hook", "stun grenade"},
	} {
		f := webtest.Start(t).GM().Demo(system)
		f.Act("edit", "target", want[0], "notes", "a changeling")
		f.Act("effect", "target", want[0], "name", "cursed", "lasts", "9", "secret", "true")
		f.Act("effect", "target", want[0], "name", "emboldened", "lasts", "7")
		f.Player(want[0]).Look().Shows(".sheet", want[1:]...).Shows(".sheet", "emboldened 7 rounds").Lacks("changeling", "cursed")
	}
}

func TestAGURPSPlayerMayEndARunWithAnAttackButNotRunAfterOne(t *testing.T) {
	t.Parallel()
	f, dame := onTurn(t, casts[1])
	dame.Declare("move", "f.to", "2,0")
	dame.Declare("attack", "target", "Raker 2", "f.move_and_attack", "true").Shows(".ask", "You attack Raker 2")
	dame.RollOn()
	f.Send("/undo")
	f.Send("/undo")
	dame.Declare("evaluate", "target", "Raker 1")
	dame.Try("move", "f.to", "2,0").Want(http.StatusUnprocessableEntity).Shows("#notice", "only a step")
	dame.Declare("move", "f.to", "1,0")
}

func TestAHitSendsAPhoneAPatchOfAtMost1500Bytes(t *testing.T) {
	t.Parallel()
	f, brannoc := onTurn(t, casts[0])
	f.Act("add", "name", "12 bandits ✦", "max_hp", "30")
	patched, whole := brannoc.Stream(f.Link()+"/stream?patches"), brannoc.Stream(f.Link()+"/stream")
	patched.Next()
	whole.Next()
	for _, target := range []string{"Moor cat", "Brannoc", "Pip", "Orc toll-keeper", "Moor cat"} {
		f.Act("hit", "target", target, "damage", "2")
		have, want := patched.Next().Body, whole.Next().Body
		if have != want {
			t.Fatalf("the patched view differs: %s", firstDifference(want, have))
		}
		t.Logf("%d bytes in place of %d", patched.Sent, whole.Sent)
		if patched.Sent > 1500 {
			t.Errorf("a hit on %s sent %d bytes", target, patched.Sent)
		}
	}
}

func TestAPhonesPageCanBeAddedToAHomeScreen(t *testing.T) {
	t.Parallel()
	f := arena(t)
	phone := f.Phone()
	page := phone.Get(f.Link())
	phone.Get(page.Find("link[rel=manifest]").AttrOr("href", "")).Shows("body", `"name":"The Marches"`, `"start_url":"`+f.Link())
	icon := phone.Get(page.Find("link[rel=apple-touch-icon]").AttrOr("href", ""))
	if _, err := png.Decode(strings.NewReader(icon.Body)); err != nil {
		t.Error(err)
	}
}

func TestAFreeRollDoesNotCostTheGMTheirRedo(t *testing.T) {
	t.Parallel()
	f, mara, _ := skirmish(t, "act")
	mara.Declare("roll", "f.dice", "d6")
	f.Send("/undo")
	mara.Declare("roll", "f.dice", "2d1").Shows("#log", "Mara rolls 2d1")
	f.Act("hit", "by", "Lion", "target", "Osric", "damage", "1")
	f.Send("/undo")
	mara.Try("roll", "f.dice", "3d1").Want(http.StatusConflict).Shows("#notice", "The GM is taking something back")
	f.Send("/redo").Want(http.StatusOK).Shows("#log", "Lion hits Osric").Lacks("3d1")
}

func TestAPlayersActionIsCorrectedAndExportedLikeAnyOther(t *testing.T) {
	t.Parallel()
	f, mara, osric := skirmish(t, "act")
	osric.Declare("attack", "target", "Lion")
	osric.Answer("19")
	osric.Answer("2")
	c := correcting(f, f.Now().HeadID)
	c.preview("f.modifier", "-30")
	c.send("").Want(http.StatusOK).Shows("#log", "Entered by Osric's player, and changed by the GM.")
	osric.Look().Shows(".result", "19 To hit", "Osric misses Lion.")

	mara.Declare("attack", "target", "Lion")
	twin, err := f.App.Campaign(t.Context(), f.ImportCampaign(f.Export(f.Now().CampaignID)))
	f.Check(err)
	copied := webtest.Fight{Client: f.Client, ID: twin.OnTable}
	copied.Get(copied.Path("")).Shows("#log", "Entered by Osric's player").Lacks("Waiting for Mara")
	copied.Player("Osric").Look().Shows(".result", "19 To hit").Shows(".hand", "I'm done")
}
