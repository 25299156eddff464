package db_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"

	"stagger/internal/db"
	"stagger/internal/webtest"
)

func TestMostStatesAreStoredAsSmallDifferencesAndLoadWhole(t *testing.T) {
	for _, system := range webtest.Systems {
		f := webtest.Start(t).GM().Demo(system.ID)
		f.Act("add", "name", "13 extras", "max_hp", "10")
		first := f.Now().HeadID
		for range 40 {
			f.Act("heal", "target", "Extra 1", "amount", "1")
		}
		want, err := f.Now().State.Save()
		f.Check(err)
		f.Restart()
		if got, _ := f.Now().State.Save(); string(got) != string(want) {
			t.Errorf("%s: the state changed on its way through the database", system.ID)
		}

		if average := averageState(f, first); average > 600 {
			t.Errorf("%s: a state of %d bytes takes %.0f on disk", system.ID, len(want), average)
		}
	}
}

func averageState(f webtest.Fight, afterID int64) (bytes float64) {
	file, err := sql.Open("sqlite", db.DSN(f.DBPath))
	f.Check(err)
	f.Check(file.QueryRow(`SELECT avg(length(state)) FROM actions WHERE id > ?`, afterID).Scan(&bytes))
	f.Check(file.Close())
	return bytes
}

func TestImportedStatesAreAsSmallAsPlayedOnes(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	for range 40 {
		f.Act("heal", "target", "Pip", "amount", "1")
	}
	played := averageState(f, 0)
	f.ImportCampaign(f.Export(f.Now().CampaignID))
	if imported := averageState(f, f.Now().HeadID); imported > played+1 {
		t.Errorf("an imported state takes %.0f bytes, and a played one %.0f", imported, played)
	}
}

func TestStatesLargerThanDeflatesWindowAreSmallOnDiskAndSurviveEveryWayBack(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 20 {
		notes := "{é\u2028"
		for len(notes) < 3000 {
			notes += fmt.Sprintf(", %x", random.Uint64())
		}
		f.Act("add", "name", fmt.Sprint("Sage ", i+1), "max_hp", "90", "notes", notes)
	}
	saved := func() string {
		state, err := f.Now().State.Save()
		f.Check(err)
		return string(state)
	}
	first, states := f.Now().HeadID, []string{}
	for i := range 20 {
		f.Act("hit", "target", fmt.Sprint("Sage ", i+1), "damage", "1")
		states = append(states, saved())
	}
	if average := averageState(f, first); average > 4000 {
		t.Errorf("a state of %d bytes takes %.0f on disk", len(saved()), average)
	}
	f.Restart()
	for _, want := range slices.Backward(states) {
		if saved() != want {
			t.Fatal("a state changed on its way through the database")
		}
		f.Send("/undo").Want(http.StatusOK)
	}
	copied := f.ImportCampaign(f.Export(f.Now().CampaignID))
	f.ID = longestFight(f, copied)
	for _, want := range states {
		f.Send("/redo").Want(http.StatusOK)
		if saved() != want {
			t.Fatal("a state changed on its way through a campaign file")
		}
	}
}

// longestFight finds the campaign's fight with the most actions.
func longestFight(f webtest.Fight, campaignID int64) (id int64) {
	file, err := sql.Open("sqlite", db.DSN(f.DBPath))
	f.Check(err)
	f.Check(file.QueryRow(`
		SELECT fight_id FROM actions JOIN fights ON fights.id = fight_id WHERE campaign_id = ?
		GROUP BY fight_id ORDER BY count(*) DESC`, campaignID).Scan(&id))
	f.Check(file.Close())
	return id
}
