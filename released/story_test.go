package released

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

var writeTo = flag.String("write-fixtures", "", "play the story with -binary, and keep its files in this new folder")

// A system is a rule system of the first release, with its name for hit points.
type system struct{ id, hp string }

var systems = []system{{"adnd", "hp"}, {"gurps", "hp"}, {"chaos", "hp"}, {"multiverser", "damage_value"}}

// undosKept is how far back from the Bridge's end the fixtures record what Undo gives.
const undosKept = 14

// TestTheStory is how the fixtures were made. It runs on the present binary too, since all its forms must still work.
func TestTheStory(t *testing.T) {
	t.Parallel()
	folder, data := *writeTo, t.TempDir()
	if folder == "" {
		folder = filepath.Join(t.TempDir(), "fixtures")
	}
	check(t, os.Mkdir(folder, 0o750)) // fails if it exists, so that no fixture is written again
	s := serve(t, data)
	gm := s.gm(t)
	var bridges []string
	for _, system := range systems {
		campaign := foundParty(gm, system)
		ford := playFord(gm, system, campaign)
		prepareTower(gm, system, campaign)
		bridge := playBridge(gm, system, campaign)
		keepFiles(gm, filepath.Join(folder, system.id), campaign, map[string]fight{"ford": ford, "bridge": bridge})
		bridges = append(bridges, bridge.path)
	}
	if *writeTo == "" {
		return
	}
	check(t, s.cmd.Process.Signal(syscall.SIGTERM))
	check(t, s.cmd.Wait())
	keep(t, filepath.Join(folder, "stagger.db.gz"), read(t, data, "stagger.db"))

	gm = serve(t, data).gm(t)
	for i, system := range systems {
		bridge := fight{gm, bridges[i]}
		bridge.cancel()
		var undone []states
		for range undosKept {
			bridge.send("/undo")
			undone = append(undone, bridge.now())
		}
		file, err := json.Marshal(undone)
		check(t, err)
		keep(t, filepath.Join(folder, system.id, "bridge.undone.json.gz"), file)
	}
}

func foundParty(gm browser, system system) (campaign string) {
	campaign = gm.newCampaign("Marches of "+system.id, system.id)
	gm.post(campaign+"/settings", "f.server_rolls", "true", "f.rest_points", "2").location()
	camp, maxHP := gm.camp(campaign), "f.max_"+system.hp
	camp.act("add", "f.name", "Mära", "f.side", "party", "f.player", "true", maxHP, "30")
	camp.act("add", "f.name", "Osric", "f.side", "party", "f.player", "true", maxHP, "28")
	camp.act("add", "f.name", "Ysolde", "f.side", "party", "f.player", "true", maxHP, "27")
	camp.act("add", "f.name", "Pip", "f.side", "party", "f.player", "true", maxHP, "26", "f.alias", "Shadow")
	camp.act("add", "f.name", "Tam", "f.side", "party", "f.player", "true", maxHP, "24")

	journal := campaign + "/journal"
	gm.post(journal, "f.title", "Omen", "f.body", "A **red** moon", "f.shared", "true").location()
	gm.post(journal, "f.title", "Plot", "f.body", "The ferryman is a spy", "f.day", "2", "f.time", "21:30").location()
	entry := found(entryAnchor, gm.post(journal, "f.title", "Scrap", "f.body", "Thrown away").location())
	gm.post(journal + "/" + entry + "/delete").location()

	bestiary := campaign + "/bestiary"
	gm.post(bestiary+"/sheet", "f.name", "Bog eel", maxHP, "7").location()
	version := gm.page(bestiary + "/sheet?of=Bog+eel").field("version")
	gm.post(bestiary+"/sheet", "of", "Bog eel", "version", version, "f.name", "Bog eel", maxHP, "9").location()
	gm.post(bestiary+"/sheet", "f.name", "Marsh hag", maxHP, "33").location()
	gm.post(bestiary, "delete", "Marsh hag").location()
	return campaign
}

// playFord ends with Mära on 20 hit points and cursed, Tam on 21, and the experience awarded.
func playFord(gm browser, system system, campaign string) fight {
	f := gm.newFight(campaign, "Ford")
	f.send("/join")
	f.act("add", "f.name", "Wolf", "f.side", "foes", "f.max_"+system.hp, "12")
	f.act("begin")
	f.act("hit", "by", f.id("Mära"), "target", f.id("Wolf"), "f.damage", "7")
	f.act("edit", "target", f.id("Mära"), "f."+system.hp, "20")
	f.act("edit", "target", f.id("Tam"), "f."+system.hp, "21")
	f.act("effect", "target", f.id("Mära"), "f.name", "cursed", "f.lasts", "2", "f.unit", "days")
	f.act("end_round")
	f.act("standing", "target", f.id("Wolf"), "f.as", "fled")
	f.act("end")
	f.submit("/report/bonus", "f.target", f.id("Mära"), "f.points", "75", "f.reason", "daring").location()
	f.submit("/report/award").location()
	f.submit("/report/loot", "f.body", "40 gold pieces", "f.shared", "true").location()
	return f
}

