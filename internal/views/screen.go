package views

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Pick is what the GM has selected on the fight screen. It travels with every request.
type Pick struct {
	By      rules.ID
	Targets []rules.ID
	Tab     string // the chosen action
	Turn    string // the turn in which By was picked
	Typed   Typed
}

// Typed is what an action's form holds before it is sent. The hints follow it.
type Typed struct {
	Do     string
	Values rules.Values
}

// Failed is a request that was not carried out, with what was typed.
type Failed struct {
	Form
	Do      string     // whose form it was
	Message string     // unless Form's problems say it all
	Rule    string     // that refused it
	Anyway  url.Values // what to send again to overrule the refusal; nil if it cannot be
	Path    string     // where to send it
}

// Screen is the GM's fight screen.
type Screen struct {
	app.Screen
	Pick   Pick
	Failed Failed

	by      rules.Member
	targets []rules.Member
	rows    []row
	offers  []referee.Offer
	offer   referee.Offer // of the chosen tab
}

// A row is one combatant of the roster.
type row struct {
	*rules.Combatant
	member         rules.Member
	status         rules.Status
	acting, picked bool
	key            int // the digit that makes it the actor, or 0
}

// NewScreen fits the GM's selection to the fight as it stands.
func NewScreen(source app.Screen, pick Pick, failed Failed) *Screen {
	s := &Screen{Screen: source, Pick: pick, Failed: failed}
	f := s.State
	s.by, s.targets = pick.In(f)
	if s.Pick.By, s.Pick.Turn = 0, TurnKey(f); s.by != nil {
		s.Pick.By = s.by.Who().ID
	}
	s.listRows()
	s.offers = referee.Offers(f, s.by, s.target(), rules.PlaceAct, rules.PlaceWhenOK)
	tab := slices.IndexFunc(s.offers, func(o referee.Offer) bool { return o.Action.Do == s.Pick.Tab })
	// A new turn goes back to hitting, unless the GM runs whole attacks.
	if newTurn := pick.Turn != "" && pick.Turn != s.Pick.Turn; tab < 0 || (newTurn && pick.Tab != "attack") {
		tab = 0
	}
	s.offer = s.offers[tab]
	if pick.Typed.Do == s.offer.Action.Do {
		s.offer = s.offer.Given(f, s.by, s.target(), pick.Typed.Values)
	}
	return s
}

// TurnKey tells one turn from the next.
func TurnKey(f *rules.Fight) string {
	return fmt.Sprintf("%d/%d/%s", f.Round, f.Turn.Member, f.Turn.Side)
}

// In looks the selection up in a fight. An actor picked in an earlier turn gives way to whoever is acting now.
func (pick Pick) In(f *rules.Fight) (by rules.Member, targets []rules.Member) {
	inPlay := func(id rules.ID) rules.Member {
		if m := f.Member(id); m != nil && m.Who().Standing != rules.Removed {
			return m
		}
		return nil
	}
	if pick.Turn != TurnKey(f) {
		pick.By = soleActor(f)
	}
	for _, id := range pick.Targets {
		if m := inPlay(id); m != nil {
			targets = append(targets, m)
		}
	}
	return inPlay(pick.By), targets
}

// soleActor is the actor that needs no picking: whoever has the turn, if that is only one.
func soleActor(f *rules.Fight) (id rules.ID) {
	for m := range rules.All[rules.Member](f) {
		if f.Turn.Includes(m.Who()) && rules.Fighting(m) && !f.Camp {
			if id != 0 {
				return 0
			}
			id = m.Who().ID
		}
	}
	return id
}

func (s *Screen) listRows() {
	f, keys := s.State, 0
	order := f.Game.Order(f)
	if order == nil {
		order = f.Members
	}
	for _, m := range order {
		c := m.Who()
		if c.Standing == rules.Removed {
			continue
		}
		r := row{Combatant: c, member: m, status: f.Game.Status(f, m), picked: slices.Contains(s.targets, m)}
		r.acting = f.Turn.Includes(c) && !f.Ended && !f.Camp && c.Standing == rules.Present && m.Fate() != rules.Dead
		if r.acting && f.Turn.Side != "" && keys < 9 {
			keys++
			r.key = keys
		}
		s.rows = append(s.rows, r)
	}
}

