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

		file, err := sql.Open("sqlite", db.DSN(f.DBPath))
		f.Check(err)
		var average float64
		f.Check(file.QueryRow(`SELECT avg(length(state)) FROM actions WHERE id > ?`, first).Scan(&average))
		f.Check(file.Close())
		if average > 600 {
			t.Errorf("%s: a state of %d bytes takes %.0f on disk", system.ID, len(want), average)
		}
	}
}
