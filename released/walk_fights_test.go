package released

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
)

// skirmish is a begun AD&D fight, in which Mara (id 1, of the party) faces an ogre (id 2).
func skirmish(gm browser) (campaign string, f fight) {
	campaign = gm.newCampaign("Skirmishes", "adnd")
	gm.camp(campaign).act("add", "f.name", "Mara", "f.side", "party", "f.max_hp", "40",
		"f.class", "fighter", "f.level", "3", "f.attacks.0.name", "sword", "f.attacks.0.damage", "1d8")
	f = gm.newFight(campaign, "Cave mouth")
	f.send("/join")
	f.act("add", "f.name", "Ogre", "f.side", "foes", "f.max_hp", "80", "f.ac", "5")
	f.act("begin")
	return campaign, f
}

func walkSteps(gm browser) {
	_, f := skirmish(gm)
	gm.page(f.path+"?by=1&target=2&tab=hit").shows("Cave mouth", "Mara", "Ogre")
	gm.script().page(f.path).shows("Ogre")
	next := gm.stream(f.path + "/stream")
	before := next().body

	hit := []string{"do", "hit", "by", "1", "target", "2", "f.damage", "5", "revision", f.revision()}
	once := append([]string{"csrf", gm.session().CSRF, "key", "the first hit"}, hit...)
	gm.script().postOnly(f.path+"/act", once...).is(http.StatusOK).shows("75/80")
	gm.script().postOnly(f.path+"/act", once...).is(http.StatusOK)
	gm.script().post(f.path+"/act", hit...).is(http.StatusConflict)
	f.want("Ogre", "hp", "75")
	if next().body == before {
		gm.t.Error("the fight's stream did not tell of the hit")
	}
	f.submit("/act", "do", "heal", "target", "2", "f.amount", "1").is(http.StatusOK)
	f.want("Ogre", "hp", "76")
	f.send("/undo")
	f.want("Ogre", "hp", "75")
	f.send("/redo")
	f.want("Ogre", "hp", "76")
	f.try("/act", "do", "hit", "target", "2", "f.damage", "much").is(http.StatusUnprocessableEntity)
	f.try("/act", "do", "juggle").is(http.StatusBadRequest)

	f.act("add", "f.name", "2 rats", "f.side", "foes", "f.max_hp", "30")
	f.act("hit", "target", "3", "target", "4", "f.damage", "4", "f.half", "4")
	f.want("Rat 1", "hp", "26")
	f.want("Rat 2", "hp", "28")

	// A sheet saves only what differs from what it was opened with.
	sheet := gm.script().page(f.path + "/dialogs/edit?target=2")
	gm.script().post(f.path+"/act", "do", "edit", "dialog", "edit", "drawn", f.revision(), "f.target", "2",
		"was", sheet.field("was"), "f.name", "Old ogre", "f.hp", "76").is(http.StatusOK)
	f.want("Old ogre", "hp", "76")
	for _, name := range []string{"add", "keys", "start", "step?do=note", "map", "party", "bestiary", "share"} {
		if dialog := gm.script().page(f.path + "/dialogs/" + name); dialog.text() == "" {
			gm.t.Errorf("the dialog %s is empty", name)
		}
	}
	gm.script().get(f.path + "/dialogs/edit?target=99").is(http.StatusGone)

	f.act("condition", "target", "1", "f.add", "asleep")
	f.try("/act", "do", "attack", "by", "1", "target", "2").is(http.StatusUnprocessableEntity)
	f.act("attack", "by", "1", "target", "2", "anyway", "true")
	f.cancel()

	f.act("note", "f.text", "Earlier words")
	from := strings.TrimPrefix(f.lastAction(), "/actions/")
	f.act("note", "f.text", "Later words")
	gm.page(f.path+"/log").shows("Earlier words", "Later words")
	older := gm.page(f.path + "/log?from=" + from).shows("Earlier words")
	if strings.Contains(older.text(), "Later words") {
		gm.t.Error("the log goes on past its from")
	}
}

