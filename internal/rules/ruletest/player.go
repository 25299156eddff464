package ruletest

import (
	"math/rand/v2"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// Secret is in every text that a Player keeps from the players: the names and sides of combatants that
// it never reveals, true names behind an alias, notes, foes' attacks, secret effects and secret labels.
const Secret = "zzsecret"

// Player is a GM who does anything that the page offers, at random. The same seed gives the same play.
type Player struct{ random *rand.Rand }

// NewPlayer returns a Player that plays from a seed.
func NewPlayer(seed uint64) *Player { return &Player{rand.New(rand.NewPCG(seed, 1))} }

// Answer implements rules.Source. It rolls high and low more often than dice do, to reach the rare rules.
func (p *Player) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	switch {
	case q.Options != nil:
		return pick(p, q.Options).Value, rules.Typed, true
	case p.oneIn(5):
		return rules.Int(pick(p, []int{q.Dice.Min(), q.Dice.Max()})), rules.Typed, true
	}
	return rules.Int(q.Dice.Roll(p.random.IntN)), rules.FromServer, true
}

// Command returns a command that the fight must accept, with the Player as the source of its answers.
func (p *Player) Command(f *rules.Fight) rules.Command {
	for {
		var command rules.Command
		switch n := p.random.IntN(20); {
		case f.Ended:
			command = rules.Command{Do: "reopen"}
		case len(present(f)) < 2:
			command = p.add(f)
		case n < 4:
			command = rules.Command{Do: "next"}
		case n < 9:
			command = p.ownStep(f)
		default:
			command = p.offered(f)
		}
		if command.Do != "" {
			return allowingPowers(f, command)
		}
	}
}

// Play runs one random command. The Result's Command holds every answer, and so replays without the Player.
func (p *Player) Play(f *rules.Fight) (referee.Result, error) { return referee.Run(f, p.Command(f), p) }

// Overrule returns a result's command with one of its decisions changed, for referee.Rerun.
// It reports false if nothing was decided.
func (p *Player) Overrule(result referee.Result) (rules.Command, bool) {
	command := result.Command
	if len(result.Decisions) == 0 {
		return command, false
	}
	d := pick(p, result.Decisions)
	v := p.value(nil, d.Field())
	if d.Kind == rules.KindFlag {
		v = rules.Bool(!d.Ruling.Bool())
	}
	command.Overrule = command.Overrule.With(rules.Values{d.Key: v})
	return command, true
}

// Options returns a random set of a system's options.
func (p *Player) Options(system *rules.System) rules.Values {
	return p.options(rules.NewFight(system))
}

func (p *Player) options(f *rules.Fight) rules.Values {
	options := rules.Values{}
	for _, field := range f.System.Options {
		changed := options.With(rules.Values{field.Name: p.value(f, field)})
		if read, problems := f.System.Options.Read(changed); p.oneIn(2) &&
			problems == nil && f.Clone().SetOptions(read) == nil {
			options = read
		}
	}
	return options
}

// action picks one that the page offers by its form. Blows come up most, and the menu least.
func (p *Player) action(system *rules.System) *rules.Action {
	if blow := system.Action(pick(p, []string{"hit", "attack"})); blow != nil && p.oneIn(3) {
		return blow
	}
	for {
		action := &system.Actions[p.random.IntN(len(system.Actions))]
		if action.Place != rules.PlaceOwn && ((action.Place != rules.PlaceMenu && action.Rule != "") || p.oneIn(3)) {
			return action
		}
	}
}

// offered fills in an action's form. It tries many pairs, since some actions are open to very few.
func (p *Player) offered(f *rules.Fight) rules.Command {
	action := p.action(f.System)
	for range 20 {
		by, target := p.somebody(f), p.somebody(f)
		if offer := referee.OfferOf(f, action, by, target); offer.Ready() {
			return p.take(f, offer, by, target)
		}
	}
	return rules.Command{}
}

func (p *Player) take(f *rules.Fight, offer referee.Offer, by, target rules.Member) rules.Command {
	args := p.fill(f, offer.Fields)
	if by != nil && offer.Action.By != rules.Nobody {
		args["by"] = idOf(by)
	}
	if target != nil && offer.Action.Target != rules.Nobody {
		args["target"] = idOf(target)
	}
	switch offer.Action.Do {
	case "roll":
		delete(args, "result") // only what the dice can show would do
	case "effect":
		if args["secret"].Bool() {
			args["name"] = rules.Text(Secret + " curse")
		}
	case powers.DoSave:
		keepSecret(args)
	case "hit":
		if other := pick(p, present(f)); other != target && p.oneIn(6) && takesAlike(f, offer, by, other) {
			args["target"] = rules.Encode([]rules.Value{idOf(target), idOf(other)})
			if referee.TakesHalf(offer.Action) {
				args["half"] = idOf(other)
			}
		}
	}
	if other := pick(p, present(f)); offer.Action.Together && other != target && target != nil && p.oneIn(3) {
		if referee.OfferOf(f, offer.Action, by, other).Ready() {
			args["target"] = rules.Encode([]rules.Value{idOf(target), idOf(other)})
		}
	}
	return rules.Command{Do: offer.Action.Do, Args: args}
}

// takesAlike reports whether a second target would be offered the same form.
func takesAlike(f *rules.Fight, offer referee.Offer, by, other rules.Member) bool {
	second := referee.OfferOf(f, offer.Action, by, other)
	return offer.Action.Target == rules.Several && second.Ready() &&
		rules.Encode(second.Fields) == rules.Encode(offer.Fields)
}

// somebody is nil now and then, as when the GM has picked nobody.
func (p *Player) somebody(f *rules.Fight) rules.Member {
	m := pick(p, present(f))
	if p.oneIn(12) {
		return nil
	} else if m.Fate() == rules.Dead {
		return pick(p, present(f))
	}
	return m
}

func present(f *rules.Fight) []rules.Member { return slices.Collect(rules.All[rules.Member](f)) }

func idOf(m rules.Member) rules.Value { return rules.Int(int(m.Who().ID)) }

func (p *Player) oneIn(n int) bool { return p.random.IntN(n) == 0 }

func pick[T any](p *Player, items []T) T { return items[p.random.IntN(len(items))] }
