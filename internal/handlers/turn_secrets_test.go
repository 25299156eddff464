package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"stagger/internal/webtest"
)

// A cast names those of a demo that a test needs.
type cast struct{ system, hero, foe, hidden, hp string }

var casts = []cast{
	{"adnd", "Brannoc", "Orc toll-keeper", "Reed stalker", "max_hp"},
	{"gurps", "Dame Ottoline", "Raker 1", "Yard mastiff", "max_hp"},
	{"chaos", "Doc Okoro", "Foreman Grusk", "Gantry lurker", "max_hp"},
	{"multiverser", "Tobias", "Harbour bailiff", "Quiet passenger", "max_damage_value"},
}

// onTurn opens a demo in which players act, and goes on to the hero's turn.
func onTurn(t *testing.T, c cast) (webtest.Fight, webtest.Player) {
	t.Helper()
	f := webtest.Start(t).GM().Demo(c.system).Letting("act")
	f.Send("/dice", "on", "true")
	for !f.Now().State.Turn.Includes(f.Member(c.hero).Who()) {
		f.Act("next")
	}
	return f, f.Player(c.hero)
}

func TestSecretsAloneLeaveEveryOfferRefusalAndQuoteByteForByteTheSame(t *testing.T) {
	t.Parallel()
	for _, c := range casts {
		t.Run(c.system, func(t *testing.T) {
			f, hero := onTurn(t, c)
			everything := func() string {
				all := hero.Look().Shows(".hand", c.foe, "I'm done").Lacks(c.hidden).Body
				all += hero.Try("attack", "target", c.hidden).Want(http.StatusUnprocessableEntity).Body
				for _, to := range []string{"1,1", "1,2", "1,3", "3,-3", "4,-4", "99,0"} {
					query := url.Values{"character": hero.Form("move")["character"], "deed": {"move"}, "f.to": {to}}
					all += hero.Get(f.Link() + "/quote?" + query.Encode()).Want(http.StatusOK).Body
				}
				return all
			}
			before := everything()
			if hero.Try("attack", "target", c.hidden).Body != hero.Try("attack", "target", "Nobody").Body {
				t.Error("a hidden name is refused in other words than an unknown one")
			}
			condition := f.Now().State.System.Powers.Conditions[0].Value.Text()
			for i, secret := range [][]string{
				{"add", "name", c.foe, c.hp, "9", "hidden", "true"},
				{"edit", "target", c.foe, c.hp, "77", "notes", "a prince", "immune", "fire"},
				{"effect", "target", c.hero, "name", "cursed", "lasts", "9", "secret", "true", "condition", condition},
				{"standing", "target", c.hidden, "as", "fled"},
			} {
				f.Act(secret[0], secret[1:]...)
				if now := everything(); now != before {
					t.Fatalf("secret %d changed what the phone gets: %s", i, firstDifference(before, now))
				}
			}
		})
	}
}

func firstDifference(a, b string) string {
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return fmt.Sprintf("…%.200s\nbecame\n…%.200s", a[max(0, at-80):], b[max(0, at-80):])
}

// Each button is pressed with the first target, in a turn of its own.
func TestEveryButtonOfAHandIsPlayedOrRefusedInWords(t *testing.T) {
	t.Parallel()
	for _, c := range casts {
		t.Run(c.system, func(t *testing.T) {
			if c.system == "adnd" {
				c.hero = "Ysolde" // who has spells
			}
			f, hero := onTurn(t, c)
			played := 0
			hero.Look().Find(".deed-form").Each(func(_ int, form *goquery.Selection) {
				button, head := form.Find(".choices button").First(), f.Now().HeadID
				pairs := []string{button.AttrOr("name", "none"), button.AttrOr("value", "")}
				if form.Find("[name=target]").Length() > 0 {
					pairs = append(pairs, "target", c.foe)
				}
				page := hero.Try(form.AttrOr("data-deed", ""), pairs...)
				if page.Status != http.StatusOK {
					page.Want(http.StatusUnprocessableEntity).Shows("#notice", ".")
					return
				}
				if hero.RollOn().Find(".declared").Length() > 0 {
					judge(f, "decline").Want(http.StatusOK)
				}
				if f.Now().HeadID != head {
					played++
					f.Send("/undo").Want(http.StatusOK)
				}
			})
			if played < 2 {
				t.Errorf("only %d were played", played)
			}
		})
	}
}

