package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/webtest"
)

// campWith makes a campaign whose party is Mara and Osric, with 30 hit points each, and returns its camp.
func campWith(t *testing.T, system string) webtest.Fight {
	t.Helper()
	gm := webtest.Start(t).GM()
	camp := gm.Camp(gm.NewCampaign("Marches", system))
	camp.Send("/dice", "on", "true")
	for _, name := range []string{"Mara", "Osric"} {
		camp.Act("add", "name", name, "side", "party", webtest.Systems.Find(system).MaxHP, "30")
	}
	return camp
}

func encounterOf(camp webtest.Fight, title string) webtest.Fight {
	return camp.NewFight(camp.Now().CampaignID, title)
}

// sally starts a fight of the whole party against an orc.
func sally(camp webtest.Fight, title string) webtest.Fight {
	f := encounterOf(camp, title)
	f.Send("/join").Want(http.StatusOK)
	f.Act("add", "name", "Orc", "side", "foes", f.Now().State.System.MaxHP, "47")
	f.Act("begin")
	return f
}

func wantHP(t *testing.T, f webtest.Fight, name string, want int) {
	t.Helper()
	if now, _ := f.Member(name).HitPoints(); now != want {
		t.Errorf("in “%s”, %s has %d hp, want %d", f.Now().Title, name, now, want)
	}
}

func TestWoundsBonusesAndRestCarryOnInEverySystem(t *testing.T) {
	for _, system := range webtest.Systems {
		t.Run(system.ID, func(t *testing.T) {
			camp := campWith(t, system.ID)
			f := sally(camp, "Ford")
			f.Act("edit", "target", "Mara", system.HP, "20")
			f.Act("effect", "target", "Mara", "name", "cursed", "lasts", "2", "unit", "days")
			f.Act("wait", "minutes", "5")
			f.Act("end")
			f.Act("bonus", "target", "Mara", "points", "75", "reason", "daring")
			f.Act("award")
			f.Get(f.CampaignPath("/party")).Shows("#characters li:first-child", "20/30", "cursed", "75 XP", "1 fight").Shows("main", "Day 1, 00:05")

			f.Post(f.CampaignPath("/settings"), "f.rest_points", "3", "f.rest_hours", "8").Want(http.StatusOK)
			camp.Send("/time", "f.hours", "12", "f.rest", "true").Want(http.StatusOK)
			wantHP(t, camp, "Mara", 23)
			camp.Send("/time", "f.hours", "4", "f.rest", "true").Shows("#turn", "Day 1, 16:05")
			camp.Send("/time", "f.days", "1").Shows("#turn", "Day 2, 16:05")
			wantHP(t, sally(camp, "Bridge"), "Mara", 26)
		})
	}
}

func TestACharacterIsInOneOpenFightAndChangesOnlyThere(t *testing.T) {
	camp := campWith(t, "adnd")
	camp.Act("hit", "target", "Mara", "damage", "4")
	camp.Act("hit", "target", "Osric", "damage", "4")
	camp.Act("effect", "target", "Mara", "name", "blessed", "lasts", "1", "unit", "hours")
	f, other := encounterOf(camp, "Ford"), encounterOf(camp, "Bridge")
	f.Send("/join", "f.characters", camp.IDOf("Mara")).Want(http.StatusOK)

	other.Send("/join", "f.characters", camp.IDOf("Mara")).Want(http.StatusConflict).Shows("#notices", "Mara is in “Ford”")
	other.Send("/join", "dialog", "party", "f.characters", "").Want(http.StatusUnprocessableEntity).Shows("#dialog", "Tick who joins")
	camp.Try("heal", "target", "Mara", "amount", "2").Want(http.StatusConflict).Shows("#notices", "Mara is in “Ford”")
	camp.Try("standing", "target", "Mara", "as", "removed").Want(http.StatusConflict)
	camp.Send("/undo").Want(http.StatusConflict).Shows("#notices", "Mara is in “Ford”")
	f.Post(f.Path("/archive")).Want(http.StatusConflict).Shows("main", "still holds Mara")

	camp.Send("/time", "f.days", "2", "f.rest", "true").Want(http.StatusOK).Shows("#log", "passes them by").Shows("#roster", "blessed")
	wantHP(t, camp, "Mara", 26)
	wantHP(t, camp, "Osric", 28)

	f.Send("/undo").Want(http.StatusOK)
	camp.Act("heal", "target", "Mara", "amount", "2")
	f.Send("/redo").Want(http.StatusConflict).Shows("#notices", "Mara has changed")
}

