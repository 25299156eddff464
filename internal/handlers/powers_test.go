package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stagger/internal/views/fightscreen"
	"stagger/internal/webtest"
)

func writeVenom(f webtest.Fight) webtest.Page {
	return f.Post(f.CampaignPath("/powers/sheet"), "f.name", "weir venom", "f.save", "poison", "f.effect_damage", "1d4", "f.lasts", "4")
}

func TestAPowerIsWrittenOnOneFormThatReadsItBack(t *testing.T) {
	f := arena(t)
	f.Get(f.CampaignPath("/powers/sentence?f.save=poison&f.effect_damage=1d4&f.lasts=4")).
		Shows("body", "Save against poison", "1d4 damage a round for 4 rounds")
	writeVenom(f).Want(http.StatusOK).Shows(".creature", "weir venom", "1d4 damage a round for 4 rounds")
	if lasts := f.Get(f.CampaignPath("/powers/sheet?of=weir+venom")).Value("#power-lasts"); lasts != "4" {
		t.Errorf("its form says that it lasts %q", lasts)
	}
	writeVenom(f).Want(http.StatusUnprocessableEntity).Shows("#power-name-problem", "already has")

	for field, wrong := range map[string]string{"save": "luck", "condition": "peckish", "damage": "3q6", "lasts": "1dx", "modifier_to_hit": "lots"} {
		page := f.Post(f.CampaignPath("/powers/sheet"), "f.name", "Bad", "f."+field, wrong).Want(http.StatusUnprocessableEntity)
		if page.Shows("#power-"+field+"-problem", wrong).Value("#power-name") != "Bad" {
			t.Errorf("a wrong %s lost the name", field)
		}
	}
}

func TestASheetKeepsItsOwnCopyOfALibraryPower(t *testing.T) {
	f := arena(t)
	writeVenom(f)
	f.Act("edit", "target", "Lion", "attacks.0.name", "bite", "attacks.0.damage", "1", "attacks.0.on_hit", "library:weir venom", "powers", "library:weir venom")
	f.Post(f.CampaignPath("/powers"), "delete", "weir venom").Want(http.StatusOK).Shows("#undo", "Delete: weir venom")
	f.Script(f.Path("/dialogs/edit?target="+f.IDOf("Lion")), nil).Shows("#sheet-powers", "weir venom", "Save against poison")

	phone := lettingPlayersRoll(f).Phone("Mara")
	f.Act("attack", "by", "Lion", "target", "Mara", "modifier", "20")
	phone.Get(f.Link()).Shows(".ask", "poison")
	answerFrom(phone, f, f.Question(), "1").Want(http.StatusOK).Shows(".own", "you take 1d4 damage each round")
	f.Try("edit", "target", "Osric", "powers", "library:weir venom").Want(http.StatusUnprocessableEntity)
}

func TestAnyLibraryPowerCanBeUsedAndCorrected(t *testing.T) {
	f := arena(t)
	writeVenom(f)
	picked := "by=" + f.IDOf("Mara") + "&target=" + f.IDOf("Lion") + "&turn=" + url.QueryEscape(fightscreen.TurnKey(f.Now().State))
	f.Script(f.Path("/dialogs/power?"+picked), nil).Shows("#dialog-power", "Mara uses it on Lion", "weir venom")
	f.Act("use", "by", "Mara", "target", "Lion", "power", "library:weir venom")
	f.Answer("1").Shows("#roster", "weir venom")
	c := correcting(f, f.Now().HeadID)
	c.page.Shows("#fix-power [selected]", "weir venom")
	c.send("", "f.power", c.page.Value("#fix-power [selected]"), "f.roll.0", "20").Want(http.StatusOK)
	if effects := f.Now().State.Named("Lion").Who().Effects; len(effects) > 0 {
		t.Errorf("after a made save the Lion still has %v", effects)
	}
}

func TestCountersAndEffectsReachTheOwnersPhoneAndCarryBetweenFights(t *testing.T) {
	camp := campWith(t, "adnd")
	camp.Act("edit", "target", "Mara", "counters.0.name", "arrows", "counters.0.max", "12")
	f := sally(camp, "Ford")
	mara, osric := f.Phone("Mara"), f.Phone("Osric")
	f.Act("count", "target", "Mara", "counter", "arrows", "change", "-3")
	f.Act("effect", "target", "Mara", "name", "blessed", "lasts", "1", "unit", "hours", "modifiers.to_hit", "1")
	f.Act("effect", "target", "Mara", "name", "hexed", "secret", "true", "modifiers.save", "-2")
	f.Act("end")
	camp.Act("note", "text", "Night falls")
	mara.Get(f.Link()).Shows(".own", "arrows", "9/12", "Blessed: you have +1 to hit").Lacks("exed")
	osric.Get(f.Link()).Lacks("arrows", "exed")
}

func TestTheRulesPageHasTheCampaignsOwnFigures(t *testing.T) {
	f := arena(t)
	usual := f.Get("/rules/adnd").Text("main")
	f.Post(f.CampaignPath("/settings"), "f.stun_share", "3").Want(http.StatusOK)
	why, _, _ := strings.Cut(f.Act("hit", "target", "Lion", "damage", "11").Find("#log .why").AttrOr("href", ""), "#")
	if own := f.Stranger().Get(why).Want(http.StatusOK).Text("main"); why != "/rules/adnd?stun_share=3" || own == usual {
		t.Errorf("%s does not have the campaign's figures", why)
	}
	f.Get("/rules/adnd?stun_share=99").Want(http.StatusUnprocessableEntity)
}

func TestASheetsFormNamesWhatItTucksAway(t *testing.T) {
	f := arena(t)
	f.Get(f.CampaignPath("/bestiary/sheet?of=Troll")).Shows("main", "More fields: ").Shows("form > .more > summary", "Traits")
	f.Get(f.CampaignPath("/bestiary/sheet")).Lacks("More fields: ")
	f.Get(f.CampaignPath("/powers?q=fireball")).Shows(".creature", "Ld6 damage", "L is the user's level.")
}
