package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stagger/internal/rules/referee"
	"stagger/internal/webtest"
)

func TestTheRosterShowsWhatWouldStunAndWhoSuffers(t *testing.T) {
	f := arena(t)
	f.Get(f.Path("")).Shows("#roster", "stuns at 5", "staggers at 9, stuns at 17")
	f.Act("condition", "target", "Mara", "target", "Lion", "add", "held")
	f.Act("hit", "target", "Osric", "damage", "12").Shows("#c"+f.IDOf("Osric"), "10/22", "stunned", "bleeds 1").
		Shows("#c"+f.IDOf("Lion"), "helpless: held").Shows("#c"+f.IDOf("Mara"), "helpless: held").
		Shows("#log", "12 of 22 hp is at least a quarter", "falls back 1 hex")
}

func TestDamageIsReadAsPeopleTypeIt(t *testing.T) {
	f := arena(t)
	f.Act("add", "name", "Wall", "max_hp", "900", "bleeds", "false")
	for typed, span := range map[string][2]int{" 7 ": {7, 7}, "2D6 + 1": {3, 13}, "1-6": {1, 6}} {
		before, _ := f.Member("Wall").HitPoints()
		f.Act("hit", "target", "Wall", "damage", typed)
		if after, _ := f.Member("Wall").HitPoints(); before-after < span[0] || before-after > span[1] {
			t.Errorf("%q did %d", typed, before-after)
		}
	}
}

func TestAWrongFieldIsExplainedBesideItAndKept(t *testing.T) {
	f := arena(t)
	head := f.Now().HeadID
	for typed, cause := range map[string]string{"999999d999999": "1 to 100 dice", "lots": "like 2d6+1", "-3": "from 0 to", "": "needed"} {
		page := f.Try("hit", "target", "Lion", "damage", typed).Want(http.StatusUnprocessableEntity).Shows("#hit-damage-problem", cause)
		if page.Value("#hit-damage[aria-invalid]") != typed {
			t.Errorf("%q was not kept", typed)
		}
	}
	f.Try("hit", "damage", "3").Want(http.StatusUnprocessableEntity).Shows("#notices", "Pick a target")
	if f.Now().HeadID != head {
		t.Error("a refused hit was stored")
	}
}

func TestAWrongRowOfASheetIsExplainedInThatRow(t *testing.T) {
	f := arena(t)
	form := f.Step("add", "name", "Ogre", "max_hp", "20", "attacks.0.name", "", "attacks.1.name", "club", "attacks.1.damage", "2x")
	form.Set("dialog", "add")
	page := f.Script(f.Path("/act"), form).Want(http.StatusUnprocessableEntity).Shows("#sheet-attacks-1-damage-problem", "2x")
	if page.Value("#sheet-attacks-1-name") != "club" || page.Value("#sheet-name") != "Ogre" {
		t.Error("the sheet was not kept")
	}
}

func TestThreeGoblinsHaveTheirOwnNamesAndRolls(t *testing.T) {
	f := arena(t)
	f.Act("add", "name", "3 goblins", "max_hp", "10d100")
	f.Act("copy", "target", "Goblin 2")
	f.Act("add", "name", "goblin", "max_hp", "1")
	rolled := map[int]bool{}
	for _, name := range []string{"Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4", "Goblin 5"} {
		hp, _ := f.Member(name).HitPoints()
		rolled[hp] = true
	}
	if len(rolled) != 5 {
		t.Errorf("hit points are shared: %v", rolled)
	}
	f.Try("add", "name", "5000 rats", "max_hp", "1").Want(http.StatusUnprocessableEntity).Shows("#quick-add", "from 1 to 100")
}

func TestRollsAreAskedOneAtATimeAndSurviveARestart(t *testing.T) {
	f := arena(t)
	f.Act("attack", "by", "Osric", "target", "Lion", "modifier", "2").Shows(".question", "Osric: To hit", "1d20", "8 or more")
	f.Answer("21").Want(http.StatusUnprocessableEntity).Shows(".problem", "cannot show 21")
	f.Answer("8").Shows(".question", "Osric: Damage", "Change To hit: 8")
	f.Try("next").Want(http.StatusConflict).Shows("#notices", "Finish or cancel")
	f.WantState("Lion", "hp", "33")

	f.Restart()
	asked := f.Question()
	f.Answer("6").Shows("#log", "rolls 8, needing 8", "33 → 27 hp")
	f.Send("/answer", "question", asked, "f.answer", "6").Want(http.StatusConflict).Shows("#notices", "already been answered")
	f.WantState("Lion", "hp", "27")
}

func TestAWaitingActionCanGoBackBeCancelledOrBeRolledOut(t *testing.T) {
	f := arena(t)
	f.Act("attack", "by", "Osric", "target", "Lion")
	f.Answer("15")
	f.Send("/answer", "question", f.Question(), "back", "1").Shows(".question h2", "To hit")
	f.Answer("2").Shows("#log", "rolls 2", "Misses")

	f.Act("hit", "target", "Lion", "damage", "11")
	f.Send("/answer", "question", f.Question(), "cancel", "1").Lacks(`class="question`)
	f.WantState("Lion", "hp", "33")

	f.Act("hit", "target", "Lion", "damage", "11")
	f.Send("/answer", "question", f.Question(), "rest", "1").Shows("#log", "d3 for the lost attack", "d2 for the lost attack")
}

