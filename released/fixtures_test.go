package released

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func unpacked(t *testing.T, path ...string) []byte {
	t.Helper()
	packed, err := gzip.NewReader(bytes.NewReader(read(t, path...)))
	check(t, err)
	data, err := io.ReadAll(packed)
	check(t, err)
	return data
}

// wantStates allows keys that the first release did not have.
func wantStates(t *testing.T, where string, have, want states) {
	t.Helper()
	known := states{}
	for name, state := range have {
		known[name] = map[string]any{}
		for key := range want[name] {
			if value, ok := state[key]; ok {
				known[name][key] = value
			}
		}
	}
	if diff := cmp.Diff(want, known); len(want)+len(known) > 0 && diff != "" {
		t.Errorf("%s (-released +now):\n%s", where, diff)
	}
}

// wantRows allows columns that the first release did not have.
func wantRows(t *testing.T, file reply, released []byte) {
	t.Helper()
	have, want := file.rows(), reply{t: t, body: string(released)}.rows()
	if len(have) != len(want) {
		t.Fatalf("%s has %d rows, want %d", file.request, len(have), len(want))
	}
	for i, row := range want {
		for heading, cell := range row {
			if have[i][heading] != cell {
				t.Errorf("%s, row %d: %s is %q, want %q", file.request, i+1, heading, have[i][heading], cell)
			}
		}
	}
}

// savedEnd is the state in which the first release left a fight.
func savedEnd(t *testing.T, system system, name string) states {
	t.Helper()
	var file struct{ Steps []struct{ Expect states } }
	check(t, json.Unmarshal(read(t, "testdata", system.id, name+".json"), &file))
	return file.Steps[len(file.Steps)-1].Expect
}

func TestEveryScenarioReplaysToTheReleasedStates(t *testing.T) {
	t.Parallel()
	type replay struct {
		Steps []struct {
			Outcome     string
			Unused, Log []string
			State       states
		}
	}
	for _, system := range systems {
		for _, name := range []string{"ford", "bridge"} {
			path := filepath.Join("testdata", system.id, name)
			var have, want replay
			check(t, json.Unmarshal(run(t, "replay", "--json", path+".json"), &have))
			check(t, json.Unmarshal(unpacked(t, path+".replay.json.gz"), &want))
			if len(have.Steps) != len(want.Steps) || len(want.Steps) == 0 {
				t.Fatalf("%s replays in %d steps, want %d", path, len(have.Steps), len(want.Steps))
			}
			for i, step := range have.Steps {
				where := fmt.Sprintf("%s, step %d", path, i+1)
				lostItsLog := len(step.Log) == 0 && len(want.Steps[i].Log) > 0
				if step.Outcome != "done" || len(step.Unused) > 0 || lostItsLog {
					t.Errorf("%s is %s, leaves %v unused and logs %q", where, step.Outcome, step.Unused, step.Log)
				}
				wantStates(t, where, step.State, want.Steps[i].State)
			}
		}
	}
}

// story is one system's campaign from the fixtures, on a running server.
type story struct {
	browser
	system                    system
	campaign                  string
	camp, ford, tower, bridge fight
}

// storyAt finds the campaign's fights, which have ids in a row.
func storyAt(gm browser, system system, campaign string) story {
	camp := gm.camp(campaign)
	after := func(n int) fight { return fight{gm, fmt.Sprintf("/fights/%d", idIn(camp.path)+n)} }
	return story{gm, system, campaign, camp, after(1), after(2), after(3)}
}

// eachStored opens a new copy of the released database, and visits each system's campaign.
func eachStored(t *testing.T, visit func(s story)) {
	t.Parallel()
	data := t.TempDir()
	check(t, os.WriteFile(filepath.Join(data, "stagger.db"), unpacked(t, "testdata", "stagger.db.gz"), 0o600))
	gm := serve(t, data).gm(t)
	for i, system := range systems {
		t.Run(system.id, func(t *testing.T) {
			gm.t = t
			visit(storyAt(gm, system, fmt.Sprintf("/campaigns/%d", i+1)))
		})
	}
}

