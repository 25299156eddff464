package db_test

import (
	"database/sql"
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
