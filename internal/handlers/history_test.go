package handlers_test

import (
	"database/sql"
	"net/http"
	"sync"
	"testing"

	"stagger/internal/db"
)

func TestUndoAndRedoNameTheirActionAndOutlastARestart(t *testing.T) {
	f := arena(t)
	f.Act("hit", "by", "Lion", "target", "Osric", "damage", "11").Shows("#undo", "Hit: Lion → Osric, 11")
	f.Act("end_round")
	f.WantState("Osric", "hp", "10")

	f.Restart()
	f.Send("/undo").Shows("#redo", "End the round")
	f.WantState("Osric", "hp", "11")
	for range 5 {
		f.Send("/undo").Want(http.StatusOK)
	}
	f.Send("/undo").Want(http.StatusConflict).Shows("#notices", "nothing to undo").Shows("#roster", "Who is fighting?")

	f.Restart()
	for range 6 {
		f.Send("/redo").Want(http.StatusOK)
	}
	f.WantState("Osric", "hp", "10")
	f.WantState("Osric", "bleeding", "1")
	f.Send("/redo").Want(http.StatusConflict)
}

func TestANewActionEndsWhatCouldBeRedone(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Lion", "damage", "1")
	f.Send("/undo")
	f.Act("hit", "target", "Lion", "damage", "2").Lacks("33 → 32")
	f.Send("/redo").Want(http.StatusConflict)
	f.Send("/undo")
	f.Send("/redo")
	f.WantState("Lion", "hp", "31")
}

func TestARepeatedHitAppliesOnce(t *testing.T) {
	f := arena(t)
	hit := f.Step("hit", "target", "Lion", "damage", "3")
	var clicks sync.WaitGroup
	for range 4 {
		clicks.Go(func() { f.Script(f.Path("/act"), hit).Shows("#c3", "30/33") })
	}
	clicks.Wait()
	f.Restart()
	f.Script(f.Path("/act"), hit).Want(http.StatusOK)

	hit.Set("f.damage", "4")
	f.Script(f.Path("/act"), hit).Want(http.StatusConflict).Shows("#notices", "already been sent")
	f.WantState("Lion", "hp", "30")
}

func TestAStaleTabIsToldShownThePresentAndKeepsItsInput(t *testing.T) {
	f := arena(t)
	stale := f.Step("hit", "target", "Mara", "damage", "2")
	// Undo brings the state back, but not the revision.
	f.Act("hit", "target", "Lion", "damage", "1")
	f.Send("/undo")
	f.Act("hit", "target", "Lion", "damage", "3")

	page := f.Script(f.Path("/act"), stale).Want(http.StatusConflict).Shows("#notices", "another tab").Shows("#c3", "30/33")
	if page.Value("#hit-damage") != "2" {
		t.Error("the input was lost")
	}
	f.WantState("Mara", "hp", "20")
	stale.Set("revision", page.Value("[name=revision]"))
	f.Script(f.Path("/act"), stale).Want(http.StatusOK)
	f.WantState("Mara", "hp", "18")
}

func TestAnActionThatFailsHalfWayLeavesNothing(t *testing.T) {
	f := arena(t)
	outside, err := sql.Open("sqlite", db.DSN(f.DBPath))
	f.Check(err)
	defer func() { f.Check(outside.Close()) }()
	count := func() (n int) {
		f.Check(outside.QueryRow(`SELECT count(*) FROM actions`).Scan(&n))
		return n
	}
	before, hit := count(), f.Step("hit", "target", "Lion", "damage", "3")

	// The receipt is an action's last write.
	_, err = outside.Exec(`CREATE TRIGGER fault BEFORE INSERT ON receipts BEGIN SELECT RAISE(ABORT, 'a fault'); END`)
	f.Check(err)
	f.Script(f.Path("/act"), hit).Want(http.StatusInternalServerError).Lacks("a fault")
	if f.WantState("Lion", "hp", "33"); count() != before {
		t.Error("the failed action is stored")
	}

	_, err = outside.Exec(`DROP TRIGGER fault`)
	f.Check(err)
	f.Act("hit", "target", "Lion", "damage", "1")
	f.WantState("Lion", "hp", "32")
}

func TestAnotherTabLearnsOfAChange(t *testing.T) {
	f := arena(t)
	stream := f.Stream(f.Path("/stream"))
	stream.Next()
	revision := f.Act("next").Value("[name=revision]")
	if told := stream.Next().Body; told != revision {
		t.Errorf("the stream says revision %s, and the screen %s", told, revision)
	}
}

func TestTheWholeLogIsPaged(t *testing.T) {
	f := arena(t)
	for range 200 {
		f.Act("note", "text", "the rain goes on")
	}
	newest := f.Get(f.Path("/log")).Lacks("Mara joins")
	f.Get(newest.Find("a:contains(Older)").AttrOr("href", "")).Shows(".entries", "Mara joins").Lacks("rain")
}
