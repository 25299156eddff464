package campaignfile_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/fight"
	"stagger/internal/app/transfer"
	"stagger/internal/rules"
	"stagger/internal/webtest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// The fixture was written by the first release. It is never made again: each new format adds its own.
var (
	version1 = must(os.ReadFile("testdata/version1.stagger.gz"))
	text1    = unpack(version1)
)

func unpack(file []byte) string {
	return string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file))))))
}

func pack(text string) []byte {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(io.WriteString(w, text))
	must(0, w.Close())
	return packed.Bytes()
}

func TestAFileOfVersion1Opens(t *testing.T) {
	gm := webtest.Start(t).GM()
	gm.PreviewCampaign(version1).Want(http.StatusOK).
		Shows("#contents", "The Marches", "Day 4, 00:00", "Mara and Osric", "2 encounters and 1 map", "22 actions", "2 entries", "1 sheet").
		Shows("#fights", "Bridge", "waiting for a roll", "on the table", "Ford", "ended")
	id := gm.ImportCampaign(version1)
	path := fmt.Sprintf("/campaigns/%d", id)
	gm.Get(path+"/party").Shows("#characters", "Mara", "20/30", "520 XP", "50 XP", "Bridge")
	gm.Get(path+"/journal").Shows("main", "Ford", "a silver torc", "The miller lies.")
	gm.Get(path+"/bestiary").Shows("main", "Ford ogre")

	bridge := webtest.Fight{Client: gm, ID: must(gm.App.Campaign(t.Context(), id)).OnTable}
	bridge.Phone("Mara").Get(bridge.Link()).Shows("main", "Troll is hurt.").Lacks("33")
	if board := bridge.Now().State.Map; board.Radius() != 3 || board.Cell([2]int{1, 0}).Terrain != "water" {
		t.Errorf("the map is %s", rules.Encode(board))
	}
	bridge.WantState("Troll", "hp", "33")
	bridge.Check(fight.Answer(t.Context(), gm.App, app.IdempotencyKey{}, bridge.ID, fight.Reply{Question: bridge.Question(), Cancel: true}))
	bridge.Send("/redo").Want(http.StatusOK)
	bridge.WantState("Troll", "hp", "31")
	bridge.Act("end")
	gm.Get(path+"/party").Shows("#characters", "20/30")
}

func TestAFileOfVersion2BringsItsPowersAndTheirUndo(t *testing.T) {
	gm := webtest.Start(t).GM()
	powers := fmt.Sprintf("/campaigns/%d/powers", gm.ImportCampaign(must(os.ReadFile("testdata/version2.stagger.gz"))))
	gm.Get(powers).Shows("main", "weir venom", "1d4 damage a round for 4 rounds").Shows("#undo", "Delete: marsh fever")
}

func TestAFileOfVersion3BringsItsPagesTreasureAndPictures(t *testing.T) {
	gm := webtest.Start(t).GM()
	id := gm.ImportCampaign(must(os.ReadFile("testdata/version3.stagger.gz")))
	f := webtest.Fight{Client: gm, ID: must(gm.App.Campaign(t.Context(), id)).OnTable}
	gm.Get(f.CampaignPath("")).Shows("#today", "14 Sowing 311").Shows(".reminder", "Warden Ilse").Shows("#recap", "Session 1")
	gm.Get(f.CampaignPath("/treasure")).Shows("#holder-0", "brass key").Shows("#history", "Split 3 ways")
	gm.Get(f.CampaignPath("/search?q=heron")).Shows(".results", "The brass key")
	gm.Get(f.Path("/room")).Shows("main", "The crossing", "garnets ×3")
	gm.Get(f.CampaignPath("/pictures/" + f.Member("Wren").Who().Portrait)).Want(http.StatusOK)
	if state := f.Now().State; state.Fog == nil {
		t.Error("the fog is lost")
	}
	if tiles := gm.Export(id); !strings.Contains(unpack(tiles), `"use":"map","width":400`) {
		t.Error("the map's picture is lost")
	}
}

