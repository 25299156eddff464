package released

import (
	"net/http"
	"strconv"
	"strings"
)

func walkCampaigns(gm browser) {
	gm.post("/campaigns", "f.name", "", "f.system", "adnd").is(http.StatusUnprocessableEntity)
	campaign := gm.newCampaign("Fens", "adnd")
	gm.post(campaign+"/settings", "f.name", "Wolds", "f.rest_points", "3", "f.rest_hours", "8",
		"f.server_rolls", "false", "f.server_rolls", "true", "f.criticals", "true").goesTo(campaign + "/settings?saved")
	if hours := gm.page(campaign + "/settings").field("f.rest_hours"); hours != "8" {
		gm.t.Errorf("rest takes %s hours, want 8", hours)
	}
	gm.page(gm.newFight(campaign, "Any").path + "/scenario.json").shows(`"criticals": true`)
	gm.post(campaign+"/settings", "f.rest_hours", "0").is(http.StatusUnprocessableEntity)
	gm.page("/").shows("Wolds")

	gm.post(campaign + "/delete").goesTo("/")
	gm.page("/").lacks("Wolds")
	gm.page("/bin").shows("Wolds")
	gm.post(campaign + "/restore").goesTo("/")
	gm.page(campaign).shows("Wolds")
	gm.post(campaign + "/delete").goesTo("/")
	gm.post(campaign + "/purge").goesTo("/bin")
	gm.page("/bin").lacks("Wolds")
	gm.get(campaign).is(http.StatusNotFound)

	for _, system := range systems {
		if demo := (fight{gm, gm.post("/demos/" + system.id).location()}); len(demo.now()) < 2 {
			gm.t.Errorf("the demo of %s has nobody to fight", system.id)
		}
	}
}

func walkEncounters(gm browser) {
	campaign := gm.newCampaign("Encounters", "gurps")
	gm.post(campaign+"/fights", "f.name", "").is(http.StatusUnprocessableEntity)
	f := gm.newFight(campaign, "Alley")
	f.act("add", "f.name", "Thug", "f.side", "foes", "f.max_hp", "13")
	fight{gm, gm.post(f.path + "/copy").location()}.want("Thug", "hp", "13")
	gm.post(f.path+"/rename", "f.name", "Wharf").goesTo(campaign)
	gm.page(campaign).shows("Wharf")

	gm.page(campaign).lacks(f.path + "/unarchive")
	gm.post(f.path + "/archive").goesTo(campaign)
	if !strings.Contains(gm.page(campaign).body, f.path+"/unarchive") {
		gm.t.Error("the campaign's page offers no way back from the archive")
	}
	gm.post(f.path + "/unarchive").goesTo(campaign)
	gm.page(campaign).lacks(f.path + "/unarchive")

	gm.post(f.path + "/delete").goesTo(campaign)
	gm.page("/bin").shows("Wharf")
	gm.post(f.path + "/restore").goesTo(campaign)
	f.want("Thug", "hp", "13")
	gm.post(f.path + "/delete").goesTo(campaign)
	gm.post(f.path + "/purge").goesTo("/bin")
	gm.page("/bin").lacks("Wharf")
	gm.get(f.path).is(http.StatusNotFound)
}

func walkJournal(gm browser) {
	campaign := gm.newCampaign("Journals", "chaos")
	journal, shared := campaign+"/journal", gm.link(campaign)+"/journal"
	gm.post(journal, "f.title", "Empty").is(http.StatusUnprocessableEntity)
	written := gm.post(journal, "f.title", "Omen", "f.body", "A **red** moon", "f.day", "3", "f.time", "21:30")
	id := found(entryAnchor, written.location())
	entry, atEntry := journal+"/"+id, journal+"#entry-"+id
	gm.page(journal).shows("Omen", "A red moon", "Day 3", "21:30")
	gm.page(shared).lacks("Omen")

	revision := gm.page(entry).shows("A **red** moon").field("revision")
	gm.post(entry, "revision", revision, "f.title", "Omen", "f.body", "A blue moon").goesTo(atEntry)
	gm.post(entry, "revision", revision, "f.body", "A stale moon").is(http.StatusConflict)
	gm.post(entry + "/share").goesTo(atEntry)
	gm.page(shared).shows("A blue moon")
	gm.post(entry + "/unshare").goesTo(atEntry)
	gm.page(shared).lacks("moon")

	gm.post(entry + "/share").goesTo(atEntry)
	gm.post(entry + "/delete").goesTo(journal + "?deleted=" + id)
	gm.page(shared).lacks("moon")
	gm.post(entry + "/restore").goesTo(atEntry)
	gm.page(shared).shows("A blue moon")
	gm.post(entry + "/delete").location()
	gm.post(entry + "/purge").goesTo(journal)
	gm.post(entry + "/restore").is(http.StatusNotFound)
}

