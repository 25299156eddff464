package main

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
	"stagger/internal/scenario"
)

var randomGames = flag.Int("games", 8, "how many random games each system plays")

const randomSteps = 90

// A randomGame is one seeded fight, checked at every step.
type randomGame struct {
	*testing.T
	player   *ruletest.Player
	anchors  map[string]bool
	fight    *rules.Fight
	commands []rules.Command
	trying   rules.Command
}

func TestEverySystemConformsUnderRandomPlay(t *testing.T) {
	for _, system := range systems.Live() {
		for seed := range uint64(*randomGames) {
			t.Run(fmt.Sprintf("%s/seed=%d", system.ID, seed), func(t *testing.T) {
				t.Parallel()
				g := &randomGame{
					T: t, player: ruletest.NewPlayer(seed), anchors: anchorsOf(system), fight: rules.NewFight(system),
				}
				defer g.tellHowItFailed()
				if seed%2 == 0 {
					for _, command := range ruletest.Demo(t, system) {
						g.play(command)
					}
				}
				g.play(rules.Command{Do: "options", Args: g.player.Options(system)})
				for step := range randomSteps {
					g.play(referee.FromPage(g.fight, g.player.Command(g.fight)))
					if step%3 == 0 {
						g.checkOffers()
						g.checkSheets()
						g.checkJoining()
						g.checkSecretsAloneChangeNoView()
					}
					if step%30 == 29 && g.fight.Round > 0 && !g.fight.Ended {
						g.checkTactics()
						g.checkLeavingAndResting()
						g.checkResult(g.accept(g.fight, rules.Command{
							Do: "wait", Args: rules.Values{"days": rules.Int(365)},
						}, g.player))
					}
				}
				g.checkExport()
			})
		}
	}
}

// tellHowItFailed prints the game as a scenario file, whose last step is the one at fault.
func (g *randomGame) tellHowItFailed() {
	if caught := recover(); caught != nil || g.Failed() {
		g.Logf("the game so far:\n%s", scenario.Write(g.Name(), nil, append(g.commands, g.trying), g.fight))
		if caught != nil {
			panic(caught)
		}
	}
}

func (g *randomGame) accept(f *rules.Fight, command rules.Command, more rules.Source) referee.Result {
	g.Helper()
	g.trying = command
	result, err := referee.Run(f, command, more)
	if err != nil {
		g.Fatalf("%s was not accepted: %v", rules.Encode(command), err)
	}
	g.trying = result.Command
	return result
}

// saved is everything that is stored of a fight.
func (g *randomGame) saved(f *rules.Fight) string {
	g.Helper()
	state, err := f.Save()
	if err != nil {
		g.Fatal(err)
	}
	return string(state) + "\n" + string(rules.Encode(f.Map))
}

