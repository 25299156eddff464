package main

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const password = "a benchmark's password"

var classes = [...]string{"fighter", "cleric", "thief", "mage", "monk"}

const partySize = len(classes)

// A gm is a Stagger server with its GM logged in.
type gm struct {
	*process
	csrf string
}

func startStagger(binary, data string) *gm {
	g := &gm{process: start(binary, "--addr", "127.0.0.1:0", "--data", data)}
	g.renewToken()
	if strings.Contains(g.greeting, "Setup code") {
		g.post("/setup", "f.code", find(`Setup code: (\S+)`, g.greeting), "f.password", password)
	} else {
		g.post("/login", "f.password", password)
	}
	g.renewToken()
	return g
}

func (g *gm) renewToken() {
	g.send("/session", nil)
	g.csrf = find(`"csrf":"(\w+)"`, g.reply)
}

func (g *gm) post(path string, pairs ...string) string {
	form := url.Values{"csrf": {g.csrf}, "key": {rand.Text()}}
	for pair := range slices.Chunk(pairs, 2) {
		form.Add(pair[0], pair[1])
	}
	return g.send(path, form)
}

// A fight is one that the GM has open.
type fight struct {
	*gm
	path, campaign string
	size, actions  int
	revision, turn string
}

func (g *gm) newDemo() *fight {
	f := &fight{gm: g, path: g.post("/demos/adnd")}
	f.campaign = find(`href="(/campaigns/\d+)"`, g.reply)
	return f
}

// newFight is a party of five with whole sheets against three kinds of monster. All have hit points
// enough to last the run.
func (g *gm) newFight(size int) *fight {
	f := &fight{gm: g, size: size, campaign: g.post("/campaigns", "f.name", "Benchmark", "f.system", "adnd")}
	f.path = g.post(f.campaign+"/fights", "f.name", fmt.Sprint(size, " combatants"))
	f.note()
	for i, class := range classes {
		f.step("add", "f.name", "The "+class, "f.side", "party", "f.class", class, "f.level", fmt.Sprint(3+i), "f.ac", fmt.Sprint(2+i),
			"f.max_hp", fmt.Sprint(9000+i), "f.dex", fmt.Sprint(12+i), "f.attacks.0.name", "sword", "f.attacks.0.damage", "1d8+1", "f.weapons.0.name", "sling")
	}
	for i, name := range []string{"goblins", "wolves", "ogres"} {
		f.step("add", "f.name", fmt.Sprint((size-partySize+i)/3, " ", name), "f.max_hp", "10d100+8000", "f.ac", fmt.Sprint(4+i), "f.hit_dice", fmt.Sprint(1+i),
			"f.attacks.0.name", "claw", "f.attacks.1.name", "bite", "f.attacks.1.damage", "2d4")
	}
	f.step("begin")
	return f
}

// note reads what the next form must carry from the screen that was just sent.
func (f *fight) note() {
	after := func(name string) string {
		_, rest, _ := strings.Cut(f.reply, `name="`+name+`" value="`)
		value, _, _ := strings.Cut(rest, `"`)
		return value
	}
	f.revision, f.turn = after("revision"), after("turn")
}

func (f *fight) step(do string, pairs ...string) time.Duration {
	began := time.Now()
	f.post(f.path+"/act", append(pairs, "do", do, "revision", f.revision, "turn", f.turn)...)
	took := time.Since(began)
	f.note()
	f.actions++
	return took
}

func (f *fight) hitOn(target int) time.Duration {
	by := partySize + 1 + f.actions%(f.size-partySize)
	if target > partySize {
		by = 1 + f.actions%partySize
	}
	return f.step("hit", "by", strconv.Itoa(by), "target", strconv.Itoa(target), "tab", "hit", "f.damage", strconv.Itoa(1+f.actions%9))
}

func (f *fight) hit() time.Duration { return f.hitOn(1 + f.actions%f.size) }

func (f *fight) hitAPlayer() { f.hitOn(1 + f.actions%partySize) }

// act is a hit, or now and then the next turn.
func (f *fight) act() {
	if f.actions%11 == 0 {
		f.step("next")
	} else {
		f.hit()
	}
}

func (f *fight) link() string {
	f.send(f.campaign+"/players", nil)
	return find(`(/p/\w+)/qr.svg`, f.reply)
}