func walkBestiary(gm browser) {
	campaign, f := skirmish(gm)
	bestiary := campaign + "/bestiary"
	eel := bestiary + "/sheet?of=Bog+eel"
	gm.page(bestiary + "/sheet")
	gm.post(bestiary+"/sheet", "f.name", "Bog eel", "f.max_hp", "7", "f.ac", "6").goesTo(bestiary)
	version := gm.page(eel).field("version")
	edit := func(hp string) reply {
		return gm.post(bestiary+"/sheet", "of", "Bog eel", "version", version, "f.name", "Bog eel", "f.max_hp", hp)
	}
	edit("9").goesTo(bestiary)
	edit("11").is(http.StatusConflict)
	gm.page(bestiary + "?q=eel").shows("Bog eel").lacks("Goblin")

	gm.script().page(f.path + "/bestiary?f.q=eel").shows("Bog eel")
	f.send("/bestiary/add", "f.q", "2 bog eels", "f.side", "foes")
	f.want("Bog eel 2", "hp", "9")
	f.send("/bestiary/add", "creature", "Bog eel", "f.count", "1", "f.side", "foes", "f.hidden", "true")
	f.want("Bog eel 3", "hidden", "true")
	f.send("/bestiary/save", "f.member", "2", "f.name", "Cave ogre", "f.replace", "false")
	if hp := gm.page(bestiary + "/sheet?of=Cave+ogre").field("f.max_hp"); hp != "80" {
		gm.t.Errorf("the saved ogre has %s hit points, want 80", hp)
	}

	gm.post(bestiary, "delete", "Bog eel", "q", "eel").goesTo(bestiary + "?q=eel")
	gm.get(eel).is(http.StatusConflict)
	gm.post(bestiary, "undo", gm.page(bestiary).field("undo")).goesTo(bestiary)
	gm.page(eel)
	gm.post(bestiary, "redo", gm.page(bestiary).field("redo")).goesTo(bestiary)
	gm.get(eel).is(http.StatusConflict)
	gm.post(bestiary, "duplicate", "Cave ogre").goesTo(bestiary)
	gm.post(bestiary, "delete", "Cave ogre").goesTo(bestiary)
	gm.page(bestiary+"?q=cave+ogre").shows("Cave ogre", "Hit points 80")
}

func walkImports(gm browser) {
	campaign, f := skirmish(gm)
	page, into := campaign+"/import", strconv.Itoa(idIn(f.path))
	gm.page(page + "?into=" + into)
	gm.page(page+"/template.csv").hasType("text/csv").shows("Name,", "Hit points")

	file := []byte("name,hp,ac\nBandit,6,7\nCutpurse,4,8\n")
	preview := gm.upload(page, "files", "gang.csv", file, "into", "bestiary", "pasted", "name,hp\nFence,3\n")
	preview.is(http.StatusOK).shows("Bandit", "Cutpurse", "Fence")
	batch := preview.field("batch")
	gm.post(page+"/apply", "batch", batch, "into", "bestiary", "shown", "bestiary",
		"version", preview.field("version"), "take", "2").goesTo(campaign + "/bestiary")
	gm.page(campaign + "/bestiary").shows("Fence").lacks("Cutpurse")

	gm.post(page+"/apply", "batch", batch, "into", into, "shown", "bestiary").is(http.StatusConflict)
	preview = gm.post(page+"/preview", "batch", batch, "into", into, "side", "foes").is(http.StatusOK)
	gm.post(page+"/apply", "batch", batch, "into", into, "shown", into, "side", "foes",
		"version", preview.field("version"), "offered", "[0,1,2]", "take", "0", "take", "1").goesTo(f.path)
	f.want("Cutpurse", "hp", "4")
	f.want("Bandit", "side", "foes")
	f.want("Fence", "hp", "<nil>")
}

