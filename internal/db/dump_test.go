package db

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A new column goes into Dump, Stage and docs/campaign-file.md, or is named below with its reason.
var (
	dumped = map[string]string{
		"campaigns":        "name system options settings table_fight_id",
		"fights":           "id campaign_id title camp archived binned head_id revision gm_revision pending",
		"actions":          "id fight_id parent_id undo_id redo_id map_id label command lines state",
		"maps":             "id fight_id terrain",
		"holds":            "campaign_id character fight_id was",
		"endings":          "id campaign_id fight_id title seconds camp_action_id awarded earnings returns",
		"journal":          "id campaign_id kind fight_id at title body shared binned revision session",
		"bestiary":         "campaign_id key sheet",
		"pages":            "id campaign_id title kind shared binned revision tags aliases former_titles properties sheet body",
		"hoards":           "fight_id mark body",
		"rooms":            "fight_id place_id revision body",
		"shows":            "campaign_id page_id picture",
		"player_notes":     "campaign_id character revision body",
		"pictures":         "campaign_id name use width height bleed",
		"saved_maps":       "campaign_id key name sight layout",
		"tiles":            "picture number data",
		"powers":           "campaign_id key sheet",
		"power_changes":    "id campaign_id label undone other_rows",
		"bestiary_changes": "id campaign_id label undone other_rows",
	}
	leftOut = map[string]string{
		"campaigns":    "id link binned",                  // an import is a new campaign, with a new link
		"actions":      "told_id told round ended format", // worked out again
		"fights":       "last_id",                         // worked out again
		"pages":        "key",                             // worked out again, as are the next and the search's own tables
		"refs":         "campaign_id sort key item public",
		"pictures":     "unused_since",                                       // worked out again
		"declarations": "id campaign_id fight_id character number open body", // they belong to the old link's phones
		"claims":       "campaign_id character device",                       // they belong to the old link
		"guests":       "id campaign_id character fight_id member name",      // only claims need their ids
		"receipts":     "id key digest result",                               // the server's own, as are the next two
		"sessions":     "token_hash expires_at",
		"settings":     "name value",
	}
)

func TestEveryColumnIsExportedOrNamedAsLeftOut(t *testing.T) {
	var want []string
	for _, tables := range []map[string]string{dumped, leftOut} {
		for table, columns := range tables {
			for name := range strings.FieldsSeq(columns) {
				want = append(want, table+"."+name)
			}
		}
	}
	slices.Sort(want)
	d, err := Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = d.Close() }()
	var have []string
	if err := d.Read(t.Context(), func(tx *Tx) (err error) {
		have, err = all(tx, column[string], `
			SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%' AND t.name NOT LIKE '%_words%' ORDER BY 1`)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, have); diff != "" {
		t.Errorf("the schema has changed. Export each new column, or list it as left out:\n%s", diff)
	}
}
