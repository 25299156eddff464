package faults

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"stagger/internal/db"
	"stagger/internal/webtest"
)

var writeFixture = flag.Bool("write-fixture", false, "write testdata/format-N.db for the present format, unless it exists")

func fixturePath(format int) string { return fmt.Sprintf("testdata/format-%d.db", format) }

// fixtureSystems is spelled out, since a system added later is not in the older fixtures.
var fixtureSystems = []string{"adnd", "gurps", "chaos", "multiverser"}

// TestWriteFixture plays a little in each system, and keeps the backup. Every fixture holds the same story.
func TestWriteFixture(t *testing.T) {
	if !*writeFixture {
		if _, err := os.Stat(fixturePath(db.Format())); err != nil {
			t.Fatalf("the present format has no fixture; run go test ./faults -run WriteFixture -write-fixture: %v", err)
		}
		return
	}
	if _, err := os.Stat(fixturePath(db.Format())); err == nil {
		t.Fatal("this format has its fixture, and a fixture is never written again")
	}
	s := stopped(t)
	s.start()
	gm := s.GM()
	for _, id := range fixtureSystems {
		system, campaign := webtest.Systems.Find(id), gm.NewCampaign("Marches of "+id, id)
		ford, bridge := gm.NewFight(campaign, "Ford"), gm.NewFight(campaign, "Bridge")
		camp := gm.Camp(ford.Now().CampaignID)
		camp.Send("/dice", "on", "true").Want(http.StatusOK)
		camp.Act("add", "name", "Mära", "side", "party", "player", "true", system.MaxHP, "30")
		gm.Post(camp.CampaignPath("/journal"), "f.title", "Omen", "f.body", "A **red** moon", "f.shared", "true").Want(http.StatusOK)
		gm.Post(camp.CampaignPath("/bestiary/sheet"), "f.name", "Bog eel", "f."+system.MaxHP, "7").Want(http.StatusOK)
		for _, f := range []webtest.Fight{ford, bridge} {
			f.Send("/join").Want(http.StatusOK)
			f.Act("add", "name", "Orc", "side", "foes", system.MaxHP, "47")
			f.Act("begin")
			if f == ford {
				f.Act("edit", "target", "Mära", system.HP, "20")
				f.Act("effect", "target", "Mära", "name", "cursed", "lasts", "2", "unit", "days")
				f.Act("end")
				f.Act("bonus", "target", "Mära", "points", "75", "reason", "daring")
				f.Act("award")
				f.Post(f.Path("/report/loot"), "f.body", "40 gold pieces").Want(http.StatusOK)
			}
		}
		bridge.Act("map", "radius", "3")
		bridge.Act("paint", "hexes", "[[1,1]]", "terrain", "label", "label", "Toll house")
		bridge.Act("place", "target", "Mära", "to", "[0,0]")
		bridge.Act("edit", "target", "Orc", system.HP, "41")
		bridge.Phone("Mära")
		bridge.Send("/dice", "on", "false").Want(http.StatusOK)
		switch id {
		case "chaos":
			bridge.Act("hit", "target", "Mära", "damage", "4", "knockout_blow", "true")
		case "gurps":
			bridge.Act("hit", "target", "Mära", "damage", "19")
		default:
			bridge.Act("attack", "by", "Mära", "target", "Orc")
		}
		if bridge.Now().Pending == nil {
			t.Fatalf("no roll is waiting in %s: %s", id, bridge.Get(bridge.Path("")).Text("#log"))
		}
	}
	// The demos bring each system's full sheets, and its own state after a few blows.
	for _, id := range fixtureSystems {
		f := gm.Demo(id)
		f.Send("/dice", "on", "true").Want(http.StatusOK)
		for _, m := range f.Now().State.Members[:2] {
			f.Act("hit", "target", m.Who().Name, "damage", "5")
		}
		f.Act("end_round")
	}
	run(t, 0, "backup", "--data", s.data, fixturePath(db.Format()))
}

func TestEveryFixtureOpensWhole(t *testing.T) {
	t.Parallel()
	fixtures, err := filepath.Glob("testdata/format-*.db")
	if err != nil || len(fixtures) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			s := stopped(t)
			s.Check(os.MkdirAll(s.data, 0o700))
			s.Check(os.WriteFile(s.DBPath, read(t, fixture), 0o600))
			s.start()
			gm := s.GM()
			openEveryState(t, s, gm)
			for i, id := range fixtureSystems {
				// Each campaign made three fights: its camp, Ford and Bridge.
				wantFixtureStory(id, webtest.Fight{Client: gm, ID: int64(3*i + 2)}, webtest.Fight{Client: gm, ID: int64(3*i + 3)})
			}
		})
	}
}

func openEveryState(t *testing.T, s *server, gm *webtest.Client) {
	var last int64
	s.Check(rawDatabase(t, s.DBPath).QueryRow(`SELECT max(id) FROM actions`).Scan(&last))
	database, err := db.OpenAsIs(s.DBPath)
	s.Check(err)
	defer func() { s.Check(database.Close()) }()
	fights := map[int64]bool{}
	s.Check(database.Read(t.Context(), func(tx *db.Tx) error {
		for id := int64(1); id <= last; id++ {
			action, err := tx.Action(id)
			s.Check(err)
			f := webtest.Fight{Client: gm, ID: action.FightID}
			state, err := tx.State(f.Now().State.System, action)
			if err != nil || state.Round != action.Round || (state.Map != nil) != (action.MapID != 0) {
				t.Errorf("action %d (%s) does not load as it was stored: %v", id, action.Label, err)
			}
			if !fights[f.ID] {
				f.Get(f.Path("")).Want(http.StatusOK)
				f.Get(f.Path("/log")).Want(http.StatusOK)
			}
			fights[f.ID] = true
		}
		return nil
	}))
	if len(fights) != 5*len(fixtureSystems) {
		t.Errorf("%d fights were opened", len(fights))
	}
}

func wantFixtureStory(system string, ford, bridge webtest.Fight) {
	gm := ford.Client
	gm.Get("/").Shows(".listing", "Marches of "+system)
	gm.Get(ford.CampaignPath("/party")).Shows("#characters", "Mära", "20/30", "cursed", "75 XP", "in “Bridge”")
	gm.Get(ford.CampaignPath("/journal")).Shows(".journal", "Omen", "Ford", "40 gold pieces").Shows(".journal strong", "red")
	gm.Get(ford.CampaignPath("/bestiary")).Shows("#creatures", "Bog eel")
	gm.Get(ford.Path("/report")).Shows("main", "daring")
	gm.Get(address("GET /fights/:id/terrain", bridge, "")).Shows("body", "Toll house")
	gm.Stranger().Get(bridge.Link()).Shows("h1", "Bridge").Shows("body", "Mära")

	gm.Get(bridge.Path("")).Shows("#roster", "41/47").Shows(".question", "Mära")
	bridge.Send("/answer", "question", bridge.Question(), "rest", "true").Want(http.StatusOK).Lacks(`name="question"`)
	bridge.Send("/undo").Want(http.StatusOK).Shows("#roster", "41/47")
	bridge.Send("/undo").Want(http.StatusOK).Shows("#roster", "47/47")
	bridge.Send("/redo").Want(http.StatusOK).Shows("#roster", "41/47")
}
