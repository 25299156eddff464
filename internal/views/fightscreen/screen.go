// Package fightscreen draws the GM's fight screen, which is also the party's between fights.
package fightscreen

import (
	"slices"

	"stagger/internal/app/fight"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

// Screen is the GM's fight screen.
type Screen struct {
	fight.Screen
	Pick      Pick
	Failed    forms.Failed
	By        rules.Member // the actor, or nil
	RulesPath string       // of the rules page, as this fight plays them
	Whole     bool         // it is drawn as a whole page, for a browser that may run no scripts

	targets []rules.Member
	rows    []*row
	offers  []referee.Offer
	offer   referee.Offer // of the chosen tab
}

// New fits the GM's selection to the fight as it stands.
func New(source fight.Screen, pick Pick, failed forms.Failed) *Screen {
	s := &Screen{Screen: source, Pick: pick, Failed: failed}
	f := s.State
	s.RulesPath = layout.RulesPath(f.System, f.Options)
	s.By, s.targets = pick.In(f)
	s.Failed.Message = WithoutCoordinates(failed.Message)
	s.listRows()
	// A player's attack must not change the actor under the GM's hands.
	if len(s.Log) > 0 && s.Log[0].Command.EnteredBy == "" {
		s.passOn(pick.Head)
	}
	s.Pick.By, s.Pick.Turn = 0, TurnKey(f)
	if s.By != nil {
		s.Pick.By = s.By.Who().ID
	}
	s.offers = referee.Offers(f, s.By, s.Target(), rules.PlaceAct, rules.PlaceWhenOK)
	tab := slices.IndexFunc(s.offers, func(o referee.Offer) bool { return o.Action.Do == s.Pick.Tab })
	// A new turn goes back to hitting, unless the GM runs whole attacks.
	if newTurn := pick.Turn != "" && pick.Turn != s.Pick.Turn; tab < 0 || (newTurn && pick.Tab != doAttack) {
		tab = 0
	}
	s.offer = s.offers[tab]
	if pick.Typed.Do == s.offer.Action.Do {
		s.offer = s.offer.Given(f, s.By, s.Target(), pick.Typed.Values)
	}
	return s
}

// Target is the first of the targets, or nil.
func (s *Screen) Target() rules.Member {
	if len(s.targets) == 0 {
		return nil
	}
	return s.targets[0]
}

// Path is the address of the screen, or with a tail of something under it.
func (s *Screen) Path(tail string) string { return layout.FightPath(s.ID, tail) }

// form is what the named form holds: what was just typed and refused, or nothing.
func (s *Screen) form(do string) forms.Form {
	if s.Failed.Do == do {
		return s.Failed.As(do)
	}
	return forms.Form{}.As(do)
}