func TestTheServerRollsWithoutAskingWhenToldTo(t *testing.T) {
	f := arena(t)
	f.Send("/dice", "on", "true")
	f.Act("attack", "by", "Osric", "target", "Lion", "modifier", "20").Shows("#log", "Hits.", "Osric hits Lion for")
}

func TestARefusalSaysWhyAndCanBeOverruled(t *testing.T) {
	f := arena(t)
	f.Send("/dice", "on", "true")
	f.Act("hit", "target", "Osric", "damage", "6")
	page := f.Try("attack", "by", "Osric", "target", "Lion").Want(http.StatusUnprocessableEntity).Shows("#notices", "Osric is stunned and cannot attack")
	again := url.Values{}
	for _, input := range page.Find("#overrule input").EachIter() {
		again.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	f.Script(f.Path("/act"), again).Want(http.StatusOK).Shows("#log", "Allowed by the GM", "Osric attacks Lion")
}

func TestOneHitOnSeveralIsOneUndo(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Mara", "target", "Osric", "half", "Osric", "damage", "9")
	f.WantState("Mara", "hp", "11")
	f.WantState("Osric", "hp", "18")
	f.Send("/undo")
	f.WantState("Mara", "hp", "20")
	f.WantState("Osric", "hp", "22")
}

// sheetForm is what the edit dialog would send with nothing changed.
func sheetForm(f webtest.Fight, name string) url.Values {
	form := url.Values{}
	for _, control := range f.Script(f.Path("/dialogs/edit?target="+f.IDOf(name)), nil).Find("input, select, textarea").EachIter() {
		value := control.AttrOr("value", control.Find("[selected]").AttrOr("value", ""))
		if control.Is("textarea") {
			value = control.Text()
		}
		if !control.Is("[type=checkbox]:not([checked])") {
			form.Add(control.AttrOr("name", ""), value)
		}
	}
	return f.Guard(form)
}

func TestSavingAnUntouchedSheetChangesNothingInAnySystem(t *testing.T) {
	gm := webtest.Start(t).GM()
	for _, system := range webtest.Systems {
		f := gm.Demo(system.ID)
		for _, m := range f.Now().State.Members {
			f.Script(f.Path("/act"), sheetForm(f, m.Who().Name)).Want(http.StatusOK)
			if args := f.Now().Head.Command.Args; len(referee.Identity.Pick(args))+len(system.Sheet.Pick(args)) != 0 {
				t.Errorf("%s, %s: the edit holds %v", system.ID, m.Who().Name, args)
			}
		}
	}
}

func TestAnOpenSheetIsToldOfAHitAndDoesNotUndoIt(t *testing.T) {
	f := arena(t)
	form := sheetForm(f, "Lion")
	form.Set("f.ac", "4")
	f.Act("hit", "target", "Lion", "damage", "5")

	page := f.Script(f.Path("/act"), form).Want(http.StatusConflict).Shows("#dialog", "changed in another tab")
	if page.Value("#sheet-ac") != "4" || page.Value("#sheet-hp") != "28" {
		t.Errorf("the sheet shows AC %s and %s hp", page.Value("#sheet-ac"), page.Value("#sheet-hp"))
	}
	form.Set("drawn", page.Value("[name=drawn]"))
	f.Script(f.Path("/act"), form).Want(http.StatusOK).Shows("#log", "AC 10 → 4")
	f.WantState("Lion", "hp", "28")
}

func TestAThirdSideAndThoseWhoLeaveKeepTheirExperience(t *testing.T) {
	f := arena(t)
	f.Act("hit", "by", "Osric", "target", "Lion", "damage", "5")
	f.Act("add_side", "side", "bandits").Shows("#roster h2", "Bandits")
	f.Act("side", "target", "Osric", "side", "bandits").Shows("#c"+f.IDOf("Osric"), "acts with party this round")
	f.Act("standing", "target", "Lion", "as", "fled").Shows("#c"+f.IDOf("Lion"), "fled")
	f.Act("standing", "target", "Osric", "as", "removed").Shows("#removed", "Bring back Osric")
	page := f.Act("end")
	if text := page.Text("#outcome tbody"); !strings.Contains(text, "Osric 5 dealt × 10") || strings.Contains(text, "Lion") {
		t.Errorf("experience: %s", text)
	}
	f.Try("next").Want(http.StatusUnprocessableEntity).Shows("#notices", "has ended")
}

func TestTheHeaderSaysWhenWhoeverHasTheTurnCannotUseIt(t *testing.T) {
	gm := webtest.Start(t).GM()
	f := gm.NewFight(gm.NewCampaign("Yrth", "gurps"), "Duel")
	f.Act("add", "name", "Bran", "side", "party", "max_hp", "12")
	f.Act("add", "name", "Orc", "max_hp", "12")
	f.Act("begin").Shows("#turn", "Bran to act")
	f.Act("condition", "target", "Bran", "add", "unconscious").Shows("#turn", "Bran cannot act")
	f.Act("next").Shows("#turn", "Orc to act")
}