func TestReopeningTakesTheEndBackUntilSomeoneMovesOn(t *testing.T) {
	camp := campWith(t, "adnd")
	f, start := sally(camp, "Ford"), camp.Now().HeadID
	f.Act("hit", "by", "Orc", "target", "Mara", "damage", "5")
	f.Act("end_round")
	f.Act("end")
	f.Act("award")
	camp.Send("/undo").Want(http.StatusConflict).Shows("#notices", "the end of “Ford”")
	camp.Try("return", "fight", "Forged", "seconds", "1").Want(http.StatusConflict)
	f.Act("reopen")
	if camp.Now().HeadID != start {
		t.Error("the camp is not as it was before the end")
	}
	f.Get(f.CampaignPath("/party")).Shows("#characters li:first-child", "25/30", "in “Ford”", " 0 XP")

	f.Act("end")
	camp.Act("heal", "target", "Mara", "amount", "1")
	f.Try("reopen").Want(http.StatusConflict).Shows("#notices", "Mara has changed")
	f.Send("/undo").Want(http.StatusConflict)
	camp.Send("/undo").Want(http.StatusOK)

	second := sally(camp, "Bridge")
	f.Try("reopen").Want(http.StatusConflict).Shows("#notices", "is now in “Bridge”")
	f.Act("award")
	second.Act("end")
	f.Try("reopen").Want(http.StatusConflict).Shows("#notices", "has changed")
	f.Get(f.CampaignPath("/party")).Shows("#characters li:first-child", "25/30", "200 XP", "2 fights")
}

func TestDeletingAFightNeverCountsItTwice(t *testing.T) {
	camp := campWith(t, "adnd")
	f := sally(camp, "Ford")
	f.Act("hit", "by", "Orc", "target", "Mara", "damage", "5")
	f.Act("hit", "by", "Orc", "target", "Osric", "damage", "5")
	f.Post(f.Path("/delete")).Want(http.StatusOK)
	camp.Act("hit", "target", "Mara", "damage", "1")
	f.Post(f.Path("/restore")).Want(http.StatusOK)
	f.Get(f.Path("")).Shows("#log", "Mara has moved on")
	f.Act("end")
	f.Act("award")
	for _, tail := range []string{"/delete", "/restore", "/delete", "/purge"} {
		f.Post(f.Path(tail)).Want(http.StatusOK)
		camp.Get(camp.CampaignPath("/party")).Shows("#characters", "29/30AC 10 0 XP", "25/30AC 10 200 XP")
	}
}

func TestCharactersTypedIntoAFightCanBeKept(t *testing.T) {
	camp := campWith(t, "adnd")
	f := encounterOf(camp, "Ford")
	f.Act("add", "name", "Pip 2", "side", "party", "max_hp", "12")
	f.Act("begin")
	f.Act("hit", "target", "Pip 2", "damage", "2")
	f.Act("end").Shows("#outcome", "Keep in the party")
	form := f.Drawn()
	for range 2 {
		f.Script(f.Path("/keep"), form).Want(http.StatusOK).Lacks(`id="keep"`)
	}
	f.Send("/undo").Want(http.StatusOK)
	f.Send("/keep").Want(http.StatusOK)
	if n := len(camp.Now().State.Members); n != 3 {
		t.Errorf("the party has %d members", n)
	}
	wantHP(t, sally(camp, "Bridge"), "Pip 2", 10)
}

