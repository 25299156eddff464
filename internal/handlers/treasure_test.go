package handlers_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/app/fight"
	"stagger/internal/webtest"
)

// threeHeroes is the camp of a new campaign, in which Mara, Osric and Pip have the ids 1, 2 and 3.
func threeHeroes(t *testing.T, system string) webtest.Fight {
	gm := webtest.Start(t).GM()
	camp := gm.Camp(gm.NewCampaign("Marches", system))
	for _, name := range []string{"Mara", "Osric", "Pip"} {
		gm.Post(camp.CampaignPath("/characters"), "f.name", name, "f.max_hp", "20").Want(http.StatusOK)
	}
	return camp
}

func deal(camp webtest.Fight, tail string, pairs ...string) webtest.Page {
	return camp.Post(camp.CampaignPath("/treasure"+tail), pairs...)
}

func holds(t *testing.T, camp webtest.Fight, holder int, want string) {
	t.Helper()
	if got := camp.Get(camp.CampaignPath("/treasure")).Text(fmt.Sprintf("#holder-%d .check", holder)); got != want {
		t.Errorf("holder %d has %q, want %q", holder, got, want)
	}
}

func ticked(camp webtest.Fight, holder int, name string) string {
	return camp.Get(camp.CampaignPath("/treasure")).Value(fmt.Sprintf("#holder-%d .check:contains(%q) input", holder, name))
}

// foughtFor is an ended fight of the whole party's, with a treasure prepared.
func foughtFor(camp webtest.Fight, title, treasure string) webtest.Fight {
	f := camp.NewFight(camp.Now().CampaignID, title)
	f.Post(f.Path("/report/treasure"), "f.treasure", treasure).Want(http.StatusOK)
	f.Send("/join").Want(http.StatusOK)
	f.Act("add", "name", "2 orcs", "side", "foes", "max_hp", "5")
	f.Act("add", "name", "Lurker", "side", "foes", "max_hp", "5", "hidden", "true")
	f.Act("begin")
	f.Act("end")
	return f
}

func TestTreasureIsFoundHandedOverSoldAndSplitInEverySystem(t *testing.T) {
	for _, system := range webtest.Systems.IDs() {
		camp := threeHeroes(t, system)
		deal(camp, "", "f.what", "7 sp; 3 rubies, 50 gp each; 101 gp; <b>map</b>").Want(http.StatusOK).Shows("#holder-0", "worth 251.35 gp")
		deal(camp, "", "f.what", "Ruby", "f.from", "0", "f.to", "2").Want(http.StatusOK)
		holds(t, camp, 2, "rubies 50 gp")
		deal(camp, "/ticked", "do", "sell", "thing", ticked(camp, 0, "rubies")).Want(http.StatusOK)
		deal(camp, "/split", "f.among", "1", "f.among", "2").Want(http.StatusOK).
			Shows("#history", "The purse gives up 200 gp and 6 sp. Mara and Osric each get 100 gp and 3 sp.")
		camp.Restart()
		holds(t, camp, 0, "1 gp 1 sp <b>map</b>")
		holds(t, camp, 1, "100 gp 3 sp")

		refused := deal(camp, "", "f.what", "101 gp", "f.from", "1", "f.to", "-1", "f.reason", "a horse")
		refused.Want(http.StatusUnprocessableEntity).Shows(".notice", "Mara has only 100 gp.")
		if refused.Value("#move-reason") != "a horse" {
			t.Error("what was typed is lost")
		}
		camp.Send("/undo").Want(http.StatusOK)
		holds(t, camp, 0, "201 gp 7 sp <b>map</b>")
		holds(t, camp, 1, "")
	}
}

