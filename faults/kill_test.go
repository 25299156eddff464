package faults

import (
	"bytes"
	"flag"
	"fmt"
	"image/color"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"time"

	"stagger/internal/db"
	"stagger/internal/webtest"
)

var kills = flag.Int("kills", 27, "how many times the server is killed in play")

// deed is one kind of change, which can be made again and again, and counted.
type deed struct {
	name string
	// The same number gives the same request, as a page would send it again. It is nil if the server died before it was made.
	request func(number int) (*webtest.Client, *http.Request)
	stored  func() int
	// refusesRepeat, if set, says which requests get a 409 once they are stored. The others get their first reply again.
	refusesRepeat func(number int) bool

	acknowledged, interrupted int
}

// try sends the next one. It returns false if no reply came.
func (d *deed) try(t *testing.T) bool {
	client, request := d.request(d.acknowledged)
	if request == nil {
		return false
	}
	status := send(client, request)
	if status == 0 {
		return false
	}
	if status != http.StatusOK && status != http.StatusNoContent {
		_, request = d.request(d.acknowledged)
		again := client.Do(request)
		t.Fatalf("%s: number %d got status %d: %s", d.name, d.acknowledged, status, again.Text("[role=alert]"))
	}
	d.acknowledged++
	return true
}

// retry sends again the request that got no reply.
func (d *deed) retry(t *testing.T, wasStored bool) {
	if wasStored && d.refusesRepeat != nil && d.refusesRepeat(d.acknowledged) {
		if status := send(d.request(d.acknowledged)); status != http.StatusConflict {
			t.Fatalf("%s: number %d was stored, and its repeat got status %d", d.name, d.acknowledged, status)
		}
		d.acknowledged++
	} else if !d.try(t) {
		t.Fatalf("%s: the request that was sent again got no reply", d.name)
	}
}

func TestKillsLoseNothingThatWasAcknowledged(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	turns := phonesTurns(s, f.Client)
	deeds := []*deed{hits(f), powerUses(f), turns, freeRolls(s, f.Client), newPages(s, f), coins(f), uploads(s, f)}
	// The phones' turns have many kinds of request, so they get more of the kills.
	victims := append([]*deed{turns, turns}, deeds...)
	unanswered := 0
	for kill := range *kills {
		s.Detach()
		victim := victims[kill%len(victims)]
		playUntilKilled(s, deeds, victim)
		s.kill()
		s.start()
		s.Check(db.Check(t.Context(), s.DBPath))
		extra := victim.stored() - victim.acknowledged
		if extra != 0 && extra != 1 {
			t.Fatalf("after kill %d, %s: %d acknowledged, and %+d stored", kill+1, victim.name, victim.acknowledged, extra)
		}
		unanswered += extra
		victim.retry(t, extra == 1)
		for _, d := range deeds {
			if stored := d.stored(); stored != d.acknowledged {
				t.Fatalf("after kill %d, %s: %d stored and %d acknowledged", kill+1, d.name, stored, d.acknowledged)
			}
		}
	}
	for _, d := range deeds {
		t.Logf("%s: %d acknowledged, %d cut off", d.name, d.acknowledged, d.interrupted)
	}
	t.Logf("%d of %d kills fell between a commit and its reply", unanswered, *kills)
}

// playUntilKilled does each deed once, and then repeats the victim while the server is killed.
func playUntilKilled(s *server, deeds []*deed, victim *deed) {
	var took time.Duration
	for _, d := range deeds {
		began := time.Now()
		if !d.try(s.t) {
			s.t.Fatalf("%s: no reply before the kill: %s", d.name, &s.log)
		}
		if d == victim {
			took = time.Since(began)
		}
	}
	// Somewhere within the next request or so, however fast this machine is.
	process := s.cmd.Process
	time.AfterFunc(rand.N(took+1), func() { _ = process.Kill() })
	for victim.try(s.t) {
	}
	victim.interrupted++
}

func hits(f webtest.Fight) *deed {
	form := prodForms(f)
	return &deed{
		name: "hits", stored: func() int { return prods(f) },
		request: func(number int) (*webtest.Client, *http.Request) {
			return f.Client, f.Request(f.Path("/act"), form(number))
		},
	}
}

const sting = `{"name":"sting","damage":"1"}`

// dummy adds a foe, and returns a count of the hit points that it has lost.
func dummy(f webtest.Fight, name string) func() int {
	f.Act("add", "name", name, "side", "foes", "max_hp", fmt.Sprint(oxHP))
	return func() int {
		now, _ := f.Member(name).HitPoints()
		return oxHP - now
	}
}

