package faults

import (
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"stagger/internal/db"
	"stagger/internal/webtest"
)

func TestFiftyKillsLoseNoAcknowledgedAction(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	form, acknowledged, unanswered := prodForms(f), 0, 0
	for kill := range 50 {
		s.Detach()
		process, calm, began := s.cmd.Process, 1+rand.IntN(5), time.Now()
		for sent := 0; ; sent++ {
			if sent == calm { // somewhere within the next hit or so, however fast this machine is
				time.AfterFunc(rand.N(time.Since(began)/time.Duration(calm)+1), func() { _ = process.Kill() })
			}
			// After a kill this is the form that got no answer, sent again as the page would.
			status := send(f.Client, f.Request(f.Path("/act"), form(acknowledged)))
			if status == 0 && sent >= calm {
				break
			} else if status != http.StatusOK {
				t.Fatalf("a hit got status %d", status)
			}
			acknowledged++
		}
		s.kill()
		s.start()
		s.Check(db.Check(t.Context(), s.DBPath))
		stored := prods(f)
		if stored != acknowledged && stored != acknowledged+1 {
			t.Fatalf("after kill %d, %d hits are stored and %d were acknowledged", kill+1, stored, acknowledged)
		}
		unanswered += stored - acknowledged
	}
	f.Script(f.Path("/act"), form(acknowledged)).Want(http.StatusOK)
	if prods(f) != acknowledged+1 {
		t.Errorf("%d hits are stored, want %d", prods(f), acknowledged+1)
	}
	t.Logf("%d hits; %d kills fell between a commit and its reply", acknowledged, unanswered)
}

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
