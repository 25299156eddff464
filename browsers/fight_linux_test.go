package browsers

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func TestAShortFightInFirefox(t *testing.T) { playShortFight(t, firefox) }

func TestAShortFightInWebKit(t *testing.T) { playShortFight(t, webKit) }

func playShortFight(t *testing.T, start func(*testing.T) driver) {
	webtest.Slow(t, "it starts two browsers")
	client := webtest.Start(t).GM()
	f := client.NewFight(client.NewCampaign("The Marches", "adnd"), "Ambush")
	f.Post(f.CampaignPath("/settings"), "f.players_roll", "true").Want(http.StatusOK)
	f.Act("add", "name", "Mara", "side", "party", "player", "true", "max_hp", "20")
	f.Act("add", "name", "Gnoll", "side", "foes", "max_hp", "30")
	f.Act("map", "radius", "3")
	f.Act("place", "target", "Mara", "to", "[0,0]")
	f.Act("place", "target", "Gnoll", "to", "[1,0]")
	f.Send("/dice", "on", "true").Want(http.StatusOK)
	f.Act("begin")
	gm, player := window{start(t), t}, window{start(t), t}

	gm.must(navigate, arguments{URL: f.URL + "/login"})
	gm.enter("#login-password", webtest.Password)
	gm.sees("h1 :: Campaigns")
	gm.join(f.URL + f.Path(""))
	player.join(f.URL + f.Link())
	player.click("#picker button :: Mara")
	player.sees(".own :: 20/20")

	gm.sees("#turn :: to act")
	gm.sees("#tokens .token")
	player.sees("#tokens .token")
	gm.enter("#line", "gnoll > mara 3")
	gm.sees("#roster :: 17/20")
	player.sees(".own :: 17/20")
	gm.enter("#line", "undo")
	player.sees(".own :: 20/20")
	gm.sees("#roster :: 20/20")

	gm.enter("#line", "mara > gnoll")
	gm.sees(".question :: Waiting for Mara's player")
	player.sees(".ask :: To hit")
	player.enter(".ask input[name=answer]", "18")
	player.sees("#live:not([aria-busy]) .ask :: Damage") // a phone takes no answer straight after another
	player.enter(".ask input[name=answer]", "2")
	gm.sees("#roster :: 28/30")
	f.WantState("Gnoll", "hp", "28")
	gm.wantNoErrors()
	player.wantNoErrors()

	player.join(f.URL + f.Link() + "/table")
	gm.enter("#line", "gnoll > mara 4")
	player.sees("#log :: Gnoll hits Mara")
	player.wantNoErrors()
	gm.enter("#line", "end")
	gm.sees("#outcome :: Mara")
}
