package handlers_test

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func pick(phone *webtest.Client, f webtest.Fight, do, key string) webtest.Page {
	return phone.Do(phone.Request(f.Link(), webtest.Form("do", do, "character", key)))
}

func TestAPhoneShowsItsCharactersTrueStateWhereverSheIs(t *testing.T) {
	for name, putAway := range map[string]func(f webtest.Fight){
		"hidden":  func(f webtest.Fight) { f.Act("hide", "target", "Mara") },
		"removed": func(f webtest.Fight) { f.Act("standing", "target", "Mara", "as", "removed") },
		"paused":  func(f webtest.Fight) { f.Send("/table", "on", "false") },
	} {
		for _, inParty := range []bool{true, false} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				f, want := arena(t), "8/20"
				if inParty {
					f, want = sally(campWith(t, "adnd"), "Ford"), "18/30"
				}
				phone := f.Phone("Mara")
				f.Act("hit", "target", "Mara", "damage", "12")
				putAway(f)
				f.Restart()
				phone.Get(f.Link()).Shows(".own", "Mara", want, "Bleeding").Lacks("Nothing is holding you back")
			})
		}
	}
}

func TestAlliesSeeAPausedFightsWoundsButNotAHiddenCharacters(t *testing.T) {
	f := sally(campWith(t, "adnd"), "Ford")
	osric := f.Phone("Osric")
	f.Act("hit", "target", "Mara", "damage", "3")
	f.Send("/table", "on", "false")
	osric.Get(f.Link()).Shows(".side", "Mara 27/30").Lacks("Ford")

	f.Send("/table", "on", "true")
	f.Act("hide", "target", "Mara")
	before := osric.Get(f.Link()).Body
	f.Act("edit", "target", "Mara", "name", "The mask", "hp", "9")
	if osric.Get(f.Link()).Body != before {
		t.Error("a change to a hidden character reached another phone")
	}
}

func TestAHiddenCharacterKeepsHerRollsAndNobodyElseLearnsOfThem(t *testing.T) {
	f := lettingPlayersRoll(arena(t))
	mara, osric := f.Phone("Mara"), f.Phone("Osric")
	f.Act("hide", "target", "Mara")
	before := osric.Get(f.Link()).Lacks("Mara").Body
	f.Act("attack", "by", "Mara", "target", "Lion")
	mara.Get(f.Link()).Shows(".ask", "To hit").Shows("#turn", "Your turn")
	if osric.Get(f.Link()).Body != before {
		t.Error("a hidden character's roll changed another phone's page")
	}
	pick(osric, f, "claim", "mara").Want(http.StatusConflict).Shows("#notice", "not at the table")
	answerFrom(mara, f, f.Question(), "2").Want(http.StatusOK)
	if f.Now().Pending != nil {
		t.Error("her answer was not taken")
	}
}

func TestARenamedCharacterStaysOneCharacter(t *testing.T) {
	f := sally(campWith(t, "adnd"), "Ford")
	owner, other := f.Phone("Mara"), f.Phone()
	f.Act("edit", "target", "Mara", "name", "Marabel")
	if picker := other.Get(f.Link()).Text("#picker li"); picker != "Marabel on another phone Osric" {
		t.Errorf("the picker offers %q", picker)
	}
	pick(other, f, "claim", "mara").Want(http.StatusConflict)
	pick(other, f, "claim", "marabel").Want(http.StatusConflict)
	owner.Get(f.Link()).Shows(".own h2", "Marabel")

	f.Send("/undo")
	owner.Get(f.Link()).Shows(".own h2", "Mara").Lacks("Marabel")
	pick(other, f, "claim", "mara").Want(http.StatusConflict)
	pick(owner, f, "give_up", "mara").Want(http.StatusOK)
	pick(other, f, "claim", "mara").Want(http.StatusOK).Shows(".own h2", "Mara")
}

