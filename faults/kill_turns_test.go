package faults

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

const damageInARound, declaredInARound = 4, 5

// pipsHex is where Pip walks to in a round: there and back again.
func pipsHex(round int) hex.Hex { return hex.Hex{(round + 1) % 2, 0} }

// A standing is all that the phones' round changes, so that a lost or doubled request would show in it.
type standing struct {
	side     string // whose turn it is
	damage   int    // what the boar has taken in this round
	declared int    // how many actions the players have chosen in this round
	walked   bool   // Pip stands on this round's hex
	waiting  string // each action not yet played: whose it is, its stage, and how many of its dice are rolled
}

// A request is one of the phones' round, with the standing before it.
type request struct {
	before standing
	client *webtest.Client
	path   string
	// form gives nil if it had to look at a page, and the server was gone.
	form func(round int) url.Values
}

// phonesTable is a fight in which Pip and Mara move and attack a boar from their phones.
type phonesTable struct {
	webtest.Fight
	pip, mara  webtest.Player
	link, csrf string
	boarsLoss  func() int
}

func newPhonesTable(gm *webtest.Client) phonesTable {
	f := gm.NewFight(gm.NewCampaign("The Moors", "adnd"), "The hunt")
	f.Act("add", "name", "Pip", "side", "party", "max_hp", "9", "attacks.0.name", "sling", "attacks.0.damage", "1d4")
	f.Act("add", "name", "Mara", "side", "party", "max_hp", "9", "powers", sting)
	boarsLoss := dummy(f, "Boar")
	f.Act("map", "radius", "4")
	f.Act("place", "target", "Pip", "to", "0,0")
	f.Send("/dice", "on", "true").Want(http.StatusOK)
	f.Letting("act").Act("begin")
	if f.Now().State.Turn.Side == "party" {
		f.Act("next")
	}
	return phonesTable{f, f.Player("Pip"), f.Player("Mara"), f.Link(), f.CSRF(), boarsLoss}
}

// round lists the requests of one round, from the foes' turn to the next turn of the foes.
func (p phonesTable) round() []request {
	declare := func(player webtest.Player, nth int, before standing, deed string, pairs ...string) request {
		return request{before, player.Client, p.link, func(round int) url.Values {
			declaredByEach := map[string]int{"Pip": 3, "Mara": 2}
			number := strconv.Itoa(round*declaredByEach[player.Name] + nth)
			character := strings.ToLower(player.Name)
			form := webtest.Form(append(pairs, "do", "declare", "character", character, "number", number, "deed", deed)...)
			if deed == "move" {
				form.Set("f.to", pipsHex(round).String())
			}
			return form
		}}
	}
	answer := func(before standing, typed string) request {
		return request{before, p.pip.Client, p.link, func(int) url.Values {
			question, seen := lookUp(p.pip.Client, p.link, ".ask [name=question]", "value")
			if !seen {
				return nil
			}
			return webtest.Form("do", "answer", "question", question, "answer", typed)
		}}
	}
	nextTurn := func(before standing) request {
		return request{before, p.Client, p.Path("/act"), func(round int) url.Values {
			return webtest.Form("do", "next", "csrf", p.csrf, "key", fmt.Sprint("after ", before.side, round), "revision", "1000000")
		}}
	}
	accept := func(before standing) request {
		return request{before, p.Client, p.Path("/declarations"), func(round int) url.Values {
			id, seen := lookUp(p.Client, p.Path(""), "#declarations li", "id")
			if !seen {
				return nil
			}
			id = strings.TrimPrefix(id, "declaration-")
			return webtest.Form("declaration", id, "verdict", "accept", "csrf", p.csrf, "key", fmt.Sprint("accept ", round))
		}}
	}
	return []request{
		// Pip chooses ahead of his turn.
		declare(p.pip, 1, standing{"foes", 0, 0, false, ""}, "attack", "target", "Boar"),
		nextTurn(standing{"foes", 0, 1, false, "Pip queued 0;"}),
		// Mara's power waits in line while he rolls.
		declare(p.mara, 1, standing{"party", 0, 1, false, "Pip queued 0;"}, "use", "target", "Boar", "f.power", "sting"),
		answer(standing{"party", 0, 2, false, "Pip queued 0;Mara queued 0;"}, "19"),
		answer(standing{"party", 0, 2, false, "Pip queued 1;Mara queued 0;"}, "2"),
		// Her second action in one turn goes to the GM.
		declare(p.mara, 2, standing{"party", 3, 2, false, ""}, "use", "target", "Boar", "f.power", "sting"),
		accept(standing{"party", 3, 3, false, "Mara proposed 0;"}),
		declare(p.pip, 2, standing{"party", 4, 3, false, ""}, "move"),
		declare(p.pip, 3, standing{"party", 4, 4, true, ""}, "done"),
		nextTurn(standing{"party", 4, 5, true, ""}),
	}
}

// lookUp reads an attribute from a page of a server that may be killed at any moment.
func lookUp(c *webtest.Client, path, selector, attribute string) (value string, seen bool) {
	response, err := c.HTTP.Do(c.Request(path, nil))
	if err != nil {
		return "", false
	}
	defer func() { _ = response.Body.Close() }()
	page, err := goquery.NewDocumentFromReader(response.Body)
	if err != nil {
		return "", false
	}
	return page.Find(selector).AttrOr(attribute, ""), true
}

func turnsPlayed(f *rules.Fight) int {
	return (f.Round-1)*len(f.Sides) + slices.Index(f.Sides, f.Turn.Side)
}

// stands gives the number of whole rounds played since the first, and the standing in the present one.
func (p phonesTable) stands(s *server, firstTurn int) (rounds int, now standing) {
	fight := p.Now()
	rounds, now.side = (turnsPlayed(fight.State)-firstTurn)/2, fight.State.Turn.Side
	now.damage = p.boarsLoss() - rounds*damageInARound
	now.walked = *fight.State.Named("Pip").Who().At == pipsHex(rounds)
	_, err := app.Read(s.t.Context(), s.App, func(tx *app.Tx) (bool, error) {
		all, err := tx.DB.Declarations(fight.CampaignID)
		highest := map[string]int{}
		for _, d := range all {
			name := fight.State.Member(d.Member).Who().Name
			highest[name] = d.Number
			if d.Open() {
				now.waiting += fmt.Sprintf("%s %s %d;", name, d.Stage, len(d.Command.Answers))
			}
		}
		now.declared = highest["Pip"] + highest["Mara"] - rounds*declaredInARound
		return true, err
	})
	s.Check(err)
	return rounds, now
}

// phonesTurns plays round after round from two phones, with the GM's part between.
func phonesTurns(s *server, gm *webtest.Client) *deed {
	table := newPhonesTable(gm)
	requests, firstTurn := table.round(), turnsPlayed(table.Now().State)
	forms := map[int]url.Values{}
	return &deed{
		name: "phones' turns",
		request: func(number int) (*webtest.Client, *http.Request) {
			r := requests[number%len(requests)]
			if forms[number] == nil {
				forms[number] = r.form(number / len(requests))
			}
			if forms[number] == nil {
				return nil, nil
			}
			return r.client, r.client.Request(r.path, forms[number])
		},
		// An answer names its question, which is gone once it has been answered.
		refusesRepeat: func(number int) bool { return forms[number].Get("do") == "answer" },
		stored: func() int {
			rounds, now := table.stands(s, firstTurn)
			for i, r := range requests {
				if r.before == now {
					return rounds*len(requests) + i
				}
			}
			s.t.Fatalf("after %d rounds the phones' table stands at %+v, which no request leaves", rounds, now)
			return 0
		},
	}
}
