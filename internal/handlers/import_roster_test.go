package handlers_test

import (
	"fmt"
	"image/color"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/picture"
	"stagger/internal/webtest"
)

func TestAnExportedRosterImportsWholeAndPaysOnce(t *testing.T) {
	for _, system := range webtest.Systems {
		gm := newImporter(t, system.ID)
		gm.take("", gm.Get(gm.at("/import/template.csv")).Body)
		gm.take("", "Name,HP,XP,Gold,Notes\nMara,14/20,\"3,100\",45,a;-b")
		gm.camp.Act("effect", "target", "Mara", "name", "blessed", "lasts", "3", "unit", "hours")
		gm.camp.Act("hit", "target", "Mara", "damage", "6")
		gm.camp.Act("wait", "minutes", "1")
		roster := gm.Get(gm.at("/roster.csv")).Want(http.StatusOK).Body
		if !strings.Contains(roster, ",3100,") || !strings.Contains(roster, `""count"":45`) {
			t.Errorf("%s: the experience or the gold is missing:\n%s", system.ID, roster)
		}
		other := newImporter(t, system.ID)
		other.take("", roster)
		other.paste("", roster).Shows("#preview-title", "3 unchanged")
		if again := other.Get(other.at("/roster.csv")).Body; again != roster {
			t.Errorf("%s: got\n%s\nwant\n%s", system.ID, again, roster)
		}
		other.camp.Send("/undo").Want(http.StatusOK)
		wantMembers(t, other.camp, "")
	}
}

func TestARosterKeepsEffectsFightsAndThePortraitsThatTheServerHas(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.take("", heroes)
	portrait := gm.camp.AddPicture(gm.campaign, picture.ForPortrait, webtest.PlainPNG(40, 60, color.Gray{90})).Name
	gm.Post(gm.at("/characters/1/sheet"), "f.portrait", portrait).Want(http.StatusOK)
	gm.camp.Act("effect", "target", "Mara", "name", "hexed", "lasts", "3", "unit", "hours", "condition", "held")
	roster := strings.Replace(gm.Get(gm.at("/roster.csv")).Body, "hexed\",0,0,", "hexed\",0,7,", 1)

	next := importer{gm.Client, t, gm.NewCampaign("Hills", "adnd"), webtest.Fight{}}
	next.camp = gm.Camp(next.campaign)
	next.take("", roster)
	mara := next.camp.Member("Mara").Who()
	if mara.Portrait != portrait || mara.Fights != 7 || len(mara.Effects) != 1 || mara.Effects[0].Seconds != 3*3600 {
		t.Errorf("Mara came as %+v from\n%s", mara, roster)
	}
	gm.Get(next.at("/pictures/" + portrait)).Want(http.StatusOK)

	elsewhere := newImporter(t, "adnd")
	elsewhere.paste("", roster).Shows("#arrival-0", "portrait is left out")
	newImporter(t, "gurps").paste("", roster).Shows("#arrival-0", "another rule system")
}

func TestAnEditToARostersConditionsIsCarriedOutOrNamed(t *testing.T) {
	gm := newImporter(t, "adnd")
	gm.take("", heroes)
	gm.camp.Act("condition", "target", "Mara", "add", "asleep")
	gm.camp.Act("hit", "target", "Osric", "damage", "8")
	roster := strings.Replace(gm.Get(gm.at("/roster.csv")).Body, "helpless: asleep", `"Bound, sulking"`, 1)
	gm.paste("", roster).Shows("#arrival-1", "does not come along: stunned")
	for _, into := range []importer{gm, newImporter(t, "adnd")} {
		into.apply(previewed(into.paste("", roster).Shows("#arrival-0", "“sulking” under Conditions"))).Want(http.StatusOK)
		if got := into.camp.Member("Mara").Sheet()["conditions"]; got != `["bound"]` {
			t.Errorf("Mara's conditions are %s", got)
		}
	}
	gm.paste("", "Name,HP,Conditions\nOsric,22,held").Shows("#arrival-0", "Keeps its own conditions")
}

func TestImportingAgainBringsExperienceAndGoldToTheFilesFigures(t *testing.T) {
	gm := newImporter(t, "adnd")
	sheet := func(xp, gold int) string { return fmt.Sprintf("Name,HP,XP,Gold\nMara,9,%d,%d", xp, gold) }
	wantFigures := func(xp, gold int) {
		t.Helper()
		gm.paste("", sheet(xp, gold)).Shows("#arrival-0", "unchanged")
		camp := gm.camp.Now().State
		if who := camp.Members[0].Who(); who.XP != xp || camp.Home.Things[0].Count != gold || who.Notes != "" {
			t.Errorf("Mara has %d experience, %v and the notes %q", who.XP, camp.Home.Things, who.Notes)
		}
	}
	gm.take("", sheet(3100, 45))
	page := gm.paste("", sheet(4000, 20)).Shows("#arrival-0", "updated", "Experience: 3100 → 4000", "Gold: 45 → 20")
	gm.apply(previewed(page)).Want(http.StatusOK)
	wantFigures(4000, 20)
	gm.camp.Send("/undo").Want(http.StatusOK)
	wantFigures(3100, 45)
}

func TestAnImportedSheetIsCorrectedInThePreview(t *testing.T) {
	gm := newImporter(t, "adnd")
	form := previewed(gm.paste("", "Pip (AC 6; T4; hp 13)"))
	form.Set("correct", "0")
	form = previewed(gm.Do(gm.Request(gm.at("/import/preview"), form)).Shows("#correction", "Hit points"))
	form.Set("cell.max_hp", "15")
	form.Set("cell.ac", "plate")
	page := gm.Do(gm.Request(gm.at("/import/preview"), form)).Shows("#import-message", "AC")
	if typed := page.Value("#cell-ac"); typed != "plate" {
		t.Errorf("the AC is %q, want what was typed", typed)
	}
	form.Set("cell.ac", "3")
	gm.apply(previewed(gm.Do(gm.Request(gm.at("/import/preview"), form)).Shows("#arrival-0", "AC 3")))
	wantMembers(t, gm.camp, "Pip 15/15 party; ")
}

func TestAnImportedPartyMayHaveARowWithoutAClass(t *testing.T) {
	gm := newImporter(t, "adnd")
	const roster = "Name,Class,HP\nMara,cleric,9\nMule,,8"
	gm.Upload(gm.at("/import"), []string{"csrf", gm.CSRF(), "guess", "true", "pasted", roster}, "files").
		Shows("#into option[selected]", "The party")
}