func (s story) savedLink() string { return string(read(s.t, "testdata", s.system.id, "link.txt")) }

func (s story) wantWhole() {
	t, campaign := s.t, s.campaign
	s.page("/").shows("Marches of " + s.system.id)
	s.page(campaign).shows("Ford", "Tower", "Bridge")
	s.page(campaign+"/party").shows("Mära", "20/30", "cursed", "Sir Osric", "25/28", "Tam", "21/24")
	s.page(campaign+"/journal").shows("Omen", "A red moon", "The ferryman is a spy", "21:30", "40 gold pieces")
	s.page(campaign + "/bestiary").shows("Bog eel")
	s.get(campaign + "/bestiary/sheet?of=Marsh+hag").is(http.StatusConflict)
	if hp := s.page(campaign + "/bestiary/sheet?of=Bog+eel").field("f.max_" + s.system.hp); hp != "9" {
		t.Errorf("the bog eel has %s hit points, want 9", hp)
	}
	if points := s.page(campaign + "/settings").field("f.rest_points"); points != "2" {
		t.Errorf("rest heals %s points, want 2", points)
	}
	wantRows(t, s.page(campaign+"/roster.csv"), read(t, "testdata", s.system.id, "roster.csv"))
	wantRows(t, s.page(campaign+"/ledger.csv"), read(t, "testdata", s.system.id, "ledger.csv"))
	for _, tail := range []string{"/players", "/preview", "/import", "/export"} {
		s.page(campaign + tail)
	}

	s.page(s.camp.path).shows("Tam", "21/24")
	s.page(s.ford.path+"/report").shows("daring", "40 gold pieces")
	s.page(s.tower.path).shows("Bog eel")
	s.page(s.bridge.path).shows("Orc", "45/47", "Lurker", "Quill")
	s.page(s.bridge.path+"/log").shows("The planks creak", "corrected")
	s.terrain(s.bridge.path, s.bridge.path+"/terrain").shows("Toll house", "Trapdoor")
	for _, f := range []fight{s.ford, s.tower, s.bridge} {
		for _, tail := range []string{"", "/log", "/report", "/forecast", "/ledger.csv"} {
			s.page(f.path + tail)
		}
	}
	wantStates(t, "the Ford", s.ford.now(), savedEnd(t, s.system, "ford"))
	wantStates(t, "the Bridge", s.bridge.now(), savedEnd(t, s.system, "bridge"))
}

// wantHistory goes back through the Bridge's correction, and forward again.
func (s story) wantHistory() {
	var undone []states
	check(s.t, json.Unmarshal(unpacked(s.t, "testdata", s.system.id, "bridge.undone.json.gz"), &undone))
	s.bridge.cancel()
	for i, want := range undone {
		s.bridge.send("/undo")
		wantStates(s.t, fmt.Sprintf("after undo %d", i+1), s.bridge.now(), want)
	}
	for range undosKept {
		s.bridge.send("/redo")
	}
	wantStates(s.t, "after redoing it all", s.bridge.now(), savedEnd(s.t, s.system, "bridge"))

	s.tower.send("/redo")
	s.tower.want("Warlock", s.system.hp, "19")
	s.post(s.campaign+"/bestiary", "undo", s.page(s.campaign+"/bestiary").field("undo")).location()
	s.page(s.campaign + "/bestiary/sheet?of=Marsh+hag")
}

func TestTheReleasedDatabaseOpensWhole(t *testing.T) { eachStored(t, story.wantWhole) }

func TestTheReleasedHistoryIsUndoneAndRedone(t *testing.T) { eachStored(t, story.wantHistory) }

func TestEveryReleasedCampaignFileImports(t *testing.T) {
	t.Parallel()
	gm := serve(t, t.TempDir()).gm(t)
	for _, system := range systems {
		t.Run(system.id, func(t *testing.T) {
			gm.t = t
			file := read(t, "testdata", system.id, "campaign.stagger.gz")
			preview := gm.upload("/import", "file", "campaign.stagger.gz", file).is(http.StatusOK)
			done := gm.post("/import/apply", "upload", preview.field("upload"), "f.name", preview.field("f.name"))
			s := storyAt(gm, system, done.location())
			s.wantWhole()
			s.wantHistory()
		})
	}
}

