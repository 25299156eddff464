package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"stagger/internal/webtest"
)

func TestAnExportedRosterImportsWholeAndPaysOnce(t *testing.T) {
	for _, system := range webtest.Systems {
		gm := newImporter(t, system.ID)
		gm.take("", gm.Get(gm.at("/import/template.csv")).Body)
		gm.take("", "Name,HP,XP,Gold,Notes\nMara,14/20,\"3,100\",45,a;-b")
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