func powerUses(f webtest.Fight) *deed {
	lost := dummy(f, "Elk")
	f.Act("edit", "target", "Ox", "powers", sting)
	form := f.Step("use", "by", "Ox", "target", "Elk", "power", "sting")
	form.Set("revision", "1000000") // never stale
	return &deed{name: "powers", stored: lost, request: func(number int) (*webtest.Client, *http.Request) {
		form.Set("key", fmt.Sprint("power ", number))
		return f.Client, f.Request(f.Path("/act"), form)
	}}
}

// freeRolls are a player's rolls at another table. Unlike an attack, a roll need not wait for a turn.
func freeRolls(s *server, gm *webtest.Client) *deed {
	f := gm.NewFight(gm.NewCampaign("The Fens", "adnd"), "Ambush")
	f.Act("add", "name", "Pip", "side", "party", "max_hp", "9")
	f.Act("add", "name", "Boar", "side", "foes", "max_hp", "9")
	f.Send("/dice", "on", "true").Want(http.StatusOK)
	f.Letting("act").Act("begin")
	pip, link := f.Player("Pip"), f.Link()
	actions := counter(s, fmt.Sprint("SELECT count(*) FROM actions WHERE fight_id = ", f.ID))
	before := actions()
	played := func() int { return actions() - before }
	form := pip.Form("roll", "f.dice", "d6", "f.for", "luck")
	first, err := strconv.Atoi(form.Get("number"))
	f.Check(err)
	return &deed{name: "a phone's rolls", stored: played, request: func(number int) (*webtest.Client, *http.Request) {
		form.Set("number", strconv.Itoa(first+number))
		return pip.Client, pip.Request(link, form)
	}}
}

// counter runs a query that gives one number.
func counter(s *server, query string) func() int {
	return func() (count int) {
		raw := rawDatabase(s.t, s.DBPath)
		s.Check(raw.QueryRow(query).Scan(&count))
		s.Check(raw.Close())
		return count
	}
}

func newPages(s *server, f webtest.Fight) *deed {
	path, form := f.CampaignPath("/pages"), f.Guard(webtest.Form("f.body", "A long tale."))
	stored := counter(s, `SELECT count(*) FROM pages WHERE title LIKE 'Tale %' AND body = 'A long tale.'`)
	return &deed{name: "pages", stored: stored, request: func(number int) (*webtest.Client, *http.Request) {
		form.Set("key", fmt.Sprint("page ", number))
		form.Set("f.title", fmt.Sprint("Tale ", number))
		return f.Client, f.Request(path, form)
	}}
}

var goldPieces = regexp.MustCompile(`(\d+) gp`)

func coins(f webtest.Fight) *deed {
	path := f.Camp(f.NewCampaign("The Mint", "adnd")).CampaignPath("/treasure")
	form := f.Guard(webtest.Form("f.what", "1 gp", "f.to", "0"))
	stored := func() int {
		gold, err := strconv.Atoi(found(goldPieces, f.Get(path).Text("#holder-0 .check")))
		f.Check(err)
		return gold
	}
	return &deed{name: "treasure", stored: stored, request: func(number int) (*webtest.Client, *http.Request) {
		form.Set("key", fmt.Sprint("coin ", number))
		return f.Client, f.Request(path, form)
	}}
}

func uploads(s *server, f webtest.Fight) *deed {
	path, csrf := f.CampaignPath("/pictures"), f.CSRF()
	// Each picture has a width of its own. One counts only if it has as many tiles as any other.
	stored := counter(s, `WITH sizes AS (
		SELECT (SELECT count(*) FROM tiles WHERE picture = name) AS tiles FROM pictures WHERE height = 33)
		SELECT count(*) FROM sizes WHERE tiles > 0 AND tiles = (SELECT max(tiles) FROM sizes)`)
	return &deed{name: "pictures", stored: stored, request: func(number int) (*webtest.Client, *http.Request) {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		s.Check(form.WriteField("csrf", csrf))
		s.Check(form.WriteField("use", "page"))
		file, err := form.CreateFormFile("file", "picture.png")
		s.Check(err)
		_, err = file.Write(webtest.PlainPNG(32+number, 33, color.White))
		s.Check(err)
		s.Check(form.Close())
		request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, s.URL+path, &body)
		s.Check(err)
		request.Header.Set("Content-Type", form.FormDataContentType())
		return f.Client, request
	}}
}