// prepareTower leaves a secret encounter, whose last action is undone and waits for Redo.
func prepareTower(gm browser, system system, campaign string) {
	f := gm.newFight(campaign, "Tower")
	f.send("/bestiary/add", "f.q", "2 bog eels", "f.side", "foes")
	f.act("add", "f.name", "Warlock", "f.side", "foes", "f.max_"+system.hp, "19")
	f.send("/undo")
}

// playBridge leaves a fight on the table, with everyone but Tam in it, and Mära's phone asked for a roll.
func playBridge(gm browser, system system, campaign string) fight {
	f, maxHP := gm.newFight(campaign, "Bridge"), "f.max_"+system.hp
	f.send("/join", "f.characters", "1", "f.characters", "2", "f.characters", "3", "f.characters", "4")
	f.act("add", "f.name", "Quill", "f.side", "party", "f.player", "true", maxHP, "22")
	f.act("add", "f.name", "Orc", "f.side", "foes", maxHP, "47")
	f.act("add", "f.name", "Lurker", "f.side", "foes", maxHP, "15", "f.hidden", "true")
	f.act("map", "f.radius", "3")
	f.act("paint", "f.hexes", "[[1,1]]", "f.terrain", "label", "f.label", "Toll house")
	f.act("paint", "f.hexes", "[[-2,0]]", "f.terrain", "label", "f.label", "Trapdoor", "f.secret", "true")
	f.act("paint", "f.hexes", "[[2,-2],[2,-1]]", "f.terrain", "wall")
	f.act("place", "target", f.id("Mära"), "f.to", "[0,0]")
	f.act("place", "target", f.id("Orc"), "f.to", "[1,0]")
	f.act("begin")
	f.send("/table", "on", "true")

	link := gm.link(campaign)
	claim := func(device, character string) {
		gm.server.phone(gm.t, device).postOnly(link, "do", "claim", "character", character).goesTo(link)
	}
	claim("phone-of-osric", "osric")
	f.act("edit", "target", f.id("Osric"), "f.name", "Sir Osric", "f."+system.hp, "25")
	f.act("edit", "target", f.id("Ysolde"), "f.name", "Dame Ysolde", "f."+system.hp, "23")
	claim("phone-of-ysolde", "dame ysolde")
	if *writeTo != "" {
		claim("phone-of-a-latecomer", "ysolde") // a fault of the first release, which its data can hold
	}
	claim("phone-of-mara", "mara")
	claim("phone-of-pip", "shadow")
	claim("phone-of-quill", "quill")
	claim("phone-of-tam", "tam")

	f.act("hit", "by", f.id("Quill"), "target", f.id("Orc"), "f.damage", "1")
	f.send("/undo")
	f.act("hit", "by", f.id("Mära"), "target", f.id("Orc"), "f.damage", "2")
	mistake := f.lastAction()
	f.act("end_round")
	f.act("note", "f.text", "The planks creak", "f.public", "true")
	f.send(mistake, "f.damage", "3")
	f.act("heal", "target", f.id("Orc"), "f.amount", "1")

	gm.post(campaign+"/settings", "f.players_roll", "true").location()
	switch system.id {
	case "chaos":
		f.act("hit", "target", f.id("Mära"), "f.damage", "4", "f.knockout_blow", "true")
	case "gurps":
		f.act("hit", "target", f.id("Mära"), "f.damage", "19")
	default:
		f.act("attack", "by", f.id("Mära"), "target", f.id("Orc"), "anyway", "true")
	}
	gm.server.phone(gm.t, "phone-of-mara").page(link).field("question")
	return f
}

func keepFiles(gm browser, folder, campaign string, fights map[string]fight) {
	t := gm.t
	check(t, os.Mkdir(folder, 0o750))
	keep(t, filepath.Join(folder, "link.txt"), []byte(gm.link(campaign)))
	keep(t, filepath.Join(folder, "roster.csv"), []byte(gm.page(campaign+"/roster.csv").body))
	keep(t, filepath.Join(folder, "ledger.csv"), []byte(gm.page(campaign+"/ledger.csv").body))
	export := []byte(gm.page(campaign + "/export").body)
	check(t, os.WriteFile(filepath.Join(folder, "campaign.stagger.gz"), export, 0o600))
	for name, f := range fights {
		scenario := filepath.Join(folder, name+".json")
		keep(t, scenario, []byte(gm.page(f.path+"/scenario.json").body))
		keep(t, filepath.Join(folder, name+".replay.json.gz"), run(t, "replay", "--json", scenario))
	}
}

// keep writes a file, compressed if its name ends in .gz.
func keep(t *testing.T, path string, data []byte) {
	t.Helper()
	if filepath.Ext(path) == ".gz" {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write(data)
		check(t, err)
		check(t, packer.Close())
		data = packed.Bytes()
	}
	check(t, os.WriteFile(path, data, 0o600))
}
