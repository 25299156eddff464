package fightscreen

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// The steps that the screen has controls for, in the systems that have them.
const (
	doAttack      = "attack"
	doGroupAttack = "group_attack"
	doCast        = "cast"
)

// Attackers lists who attacks in a command. It is empty for any step but an attack.
func Attackers(command rules.Command) (attackers []rules.ID) {
	if command.Do != doAttack && command.Do != doGroupAttack {
		return nil
	}
	for _, v := range command.Args["by"].List() {
		attackers = append(attackers, rules.ID(v.Int()))
	}
	return attackers
}

// passOn makes the next who has not acted the actor, if the actor has finished attacking since the screen was drawn.
func (s *Screen) passOn(drawnAt int64) {
	if drawnAt == 0 || len(s.Log) == 0 || s.Log[0].ID <= drawnAt || s.Waiting != nil {
		return
	}
	attackers := Attackers(s.Log[0].Command)
	if len(attackers) == 0 || (s.By != nil && !slices.Contains(attackers, s.By.Who().ID) && !s.By.Who().Acted) {
		return
	}
	last := slices.IndexFunc(s.rows, func(r *row) bool { return r.ID == attackers[len(attackers)-1] })
	if last < 0 || !s.rows[last].acting || (s.Log[0].Command.Do == doAttack && s.amidRoutine(s.rows[last])) {
		return
	}
	for _, r := range slices.Concat(s.rows[last:], s.rows[:last]) {
		// Someone who lies in wait comes out when the GM says so.
		if r.due() && !r.HiddenByGM() && !slices.Contains(attackers, r.ID) {
			s.By = r.member
			return
		}
	}
}

func (s *Screen) amidRoutine(r *row) bool {
	return r.able() && slices.ContainsFunc(s.State.Arms(r.member), func(a rules.Arm) bool { return a.Routine && !a.Spent })
}

// offered returns the offer of an action that has a tab now, or nil.
func (s *Screen) offered(do string) *referee.Offer {
	if i := slices.IndexFunc(s.offers, func(o referee.Offer) bool { return o.Action.Do == do }); i >= 0 {
		return &s.offers[i]
	}
	return nil
}

// stepFor is what a click on one of the actor's powers opens: its casting, if that has yet to be done.
func (s *Screen) stepFor(p *rules.Power) string {
	prepared := s.State.System.Powers.Prepared
	if p.Casting > 0 && !s.Camp && s.offered(doCast) != nil && (prepared == nil || !prepared(s.By, p)) {
		return doCast
	}
	return powers.DoUse
}

// onHits reads back what the actor's attacks do besides damage, once for each power.
func (s *Screen) onHits(arms []rules.Arm) (notes []string) {
	var sentences []string
	labels := map[string][]string{}
	for _, arm := range arms {
		if arm.OnHit == nil {
			continue
		}
		sentence := powers.Describe(s.State.System, *arm.OnHit)
		if labels[sentence] == nil {
			sentences = append(sentences, sentence)
		}
		if !slices.Contains(labels[sentence], arm.Label) {
			labels[sentence] = append(labels[sentence], arm.Label)
		}
	}
	for _, sentence := range sentences {
		notes = append(notes, rules.Capital(rules.And(labels[sentence]))+", on a hit: "+sentence)
	}
	return notes
}

// traitsOf lists what a combatant shrugs off, and what its running effects do.
func (s *Screen) traitsOf(c *rules.Combatant) (traits []string) {
	if immune := c.Kit().Immune; len(immune) > 0 {
		traits = append(traits, "Immune to "+rules.And(immune)+".")
	}
	if resists := c.Kit().Resists; len(resists) > 0 {
		traits = append(traits, "Takes half from "+rules.And(resists)+".")
	}
	for _, effect := range c.Effects {
		traits = append(traits, rules.Capital(powers.DescribeEffect(s.State, effect))+".")
	}
	return traits
}

// A forecast is what the chosen action would meet in some of its targets.
type forecast struct {
	rows    []*row
	hints   []string
	refusal string
}

// forecasts gives each of several targets its own hints, such as its number to save. Those alike share a line.
// What holds for all of them is returned apart.
func (s *Screen) forecasts() (each []forecast, shared []string) {
	var typed rules.Values
	if s.Pick.Typed.Do == s.offer.Action.Do {
		typed = s.Pick.Typed.Values
	}
	for _, r := range keep(s.rows, func(r *row) bool { return r.picked }) {
		offer := referee.OfferOf(s.State, s.offer.Action, s.By, r.member).Given(s.State, s.By, r.member, typed)
		next := forecast{rows: []*row{r}, hints: offer.Hints}
		if offer.Refusal != nil && (s.offer.Refusal == nil || offer.Refusal.Reason != s.offer.Refusal.Reason) {
			next.refusal = offer.Refusal.Reason
		}
		alike := func(f forecast) bool { return slices.Equal(f.hints, next.hints) && f.refusal == next.refusal }
		if i := slices.IndexFunc(each, alike); i >= 0 {
			each[i].rows = append(each[i].rows, r)
		} else {
			each = append(each, next)
		}
	}
	for _, hint := range each[0].hints {
		if !slices.ContainsFunc(each, func(f forecast) bool { return !slices.Contains(f.hints, hint) }) {
			shared = append(shared, hint)
		}
	}
	for i := range each {
		each[i].hints = slices.DeleteFunc(each[i].hints, func(hint string) bool { return slices.Contains(shared, hint) })
	}
	return slices.DeleteFunc(each, func(f forecast) bool { return len(f.hints) == 0 && f.refusal == "" }), shared
}