func TestAFightsTreasureIsPaidOnceWhateverBecomesOfTheFight(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	deal(camp, "/coins", "f.xp_for_gold", "1").Want(http.StatusOK)
	f := foughtFor(camp, "Barrow", "300 gp\n60 sp\ntorc (200 gp)")
	camp.Get(camp.CampaignPath("/treasure")).Shows(".untaken", "Barrow")
	f.Get(f.Path("/report")).Shows("#treasure", "torc", "Split among Mara, Osric and Pip")
	f.Post(f.Path("/report/take"), "split", "true").Want(http.StatusOK).Shows("#markdown", "torc (200 gp)")
	wantPaidOnce := func(camp webtest.Fight) {
		t.Helper()
		holds(t, camp, 0, "torc 200 gp")
		holds(t, camp, 3, "100 gp 20 sp")
		camp.Get(camp.CampaignPath("/characters/3")).Shows("#experience", "101 XP")
	}
	wantPaidOnce(camp)

	f.Send("/undo").Want(http.StatusOK)
	f.Act("end")
	f.Post(f.Path("/report/take")).Want(http.StatusUnprocessableEntity).Shows(".notice", "already taken")
	f.Post(f.Path("/report/treasure"), "f.treasure", "9 gp").Want(http.StatusUnprocessableEntity).Shows("main", "has taken this treasure")
	wantPaidOnce(camp)

	file := camp.Export(camp.Now().CampaignID)
	moved := camp.Camp(camp.ImportCampaign(file))
	if !bytes.Equal(camp.Export(moved.Now().CampaignID), file) {
		t.Error("the campaign changed on its way")
	}
	camp.Post(fmt.Sprintf("/fights/%d/report/take", moved.ID+1)).Want(http.StatusUnprocessableEntity).Shows(".notice", "already taken")
	wantPaidOnce(moved)

	twin := f.Post(f.Path("/copy")).Want(http.StatusOK).ID()
	camp.Post(fmt.Sprintf("/fights/%d/report/take", twin)).Want(http.StatusOK)
	holds(t, camp, 0, "300 gp 60 sp torc ×2 200 gp each")
}

func TestADealIsTakenBackOnceWithItsExperience(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	deal(camp, "/coins", "f.coins", "1 gp = 16 sp", "f.xp_for_gold", "2").Want(http.StatusOK)
	f := foughtFor(camp, "Barrow", "96 sp")
	f.Post(f.Path("/report/take"), "split", "true").Want(http.StatusOK)
	page := camp.Get(camp.CampaignPath("/treasure")).Shows("#history", "4 experience each")
	split, taking := page.Value("#history li:first-child [name=deal]"), page.Value("#history li:last-child [name=deal]")
	deal(camp, "/take-back", "deal", taking).Want(http.StatusUnprocessableEntity).Shows(".notice", "The purse has no sp")
	deal(camp, "/take-back", "deal", split).Want(http.StatusOK)
	deal(camp, "/take-back", "deal", split).Want(http.StatusConflict)
	camp.Get(camp.CampaignPath("/characters/1")).Shows("#experience", "0 XP")
	deal(camp, "/take-back", "deal", taking).Want(http.StatusOK).Shows(".untaken", "Barrow")
	holds(t, camp, 0, "")
}

func TestAPotionBecomesTheCounterThatAFightUses(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	deal(camp, "", "f.what", "3 potions of healing, 200 gp each", "f.to", "1").Want(http.StatusOK)
	deal(camp, "/ticked", "do", "count", "thing", ticked(camp, 1, "potion")).Want(http.StatusOK)
	holds(t, camp, 1, "potion of healing ×3 200 gp each used in fights")

	f := camp.NewFight(camp.Now().CampaignID, "Ford")
	f.Send("/join").Want(http.StatusOK)
	f.Send("/dice", "on", "true").Want(http.StatusOK)
	f.Act("begin")
	f.Act("use", "by", "Mara", "target", "Mara", "power", "potion of healing")
	holds(t, camp, 1, "potion of healing ×2 200 gp each used in fights")
	deal(camp, "", "f.what", "potion of healing", "f.from", "1", "f.to", "2").Want(http.StatusConflict).Shows(".notice", "Mara is in “Ford”")
	deal(camp, "", "f.what", "5 gp", "f.to", "1").Want(http.StatusOK)
	f.Act("end")

	deal(camp, "", "f.what", "potion of healing", "f.from", "1", "f.to", "2").Want(http.StatusOK)
	deal(camp, "", "f.what", "4 potions of healing", "f.to", "1").Want(http.StatusOK)
	holds(t, camp, 1, "5 gp potion of healing ×5 200 gp each used in fights")
	holds(t, camp, 2, "potions of healing 200 gp")
	deal(camp, "", "f.what", "potion of healing, 400 gp", "f.to", "1").Want(http.StatusOK)
	holds(t, camp, 1, "5 gp potion of healing 400 gp potion of healing ×5 200 gp each used in fights")
}

