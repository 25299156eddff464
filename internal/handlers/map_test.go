package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/webtest"
)

func terrainVersion(p webtest.Page) string { return p.Find("#stage").AttrOr("data-version", "") }

// groundOf fetches the terrain that a player's page names.
func groundOf(c *webtest.Client, p webtest.Page) webtest.Page {
	path, query, _ := strings.Cut(p.Find("#live").AttrOr("data-terrain", ""), "?")
	return c.Get(path + "?" + query + "&version=" + terrainVersion(p)).Want(http.StatusOK)
}

func wantCount(t *testing.T, p webtest.Page, selector string, want int) {
	t.Helper()
	if have := p.Find(selector).Length(); have != want {
		t.Errorf("%s has %d of %s, want %d", p.Path, have, selector, want)
	}
}

func TestAMapIsAddedResizedAndRemovedInEverySystem(t *testing.T) {
	gm := webtest.Start(t).GM()
	for _, system := range webtest.Systems.IDs() {
		f := gm.NewFight(gm.NewCampaign(system, system), "Bridge")
		f.Act("add", "name", "Mara", "side", "party", webtest.Systems.Find(system).MaxHP, "12")
		wantCount(t, f.Act("begin").Shows("#size-map", "Add a map"), "#map", 0)
		f.Act("map", "radius", "4").Shows("#tray", "Mara").Shows("#size-map", "Resize")
		wantCount(t, f.Act("place", "target", "Mara", "to", "3,0").Shows("#tokens", "Mara"), "#tray", 0)
		wantCount(t, f.Act("move", "target", "Mara", "to", "4,0"), ".arrow", 1)

		f.Send("/act", "do", "map", "dialog", "map", "f.radius", "2").Want(http.StatusUnprocessableEntity).Shows("#dialog-map", "Mara stands 4 hexes from the centre")
		wantCount(t, f.Act("remove_map"), "#map", 0)
		wantCount(t, f.Send("/undo"), `.token[data-at="4,0"]`, 1)
	}
}

func TestAMoveIsQuotedBeforeItIsMade(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	before := f.Now().Revision
	for query, want := range map[string]string{
		"to=1,1":           `{"text":"1 action point; 5 left","refused":false,"trail":"M 52 0 78 45"}`,
		"to=-2,0":          `{"text":"4 action points, with 1 for leaving melee; 5 left","refused":false,"trail":"M 52 0 0 0 -52 0 -104 0"}`,
		"to=1,1&free=true": `{"text":"Placed at no cost","refused":false}`,
		"to=-2,4":          `{"text":"Brannoc cannot stand there: it is a wall.","refused":true}`,
	} {
		if have := f.Get(f.Path("/quote?token=" + f.IDOf("Brannoc") + "&" + query)).Body; strings.TrimSpace(have) != want {
			t.Errorf("%s is quoted as %s, want %s", query, have, want)
		}
	}
	f.Get(f.Path("/quote?token=1&to=north")).Want(http.StatusUnprocessableEntity)
	f.Get(f.Path("/quote?token=99&to=0,0")).Want(http.StatusGone)
	if f.Now().Revision != before {
		t.Error("a quote changed the fight")
	}
	f.Try("move", "target", "Brannoc", "to", "7,0").Want(http.StatusUnprocessableEntity).Shows("#map-refusal", "off the map")
	f.Try("paint", "terrain", "label", "hexes", "[[0,0]]").Want(http.StatusUnprocessableEntity).Shows("#map-refusal", "Label: this is needed")
}

func TestTheMapMarksAFallBackAndOffersBothWaysRoundAWall(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	f.Act("place", "target", "Orc toll-keeper", "to", "-3,1")
	f.Act("place", "target", "Brannoc", "to", "-2,1")
	aim := f.Path(fmt.Sprintf("?turn=%s&by=%s&target=%s", f.Get(f.Path("")).Value("[name=turn]"), f.IDOf("Brannoc"), f.IDOf("Orc toll-keeper")))
	wantCount(t, f.Get(aim), `.mark[data-at="-4,1"]`, 1)
	f.Act("paint", "terrain", "wall", "hexes", "[[-4,1]]")
	wantCount(t, f.Get(aim), `.mark[data-at="-3,0"], .mark[data-at="-4,2"]`, 2)

	asked := f.Act("hit", "by", "Brannoc", "target", "Orc toll-keeper", "damage", "5")
	wantCount(t, asked, ".way", 2)
	fallen := f.Answer(asked.Find(`.way[data-at="-4,2"]`).AttrOr("data-answer", ""))
	wantCount(t, fallen.Shows(`.token[data-at="-4,2"]`, "Orc toll-keeper", "stunned"), ".arrow.forced", 1)
}