func TestAFileThatWasUnpackedOrResavedGivesTheSameCampaign(t *testing.T) {
	gm := webtest.Start(t).GM()
	want := gm.Export(gm.ImportCampaign(version1))
	for name, text := range map[string]string{
		"unpacked":         text1,
		"byte order mark":  "\ufeff" + text1,
		"CRLF, with gaps":  strings.ReplaceAll(text1, "\n", "\r\n\r\n"),
		"no final newline": strings.TrimSpace(text1),
		"UTF-16":           must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text1)),
	} {
		if !slices.Equal(gm.Export(gm.ImportCampaign([]byte(text))), want) {
			t.Errorf("%s gives another campaign", name)
		}
	}
}

// edited is the fixture with a change to one line.
func edited(line int, old, with string) string {
	lines := strings.Split(text1, "\n")
	if !strings.Contains(lines[line-1], old) {
		panic(fmt.Sprintf("line %d lacks %s", line, old))
	}
	lines[line-1] = strings.Replace(lines[line-1], old, with, 1)
	return strings.Join(lines, "\n")
}

func without(line int) string {
	return strings.Join(slices.Delete(strings.Split(text1, "\n"), line-1, line), "\n")
}

type badFile struct{ file, want string }

func badFiles() []badFile {
	flipped := slices.Clone(version1)
	flipped[len(flipped)-6] ^= 1
	return []badFile{
		{"", "is empty"},
		{"\x89PNG\x00", "not a campaign file"},
		{"SQLite format 3\x00", "database backup"},
		{string(pack("SQLite format 3\x00")), "database backup"},
		{"PK\x03\x04", "ZIP archive"},
		{string(webtest.Systems[0].Demo), "stagger replay"},
		{"Name,HP\nMara,30\n", "Import tab"},
		{`{"version":5,"total_points":100}`, "character sheet"},
		{edited(1, ",", ",\n"), "edited or reformatted"},
		{"[" + text1, "edited or reformatted"},
		{edited(1, `"version":1`, `"version":99,"more":true`), "in format 99, and this release reads up to 3"},

		{string(version1[:5]), "cut short"},
		{string(version1[:len(version1)/2]), "cut short"},
		{string(version1[:len(version1)-3]), "cut short"},
		{text1[:len(text1)/2], "cut short"},
		{without(41), "cut short, at line 40"},
		{text1[:len(text1)-4], "cut short, at line 41"},
		{string(flipped), "damaged"},
		{without(38), "should hold 39 records, and holds 38"},
		{text1 + text1, "Line 42: something follows"},

		{edited(2, `"adnd"`, `"traveller"`), "Line 2, the campaign: it uses the rule system “traveller”"},
		{edited(2, `"round_seconds":12`, `"round_seconds":0`), "Line 2, the campaign: its options"},
		{edited(2, `"settings":{}`, `"settings":{"rest_hours":0}`), "its settings"},
		{edited(2, `"on_table":3`, `"on_table":1`), "fight 1 on the table"},
		{without(2), "Line 2: the campaign's own record must come first"},
		{edited(38, `"title"`, `"tilte"`), `Line 38: it cannot be read (json: unknown field "tilte")`},
		{edited(38, `259212`, `"noon"`), "Line 38: “entry.at” cannot be a JSON string"},
		{edited(38, `Rumour`, "\xff"), "Line 38: it is not UTF-8"},
		{edited(38, `{"entry"`, `{"map":{},"entry"`), "exactly one record"},
		{edited(38, `{"entry"`, `{"map":null,"entry"`), "exactly one record"},

		{edited(16, `"parent":5`, `"parent":7`), "Line 16, action 6 of “Ford”: its parent is 7"},
		{edited(16, `"parent":5`, `"parent":0`), "its parent is 0"},
		{edited(16, `"undo":5`, `"undo":6`), "goes in a circle"},
		{edited(31, `"redo":9`, `"redo":2`), "its Redo leads to 2"},
		{edited(31, `"redo":9`, `"redo":10`), "Line 21, “Bridge”: a Redo leads past"},
		{edited(32, `"undo":8`, `"undo":7`), "but its Undo leads to 7"},
		{edited(31, `"map":2`, `"map":3`), "links to map 3"},
		{without(16), "action 6 should come here"},
		{edited(10, `"head":10`, `"head":11`), "Line 10, “Ford”: it stands at action 11"},
		{edited(10, `"head"`, `"camp":true,"head"`), "one camp"},
		{strings.Replace(without(33), `"records":39`, `"records":38`, 1), "Line 21, “Bridge”: it has character 1 of the party, and no hold"},
		{edited(33, `"fight":3`, `"fight":2`), "fight 2 does not have character 1"},
		{edited(35, `"fight":2`, `"fight":3`), "is not over"},
		{edited(35, `"camp_action":4`, `"camp_action":1`), "action 1 between fights"},
		{edited(35, `\"max_hp\":30`, `\"max_hp\":0`), "the end of “Ford”: character 1"},
		{edited(37, `"fight":2`, `"fight":9`), "links to fight 9"},
		{edited(39, `"max_hp":40`, `"max_hp":"lots"`), "Line 39, the bestiary: “ford ogre”"},

		{edited(17, `"members":[`, `"members":[`+strings.Repeat("{},", 300)), "more than 300 combatants"},
		{edited(17, `"hp":17`, `"hp":"x"`), "action 7 of “Ford”: its state does not load"},
		{edited(17, `"rate":1`, `"rate":-1`), "combatant 1, “Mara”: its wounds"},
		{edited(17, `"id":2`, `"id":1`), "combatant 2, “Osric”: its id"},
		{edited(17, `"sides":["party","foes"]`, `"sides":[]`), "its side is not one of the fight's"},
		{edited(31, `"at":[0,1]`, `"at":[0,9]`), "stands off the map"},
		{edited(22, `"radius":3`, `"radius":99999`), "Line 22, a map of “Bridge”: its radius"},

		{edited(38, `259212`, strings.Repeat("[", 40)), "nested more than 32 deep"},
		{edited(38, `259212`, strings.Repeat("9", 16)), "more than 15 digits"},
	}
}