func walkRolls(gm browser) {
	_, f := skirmish(gm)
	answer := func(pairs ...string) reply {
		return gm.script().post(f.path+"/answer", append(pairs, "question", f.question())...)
	}
	f.act("attack", "by", "1", "target", "2", "f.with", "sword", "f.modifier", "1")
	first := f.question()
	answer("f.answer", "21").is(http.StatusUnprocessableEntity)
	answer("f.answer", "18").is(http.StatusOK)
	gm.script().post(f.path+"/answer", "question", first, "f.answer", "18").is(http.StatusConflict)
	answer("back", "1").is(http.StatusOK)
	answer("f.answer", "19").is(http.StatusOK)
	answer("f.answer", "6").is(http.StatusOK)
	f.want("Ogre", "hp", "74")
	gm.page(f.path + "/scenario.json").hasType("application/json").shows(`"to_hit":19`)

	f.act("attack", "by", "1", "target", "2", "anyway", "true")
	answer("cancel", "1").is(http.StatusOK)
	f.want("Ogre", "hp", "74")
	f.act("edit", "target", "1", "f.max_hp", "400", "f.hp", "400") // so that no blow of the ogre's has more to it
	f.act("attack", "by", "2", "target", "1", "anyway", "true")
	answer("rest", "1").is(http.StatusOK)
	for on, asks := range map[string]bool{"true": false, "false": true} {
		f.send("/dice", "on", on)
		f.act("attack", "by", "2", "target", "1", "anyway", "true")
		if gm.page(f.path).hasField("question") != asks {
			gm.t.Errorf("with the server's dice on=%s, a roll should ask: %t", on, asks)
		}
		f.rollTheRest()
	}
}

func walkCommandLine(gm browser) {
	_, f := skirmish(gm)
	gm.script().page(f.path + "/line?line=ogr+7").shows("Ogre")
	f.want("Ogre", "hp", "80")
	f.send("/line", "line", "ogr 7")
	f.want("Ogre", "hp", "73")
	f.send("/line", "line", "2", "by", "1", "target", "2")
	f.want("Ogre", "hp", "71")
	f.send("/line", "line", "undo")
	f.want("Ogre", "hp", "73")
	f.try("/line", "line", "zzz 7").is(http.StatusUnprocessableEntity)
}

func walkCorrections(gm browser) {
	_, f := skirmish(gm)
	f.act("hit", "by", "1", "target", "2", "f.damage", "5")
	mistake := f.lastAction()
	f.act("hit", "by", "1", "target", "2", "f.damage", "1")
	if damage := gm.script().page(f.path + mistake).field("f.damage"); damage != "5" {
		gm.t.Errorf("the correction starts from %s damage, want 5", damage)
	}
	preview := f.send(mistake+"/preview", "f.damage", "8")
	f.want("Ogre", "hp", "74")
	f.try(mistake, "f.damage", "much").is(http.StatusUnprocessableEntity)
	gm.script().post(f.path+mistake, "draft", preview.field("draft"), "later", preview.field("later"),
		"drawn", preview.field("drawn"), "dropped", "0").is(http.StatusOK)
	f.want("Ogre", "hp", "71")
	f.send("/undo")
	f.want("Ogre", "hp", "74")
	f.send(mistake, "remove", "true")
	f.want("Ogre", "hp", "79")
}

func walkMap(gm browser) {
	_, f := skirmish(gm)
	f.act("map", "f.radius", "4")
	f.act("paint", "f.hexes", "[[1,0]]", "f.terrain", "wall")
	f.act("paint", "f.hexes", "[[0,2]]", "f.terrain", "label", "f.label", "Altar")
	f.act("place", "target", "1", "f.to", "[0,0]")
	gm.terrain(f.path, f.path+"/terrain").shows("Altar")
	gm.get(f.path + "/terrain?version=0").is(http.StatusGone)
	for to, refused := range map[string]bool{"[0,1]": false, "[1,0]": true} {
		var quote struct {
			Text    string `json:"text"`
			Refused bool   `json:"refused"`
		}
		file := gm.page(f.path + "/quote?token=1&free=true&to=" + url.QueryEscape(to))
		check(gm.t, json.Unmarshal([]byte(file.body), &quote))
		if quote.Text == "" || quote.Refused != refused {
			gm.t.Errorf("the quote for %s is %+v", to, quote)
		}
	}
	f.act("move", "target", "1", "f.to", "[0,1]")
	f.want("Mara", "at", "[0 1]")
}