// A group is one block of the roster: a side, or everyone in turn order.
type group struct {
	name   string
	side   bool
	acting bool
	rows   []row
}

func (s *Screen) groups() []group {
	f := s.State
	if len(s.rows) > 0 && f.Game.Order(f) != nil && !f.Camp {
		return []group{{name: "Turn order", rows: s.rows}}
	}
	groups := make([]group, len(f.Sides))
	for i, side := range f.Sides {
		groups[i] = group{name: rules.Capital(side), side: true, acting: f.Turn.Side == side && !f.Ended && !f.Camp}
		for _, r := range s.rows {
			if r.Side == side {
				groups[i].rows = append(groups[i].rows, r)
			}
		}
	}
	return groups
}

// sideClass gives each side a colour. The party's is always the same.
func sideClass(f *rules.Fight, side string) string {
	if rules.Fold(side) == referee.Party {
		return "side-party"
	}
	others := slices.DeleteFunc(slices.Clone(f.Sides), func(s string) bool { return rules.Fold(s) == referee.Party })
	return fmt.Sprintf("side-%d", max(slices.Index(others, side), 0)%4)
}

// target is the first of the targets, or nil.
func (s *Screen) target() rules.Member {
	if len(s.targets) == 0 {
		return nil
	}
	return s.targets[0]
}

func (s *Screen) rowOf(m rules.Member) row {
	if i := slices.IndexFunc(s.rows, func(r row) bool { return r.member == m }); i >= 0 {
		return s.rows[i]
	}
	return row{Combatant: m.Who(), member: m, status: s.State.Game.Status(s.State, m)}
}

func (s *Screen) removed() []rules.Member {
	return slices.DeleteFunc(slices.Clone(s.State.Members), func(m rules.Member) bool { return m.Who().Standing != rules.Removed })
}

func (s *Screen) path(tail string) string { return FightPath(s.ID, tail) }

// form is what the named form holds: what was just typed and refused, or nothing.
func (s *Screen) form(do string) Form {
	if s.Failed.Do == do {
		return s.Failed.as(do)
	}
	return Form{}.as(do)
}

// undoes names what Undo takes back. While the rules are asking, the page makes it cancel the action that asks.
func (s *Screen) undoes() string {
	if s.Waiting != nil && s.Waiting.Question != nil {
		return s.Waiting.Label
	}
	return s.Head.Label
}

func (s *Screen) turn() string {
	f := s.State
	if m := f.Member(f.Turn.Member); m != nil {
		return m.Who().Name
	}
	return cmp.Or(rules.Capital(f.Turn.Side), "Nobody")
}

// victor is the only side still fighting, once the others are out.
func (s *Screen) victor() string {
	side := ""
	for _, r := range s.rows {
		if rules.Fighting(r.member) {
			if side != "" && side != r.Side {
				return ""
			}
			side = r.Side
		}
	}
	if s.State.Round == 0 || s.Camp || !slices.ContainsFunc(s.State.Members, func(m rules.Member) bool { return m.Who().Side != side }) {
		return ""
	}
	return rules.Capital(side)
}

// sideField offers the fight's sides, and the usual two.
func sideField(f *rules.Fight) rules.Field {
	sides := slices.Clone(f.Sides)
	for _, usual := range []string{referee.Party, referee.Foes} {
		if !slices.ContainsFunc(sides, func(side string) bool { return rules.Fold(side) == usual }) {
			sides = append(sides, usual)
		}
	}
	field := rules.Field{Name: "side", Label: "Side", Kind: rules.KindChoice, Default: rules.Text(referee.Foes)}
	for _, side := range sides {
		field.Options = append(field.Options, rules.Opt(side, rules.Capital(side)))
	}
	if n := len(f.Members); f.Camp || n == 0 {
		field.Default = rules.Text(referee.Party)
	} else if f.Round == 0 {
		field.Default = rules.Text(f.Members[n-1].Who().Side)
	}
	return field
}

// step is the hx-vals of a button that sends a step. The fields come as name, value, name, value.
func step(do string, fields ...string) string {
	values := map[string]string{"do": do}
	for pair := range slices.Chunk(fields, 2) {
		values[InputPrefix+pair[0]] = pair[1]
	}
	return string(rules.Encode(values))
}
