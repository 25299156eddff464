package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func TestAnEveningIsPlayedByTypedLinesAlone(t *testing.T) {
	gm := webtest.Start(t).GM()
	campaign := gm.NewCampaign("Lair", "adnd")
	typeAll := func(f webtest.Fight, lines ...string) {
		t.Helper()
		for _, line := range lines {
			before := f.Now().Revision
			f.Send("/line", "line", line, "anyway", "true").Want(http.StatusOK)
			if f.Now().Revision == before {
				t.Fatalf("%q changed nothing", line)
			}
		}
	}
	camp := gm.Camp(campaign)
	camp.Send("/dice", "on", "true").Want(http.StatusOK)
	typeAll(camp,
		"add Mara: fighter 4; AC 4; hp 900; D 1d8; weapon long bow 1d6 range 3/22/44/66 ammo arrows; counter arrows 20",
		"add Osric: cleric 5; AC 2; hp 900; D 1d6+1; spells bless, hold person",
		"add Ysolde: mage 5, AC 9, hp 900", "add Pip: thief 3, AC 7, hp 900", "add Tam 900 class monk level 3")

	cave := gm.NewFight(campaign, "Cave mouth")
	typeAll(cave, "add party", "add 8 goblins 99", "add 4 goblin archers 99", "add ogre 99", "start",
		"osric bless party", "mara shoots archer2", "mara arrows -2", "ysolde sleep gob1-4", "osric hold ogre", "next",
		"goblins > party", "archers shoot party -2", "goblins morale", "goblins and archers flee", "end")
	if arrows, _ := camp.Member("Mara").Who().Kit().Counter("arrows"); arrows.Left != 17 {
		t.Errorf("Mara comes home with %d arrows", arrows.Left)
	}

	crypt := gm.NewFight(campaign, "Crypt")
	typeAll(crypt, "add party", "add 3 ghouls 99", "add giant spider 99", "add troll 99", "start",
		"osric turn undead", "ysolde casts fireball", "next", "troll > tam all", "spider bites pip", "ghouls > mara, tam",
		"pip poison 1d4 2 rounds", "end round", "ysolde fireball troll, spider", "pip drinks potion of healing",
		"end bless", "party xp 200 the idol", "end")

	typeAll(camp, "rest 8 hours", "pip edit level 4")
	if level := camp.Member("Pip").Sheet()["level"]; level != "4" {
		t.Errorf("Pip is of level %s", level)
	}
}