func TestPassingTimeWarnsOfDeathHoweverItIsAskedFor(t *testing.T) {
	camp := campWith(t, "adnd")
	f := sally(camp, "Ford")
	phone := f.Phone("Mara")
	f.Act("hit", "target", "Mara", "damage", "11")
	f.Act("end")
	phone.Get(f.Link()).Shows("h1", "Ford")

	camp.Send("/time", "dialog", "party").Want(http.StatusUnprocessableEntity).Shows("#dialog", "Say how much time passes", "Mara will die")
	page := camp.Send("/time", "dialog", "party", "f.hours", "soon").Want(http.StatusUnprocessableEntity)
	if page.Value("#time-hours") != "soon" || page.Text("#time-hours-problem") == "" {
		t.Errorf("the dialog lost what was typed: %s", page.Text("#dialog"))
	}
	camp.Send("/time", "dialog", "party", "f.hours", "1").Want(http.StatusUnprocessableEntity).Shows("#dialog", "Within 1 hour, Mara will die.", "Do it anyway")
	camp.Try("wait", "hours", "1").Want(http.StatusUnprocessableEntity).Shows("#notices", "Mara will die")
	for _, do := range []string{"next", "end_round", "initiative"} {
		camp.Try(do).Want(http.StatusUnprocessableEntity).Shows("#notices", "Pass time instead")
	}
	camp.Try("end").Want(http.StatusUnprocessableEntity)

	camp.Send("/time", "f.seconds", "24").Want(http.StatusOK)
	wantHP(t, camp, "Mara", 17)
	phone.Get(f.Link()).Shows("h1", "Between fights").Shows(".own", "17/30", "Bleeding")

	camp.Send("/dice", "on", "false")
	camp.Send("/time", "f.hours", "1", "anyway", "true").Want(http.StatusOK)
	if camp.Now().Pending != nil || camp.Member("Mara").Fate() != rules.Dead {
		t.Error("the hour did not pass by the server's dice")
	}
	camp.Send("/undo").Want(http.StatusOK)
	wantHP(t, camp, "Mara", 17)
}

func TestAnIncapacitatedMonkWakesAfterHisHours(t *testing.T) {
	camp := campWith(t, "adnd")
	f := sally(camp, "Temple")
	f.Act("edit", "target", "Orc", "attacks.0.name", "palm", "attacks.0.damage", "1", "attacks.0.bonus", "30", "attacks.0.incapacitated_hours", "2")
	f.Act("attack", "by", "Orc", "target", "Osric")
	f.Act("end")
	camp.Send("/time", "f.minutes", "119").Shows("#roster", "incapacitated")
	if page := camp.Send("/time", "f.minutes", "1"); !rules.Fighting(camp.Member("Osric")) {
		t.Errorf("Osric has not woken: %s", page.Text("#roster"))
	}
}

func TestAChakraHourRunsOutBetweenFights(t *testing.T) {
	camp := campWith(t, "chaos")
	f := sally(camp, "Alley")
	f.Act("condition", "target", "Mara", "add", "dying")
	f.Act("spend_chakra", "target", "Mara")
	f.Act("end")
	camp.Send("/time", "f.minutes", "59").Want(http.StatusOK)
	camp.WantState("Mara", "chakra_seconds", "60")
	camp.Send("/time", "f.minutes", "1").Want(http.StatusUnprocessableEntity).Shows("#notices", "Mara will die")
}

func TestDeathThatHangsOnTheDiceIsWarnedOfAsPossible(t *testing.T) {
	camp := campWith(t, "chaos")
	camp.Act("edit", "target", "Mara", "blood", "4", "bleeding", "1")
	camp.Send("/time", "f.seconds", "150").Want(http.StatusUnprocessableEntity).Shows("#notices", "Mara may die")
}

func TestACopyIsTheEncounterAsPreparedWithoutTheParty(t *testing.T) {
	camp := campWith(t, "adnd")
	f := encounterOf(camp, "Ford")
	f.Send("/join").Want(http.StatusOK)
	f.Act("add", "name", "Orc", "side", "foes", "max_hp", "9", "hidden", "true")
	f.Act("map", "radius", "3")
	f.Act("place", "target", "Orc", "to", "[1,0]")
	f.Act("place", "target", "Mara", "to", "[0,0]")
	f.Act("begin")
	f.Act("reveal", "target", "Orc")
	f.Act("add", "name", "Wolf", "side", "foes", "max_hp", "14")
	f.Act("hit", "target", "Wolf", "damage", "2")

	form := f.Guard(webtest.Form())
	twin := webtest.Fight{Client: f.Client, ID: f.Do(f.Request(f.Path("/copy"), form)).Want(http.StatusOK).ID()}
	if again := f.Do(f.Request(f.Path("/copy"), form)).ID(); again != twin.ID {
		t.Error("a repeated form made a second copy")
	}
	state, orc := twin.Now().State, twin.Member("Orc").Who()
	if len(state.Members) != 2 || state.Round != 0 || state.Map == nil || !orc.Hidden || orc.At == nil {
		t.Errorf("the copy is %s", rules.Encode(state.Members))
	}
	wantHP(t, twin, "Wolf", 14)

	twin.Post(twin.Path("/archive")).Shows("#archived", "Ford (copy)")
	twin.Post(twin.Path("/unarchive")).Lacks(`id="archived"`).Shows(".listing", "Ford (copy)")
}