func (g *randomGame) same(claim, got, want string) {
	g.Helper()
	if got == want {
		return
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	from := max(at-80, 0)
	g.Fatalf("it should hold that %s, but after %s:\n got …%.200s\nwant …%.200s",
		claim, rules.Encode(g.trying), got[from:], want[from:])
}

func (g *randomGame) play(command rules.Command) {
	before := g.saved(g.fight)
	result := g.accept(g.fight, command, g.player)
	g.checkBands(result)
	if overruled, ok := g.player.Overrule(result); ok && len(g.commands)%4 == 0 {
		var err error
		g.trying = overruled
		result, err = referee.Rerun(g.fight, overruled, g.player)
		if err != nil {
			g.Fatalf("the overruling in %s was not accepted: %v", rules.Encode(overruled), err)
		}
	}
	g.same("a command leaves the fight that it was given as it was", g.saved(g.fight), before)

	state, _, _ := strings.Cut(before, "\n")
	loaded, err := rules.Load(g.fight.System, []byte(state))
	if err != nil {
		g.Fatal(err)
	}
	loaded.Map = g.fight.Map
	g.same("saving and loading changes nothing", g.saved(loaded), before)
	again := g.accept(loaded, rules.As[rules.Command](rules.Encode(result.Command)), nil)
	g.same("the stored command gives the same state from the loaded fight", g.saved(again.Fight), g.saved(result.Fight))
	if !reflect.DeepEqual(again.Lines, result.Lines) || len(again.Unused) > 0 {
		g.Fatalf("the stored command left %v unused and logged\n%v\nin place of\n%v",
			again.Unused, again.Lines, result.Lines)
	}

	if err := referee.Vet(result.Fight, g.fight); err != nil {
		g.Fatalf("a state that play has reached could not be imported: %v", err)
	}

	g.checkResult(result)
	g.fight, g.commands = result.Fight, append(g.commands, result.Command)
}

// checkBands plays a command again with another total from the band of each of its rolls.
func (g *randomGame) checkBands(result referee.Result) {
	for i, asked := range result.Asked {
		q, total := asked.Question, asked.Answer.Value.Int()
		if q.Bands == nil {
			continue
		}
		low, high := q.Dice.Min(), q.Dice.Max()
		for _, start := range q.Bands {
			if start <= total {
				low = max(low, start)
			} else {
				high = min(high, start-1)
			}
		}
		for _, other := range []int{low, high} {
			if other == total || !q.Dice.CanShow(other) {
				continue
			}
			command := result.Command
			command.Answers = append([]rules.Answer(nil), command.Answers...)
			command.Answers[i].Value = rules.Int(other)
			claim := fmt.Sprintf("%d and %d, in one band of %s %v, give the same state", total, other, q.Name, q.Bands)
			g.same(claim, g.saved(g.accept(g.fight, command, nil).Fight), g.saved(result.Fight))
		}
	}
}

func (g *randomGame) checkExport() {
	s, err := scenario.Read(scenario.Write("Export", nil, g.commands, g.fight), systems)
	if err != nil {
		g.Fatal(err)
	}
	report, err := s.Replay()
	if err != nil || report.Failures() != nil {
		g.Fatalf("the exported fight does not replay: %v %v", err, report.Failures())
	}
	g.same("an exported fight replays to the same state", g.saved(report.Fight), g.saved(g.fight))
}

func (g *randomGame) checkSheets() {
	fields := g.fight.System.Sheet
	for _, m := range g.fight.Members {
		sheet, problems := fields.Read(m.Sheet())
		twin := m.Clone()
		if problems == nil {
			problems = twin.SetSheet(fields.WithDefaults(sheet))
		}
		if problems != nil {
			g.Fatalf("%s's own sheet %s is refused: %v", m, m.Sheet(), problems)
		}
		g.same("setting a combatant's own sheet changes nothing", string(rules.Encode(twin)), string(rules.Encode(m)))
	}
}

func (g *randomGame) checkLeavingAndResting() {
	before, f := g.saved(g.fight), g.fight.Clone()
	table := &rules.Table{Fight: f, Source: g.player}
	for m := range rules.All[rules.Member](f) {
		f.Game.Leave(m)
		if m.Fate() == rules.Dead {
			continue
		}
		err := table.Play(func() { f.Game.Rest(table, m, 1000) })
		if now, most := m.HitPoints(); err != nil || now > most {
			g.Fatalf("%s rests to %d of %d hp: %v", m, now, most, err)
		}
	}
	g.same("leaving and resting in a copy leave the fight as it was", g.saved(g.fight), before)
}

func (g *randomGame) checkTactics() {
	system := g.fight.System
	for _, m := range g.fight.Members {
		if !rules.Fighting(m) {
			continue
		}
		f := g.fight.Clone()
		table := &rules.Table{Fight: f, Source: g.player, Quiet: true}
		enemy := func() rules.Member {
			for _, other := range f.Members {
				if rules.Fighting(other) && other.Who().Side != m.Who().Side {
					return other
				}
			}
			return nil
		}
		assumed := system.Tactics.Assumptions.WithDefaults(nil)
		if err := table.Play(func() { system.Tactics.Turn(table, f.Member(m.Who().ID), enemy, assumed) }); err != nil {
			g.Fatalf("the tactics of %s were stopped: %v", m, err)
		}
	}
}
