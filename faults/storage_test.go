package faults

import (
	"net/http"
	"testing"

	"stagger/internal/db"
	"stagger/internal/webtest"
)

// wantOutage checks that a hit fails plainly and stores nothing, and that the same form works once the fault is mended.
func wantOutage(t *testing.T, s *server, f webtest.Fight, reason string, begin, mend func()) {
	t.Helper()
	phone := f.Phone("Pip").Stream(f.Link() + "/stream")
	phone.Next()
	before, hit := rows(t, s.DBPath), f.Step("hit", "target", "Pip", "damage", "1")
	begin()
	wantIn(t, f.Script(f.Path("/act"), hit).Want(http.StatusServiceUnavailable).Body, "Nothing was saved", reason)
	f.Post("/campaigns", "f.name", "Lost", "f.system", "adnd").Want(http.StatusServiceUnavailable).Shows("main", reason)
	f.Get(f.Path("")).Want(http.StatusOK).Shows("#roster", "13/13")
	f.Get("/").Want(http.StatusOK).Lacks("Lost")
	mend()
	if after := rows(t, s.DBPath); after != before {
		t.Errorf("the counts of actions, receipts and revisions went from %v to %v", before, after)
	}
	f.Script(f.Path("/act"), hit).Want(http.StatusOK)
	f.WantState("Pip", "hp", "12")
	phone.Next().Shows(".own", "12/13")
	s.Check(db.Check(t.Context(), s.DBPath))
	s.stop()
	wantIn(t, s.log.String(), `msg="request failed"`, "route=/fights/:id/act status=503")
}

func TestALockedDatabaseFailsPlainlyAndRecovers(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	other := rawDatabase(t, s.DBPath)
	say := func(statement string) func() {
		return func() {
			_, err := other.Exec(statement)
			s.Check(err)
		}
	}
	wantOutage(t, s, f, "another program has locked the database", say("BEGIN IMMEDIATE"), say("ROLLBACK"))
}
