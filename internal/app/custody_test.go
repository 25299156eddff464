package app_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/fight"
	"stagger/internal/app/party"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/scenario"
	"stagger/internal/webtest"
)

var campaignSeeds = flag.Int("campaigns", 2, "how many random campaigns each system plays")

// A randomCampaign is a GM who does anything, to any of a few fights, in any order.
type randomCampaign struct {
	*testing.T
	server *webtest.Server
	app    *app.App
	id     int64
	random *rand.Rand
	player *ruletest.Player
	camp   *app.StoredFight
	fights []*app.StoredFight // as last seen, since one in the bin cannot be opened
	done   []string
}

func TestNothingIsCountedTwiceOrOverwritten(t *testing.T) {
	inRandomCampaigns(t, func(t *testing.T, c *randomCampaign) {
		for range 300 {
			c.move()
		}
		for _, want := range []string{"join", "end", "reopen", "undo", "time", "bin"} {
			if !slices.Contains(c.done, want) {
				t.Errorf("the campaign never got to %s", want)
			}
		}
		c.checkScenarios()
	})
}

func inRandomCampaigns(t *testing.T, test func(t *testing.T, c *randomCampaign)) {
	t.Helper()
	for _, system := range webtest.Systems {
		for seed := range uint64(*campaignSeeds) {
			t.Run(fmt.Sprintf("%s/seed=%d", system.ID, seed), func(t *testing.T) {
				t.Parallel()
				test(t, newRandomCampaign(t, system, seed))
			})
		}
	}
}

