package chaos

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

// outrightMiss is the highest roll, after penalties and before bonuses, that misses with no defence.
const outrightMiss = 4

// A swing is one attack, before its rolls. Its blow is what lands if it hits.
type swing struct {
	blow
	with     Attack
	defence  defence
	modifier int // the GM's, to the attack roll
}

type attackArgs struct {
	With       string  `json:"with"`
	Defence    defence `json:"defense"`
	Location   string  `json:"location"`
	Modifier   int     `json:"modifier"`
	Bleed      int     `json:"bleed"`
	Knockout   bool    `json:"knockout_blow"`
	Sacrificed int     `json:"sacrificed"`
	Ambush     bool    `json:"ambush"`
}

var attackAction = rules.Action{
	Do: "attack", Label: "Attack", Aim: "hits", Rule: "attacks", By: rules.One, Target: rules.One, Acts: true,
	Args: rules.Takes[attackArgs](),
	Fields: slices.Concat(rules.Fields{
		{Name: "with", Label: "With"},
		{
			Name: "defense", Label: "Defence", Kind: rules.KindChoice, Placeholder: "the best",
			Options: rules.Opts(parry, dodge, quickParry, evade, noDefence), More: true,
		},
		locationField,
		{
			Name: "modifier", Label: "Modifier to the attack roll", Kind: rules.KindNumber,
			Min: -maxBonus, Max: maxBonus, Placeholder: "+0", More: true,
		},
		{Name: "bleed", Label: "Starts bleeding", Kind: rules.KindNumber, Max: 2, Placeholder: "0", More: true},
	}, knockoutBlowFields),
	Check:  checkAttack,
	Tailor: tailorAttack,
	Run: func(t *rules.Table, call rules.Call) {
		s, _ := swingOf(call)
		attack(t, s)
	},
}

// swingOf reads a step. It reports false if the attacker has no such attack.
func swingOf(call rules.Call) (s swing, found bool) {
	args := rules.ArgsOf[attackArgs](call)
	s.blow = blow{
		by: character(call.By), target: character(call.Target), where: locationOf(args.Location), bleed: args.Bleed,
		knockout: args.Knockout, sacrificed: args.Sacrificed, ambush: args.Ambush,
	}
	s.defence, s.modifier = args.Defence, args.Modifier
	s.with, found = s.by.attackNamed(args.With)
	if s.defence == "" && s.target != nil {
		s.defence = s.target.defencesAgainst(s.with)[0]
	}
	return s, found
}

func checkAttack(t *rules.Table, call rules.Call) {
	s, found := swingOf(call)
	switch {
	case len(s.by.Attacks) == 0:
		t.Refuse("%s has no attack on the sheet. Add one there, or settle the roll yourself and use Hit.", s.by)
	case !found:
		t.Refuse("%s has no attack called “%s”.", s.by, rules.ArgsOf[attackArgs](call).With)
	case s.by.hindrance() != "":
		t.Forbid("turns", "%s is %s and cannot attack.", s.by, s.by.hindrance())
	}
	suited := s.target.defencesAgainst(s.with)
	if s.defence != noDefence && s.target.conscious() && !slices.Contains(suited[:], s.defence) {
		t.Forbid("attacks", "Against the %s, %s can only %s or %s.", s.with.Name, s.target, suited[0], suited[1])
	}
	powers.MustHave(t, s.by, s.with.Ammo)
}

func tailorAttack(_ *rules.Fight, call rules.Call, form *rules.Form) {
	by := character(call.By)
	if by == nil {
		form.Drop("with")
		return
	}
	options, oneReach := by.attackOptions()
	form.Offer("with", options)
	s, found := swingOf(call)
	if !found || s.target == nil {
		return
	}
	form.Working, form.Hints = s.bonus(), attackHints(s)
	// The defences on offer must suit every attack on offer.
	if s.target.conscious() && oneReach {
		form.Offer("defense", s.target.defenceOptions(s.with))
	} else {
		form.Fields.Find("defense").Options = rules.Opts(noDefence)
	}
}

