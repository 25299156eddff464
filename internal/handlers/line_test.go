package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func TestALineIsPreviewedWithoutBeingRun(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Osric", "damage", "6")
	preview := func(text string) webtest.Page {
		return f.Script(f.Path("/line?"+webtest.Form("line", text).Encode()), nil)
	}
	preview("mara > lion 11").Shows("#reading", "Hit: Mara → Lion · damage 11", "9+ staggers")
	preview("osric > lion").Shows(".problem", "Osric is stunned and cannot attack")
	f.WantState("Lion", "hp", "33")
}

func TestALinesActorStaysChosenAndABadLineIsKept(t *testing.T) {
	f := arena(t)
	page := f.Send("/line", "line", "mara > lion 2").Want(http.StatusOK).Shows("#by [selected]", "Mara").Shows("#pair b", "Lion")
	f.Send("/line", "line", "lion 3", "by", page.Value("#by [selected]"), "turn", page.Value("[name=turn]")).Shows("#log", "Mara hits Lion for 3")

	page = f.Send("/line", "line", "loin 3").Want(http.StatusUnprocessableEntity).Shows("#reading", "Nobody is called “loin”")
	if page.Value("#line") != "loin 3" {
		t.Error("the line was lost")
	}
}

func TestARetriedLineIsInEvenIfItNoLongerReads(t *testing.T) {
	f := arena(t)
	form := f.Drawn("line", "remove lion")
	f.Script(f.Path("/line"), form).Want(http.StatusOK)
	head := f.Now().HeadID
	if f.Script(f.Path("/line"), form).Want(http.StatusOK); f.Now().HeadID != head {
		t.Error("the retry acted again")
	}
}

func TestAddFindsTheBestiarysSheet(t *testing.T) {
	f := arena(t)
	f.Send("/line", "line", "add 3 goblin").Want(http.StatusOK).Shows("#roster", "Goblin 1", "Goblin 3")
	if f.Member("Goblin 2").Who().HPDice == "" {
		t.Error("the goblins' hit points were not rolled")
	}
}

func TestSomeoneAddedBetweenFightsIsOfThePartyUnlessASideIsNamed(t *testing.T) {
	camp := campWith(t, "adnd")
	camp.Send("/line", "line", "add pip 12").Shows("#log", "Pip joins party")
	camp.Send("/bestiary/add", "creature", "Fell wolf").Shows("#log", "Fell wolf joins party")
	camp.Send("/line", "line", "add captive 5 foes").Shows("#log", "Captive joins foes")
	camp.Phone("Pip").Get(camp.Link()).Shows(".own", "12/12")
}

func TestALineUsesAPowerThatTheGMWroteInTheLibrary(t *testing.T) {
	f := arena(t)
	writeVenom(f).Want(http.StatusOK)
	f.Script(f.Path("/line?"+webtest.Form("line", "lion weir venom osric").Encode()), nil).
		Shows("#reading", "Lion → Osric", "from the library", "1d4 damage a round for 4 rounds")
	f.Send("/line", "line", "lion weir venom osric").Want(http.StatusOK)
	f.Answer("1")
	if f.Member("Osric").Who().FindEffect("weir venom") < 0 {
		t.Error("Osric failed to save, and is not poisoned")
	}
}