// A claim is a phone of the fixtures, and what its own card must show.
type claim struct {
	device  string
	key     string // the character, as the released forms name it
	name    string
	numbers string
}

// A seventh phone, phone-of-a-latecomer, took Ysolde under her old name. It must not displace her owner.
var claims = []claim{
	{"phone-of-tam", "tam", "Tam", "21/24"},               // at home
	{"phone-of-mara", "mara", "Mära", "20/30"},            // in the fight
	{"phone-of-pip", "shadow", "Shadow", "26/26"},         // in the fight, under an alias
	{"phone-of-quill", "quill", "Quill", "22/22"},         // typed into the fight, and not in the party
	{"phone-of-ysolde", "dame ysolde", "Ysolde", "23/27"}, // renamed in the fight, and then claimed
	{"phone-of-osric", "sir osric", "Osric", "25/28"},     // claimed, and then renamed in the fight
}

var (
	anyCharacter = regexp.MustCompile(`(Tam|Mära|Shadow|Quill|Ysolde|Osric)`)
	anyNumbers   = regexp.MustCompile(`(\d+/(?:24|30|26|22|27|28))`)
)

// wantOwnCard relies on a phone's own card coming first.
func wantOwnCard(page reply, c claim) {
	page.t.Helper()
	text := squeeze(page.lacks("Who are you?").text())
	if found(anyCharacter, text) != c.name || found(anyNumbers, text) != c.numbers {
		page.t.Errorf("%s does not start with %s on %s: %.400s", c.device, c.name, c.numbers, page.text())
	}
}

func TestEachReleasedPhoneKeepsItsOwnCard(t *testing.T) {
	eachStored(t, func(s story) {
		link, newcomer := s.savedLink(), s.server.phone(s.t, "a-new-phone")
		newcomer.page(link).shows("Who are you?", "Bridge", "The planks creak")
		newcomer.page(link+"/journal").shows("A red moon", "40 gold pieces").lacks("ferryman", "Thrown away")
		newcomer.terrain(link, link+"/terrain").shows("Toll house").lacks("Trapdoor")
		s.server.phone(s.t, "phone-of-a-latecomer").page(link)
		for _, c := range claims {
			wantOwnCard(s.server.phone(s.t, c.device).page(link).lacks("Lurker", "Tower", ">Pip<"), c)
			newcomer.postOnly(link, "do", "claim", "character", c.key).is(http.StatusConflict)
			newcomer.postOnly(link, "do", "give_up", "character", c.key).is(http.StatusForbidden)
		}
		for _, c := range claims {
			phone := s.server.phone(s.t, c.device)
			phone.postOnly(link, "do", "give_up", "character", c.key).goesTo(link)
			phone.page(link).shows("Who are you?")
		}
	})
}

func TestTheReleasedWaitingRollIsAnsweredFromItsPhone(t *testing.T) {
	eachStored(t, func(s story) {
		link, mara, pip := s.savedLink(), s.server.phone(s.t, "phone-of-mara"), s.server.phone(s.t, "phone-of-pip")
		question := mara.page(link).field("question")
		pip.page(link).lacks(question)
		pip.postOnly(link, "do", "answer", "question", question, "answer", "11").is(http.StatusForbidden)
		mara.postOnly(link, "do", "answer", "question", question, "answer", "11").goesTo(link)
		s.bridge.rollTheRest()

		var file struct {
			Steps []struct{ Rolls json.RawMessage }
		}
		check(s.t, json.Unmarshal([]byte(s.page(s.bridge.path+"/scenario.json").body), &file))
		if rolls := file.Steps[len(file.Steps)-1].Rolls; !regexp.MustCompile(`\b11\b`).Match(rolls) {
			s.t.Errorf("the last step's rolls are %s, without the phone's 11", rolls)
		}
		s.bridge.send("/undo")
		wantStates(s.t, "after undoing it", s.bridge.now(), savedEnd(s.t, s.system, "bridge"))
	})
}
