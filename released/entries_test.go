package released

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "modernc.org/sqlite"
)

// The first release had no secrets, so its players read all of this, in an entry and in loot alike.
const withMarks = "Ale is 50%% off, or `99%%%` for monks.\n\n[!secret] is carved on the door."

func (s story) wantMarksAsTyped() {
	for _, path := range []string{s.campaign + "/journal", s.link(s.campaign) + "/journal"} {
		s.page(path).shows("Ale is 50%% off, or 99%%% for monks.", "`99%%%` for monks.", "[!secret] is carved on the door.").lacks(`\`)
	}
}

func TestWhatLooksLikeASecretInAStoredEntryIsStillText(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	path := filepath.Join(data, "stagger.db")
	check(t, os.WriteFile(path, unpacked(t, "testdata", "stagger.db.gz"), 0o600))
	stored, err := sql.Open("sqlite", path)
	check(t, err)
	_, err = stored.ExecContext(t.Context(), `UPDATE journal SET body = ?, shared = 1 WHERE kind != 'fight'`, withMarks)
	check(t, err)
	check(t, stored.Close())

	s := storyAt(serve(t, data).gm(t), systems[0], "/campaigns/1")
	s.wantMarksAsTyped()
	s.imported(s.page(s.campaign + "/export").body).wantMarksAsTyped()
}

func TestAnEntryInAReleasedFileComesInAsTypedAtAnyLength(t *testing.T) {
	t.Parallel()
	s := story{browser: serve(t, t.TempDir()).gm(t), system: systems[0]}
	s.imported(s.fileWithEntries("Omen", withMarks)).wantMarksAsTyped()

	title, long := strings.Repeat("A long title. ", 10), "Once. "+strings.Repeat("And then. ", 45_000)+"The end."
	s = s.imported(s.fileWithEntries(title, long))
	s.page(s.campaign+"/journal").shows(title, long)
	s = s.imported(s.page(s.campaign + "/export").body)
	s.page(s.link(s.campaign)+"/journal").shows(title, long)
}

// fileWithEntries is the released campaign file, with all its writing replaced and shared.
func (s story) fileWithEntries(title, body string) string {
	var file bytes.Buffer
	for line := range bytes.Lines(unpacked(s.t, "testdata", s.system.id, "campaign.stagger.gz")) {
		var record struct {
			Entry map[string]any `json:"entry"`
		}
		check(s.t, json.Unmarshal(line, &record))
		if e := record.Entry; e == nil || e["kind"] == "fight" {
			file.Write(line)
			continue
		}
		record.Entry["title"], record.Entry["body"], record.Entry["shared"] = title, body, true
		check(s.t, json.NewEncoder(&file).Encode(record))
	}
	return file.String()
}

func (s story) imported(file string) story {
	preview := s.upload("/import", "file", "campaign.stagger.gz", []byte(file)).is(http.StatusOK)
	done := s.post("/import/apply", "upload", preview.field("upload"), "f.name", preview.field("f.name"))
	return storyAt(s.browser, s.system, done.location())
}
