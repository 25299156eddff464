package imports

import (
	"testing"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
)

func TestOnlyEarningsThatAreNotGivenStayInANewCharactersNotes(t *testing.T) {
	camp := &app.Fight{Campaign: app.Campaign{Rules: &adnd.System}}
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
		draft := reading.Drafts[0]
		row := Row{Sheet: draft.Sheet, command: referee.AddCommand(draft.Sheet, referee.Adding{})}
		row = row.bringing(camp, draft)
		for use, sheet := range map[string]rules.Values{"previewed": row.Sheet, "stored": row.command.Args} {
			if notes := sheet["notes"].Text(); notes != want {
				t.Errorf("%s: the %s notes are %q, want %q", cells, use, notes, want)
			}
		}
	}
}