func TestABadFileIsRefusedWithItsCauseAndPlace(t *testing.T) {
	wantRefused(t, badFiles())
}

func wantRefused(t *testing.T, files []badFile) {
	t.Helper()
	gm := webtest.Start(t).GM()
	for _, bad := range files {
		page := gm.PreviewCampaign([]byte(bad.file))
		if message := page.Text("[role=alert]"); page.Status != http.StatusUnprocessableEntity || !strings.Contains(message, bad.want) {
			t.Errorf("status %d, %q, want %q", page.Status, message, bad.want)
		}
	}
	if left := must(campaigns.List(t.Context(), gm.App)); len(left) != 0 {
		t.Errorf("%d campaigns were stored", len(left))
	}
}

// Whatever passes the check must import, and then export as a file that passes too.
func FuzzImport(f *testing.F) {
	f.Add(version1)
	f.Add([]byte(text1))
	for _, bad := range badFiles() {
		f.Add([]byte(bad.file))
	}
	a := webtest.Start(f).App
	f.Fuzz(func(t *testing.T, file []byte) {
		var uploads transfer.Uploads
		upload, err := uploads.Check(t.Context(), a, bytes.NewReader(file))
		if _, refused := errors.AsType[*rules.Refusal](err); refused {
			return
		}
		var again bytes.Buffer
		id := must(uploads.Import(t.Context(), a, app.IdempotencyKey{}, must(upload, err).Token, "Fuzzed"))
		if err := transfer.Export(t.Context(), a, id, &again); err != nil {
			t.Fatal(err)
		}
		must(uploads.Check(t.Context(), a, &again))
	})
}
