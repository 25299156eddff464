package handlers_test

import (
	"net/http"
	"net/url"
	"testing"

	"stagger/internal/webtest"
)

func TestTheOddsFollowTheFormAndNeverReachAPlayer(t *testing.T) {
	f := arena(t)
	phone := f.Phone("Osric")
	oddsFor := func(typed ...string) webtest.Page {
		query := webtest.Form(append(typed, "by", f.IDOf("Osric"), "target", f.IDOf("Mara"), "turn", "1/0/party")...)
		address := f.Script(f.Path("?"+query.Encode()), nil).Find("#odds").AttrOr("data-own", "/none")
		if page := phone.Script(address, nil); page.Status == http.StatusOK {
			t.Errorf("a phone got %s", page.Body)
		}
		return f.Script(address, nil)
	}
	// Osric needs 10. A 5 or a 6 on his d6 is a quarter of Mara's 20.
	oddsFor("tab", "attack").Shows("span", "hits 55%", "stuns 18%")
	oddsFor("tab", "attack", "do", "attack", "f.modifier", "+4").Shows("span", "hits 75%", "stuns 25%")
	oddsFor("tab", "hit", "do", "hit", "f.damage", "1d20").Shows("span", "stuns 80%", "wounds 50%")
	oddsFor("tab", "hit").Want(http.StatusNotFound)
}

func TestAForecastComparesTwoEncountersAndStoresNothing(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	before := f.Now()
	query := url.Values{"f.runs": {"200"}, "f.try": {"more:" + f.IDOf("Goblin 1")}, "f.count": {"2"}}
	stream := f.Stream(f.Get(f.Path("/forecast?"+query.Encode())).Shows("main", "Nobody casts spells").Find("#forecast").AttrOr("data-run", ""))
	result := stream.Next()
	for result.Find("[data-done]").Length() == 0 {
		result = stream.Next()
	}
	result.Shows("section:first-child", "As it stands", "Won by Party", "rounds", "200 fights").Shows("section:last-child", "With 2 more: Goblin", "Goblin 4")
	stream.WantEnd()
	if after := f.Now(); after.Revision != before.Revision || after.HeadID != before.HeadID {
		t.Error("the forecast changed the fight")
	}

	page := f.Get(f.Path("/forecast?f.runs=lots")).Want(http.StatusUnprocessableEntity).Shows("#plan-runs-problem", "not a whole number").Lacks("data-run")
	if page.Value("#plan-runs") != "lots" {
		t.Error("what was typed is lost")
	}
}

func TestAFightGoesOnWhileAForecastRuns(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	stream := f.Stream(f.Path("/forecast/run?f.runs=1000000"))
	stream.Next().Shows("label", "of 1000000 fights")
	f.Act("hit", "target", "Pip", "damage", "1")
	stream.Next().Shows("label", "of 1000000 fights")

	// Only one forecast runs at a time, so the second one's answer shows that letting go stopped the first.
	second := f.Stream(f.Path("/forecast/run?f.runs=1"))
	second.Next().Shows("#result", "Waiting for another forecast")
	stream.Close()
	second.Next().Shows("#result", "fight")
}