func walkOdds(gm browser) {
	_, f := skirmish(gm)
	// A third-level fighter needs 13 against armour class 5.
	gm.script().page(f.path + "/odds?do=attack&args=" + url.QueryEscape(`{"by":1,"target":2}`)).shows("40%")
	gm.page(f.path + "/forecast?f.runs=20").shows("Cave mouth")
	gm.get(f.path + "/forecast?f.runs=many").is(http.StatusUnprocessableEntity)
	gm.page(f.path+"/forecast/run?f.runs=20&f.try=more:2&f.count=1").hasType("text/event-stream").shows("Mara", "%")
	f.want("Ogre", "hp", "80")
}

// wantCell checks the row of a CSV file that has this name.
func (r reply) wantCell(name, heading, want string) {
	r.t.Helper()
	for _, row := range r.hasType("text/csv").rows() {
		if row["Name"] == name && row[heading] == want {
			return
		}
	}
	r.t.Errorf("%s has no row for %s in which %s is %q:\n%s", r.request, name, heading, want, r.body)
}

func walkParty(gm browser) {
	campaign, f := skirmish(gm)
	camp, roster := gm.camp(campaign), campaign+"/roster.csv"
	camp.act("add", "f.name", "Tam", "f.side", "party", "f.max_hp", "20", "f.hp", "10")
	camp.send("/time", "f.days", "2", "f.rest", "true", "f.server_rolls", "true")
	camp.send("/time", "f.hours", "30", "f.minutes", "5")
	camp.try("/time").is(http.StatusUnprocessableEntity)
	gm.page(roster).wantCell("Tam", "HP", "12")

	gm.post(campaign+"/party/experience", "revision", camp.revision(),
		"f.target", "2", "f.points", "50", "f.reason", "a good map").goesTo(campaign + "/party")
	gm.page(campaign+"/party").shows("Tam", "12/20", "50")
	gm.page(campaign+"/ledger.csv").wantCell("Tam", "Points", "50")

	f.send("/join", "f.characters", "2")
	f.want("Tam", "hp", "12")
	gm.page(roster).wantCell("Tam", "In fight", "Cave mouth")
	f.act("add", "f.name", "Quill", "f.side", "party", "f.max_hp", "22")
	gm.page(roster).lacks("Quill")
	f.send("/keep")
	gm.page(roster).wantCell("Quill", "Max HP", "22")
}

func walkReport(gm browser) {
	campaign, f := skirmish(gm)
	report, roster := f.path+"/report", campaign+"/roster.csv"
	f.act("add", "f.name", "Quill", "f.side", "party", "f.max_hp", "22")
	f.act("end")
	f.submit("/report/keep").goesTo(report + "#experience")
	gm.page(roster).wantCell("Quill", "Max HP", "22")

	f.submit("/report/bonus", "f.target", "1", "f.points", "30", "f.reason", "a slip").goesTo(report + "#experience")
	f.submit("/report/bonus", "f.target", "1", "f.points", "75", "f.reason", "daring").location()
	f.submit("/report/bonus", "f.target", "1", "f.points", "lots").is(http.StatusUnprocessableEntity)
	f.submit("/report/remove-bonus", "f.target", "1", "f.number", "1").goesTo(report + "#experience")
	gm.page(f.path+"/ledger.csv").lacks("a slip").wantCell("Mara", "Reason", "daring")
	f.submit("/report/award").goesTo(report + "#experience")
	gm.page(roster).wantCell("Mara", "Experience", "75")
	f.submit("/report/withdraw").goesTo(report + "#experience")
	gm.page(roster).wantCell("Mara", "Experience", "0")

	gm.post(report+"/loot", "f.body", "40 gold pieces", "f.shared", "true").goesTo(report + "#loot")
	gm.page(report).shows("Cave mouth", "daring", "40 gold pieces")
}
