package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

type groupArgs struct {
	With     string `json:"with"`
	Modifier int    `json:"modifier"`
}

var groupAttackAction = rules.Action{
	Do: "group_attack", Label: "All attack", Aim: "hits", Rule: "group-attacks", Place: rules.PlaceWhenOK,
	By: rules.Several, Target: rules.Several, Together: true,
	Args:   rules.Takes[groupArgs](),
	Fields: rules.Fields{withField, modifierField},
	Tailor: tailorGroupAttack,
	Run:    groupAttack,
}

// A melee is a group attack under way.
type melee struct {
	groupArgs
	targets       []*Fighter
	attacks, hits int
}

func groupAttack(t *rules.Table, c rules.Call) {
	m := melee{groupArgs: rules.ArgsOf[groupArgs](c), targets: fighters(c.Targets)}
	attackers, summary, harm := fighters(c.Actors), len(t.Lines), m.damageTaken()
	t.Log("group-attacks", "%s against %s.", someNames(attackers), someNames(m.targets))
	for place, by := range attackers {
		why := by.hindrance()
		if by.Standing != rules.Present {
			why = "out of the fight"
		}
		if why != "" && t.Whether("passed_over", by, "is passed over", true) {
			t.Log("group-attacks", "%s is %s, and is passed over.", by, why)
			continue
		}
		m.makeRoutine(t, by, place)
	}
	if !t.Quiet {
		t.Lines[summary].Text += fmt.Sprintf(" %d of %s hit, for %d damage.",
			m.hits, rules.Count(m.attacks, "attack"), m.damageTaken()-harm)
	}
}

func (m *melee) damageTaken() (total int) {
	for _, target := range m.targets {
		total += target.Tally.Taken
	}
	return total
}

// makeRoutine makes each attack that one attacker has left. Its place is that in the list of attackers.
func (m *melee) makeRoutine(t *rules.Table, by *Fighter, place int) {
	lost := by.lost()
	if by.stunned() {
		lost = 0 // the GM has let it attack all the same
	}
	var weapon *Attack
	if by.firstOutside(lost, m.With) == weaponSlot {
		weapon = by.weapon(m.With)
		if weapon == nil {
			t.Log("group-attacks", "%s has no “%s” to use, and is passed over.", by, m.With)
			return
		}
	}
	var last *swing
	for slot := range by.Attacks {
		with := &by.Attacks[slot]
		if weapon != nil {
			with = weapon
		}
		if lost.has(slot) || (m.With != "" && !with.called(m.With)) {
			continue
		}
		s, why := m.aim(t.Fight, by, with, place, last)
		if s == nil {
			t.Log("group-attacks", "%s is passed over%s: %s.", by, forAttack(by, with), why)
			continue
		}
		helpless := s.target.helpless()
		by.markUsed(slot)
		by.Acted, last = true, s
		m.attacks++
		if attack(t, s) {
			m.hits++
		}
		if helpless {
			return
		}
	}
}

func forAttack(by *Fighter, with *Attack) string {
	if len(by.Attacks) == 1 {
		return ""
	}
	return " for its " + with.label()
}

// aim readies one attack, or says why it cannot be made. last is the attacker's attack before it, or nil.
func (m *melee) aim(f *rules.Fight, by *Fighter, with *Attack, place int, last *swing) (s *swing, why string) {
	if !powers.CanSpend(by, with.Ammo) {
		return nil, "it has no “" + with.Ammo + "” left"
	}
	at := func(target *Fighter) *swing { return attackArgs{Modifier: m.Modifier}.swing(f, by, target, with) }
	open := func(target *Fighter) bool { return !target.Dead && target != by }
	mapped := by.At != nil && slices.ContainsFunc(m.targets, func(target *Fighter) bool { return target.At != nil })
	switch {
	case !slices.ContainsFunc(m.targets, open):
		return nil, "no target is left alive"
	case last != nil && open(last.target) && last.leadsTo(f, at(last.target)):
		s = at(last.target)
	case mapped:
		for _, target := range m.targets {
			next := at(target)
			if open(target) && target.At != nil && next.reaches(f) && (s == nil || next.distance < s.distance) {
				s = next
			}
		}
	default:
		for !open(m.targets[place%len(m.targets)]) {
			place++
		}
		s = at(m.targets[place%len(m.targets)])
	}
	switch {
	case s == nil:
		return nil, "it can reach none of the targets"
	case s.target.helpless() && by.Struck:
		return nil, "it has already struck a helpless defender in this round"
	}
	return s, ""
}

// leadsTo reports whether the next attack of a routine can follow this one on the same target.
// One in melee follows another even if the target has fallen back.
func (s *swing) leadsTo(f *rules.Fight, next *swing) bool {
	return next.reaches(f) || (!s.with.missile() && !next.with.missile())
}

func tailorGroupAttack(_ *rules.Fight, c rules.Call, form *rules.Form) {
	by := fighter(c.By)
	if by == nil {
		form.Drop("with")
		return
	}
	var weapons []rules.Option
	for i := range by.Weapons {
		weapons = append(weapons, rules.Opt(by.Weapons[i].Name, by.Weapons[i].label()))
	}
	form.Offer("with", weapons)
	if field := form.Fields.Find("with"); field != nil {
		field.Default, field.Placeholder = "", "their own attacks"
	}
	if why := by.hindrance(); why != "" {
		form.Hints = append(form.Hints, by.Name+" is "+why)
	} else if len(by.Attacks) > 1 {
		form.Hints = append(form.Hints, "the whole routine: "+rules.And(by.labelsOutside(by.lost())))
	}
	if by.At != nil {
		form.Hints = append(form.Hints, "each takes the nearest target in reach")
	} else {
		form.Hints = append(form.Hints, "they take the targets in turn")
	}
}

func fighters(members []rules.Member) []*Fighter {
	all := make([]*Fighter, len(members))
	for i, m := range members {
		all[i] = fighter(m)
	}
	return all
}