// attackOptions lists the attacks that can be made now, and reports whether all are at range or all up close.
func (c *Character) attackOptions() (options []rules.Option, oneReach bool) {
	oneReach = true
	for _, a := range c.Attacks {
		first, _ := c.attackNamed(a.Name)
		listed := slices.ContainsFunc(options, func(o rules.Option) bool { return o.Value.Text() == first.Name })
		if listed || !powers.CanSpend(c, first.Ammo) {
			continue
		}
		label := fmt.Sprintf("%s, %d damage", first.Name, first.Damage)
		if first.Ranged {
			label += ", ranged"
		}
		options = append(options, rules.Opt(first.Name, label))
		oneReach = oneReach && first.Ranged == c.Attacks[0].Ranged
	}
	return options, oneReach
}

func attackHints(s swing) []string {
	hints := []string{fmt.Sprintf("d20 of %d or less misses", s.highestMiss())}
	switch {
	case !s.target.conscious():
		hints = append(hints, s.target.Name+" cannot defend")
	case s.defence != noDefence:
		bonus := rules.Signed(s.target.defenceBonus(s.defence).Total())
		hints = append(hints, fmt.Sprintf("must beat %s's %s, d20 %s", s.target.Name, s.defence, bonus))
	}
	damage := s.pastArmour()
	return append(hints, fmt.Sprintf("a hit does %d damage and %d Red", damage, damage/s.target.shockNow()))
}

// bonus is all that is added to the attacker's d20.
func (s swing) bonus() rules.Sum {
	skill := rules.Modifier{Reason: "strike", Amount: s.by.Strike}
	if s.with.Ranged {
		skill = rules.Modifier{Reason: "aim", Amount: s.by.Aim}
	}
	return rules.Sum{skill}.PlusEffects(s.by.Who(), "attack").Plus("modifier", s.modifier)
}

// highestMiss is the highest face that misses outright. Penalties raise it, and bonuses do not lower it.
func (s swing) highestMiss() int { return s.leastChance().Total() - 1 }

// leastChance works out the lowest face that calls for a defence.
func (s swing) leastChance() rules.Sum {
	penalties := slices.DeleteFunc(s.bonus(), func(term rules.Modifier) bool { return term.Amount >= 0 })
	return rules.Sum{{Reason: "no outright miss", Amount: outrightMiss + 1}}.Minus(penalties)
}

func (s swing) pastArmour() int { return max(s.with.Damage-s.target.Armor, 0) }

// attack settles the opposed roll, then the hit, then any on-hit power.
func attack(t *rules.Table, s swing) {
	powers.Spend(t, s.by, s.with.Ammo)
	game(t.Fight).spendTicks(t.Fight, s.by, s.with.ticks())
	if !t.Whether("hit", s.target, "is hit", lands(t, s)) {
		t.Log("attacks", "%s misses %s.", s.by, s.target).Public(s.target, "%s misses %s.", s.by, s.target)
		return
	}
	t.Mark("hits")
	if s.target.Armor > 0 {
		t.Log("attacks", "Damage %d, less armour %d, leaves %d.", s.with.Damage, s.target.Armor, s.pastArmour())
	}
	s.damage = t.HowMany("damage", s.target, "damage", s.pastArmour(), maxHP)
	takeHit(t, s.blow)
	powers.OnHit(t, s.by, s.target, s.with.OnHit)
}

func lands(t *rules.Table, s swing) bool {
	bonus, working := s.bonus(), s.leastChance()
	need := rules.AtLeast(working.Total())
	roll := t.Roll(rules.Question{
		Name: "attack", Label: "Attack", Owner: s.by, Rule: "attacks", Dice: dice.D20,
		Need: need, Working: working, Secret: !s.by.Open() || s.modifier != 0,
	})
	if !need.Met(roll) {
		t.Log("attacks", "%s attacks %s with %s: rolls %d, and %d or less misses outright.",
			s.by, s.target, s.with.Name, roll, need.Target-1)
		return false
	}
	if !t.Quiet {
		t.Log("attacks", "%s attacks %s with %s: %s.", s.by, s.target, s.with.Name, withRoll(roll, bonus))
	}
	return !defends(t, s, roll+bonus.Total())
}