func TestADealThatWasTakenBackCannotBeRemovedAlone(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	deal(camp, "", "f.what", "100 gp").Want(http.StatusOK)
	page := deal(camp, "", "f.what", "100 gp", "f.from", "0", "f.to", "1").Want(http.StatusOK)
	handedOver := camp.Now().HeadID
	deal(camp, "/take-back", "deal", page.Value("#history li:first-child [name=deal]")).Want(http.StatusOK)
	_, err := fight.PreviewCorrection(t.Context(), camp.App, camp.ID, fight.Correction{ActionID: handedOver})
	if err == nil || !strings.Contains(err.Error(), "has been taken back") {
		t.Errorf("removing it gives %v", err)
	}
}

func TestASessionThatEndsTwiceHasOneRecap(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	camp.Post(camp.CampaignPath("/session"), "open", "true").Want(http.StatusOK)
	camp.Post(camp.CampaignPath("/session"), "open", "false").Want(http.StatusOK)
	camp.Send("/undo").Want(http.StatusOK)
	camp.Send("/time", "f.hours", "30").Want(http.StatusOK)
	camp.Post(camp.CampaignPath("/session"), "open", "false").Shows("#recap", "From Day 1 to Day 2.")
	if journal := camp.Get(camp.CampaignPath("/journal")).Text(".journal"); strings.Count(journal, "Session 1") != 1 {
		t.Errorf("the journal has %s", journal)
	}
}

func TestALevelIsGainedOnceWhereverTheCharacterIs(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	camp.Post(camp.CampaignPath("/characters"), "f.name", "Brand", "f.max_hp", "14", "f.class", "fighter", "f.level", "2", "f.xp", "4000", "f.ac", "4").
		Want(http.StatusOK).Shows("#characters", "Brand Fighter 2", "AC 4", "4000 XP", "next level past 4000").Lacks("level-due")
	brand := camp.CampaignPath("/characters/4")
	camp.Act("bonus", "target", "Brand", "points", "1", "reason", "a riddle")
	camp.Get(camp.CampaignPath("/party")).Shows(".level-due", "Brand has passed 4,000", "Gain level 3")
	camp.Get(brand).Shows(".level[open]", "THAC0 20 → 18", "Save: spell 17 → 16")

	f := camp.NewFight(camp.Now().CampaignID, "Ford")
	f.Send("/join").Want(http.StatusOK)
	f.Act("edit", "target", "Brand", "hp", "9")
	camp.Post(brand+"/level", "from", "2", "f.gain", "many").Want(http.StatusUnprocessableEntity)
	camp.Post(brand+"/level", "from", "2", "f.gain", "7", "f.next_xp", "7500").Want(http.StatusOK).
		Shows("#character", "Fighter 3", "16/21", "THAC0 18", "next level past 7500").Lacks("has passed")
	camp.Post(brand+"/level", "from", "2", "f.gain", "7").Want(http.StatusConflict).Shows(".notice", "already at level 3")
	f.Send("/undo").Want(http.StatusOK)
	camp.Get(brand).Shows("#character", "Fighter 2", "9/14")
	f.Send("/redo").Want(http.StatusOK)
	f.Act("begin")
	f.Act("end")
	camp.Post(brand+"/level", "from", "3", "f.gain", "1d10", "f.next_xp", "").Want(http.StatusOK).Shows("#character", "Fighter 4", "next level past 18000")
}

func TestASheetIsEditedOnItsOwnPageWithoutUndoingAWoundTakenMeanwhile(t *testing.T) {
	for _, system := range webtest.Systems {
		camp := threeHeroes(t, system.ID)
		mara := camp.CampaignPath("/characters/1")
		was := camp.Get(mara + "/sheet").Value("[name=was]")
		camp.Act("edit", "target", "Mara", system.HP, "12")
		camp.Post(mara+"/sheet", "was", was, "f.name", "Osric").Want(http.StatusUnprocessableEntity).Shows(".problem", "has that name")
		camp.Post(mara+"/sheet", "was", was, "f.name", "Mära", "f."+system.HP, "20", "f.notes", "Owes a debt").Want(http.StatusOK).
			Shows("#character", "Mära", "12/20").Shows("#notes", "Owes a debt")
	}
}

func TestRestCanHealByLevel(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	camp.Act("edit", "target", "Mara", "hp", "2", "class", "cleric", "level", "4")
	camp.Post(camp.CampaignPath("/settings"), "f.rest_by_level", "true").Want(http.StatusOK)
	camp.Send("/time", "f.days", "2", "f.hours", "23", "f.rest", "true").Want(http.StatusOK)
	camp.WantState("Mara", "hp", "10")
}