func TestAGuestKeepsHerPhoneThroughARenameThePartyAndUndo(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Mara")
	f.Act("edit", "target", "Mara", "name", "Marabel")
	f.Send("/keep").Want(http.StatusOK)
	f.Act("hit", "target", "Marabel", "damage", "1")
	phone.Get(f.Link()).Shows(".own", "Marabel", "19/20")
	f.Send("/undo")
	f.Send("/undo")
	f.Act("hit", "target", "Marabel", "damage", "2")
	phone.Get(f.Link()).Shows(".own", "Marabel", "18/20")

	// A newcomer with her old name is somebody else.
	f.Act("add", "name", "Mara", "side", "party", "max_hp", "5")
	f.Phone("Mara").Get(f.Link()).Shows(".own", "5/5")
	phone.Get(f.Link()).Shows(".own", "Marabel", "18/20")
}

func TestAGuestKeepsHerPhoneWhenSheIsTypedInAgain(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Mara")
	f.Act("end")
	next := f.NewFight(f.Now().CampaignID, "Next week")
	next.Act("add", "name", "Mara", "side", "party", "max_hp", "25")
	next.Act("begin")
	phone.Get(f.Link()).Shows(".own", "25/25")
	next.Act("end")
	f.Camp(f.Now().CampaignID).Act("add", "name", "mara", "max_hp", "26")
	phone.Get(f.Link()).Shows(".own", "26/26")
}

func TestAClaimNeverPassesToWhoeverIsAddedAfterAnUndo(t *testing.T) {
	camp := campWith(t, "adnd")
	for _, f := range []webtest.Fight{camp, {}} {
		if f.ID == 0 {
			f = sally(camp, "Ford")
		}
		f.Act("add", "name", "Pip", "side", "party", "max_hp", "7")
		phone := f.Phone("Pip")
		f.Send("/undo")
		f.Send("/redo")
		phone.Get(f.Link()).Shows(".own", "Pip")
		f.Send("/undo")
		f.Act("add", "name", "Quill", "side", "party", "max_hp", "9")
		if own := phone.Get(f.Link()).Text(".own"); own != "" {
			t.Errorf("in “%s”, Pip's phone now has %q", f.Now().Title, own)
		}
		f.Send("/undo")
	}
}

func TestRemovingBetweenFightsRetiresACharacterWithHerExperience(t *testing.T) {
	camp := campWith(t, "adnd")
	phone := camp.Phone("Mara")
	camp.Act("bonus", "target", "Mara", "points", "750", "reason", "daring")
	camp.Act("standing", "target", "Mara", "as", "removed").Shows("#removed", "Retired (1)", "Bring back Mara")
	if picker := phone.Get(camp.Link()).Text("#picker li"); picker != "Osric" {
		t.Errorf("the picker offers %q", picker)
	}

	f := sally(camp, "Ford")
	if f.Now().State.Named("Mara") != nil {
		t.Error("a retired character joined a fight")
	}
	camp.Try("standing", "target", "Osric", "as", "removed").Want(http.StatusConflict).Shows("#notices", "Osric is in “Ford”")
	f.Act("end")

	copied := camp.Camp(camp.ImportCampaign(camp.Export(camp.Now().CampaignID)))
	for _, home := range []webtest.Fight{camp, copied} {
		home.Get(home.CampaignPath("/party")).Shows("#retired", "Mara", "750 XP")
		postAt(home, home.CampaignPath("/party/bring-back"), "character", home.IDOf("Mara")).
			Want(http.StatusOK).Shows("#characters", "Mara", "750 XP").Lacks("Retired")
	}
	phone.Get(camp.Link()).Shows(".own", "Mara")
}

func TestIDsDoNotShiftUnderACorrection(t *testing.T) {
	gm := webtest.Start(t).GM()
	f := gm.NewFight(gm.NewCampaign("Marches", "adnd"), "Ford")
	f.Act("add", "name", "3 orcs", "max_hp", "6")
	orcs := f.Now().HeadID
	f.Act("add", "name", "Mara", "side", "party", "max_hp", "20")
	f.Act("begin")
	f.Act("hit", "target", "Mara", "damage", "3")
	phone, id := f.Phone("Mara"), f.IDOf("Mara")

	c := correcting(f, orcs)
	c.preview("f.count", "4").Shows("#changes", "Orc 4 is now in the fight.").Lacks("impossible")
	c.send("").Want(http.StatusOK)
	if f.IDOf("Mara") != id {
		t.Errorf("Mara's id went from %s to %s", id, f.IDOf("Mara"))
	}
	f.WantState("Orc 4", "hp", "6")
	phone.Get(f.Link()).Shows(".own", "Mara", "17/20")
}
