package imports

import (
	"testing"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules/adnd"
)

func TestOnlyEarningsThatAreNotGivenStayInACharactersNotes(t *testing.T) {
	for cells, want := range map[string]string{
		`"3,100",45 gp,`:        "",
		"3100,45,owes the inn":  "owes the inn",
		"3100,45,Gold: 9":       "Gold: 9",
		"3100,a purseful,":      "Gold: a purseful",
		"99999999999999999,45,": "XP: 99999999999999999",
	} {
		reading, err := importer.Read(&adnd.System, "party.csv", []byte("Name,HP,XP,Gold,Notes\nMara,9,"+cells))
		if err != nil {
			t.Fatal(err)
		}
		row := Row{Sheet: reading.Drafts[0].Sheet}
		row.usable(app.Campaign{Rules: &adnd.System}, reading.Drafts[0])
		if notes := row.Sheet["notes"].Text(); notes != want {
			t.Errorf("%s: the notes are %q, want %q", cells, notes, want)
		}
	}
}