func TestWhatOnlyASecretForbidsGoesToTheGMAndCannotBeTakenBack(t *testing.T) {
	t.Parallel()
	f, _, osric := skirmish(t, "act")
	f.Act("effect", "target", "Osric", "name", "hexed", "lasts", "9", "secret", "true", "condition", "asleep")
	osric.Declare("attack", "target", "Lion").Shows(".declared", "Waiting for the GM.").Lacks("asleep", "Take back")
	osric.Declare("roll", "f.dice", "d6", "f.for", "being asleep").Shows("#log", "being asleep")
	f.Get(f.Path("")).Shows("#declarations", "asleep", "Do it anyway")
	judge(f, "anyway").Want(http.StatusOK)
	osric.Look().Shows(".ask", "To hit")
}

func TestAPathThatAHiddenFoeBlocksLooksOpenUntilItIsWalked(t *testing.T) {
	t.Parallel()
	f, brannoc := onTurn(t, casts[0])
	f.Act("map", "radius", "5", "paths", "true")
	quote := func() string {
		return brannoc.Get(f.Link() + "/quote?character=brannoc&deed=move&f.to=1,2").Want(http.StatusOK).Body
	}
	open := quote()
	f.Act("place", "target", "Reed stalker", "to", "1,2")
	if blocked := quote(); blocked != open {
		t.Errorf("%s became %s", open, blocked)
	}
	brannoc.Declare("move", "f.to", "1,2").Shows("#log", "stops short").Lacks("stalker")
	brannoc.Try("move", "f.to", "-4,0").Want(http.StatusUnprocessableEntity).Shows("#notice", "action points")
	brannoc.Try("attack", "target", "Moor cat", "f.with", "long sword").
		Want(http.StatusUnprocessableEntity).Shows("#notice", "Move first")
}

func TestAnAimedPowerNamesOnlyThoseInSightAndCatchesTheHiddenToo(t *testing.T) {
	t.Parallel()
	f, brannoc := onTurn(t, casts[0])
	f.Act("edit", "target", "Brannoc", "powers", `{"name":"bomb","damage":"1","area":{"shape":"circle","size":1}}`)
	f.Act("place", "target", "Reed stalker", "to", "0,3")
	brannoc.Look().Shows("[data-aim]", "Aim bomb")
	brannoc.Get(f.Link()+"/quote?character=brannoc&deed=use&f.power=bomb&f.at=0,2").Shows("body", "would catch Goblin 1.")
	brannoc.Declare("use", "f.power", "bomb", "f.at", "0,2").Lacks("stalker")
	if taken := f.Member("Reed stalker").Who().Tally.Taken; taken != 1 {
		t.Errorf("the hidden foe took %d", taken)
	}
}

func TestADefenderIsToldWhoAttacksUnlessThatIsHidden(t *testing.T) {
	t.Parallel()
	f, dame := onTurn(t, casts[1])
	f.Send("/dice")
	for by, want := range map[string]string{"Raker 1": "Raker 1 attacks you.", "Yard mastiff": "Something attacks you."} {
		f.Act("place", "target", by, "to", "1,0")
		f.Act("attack", "by", by, "target", "Dame Ottoline")
		f.Answer("7")
		dame.Look().Shows(".ask", want).Lacks("mastiff", "iron rake")
		f.Send("/answer", "question", f.Question(), "cancel", "1")
	}
}

func TestAHiddenSidesTurnHoldsUpNoPlayer(t *testing.T) {
	t.Parallel()
	f, _, osric := skirmish(t, "act")
	f.Act("hide", "target", "Lion", "target", "Rat")
	f.Act("edit", "target", "Osric", "powers", `{"name":"potion","heal":"1d4"}`)
	before := osric.Look().Body
	f.Act("next").Shows("#turn", "Foes")
	if now := osric.Look().Body; now != before {
		t.Errorf("the hidden side's turn changed the page: %s", firstDifference(before, now))
	}
	osric.Declare("use", "f.power", "potion").Shows(".ask", "Healing")
}