func TestOnlyAChangeOfTerrainSendsTerrain(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	f.Act("fog", "on", "false")
	version := terrainVersion(f.Get(f.Path("")))
	f.Get(f.Path("/terrain?version="+version)).Want(http.StatusOK).Shows("text", "the ford", "toll chest", "20 ft")
	stream := f.Phone().Stream(f.Link() + "/stream")
	public := terrainVersion(stream.Next())

	moved := f.Act("move", "target", "Ysolde", "to", "-2,1").Lacks("toll chest", "<pattern")
	if terrainVersion(moved) != version || terrainVersion(stream.Next().Lacks("the ford", "<pattern")) != public {
		t.Error("a move changed the terrain's version")
	}
	if terrainVersion(f.Act("paint", "terrain", "water", "hexes", "[[0,0]]")) == version || terrainVersion(stream.Next()) == public {
		t.Error("painting kept the terrain's version")
	}
	f.Get(f.Path("/terrain?version=" + version)).Want(http.StatusGone)
	if terrainVersion(f.Send("/undo")) != version {
		t.Error("undo did not bring the old version back")
	}
}

func TestSecretsOnTheMapChangeNothingThatAPlayerGets(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	phone := f.Phone("Brannoc")
	everything := func() (all string) {
		for _, page := range []webtest.Page{phone.Get(f.Link()), phone.Get(f.Link() + "/table"), f.Get(f.CampaignPath("/preview"))} {
			wantCount(t, page.Lacks("Reed stalker", "token-", "data-target"), ".token", 8)
			all += page.Body + groundOf(f.Client, page).Shows("text", "the ford").Lacks("toll chest", `class="secret"`).Body
		}
		return all
	}
	before, stream := everything(), phone.Stream(f.Link()+"/stream")
	stream.Next()

	f.Act("paint", "terrain", "drop", "depth", "77", "secret", "true", "hexes", "[[0,0],[0,4],[3,0]]")
	f.Act("paint", "terrain", "label", "label", "loose stone", "secret", "true", "hexes", "[[-2,4],[-1,0]]")
	f.Act("paint", "terrain", "floor", "secret", "true", "hexes", "[[-3,4]]")
	f.Act("move", "target", "Reed stalker", "to", "1,1")
	if everything() != before {
		t.Error("a secret changed a player's page or terrain")
	}
	phone.Get(f.Link() + "/terrain?version=" + terrainVersion(f.Get(f.Path("")))).Want(http.StatusGone)

	// The stream was silent if the next thing on it is the next public change.
	f.Act("veil", "hexes", "[[-1,0]]")
	revealed := phone.Get(f.Link())
	if terrainVersion(stream.Next()) != terrainVersion(revealed) {
		t.Error("the stream spoke of a secret")
	}
	groundOf(phone, revealed).Shows("text", "loose stone").Lacks("77 ft")
}

func TestAHiddenTokenTakesItsArrowWithIt(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	phone := f.Phone()
	f.Act("move", "target", "Moor cat", "to", "2,-3")
	wantCount(t, phone.Get(f.Link()), `.arrow, .token[data-at="2,-3"]`, 2)
	f.Act("hide", "target", "Moor cat")
	wantCount(t, phone.Get(f.Link()), `.arrow, .token[data-at="2,-3"]`, 0)
}

func TestAPausedFightsTerrainIsNotServedToPlayers(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	phone := f.Phone()
	address := f.Link() + "/terrain?version=" + terrainVersion(phone.Get(f.Link()))
	phone.Get(address).Want(http.StatusOK)
	f.Send("/table", "on", "false").Want(http.StatusOK)
	phone.Get(address).Want(http.StatusGone)
}
