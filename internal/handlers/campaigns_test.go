package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

// arena is a begun AD&D fight: Mara and Osric against a lion with three attacks.
func arena(t *testing.T) webtest.Fight {
	t.Helper()
	gm := webtest.Start(t).GM()
	f := gm.NewFight(gm.NewCampaign("The Marches", "adnd"), "Ambush")
	f.Act("add", "name", "Mara", "side", "party", "max_hp", "20", "class", "cleric")
	f.Act("add", "name", "Osric", "side", "party", "max_hp", "22", "class", "fighter")
	f.Act("add", "name", "Lion", "max_hp", "33", "attacks.0.name", "claw", "attacks.1.name", "paw", "attacks.2.name", "bite", "attacks.3.name", "")
	f.Act("begin")
	return f
}

func TestACampaignIsRenamedBinnedAndRestored(t *testing.T) {
	f := arena(t)
	path, link := f.CampaignPath(""), f.Link()
	f.Post(path+"/settings", "f.name", "The Fens").Shows("h1", "The Fens")
	f.Post(path + "/purge").Want(http.StatusConflict)

	f.Post(path + "/delete").Lacks("The Fens")
	f.Get(f.Path("")).Want(http.StatusNotFound).Shows("main", "is in the bin")
	f.Stranger().Get(link).Want(http.StatusNotFound)
	f.Get("/bin").Shows(".listing", "The Fens")

	f.Post(path+"/restore").Shows(".listing", "The Fens")
	f.Get(f.Path("")).Shows("#roster", "Lion")
	f.Post(path + "/delete")
	f.Post(path+"/purge").Shows("main", "The bin is empty")
	f.Post(path + "/restore").Want(http.StatusNotFound)
}

func TestAnEncounterIsRenamedBinnedAndRestored(t *testing.T) {
	f := arena(t)
	phone, link := f.Phone(), f.Link()
	f.Post(f.Path("/rename"), "f.name", "At the ford").Shows(".listing", "At the ford")
	f.Post(f.Path("/rename"), "f.name", " ").Want(http.StatusUnprocessableEntity).Shows(".problem", "This is needed")

	f.Post(f.Path("/delete")).Lacks("At the ford")
	phone.Get(link).Lacks("At the ford", "Lion")
	f.Post(f.Path("/restore")).Shows(".listing", "At the ford", "paused in round 1")
	f.WantState("Lion", "hp", "33")
}

func TestARefusedNameKeepsTheRestOfTheForm(t *testing.T) {
	page := webtest.Start(t).GM().Post("/campaigns", "f.name", "", "f.system", "chaos").Want(http.StatusUnprocessableEntity)
	if page.Shows("#new-name-problem", "This is needed").Value("#new-system [selected]") != "chaos" {
		t.Error("the chosen system was lost")
	}
}

func TestADoubleClickMakesOneCampaign(t *testing.T) {
	gm := webtest.Start(t).GM()
	first, second := gm.Post("/demos/adnd", "key", "once"), gm.Post("/demos/adnd", "key", "once")
	if n := gm.Get("/").Find(".listing li").Length(); n != 1 || first.Path != second.Path {
		t.Errorf("%d campaigns, at %s and %s", n, first.Path, second.Path)
	}
}

func TestSeveralFightsStayPausedAndOnlyOneIsOnTheTable(t *testing.T) {
	first := arena(t)
	phone := first.Phone()
	first.Act("hit", "target", "Lion", "damage", "2")
	second := first.NewFight(first.Now().CampaignID, "The secret crypt")
	second.Act("add", "name", "Wight", "max_hp", "20")
	phone.Get(first.Link()).Shows("h1", "Ambush").Lacks("crypt", "Wight")

	second.Act("begin")
	phone.Get(first.Link()).Shows("h1", "The secret crypt").Lacks("Ambush", "Lion")
	second.Send("/table", "on", "false")
	phone.Get(first.Link()).Lacks("crypt", "Wight", "Ambush")
	first.Get(first.CampaignPath("")).Shows(".listing", "Ambush paused in round 1", "crypt paused in round 1")
	first.WantState("Lion", "hp", "31")
}

func TestNewOptionsReachAnOpenFightAndLeaveItsPastAlone(t *testing.T) {
	f := arena(t)
	f.Act("hit", "target", "Lion", "damage", "9")
	f.Answer("1")
	f.Post(f.CampaignPath("/settings"), "f.lost_attack", "strongest").Shows(".notice", "Saved")

	f.Act("hit", "target", "Lion", "damage", "6").Shows("#log", "is set to “the strongest”", "d3 for the lost attack: 1, claw")
	f.WantState("Lion", "attacks_left", `["bite"]`)
	f.Post(f.CampaignPath("/settings"), "f.round_seconds", "7").Want(http.StatusUnprocessableEntity).Shows("#options-round_seconds-problem", "12, 60")
}

