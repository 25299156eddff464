package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/app/bestiary"
	"stagger/internal/webtest"
)

func TestSheetsAreMadeEditedDuplicatedAndDeletedInOneCampaignOnly(t *testing.T) {
	gm := newImporter(t, "adnd")
	list, sheet := gm.at("/bestiary"), gm.at("/bestiary/sheet")
	gm.Post(sheet, "f.name", "<i>Eel</i>", "f.max_hp", "2d").Want(http.StatusOK).Shows("#creatures", "<i>Eel</i> Hit points 2d6").Lacks("<i>Eel")
	gm.Post(sheet, "f.name", "Imp", "f.max_hp", "lots").Want(http.StatusUnprocessableEntity).Shows("#sheet-max_hp-problem", "lots")
	gm.Post(sheet, "f.name", "ORC", "f.max_hp", "4").Want(http.StatusUnprocessableEntity).Shows("#sheet-name-problem", "already has “Orc”")

	version := gm.Get(sheet + "?of=orc").Value("[name=version]")
	gm.Post(sheet, "of", "Orc", "version", version, "f.name", "Orc", "f.max_hp", "2d8").Shows("#creatures", "Orc Hit points 2d8")
	stale := gm.Post(sheet, "of", "Orc", "version", version, "f.name", "Hill orc", "f.max_hp", "3d8").Want(http.StatusConflict).Shows(".notice", "another tab")
	gm.Post(sheet, "of", "Orc", "version", stale.Value("[name=version]"), "f.name", stale.Value("#sheet-name"), "f.max_hp", "3d8").
		Shows("#creatures", "97 sheets", "Hill orc Hit points 3d8")

	gm.Post(list, "duplicate", "Goblin").Shows("#creatures", "Goblin 2 Hit points 1d8-1")
	deleted := gm.Post(list, "delete", "Fell wolf").Shows("#creature-count", "97 sheets").Shows("#undo", "Delete: Fell wolf")
	undone := gm.Post(list, "undo", deleted.Value("#undo")).Shows("#creature-count", "98 sheets").Shows("#undo", "Duplicate: Goblin")
	gm.Post(list, "undo", deleted.Value("#undo")).Want(http.StatusConflict).Shows("#creature-count", "98 sheets")
	gm.Post(list, "redo", undone.Value("#redo")).Shows("#creature-count", "97 sheets")

	gm.campaign = gm.NewCampaign("Hills", "adnd")
	gm.Get(gm.at("/bestiary")).Shows("#creatures", "96 sheets", "Fell wolf").Lacks("Hill orc")
}

func TestTheBestiaryIsSearchedByNameFirst(t *testing.T) {
	gm := newImporter(t, "adnd")
	for query, want := range map[string]string{"wolves": "Wolf Dire wolf Fell wolf Werewolf Winter wolf", "BANDIT": "Bandit captain Road bandit", "undead": "Barrow bones", "unicorn": ""} {
		if got := gm.Get(gm.at("/bestiary?q=" + query)).Text(".creature b"); got != want {
			t.Errorf("%s finds %q, want %q", query, got, want)
		}
	}
}

func TestCreaturesJoinAFightEachWithItsOwnRollAndCanBeSavedBack(t *testing.T) {
	gm := newImporter(t, "adnd")
	f := gm.NewFight(gm.campaign, "The ford")
	f.Send("/bestiary/add", "dialog", "bestiary", "f.q", "unicorn").Want(http.StatusUnprocessableEntity).Shows("#creature-q-problem", "No sheet matches")
	f.Send("/bestiary/add", "dialog", "bestiary", "creature", "Orc", "f.count", "0").Want(http.StatusUnprocessableEntity).Shows("#creature-count-problem", "from 1 to")
	f.Send("/bestiary/add", "f.q", "6 scree giants", "f.side", "hills", "f.hidden", "true").Want(http.StatusOK)
	rolled := map[int]bool{}
	for _, m := range f.Now().State.Members {
		if _, most := m.HitPoints(); m.Who().Hidden && m.Who().Side == "hills" {
			rolled[most] = true
		}
	}
	if len(f.Now().State.Members) != 6 || len(rolled) < 2 {
		t.Fatalf("the hidden giants rolled %v", rolled)
	}

	f.Act("hit", "target", "Scree giant 2", "damage", "1")
	save := []string{"dialog", "bestiary", "f.member", f.IDOf("Scree giant 2")}
	f.Send("/bestiary/save", save...).Want(http.StatusUnprocessableEntity).Shows("#capture-name-problem", "already has “Scree giant”")
	f.Send("/bestiary/save", append(save, "f.name", "Aged giant")...).Want(http.StatusOK).Shows("#creatures-found", "Aged giant Hit points 8d8+2")
	f.Send("/bestiary/save", append(save, "f.replace", "true")...).Want(http.StatusOK)
	f.Send("/bestiary/add", "creature", "Aged giant").Want(http.StatusOK)
	if now, most := f.Member("Aged giant").HitPoints(); now != most || f.Member("Aged giant").Who().Hidden {
		t.Errorf("the saved giant has %d of %d, or is hidden", now, most)
	}
}

func TestEveryShippedCreatureCanBeOpenedAndAdded(t *testing.T) {
	for _, system := range webtest.Systems {
		gm := newImporter(t, system.ID)
		b, err := bestiary.Kind.Read(t.Context(), gm.App, gm.campaign)
		gm.Check(err)
		f := gm.NewFight(gm.campaign, "Parade")
		for _, c := range b.Entries {
			gm.Get(gm.at("/bestiary/sheet?"+webtest.Form("of", c.Name).Encode())).Want(http.StatusOK).Shows("h2", c.Name)
			f.Send("/bestiary/add", "creature", c.Name).Want(http.StatusOK).Shows("#roster", c.Name)
		}
	}
}
