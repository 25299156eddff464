package handlers_test

import (
	"fmt"
	"io"
	"net/http"
	"sync"
	"testing"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
	"stagger/internal/app/transfer"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/webtest"
)

func TestALongWaitKeepsAShortLogThatTheHiddenDoNotShape(t *testing.T) {
	var phones [2]string
	for i, hidden := range []int{0, 60} {
		gm := webtest.Start(t).GM()
		f := gm.NewFight(gm.NewCampaign("Marches", "adnd"), "Field")
		f.Act("add", "name", "30 pikemen", "side", "party", "max_hp", "300")
		f.Act("add", "name", "Ogre", "side", "foes", "max_hp", "9")
		if hidden > 0 {
			f.Act("add", "name", fmt.Sprint(hidden, " lurkers"), "side", "foes", "max_hp", "300", "hidden", "true")
		}
		f.Act("begin")
		everyone := []string{"damage", "11"}
		for _, m := range f.Now().State.Members {
			everyone = append(everyone, "target", m.Who().Name)
		}
		f.Act("hit", everyone...)
		f.Act("wait", "days", "1")

		lines, deaths := f.Now().Head.Lines, 0
		for _, line := range lines {
			if line.Tone == rules.ToneDead {
				deaths++
			}
		}
		if len(lines) > 1500 || deaths != 30+hidden {
			t.Errorf("with %d hidden, the wait has %d lines, and tells of %d deaths", hidden, len(lines), deaths)
		}
		f.Get(f.Path("/log")).Shows("main", "lines left out")
		for _, line := range lines {
			phones[i] += line.Public
		}
	}
	if phones[0] != phones[1] || phones[0] == "" {
		t.Errorf("the players' log differs: %d and %d bytes", len(phones[0]), len(phones[1]))
	}
}

func TestPagesAreServedWhileEveryExportIsStalled(t *testing.T) {
	f := webtest.Start(t).GM().Demo("gurps")
	id, release := f.Now().CampaignID, make(chan struct{})
	var exports sync.WaitGroup
	begun := make(chan struct{}, 6)
	for range cap(begun) {
		exports.Go(func() { _ = transfer.Export(t.Context(), f.App, id, stalledWriter{begun, release}) })
	}
	<-begun
	<-begun
	f.Act("next")
	f.Get(f.CampaignPath("")).Want(http.StatusOK)
	close(release)
	exports.Wait()
}

// A stalledWriter is a download that never moves.
type stalledWriter struct {
	begun   chan<- struct{}
	release <-chan struct{}
}

func (w stalledWriter) Write([]byte) (int, error) {
	w.begun <- struct{}{}
	<-w.release
	return 0, io.ErrClosedPipe
}

func TestAnImportThatWasCutOffIsNeverSeenAndIsClearedAway(t *testing.T) {
	gm := webtest.Start(t).GM()
	id := gm.Demo("chaos").Now().CampaignID
	var packed db.Import
	gm.Check(gm.App.ReadLong(t.Context(), func(tx *app.Tx) error { return tx.DB.Dump(id, packed.Add) }))
	staged, err := gm.App.Stage(t.Context(), &packed)
	gm.Check(err)
	gm.Restart()
	if listed := gm.Get("/").Find(".listing > li").Length(); listed != 1 {
		t.Errorf("%d campaigns are listed", listed)
	}
	for _, path := range []string{fmt.Sprint("/campaigns/", staged.ID()), "/fights/3", "/fights/4"} {
		gm.Get(path).Want(http.StatusNotFound)
	}
	gm.Check(pictures.Sweep(t.Context(), gm.App))
	left, err := app.Read(t.Context(), gm.App, func(tx *app.Tx) ([]app.Encounter, error) { return tx.Encounters(staged.ID()) })
	if err != nil || len(left) != 0 {
		t.Errorf("%d of its fights are left (%v)", len(left), err)
	}
	gm.Get(fmt.Sprint("/campaigns/", id)).Want(http.StatusOK)
}