func newRandomCampaign(t *testing.T, system *rules.System, seed uint64) *randomCampaign {
	server := webtest.Start(t)
	c := &randomCampaign{T: t, server: server, app: server.App, random: rand.New(rand.NewPCG(seed, 7)), player: ruletest.NewPlayer(seed)}
	c.id = must(campaigns.Create(t.Context(), c.app, app.IdempotencyKey{}, "Random", system.ID))
	c.camp = c.open(must(c.app.Campaign(t.Context(), c.id)).CampID)
	for _, name := range []string{"Ash", "Birch", "Cedar", "Dock"} {
		if err := c.act(c.camp, "add", rules.Values{"name": rules.Text(name), "side": rules.Text("party"), system.MaxHP: rules.Int(60)}); err != nil {
			t.Fatal(err)
		}
		c.camp = c.open(c.camp.ID)
	}
	return c
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (c *randomCampaign) open(id int64) *app.StoredFight { return must(c.server.Stored(id)) }

func refOf(f *app.StoredFight) app.FightForm { return app.FightForm{FightID: f.ID, Revision: 1 << 40} }

// act rolls a command's dice beforehand, so that it never waits.
func (c *randomCampaign) act(f *app.StoredFight, do string, args rules.Values) error {
	return c.play(f, rules.Command{Do: do, Args: args})
}

func (c *randomCampaign) play(f *app.StoredFight, command rules.Command) error {
	result, err := referee.Run(f.State, command, c.player)
	if err != nil {
		return err
	}
	return fight.Act(c.Context(), c.app, refOf(f), result.Command)
}

func (c *randomCampaign) somebody(f *app.StoredFight) rules.Value {
	if len(f.State.Members) == 0 {
		return rules.Int(1)
	}
	return rules.Int(int(f.State.Members[c.random.IntN(len(f.State.Members))].Who().ID))
}

func (c *randomCampaign) move() {
	if len(c.fights) == 0 || c.random.IntN(30) == 0 {
		c.fights = append(c.fights, c.open(must(campaigns.CreateEncounter(c.Context(), c.app, app.IdempotencyKey{}, c.id, "Fight"))))
	}
	i := len(c.fights) - 1 - c.random.IntN(min(len(c.fights), 3))
	if !c.fights[i].Binned {
		c.fights[i] = c.open(c.fights[i].ID) // a change of options in another fight reaches this one
	}
	before, campBefore := c.fights[i], c.camp
	if c.random.IntN(6) == 0 {
		before = c.camp
	}
	name, err := c.change(before)
	c.camp = c.open(c.camp.ID)
	now := c.camp
	if !before.Camp {
		if now, _ = c.server.Stored(before.ID); now == nil {
			binned := *before
			now, binned.Binned = &binned, true
		}
		c.fights[i] = now
	}
	if err != nil {
		_, refused := errors.AsType[*rules.Refusal](err)
		_, invalid := errors.AsType[rules.Problems](err)
		if _, told := errors.AsType[*app.Error](err); !refused && !invalid && !told {
			c.Fatalf("%s: %v", name, err)
		}
		if name == "restore" || (name == "end" && !refused) {
			c.Fatalf("%s must always work, after %v: %v", name, c.done, err)
		}
		if now.HeadID != before.HeadID || c.camp.HeadID != campBefore.HeadID {
			c.Fatalf("%s failed, and yet changed something: %v", name, err)
		}
		return
	}
	c.done = append(c.done, name)
	c.checkTotals()
	if !before.Camp {
		c.checkNothingOverwritten(campBefore.State, before.State, now.State)
	}
}

func (c *randomCampaign) change(f *app.StoredFight) (name string, err error) {
	ctx, ref := c.Context(), refOf(f)
	switch n := c.random.IntN(24); {
	case f.Binned:
		_, err := campaigns.BinEncounter(ctx, c.app, f.ID, false)
		return "restore", err
	case n < 3:
		return "undo", fight.Undo(ctx, c.app, ref)
	case n < 5:
		return "redo", fight.Redo(ctx, c.app, ref)
	case n < 7:
		return "correct", c.correct(f)
	case n == 7:
		return "bonus", c.act(f, "bonus", rules.Values{"target": c.somebody(f), "points": rules.Int(1 + c.random.IntN(99)), "reason": rules.Text("luck")})
	case f.Camp && n < 14:
		return "time", party.PassTime(ctx, c.app, ref, rules.Values{"seconds": rules.Int(c.random.IntN(40)), "days": rules.Int(n % 2), "rest": rules.Bool(n < 11)}, true)
	case f.Camp:
		return "tend", c.play(f, c.player.Command(f.State))
	case n == 8:
		_, err := campaigns.BinEncounter(ctx, c.app, f.ID, true)
		return "bin", err
	case n == 9:
		return "keep", party.Keep(ctx, c.app, ref)
	case f.State.Ended && n < 16:
		return "award", c.act(f, "award", nil)
	case f.State.Ended:
		return "reopen", c.act(f, "reopen", nil)
	case n < 11:
		return "join", party.Join(ctx, c.app, ref, []rules.ID{rules.ID(c.somebody(c.camp).Int())})
	case n < 13 || len(f.State.Members) == 0:
		return "join", party.Join(ctx, c.app, ref, nil)
	case f.State.Round == 0:
		return "begin", c.act(f, "begin", nil)
	case n < 17:
		return "end", c.act(f, "end", nil)
	}
	return "act", c.play(f, c.player.Command(f.State))
}

// correct removes one of the latest actions.
func (c *randomCampaign) correct(f *app.StoredFight) error {
	log := must(fight.ReadScreen(c.Context(), c.app, f.ID)).Log
	if len(log) == 0 {
		return nil
	}
	correction := fight.Correction{ActionID: log[c.random.IntN(min(len(log), 6))].ID}
	outlook, err := fight.PreviewCorrection(c.Context(), c.app, f.ID, correction)
	if err != nil {
		return err
	}
	correction.Dropped = len(outlook.Impossible)
	return fight.Correct(c.Context(), c.app, refOf(f), correction)
}

// checkTotals works the clock, the experience and who is where out afresh, from the fights as they stand.
func (c *randomCampaign) checkTotals() {
	clock, fought, xp, holder := 0, map[rules.ID]int{}, map[rules.ID]int{}, map[rules.ID]int64{}
	for _, action := range must(fight.ReadLog(c.Context(), c.app, c.camp.ID, 0)).Log {
		if do := action.Command.Do; do == "wait" || do == "rest" {
			clock += int(referee.DurationOf(action.Command.Args).Total())
		}
	}
	for _, f := range c.fights {
		if f.State.Ended {
			clock += f.State.Clock
		}
		for _, earned := range referee.Ledger(f.State) {
			switch id := earned.Tie.Character; {
			case id == 0:
			case f.State.Awarded:
				xp[id] += earned.Total()
				fallthrough
			case f.State.Ended:
				fought[id]++
			case !f.Binned:
				if home := c.camp.State.Member(id); holder[id] != 0 || home == nil || c.camp.State.Fingerprint(home) != earned.Tie.Was {
					c.Fatalf("%s is in two fights, or has changed while away, after %v", earned.Name, c.done)
				}
				holder[id] = f.ID
			}
		}
	}
	if clock != c.camp.State.Clock {
		c.Fatalf("the clock is at %d, want %d, after %v", c.camp.State.Clock, clock, c.done)
	}
	for _, have := range must(party.ReadRoster(c.Context(), c.app, c.id)).Characters {
		home := c.camp.State.Member(have.ID).Who()
		got := fmt.Sprint(home.Fights, have.XP, have.AwayIn.ID)
		// One who was kept from a fight may bring earlier ones along, so only the founders' count is known.
		if have.ID > 4 {
			fought[have.ID] = home.Fights
		}
		if want := fmt.Sprint(fought[have.ID], home.XP+xp[have.ID], holder[have.ID]); got != want {
			c.Fatalf("%s's fights, experience and whereabouts are %s, want %s, after %v", home.Name, got, want, c.done)
		}
	}
}

// harm is a member's state without what the camp keeps for itself.
func harm(f *rules.Fight, m rules.Member) string {
	twin := f.Carried(m)
	who := twin.Who()
	who.Name, who.Side, who.Hidden, who.Fights = "", "", false, 0
	return string(rules.Encode(twin))
}

func tiedTo(f *rules.Fight, character rules.ID) rules.Member {
	for _, m := range f.Members {
		if m.Who().Tie.Character == character {
			return m
		}
	}
	return nil
}

// checkNothingOverwritten holds that a fight replaces only a state that it took or that it wrote itself,
// and only by what it has now come to or by what it took.
func (c *randomCampaign) checkNothingOverwritten(camp, before, now *rules.Fight) {
	for _, old := range camp.Members {
		id := old.Who().ID
		home, was, is := c.camp.State.Member(id), tiedTo(before, id), tiedTo(now, id)
		if home == nil {
			c.Fatalf("%s has vanished, after %v", old, c.done)
		}
		wrote, writes := before.Ended && was != nil, now.Ended && is != nil
		if wrote && writes && before.Fingerprint(was) == now.Fingerprint(is) && was.Who().Tie == is.Who().Tie {
			wrote, writes = false, false
		}
		ok := true
		switch {
		case wrote:
			ok = harm(camp, old) == harm(before, was) && old.Who().Fights == was.Who().Fights+1
		case writes:
			ok = camp.Fingerprint(old) == is.Who().Tie.Was
		}
		switch {
		case writes:
			ok = ok && harm(camp, home) == harm(now, is)
		case wrote:
			ok = ok && camp.Fingerprint(home) == was.Who().Tie.Was
		default:
			ok = rules.Encode(home) == rules.Encode(old)
		}
		if !ok {
			c.Fatalf("after %v, a fight turned\n%s\ninto\n%s", c.done, rules.Encode(old), rules.Encode(home))
		}
	}
}

func (c *randomCampaign) checkScenarios() {
	for _, f := range c.fights {
		if f.Binned {
			continue
		}
		f = c.open(f.ID)
		file := must(fight.Scenario(c.Context(), c.app, f.ID)).JSON
		report := must(must(scenario.Read(file, webtest.Systems)).Replay())
		if report.Failures() != nil || !slices.Equal(must(report.Fight.Save()), must(f.State.Save())) {
			c.Errorf("this does not replay to the fight's state: %v\n%s", report.Failures(), file)
		}
	}
}