func walkCampaignFiles(gm browser) {
	campaign, _ := skirmish(gm)
	file := gm.page(campaign + "/export").hasType("application/gzip")
	gm.page("/import")
	gm.upload("/import", "file", "notes.txt", []byte("no campaign")).is(http.StatusUnprocessableEntity)
	preview := gm.upload("/import", "file", "campaign.stagger.gz", []byte(file.body)).is(http.StatusOK)
	copied := gm.post("/import/apply", "upload", preview.field("upload"), "f.name", "Second table").location()
	gm.page(copied).shows("Second table", "Cave mouth")
	gm.page(copied+"/roster.csv").wantCell("Mara", "In fight", "Cave mouth")
}

func walkPhones(gm browser) {
	campaign, f := skirmish(gm)
	link, phone := gm.link(campaign), gm.server.stranger(gm.t)
	phone.postOnly(link, "do", "claim", "character", "mara").is(http.StatusForbidden) // it has no cookie yet
	f.send("/table", "on", "false")
	phone.page(link).shows("Mara").lacks("Ogre")
	gm.page(campaign + "/preview?fight=" + strconv.Itoa(idIn(f.path))).shows("Ogre")
	f.send("/table", "on", "true")
	phone.page(link).shows("Who are you?", "Ogre").lacks("80/80")

	phone.postOnly(link, "do", "claim", "character", "mara").goesTo(link)
	phone.page(link).lacks("Who are you?")
	phone.script().postOnly(link, "do", "give_up", "character", "mara").is(http.StatusNoContent)
	phone.page(link).shows("Who are you?")
	phone.script().postOnly(link, "do", "claim", "character", "mara").is(http.StatusNoContent)
	phone.script().postOnly(link, "do", "claim", "character", "ogre").is(http.StatusConflict)
	phone.postOnly(link, "do", "juggle").is(http.StatusBadRequest)

	streams := []func() reply{
		phone.stream(link + "/stream"), phone.stream(link + "/table/stream"), gm.stream(campaign + "/preview/stream"),
	}
	for _, next := range streams {
		next().shows("40/40")
	}
	f.act("hit", "target", "1", "f.damage", "2")
	for _, next := range streams {
		next().shows("38/40")
	}
	phone.page(link+"/table").shows("Cave mouth", "38/40")
	gm.page(campaign + "/preview?as=mara").shows("38/40").lacks("Who are you?")

	gm.post(campaign+"/settings", "f.players_roll", "true").location()
	f.act("attack", "by", "1", "target", "2")
	answer := func(b browser, typed string) reply {
		return b.postOnly(link, "do", "answer", "question", phone.page(link).field("question"), "answer", typed)
	}
	answer(phone, "21").is(http.StatusUnprocessableEntity)
	answer(phone, "19").goesTo(link)
	answer(phone.script(), "6").is(http.StatusNoContent)
	f.want("Ogre", "hp", "74")

	f.act("map", "f.radius", "3")
	f.act("paint", "f.hexes", "[[0,2]]", "f.terrain", "label", "f.label", "Altar")
	phone.terrain(link, link+"/terrain").shows("Altar")
	gm.terrain(campaign+"/preview", campaign+"/preview/terrain").shows("Altar")

	gm.post(campaign+"/release", "character", "mara").goesTo(campaign + "/players")
	phone.page(link).shows("Who are you?")
}

func walkLinks(gm browser) {
	campaign, phone := gm.newCampaign("Links", "multiverser"), gm.server.stranger(gm.t)
	old := gm.link(campaign)
	phone.page(old + "/qr.svg").hasType("image/svg+xml")
	gm.post(campaign + "/link/revoke").goesTo(campaign + "/players")
	phone.get(old).is(http.StatusNotFound)
	gm.post(campaign + "/link").goesTo(campaign + "/players")
	phone.page(gm.link(campaign)).shows("Links")
	phone.get(old).is(http.StatusNotFound)
}
