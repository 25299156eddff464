package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

// A correction is the open dialog for one action.
type correction struct {
	webtest.Fight
	action int64
	page   webtest.Page
}

func correcting(f webtest.Fight, action int64) *correction {
	return &correction{f, action, f.Script(f.Path(fmt.Sprintf("/actions/%d", action)), nil).Want(http.StatusOK)}
}

func (c *correction) send(tail string, pairs ...string) webtest.Page {
	for _, name := range []string{"draft", "later", "dropped", "drawn"} {
		pairs = append(pairs, name, c.page.Value("[name="+name+"]"))
	}
	return c.Send(fmt.Sprintf("/actions/%d%s", c.action, tail), pairs...)
}

func (c *correction) preview(pairs ...string) webtest.Page {
	c.page = c.send("/preview", pairs...).Want(http.StatusOK)
	return c.page
}

func TestAnOldHitIsCorrectedWithAPreviewAndUndoneInOne(t *testing.T) {
	f := arena(t)
	f.Act("hit", "by", "Lion", "target", "Mara", "damage", "12")
	hit := f.Now().HeadID
	f.Act("end_round")
	f.Act("attack", "by", "Osric", "target", "Lion")
	f.Answer("15")
	f.Answer("4")

	c := correcting(f, hit)
	c.preview("f.damage", "3").Shows("#changes", "Mara has 17 hp, and not 7.", "Mara is no longer stunned.")
	f.WantState("Mara", "hp", "7")
	c.send("").Want(http.StatusOK).Shows("#log", "corrected “Hit: Lion → Mara, 12” to “Hit: Lion → Mara, 3”", "rolls 15").Lacks("Mara bleeds")
	f.WantState("Mara", "hp", "17")
	f.WantState("Lion", "hp", "29")
	f.Phone().Get(f.Link()).Shows("#log", "Lion hits Mara for 3.").Lacks("for 12")

	f.Send("/undo").Shows("#redo", "Correction of Hit")
	f.WantState("Mara", "hp", "7")
	f.Send("/redo")
	f.WantState("Mara", "hp", "17")
}

func TestACorrectionAsksForTheRollsThatAreNowNeeded(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Lion", "damage", "1")
	first := f.Now().HeadID
	f.Act("hit", "target", "Lion", "damage", "7")

	c := correcting(f, first)
	c.preview("f.damage", "9").Shows("#fix-question", "Hit: Lion, 9", "1d3")
	c.send("").Want(http.StatusConflict).Shows("#dialog", "needs another roll")
	c.preview("answering", "1", "f.answer", "4").Shows("#fix-question .problem", "cannot show 4")
	c.preview("answering", "1", "f.answer", "3").Shows("#fix-question", "Hit: Lion, 7", "1d2")
	c.preview("answering", "1", "f.answer", "1").Shows("#changes", "staggered")
	c.send("").Want(http.StatusOK)
	f.WantState("Lion", "attacks_left", `["paw"]`)
}

func TestAnActionThatBecomesImpossibleIsNamedBeforeItIsDropped(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Mara", "damage", "11")
	hit := f.Now().HeadID
	f.Act("bind", "by", "Osric", "target", "Mara")

	c := correcting(f, hit)
	c.send("", "remove", "true").Want(http.StatusConflict).Shows("#outlook", "“Bind: Osric → Mara” is now impossible")
	c.preview("remove", "true").Shows("#apply-correction", "drop 1 later action")
	c.send("", "remove", "true").Want(http.StatusOK).Shows("#log", "The GM removed “Hit: Mara, 11”", "Dropped as now impossible: “Bind: Osric → Mara”")
	f.WantState("Mara", "hp", "20")
	f.Send("/undo").Shows("#c"+f.IDOf("Osric"), "binding")
}

func TestRemovingAnAddDoesNotTurnLaterHitsOnSomeoneElse(t *testing.T) {
	f := arena(t)
	f.Act("add", "name", "Rat", "max_hp", "40")
	rat := f.Now().HeadID
	f.Act("add", "name", "Bat", "max_hp", "40")
	f.Act("hit", "target", "Rat", "damage", "1")
	f.Act("hit", "target", "Bat", "damage", "2")
	c := correcting(f, rat)
	c.preview("remove", "true")
	c.send("", "remove", "true").Want(http.StatusOK)
	f.WantState("Bat", "hp", "38")
}

func TestAnyResultCanBeOverruledAndTheLogSaysSo(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Mara", "damage", "11")
	c := correcting(f, f.Now().HeadID)
	c.preview("f.over.wound@1", "many").Shows("#fix-rulings .problem", "“many” is not a whole number")
	c.preview("f.over.stun@1", "false", "f.over.wound@1", "3")
	c.send("").Want(http.StatusOK).Shows("#log", "Overruled by the GM. Mara: it is a stunning hit: no, where the rules say yes.")
	f.WantState("Mara", "stunned", "false")
	f.WantState("Mara", "bleeding", "3")
}

func TestARollIsCorrectedOnlyToWhatItsDiceCanShow(t *testing.T) {
	f := arena(t)
	f.Act("attack", "by", "Osric", "target", "Lion")
	f.Answer("15")
	f.Answer("4")
	c := correcting(f, f.Now().HeadID)
	c.preview("f.roll.1", "9").Shows("#fix-rolls .problem", "1d6 cannot show 9")
	c.send("", "f.roll.1", "9").Want(http.StatusUnprocessableEntity)
	c.preview("f.roll.0", "2").Shows("#changes", "Lion has 33 hp")
	c.preview("f.roll.0", "19", "f.roll.1", "6").Shows("#changes", "Lion has 27 hp")

	c.send("", "key", "twice").Want(http.StatusOK)
	f.WantState("Lion", "hp", "27")
	f.Script(f.Path(fmt.Sprintf("/actions/%d", c.action)), nil).Want(http.StatusConflict)
}

func TestThePreviewSaysWhenThePartyCouldNotTakeACorrection(t *testing.T) {
	camp := campWith(t, "adnd")
	f := sally(camp, "Ford")
	f.Act("hit", "target", "Mara", "damage", "2")
	onMara := f.Now().HeadID
	f.Act("hit", "target", "Osric", "damage", "2")
	onOsric := f.Now().HeadID
	f.Act("end")
	camp.Act("heal", "target", "Osric", "amount", "1")
	healed, revision := camp.Now().HeadID, camp.Now().Revision

	refused := correcting(f, onOsric).preview("f.damage", "3").Shows("#obstacle", "Osric has changed")
	wantCount(t, refused, "#apply-correction[disabled]", 1)
	wantCount(t, correcting(f, onMara).preview("f.damage", "3"), "#obstacle, #apply-correction[disabled]", 0)
	if wantHP(t, camp, "Mara", 28); camp.Now().HeadID != healed || camp.Now().Revision != revision {
		t.Error("a preview changed the party")
	}

	sally(camp, "Bridge")
	correcting(camp, healed).preview("f.amount", "2").Shows("#obstacle", "Osric is in “Bridge”")
}