func TestAFightTakesTheOptionsThatChangedWhileItWasInTheBin(t *testing.T) {
	f := arena(t)
	settings := f.CampaignPath("/settings")
	f.Post(f.Path("/delete"))
	f.Post(settings, "f.lost_attack", "strongest")
	f.Post(f.Path("/restore"))

	f.Act("hit", "target", "Lion", "damage", "9").Shows("#log", "is set to “the strongest”")
	f.WantState("Lion", "attacks_left", `["paw","bite"]`) // with no d3 asked for
}

func TestAFormSentAgainWithOtherValuesIsShownAgainWithThem(t *testing.T) {
	f := arena(t)
	for _, path := range []string{"/campaigns", f.CampaignPath("/fights")} {
		f.Post(path, "key", path, "f.name", "First", "f.system", "adnd").Want(http.StatusOK)
		page := f.Post(path, "key", path, "f.name", "Second", "f.system", "adnd").Want(http.StatusConflict).Shows("[role=alert]", "already been sent")
		if have := page.Value("#new-name"); have != "Second" {
			t.Errorf("%s keeps %q", path, have)
		}
	}
}

func TestAPresetSetsAllItsOptions(t *testing.T) {
	f := webtest.Start(t).GM().Demo("gurps")
	presets := f.Now().Campaign.Rules.Presets
	f.Post(f.CampaignPath("/settings"), "f.death_penalty", "true", "preset", fmt.Sprint(len(presets)-1)).Shows("button[disabled]", "4th edition")
	if options := f.Now().State.Options; options["death_penalty"].Bool() || options["shock_affects"].Text() != "attacks" {
		t.Errorf("options: %v", options)
	}
}

func TestOnlyACampaignWithTheOldCheckIsOfferedTheAuthors(t *testing.T) {
	camp := campWith(t, "multiverser")
	settings := camp.CampaignPath("/settings")
	check := func() string {
		options := camp.Now().State.Options
		return options["difficult_check"].Text() + " " + options["check_ties"].Text()
	}
	if camp.Get(settings).Lacks("Newer rules"); check() != "1d30+10 fail" {
		t.Errorf("a new campaign has %s", check())
	}
	camp.Post(settings, "f.difficult_check", "3d10", "f.check_ties", "pass").Shows("#upgrade-difficult-check", "d30+10")
	if check() != "3d10 pass" {
		t.Errorf("unasked, the check became %s", check())
	}
	if camp.Post(settings, "upgrade", "difficult-check").Lacks("Newer rules"); check() != "1d30+10 fail" {
		t.Errorf("the upgrade gives %s", check())
	}
}

func TestEveryLinkInTheLogReachesItsRule(t *testing.T) {
	f := arena(t)
	links := f.Act("hit", "by", "Mara", "target", "Lion", "damage", "17").Find("#log a.why")
	if links.Length() != 3 {
		t.Fatalf("%d links, for a stun, a wound and a fall back", links.Length())
	}
	book := f.Stranger().Get("/rules/adnd")
	for _, link := range links.EachIter() {
		if href := link.AttrOr("href", ""); book.Find(href[len("/rules/adnd"):]).Length() != 1 {
			t.Errorf("%s leads nowhere", href)
		}
	}
}

func TestACampaignWithTheEarlierPresetIsOfferedTheNewOneAndNotSwitched(t *testing.T) {
	f := webtest.Start(t).GM().Demo("gurps")
	settings := f.CampaignPath("/settings")
	f.Post(settings, "f.shock_affects", "attacks", "f.death_penalty", "false", "f.consciousness_penalty", "true",
		"f.scale_shock", "true", "f.failure_margins", "true", "f.bleeding", "true").
		Shows("#upgrade-fourth-edition button", "4th edition")
	if f.Now().State.Options["knockback"].Bool() {
		t.Fatal("the campaign was switched unasked")
	}
	f.Post(settings, "upgrade", "fourth-edition").Lacks("Newer rules").Shows("button[disabled]", "4th edition")
	if options := f.Now().State.Options; !options["knockback"].Bool() || !options["bleeding"].Bool() {
		t.Errorf("options: %v", options)
	}
}