func TestAReminderComesUpWhenTheClockPassesIt(t *testing.T) {
	camp := threeHeroes(t, "gurps")
	front, calendar := camp.CampaignPath(""), camp.CampaignPath("/calendar")
	camp.Post(calendar, "f.months", "Thaw 30\nSowing", "f.first_day", "").Want(http.StatusUnprocessableEntity).Shows(".problem", "“Sowing” is not")
	camp.Post(calendar, "f.months", "Thaw 30\nSowing 31", "f.first_day", "29 Thaw 576").Want(http.StatusOK).Shows("h2", "29 Thaw 576, 00:00")
	camp.Post(calendar+"/remind", "f.text", "the rent is due", "f.when", "2 Sowing").Want(http.StatusOK).Shows("#reminders", "2 Sowing 576")
	camp.Send("/time", "f.days", "2").Want(http.StatusOK)
	camp.Get(front).Shows("#today", "1 Sowing 576").Lacks("the rent")
	camp.Send("/time", "f.days", "1").Want(http.StatusOK).Shows(".reminder", "the rent is due")
	camp.Get(front).Shows(".reminder", "the rent is due")
	camp.Phone("Mara").Get(camp.Link()).Lacks("the rent")
	camp.Post(calendar+"/remind", "f.text", "the torch goes out", "f.when", "in 10 minutes").Want(http.StatusOK)
	f := camp.NewFight(camp.Now().CampaignID, "Cellar")
	f.Send("/join").Want(http.StatusOK)
	f.Act("begin").Lacks("the rent", "the torch")
	f.Act("wait", "minutes", "10").Shows(".reminder", "the torch goes out").Lacks("the rent")
	camp.Post(front+"/reminded", "number", "1", "done", "true").Want(http.StatusOK).Lacks("the rent")
	camp.Post(calendar+"/reminded", "number", "1", "done", "false").Want(http.StatusOK).Shows("#reminders", "due")
}

func TestARecapTellsOfItsOwnSessionAndOfNoSecret(t *testing.T) {
	camp := threeHeroes(t, "adnd")
	camp.Act("edit", "target", "Mara", "class", "thief")
	session := func(open string) webtest.Page {
		return camp.Post(camp.CampaignPath("/session"), "open", open).Want(http.StatusOK)
	}
	earlier := foughtFor(camp, "Old mill", "9 cp")
	earlier.Post(earlier.Path("/report/take")).Want(http.StatusOK)
	session("true").Shows("#end-session", "End session 1")

	f := foughtFor(camp, "Barrow", "300 gp")
	f.Post(f.Path("/report/take"), "split", "true").Want(http.StatusOK)
	f.Post(f.Path("/report/loot"), "f.body", "a cursed ring", "f.shared", "false").Want(http.StatusOK)
	f.Act("bonus", "target", "Mara", "points", "1300", "reason", "daring")
	f.Act("award")
	foughtFor(camp, "Vault", "a crown")
	deal(camp, "", "f.what", "stolen pearl", "f.to", "3").Want(http.StatusOK)
	camp.Post(camp.CampaignPath("/characters/1/level"), "from", "1", "f.gain", "4").Want(http.StatusOK)
	camp.Act("add", "name", "Spy", "max_hp", "5", "hidden", "true")
	camp.Send("/time", "f.hours", "30").Want(http.StatusOK)

	recap := session("false").Shows("#start-session", "Start session 2").Text("#recap")
	for _, want := range []string{"From Day 1 to Day 2.", "Barrow: 1 round against Orc ×2.", "300 gp", "Mara earned 1,300 experience and reached level 2."} {
		if !strings.Contains(recap, want) {
			t.Errorf("the recap lacks %q: %s", want, recap)
		}
	}
	for _, secret := range []string{"Old mill", "9 cp", "Lurker", "cursed", "crown", "pearl", "Spy"} {
		if strings.Contains(recap, secret) {
			t.Errorf("the recap tells of %q: %s", secret, recap)
		}
	}
	camp.Stranger().Get(camp.Link() + "/journal").Lacks("Session 1")
	camp.Get(camp.Camp(camp.ImportCampaign(camp.Export(camp.Now().CampaignID))).CampaignPath("")).Shows("#recap", "Session 1")
}
