package views

import (
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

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

// target is the first of the targets, or nil.
func (s *Screen) target() rules.Member {
	if len(s.targets) == 0 {
		return nil
	}
	return s.targets[0]
}

func (s *Screen) path(tail string) string { return FightPath(s.ID, tail) }

// form is what the named form holds: what was just typed and refused, or nothing.
func (s *Screen) form(do string) Form {
	if s.Failed.Do == do {
		return s.Failed.as(do)
	}
	return Form{}.as(do)
}

// step is the hx-vals of a button that sends a step. The fields come as name, value, name, value.
func step(do string, fields ...string) string {
	values := map[string]string{"do": do}
	for pair := range slices.Chunk(fields, 2) {
		values[InputPrefix+pair[0]] = pair[1]
	}
	return string(rules.Encode(values))
}
