package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// A swing is one attack, before its rolls.
type swing struct {
	by, target *Fighter
	with       Attack
	modifier   int
	try        string // on the helpless: "backstab" or "assassinate"
	ledge      *ledge
}

type attackArgs struct {
	ledgeArgs
	With     string `json:"with"`
	Modifier int    `json:"modifier"`
	Try      string `json:"try"`
}

var attackAction = rules.Action{
	Do: "attack", Label: "Attack", Aim: "hits", Rule: "attacking", By: rules.One, Target: rules.One, Acts: true,
	Args: rules.Takes[attackArgs](),
	Fields: slices.Concat(rules.Fields{
		{Name: "with", Label: "With"},
		{Name: "modifier", Label: "Modifier", Kind: rules.KindNumber, Min: -50, Max: 50, Placeholder: "+0"},
		{
			Name: "try", Label: "First try", Kind: rules.KindChoice,
			Options: rules.Opts(backstab, assassinate), Placeholder: "nothing",
		},
	}, ledgeFields),
	Check: func(t *rules.Table, c rules.Call) {
		by, target, args := fighter(c.By), fighter(c.Target), rules.ArgsOf[attackArgs](c)
		mustBeAble(t, by, "attacking", "attack")
		if by == target {
			t.Forbid("attacking", "%s cannot attack itself.", by)
		}
		switch with, lost, found := by.findAttack(args.With); {
		case !found:
			t.Refuse("%s has no attack or weapon called “%s”.", by, args.With)
		case lost && !by.stunned():
			t.Forbid("several-attacks", "%s has lost its %s for this turn.", by, with.Name)
		}
		checkHelplessBlow(t, by, target, args.Try)
	},
	Tailor: tailorAttack,
	Run: func(t *rules.Table, c rules.Call) {
		by, args := fighter(c.By), rules.ArgsOf[attackArgs](c)
		with, _, _ := by.findAttack(args.With)
		attack(t, swing{by, fighter(c.Target), with, args.Modifier, args.Try, args.ledge()})
	},
}

// findAttack looks up an attack or weapon, preferring one that is not lost. No name means the first.
func (c *Fighter) findAttack(name string) (with Attack, lost, found bool) {
	name = rules.Fold(name)
	for i, a := range c.Attacks {
		if name != "" && rules.Fold(a.Name) != name {
			continue
		}
		if !c.lost().has(i) {
			return a, false, true
		}
		if !found {
			with, found = a, true
		}
	}
	for _, weapon := range c.Weapons {
		if rules.Fold(weapon.Name) == name {
			return weapon, false, true
		}
	}
	return with, found, found
}

func tailorAttack(f *rules.Fight, c rules.Call, form *rules.Form) {
	by, target, args := fighter(c.By), fighter(c.Target), rules.ArgsOf[attackArgs](c)
	if by == nil || target == nil {
		form.Drop("with", "try")
		return
	}
	var options []rules.Option
	for i, a := range slices.Concat(by.Attacks, by.Weapons) {
		option := rules.Opt(a.Name, fmt.Sprintf("%s, %s", a.Name, a.Damage))
		usable := i >= len(by.Attacks) || !by.lost().has(i)
		if usable && !slices.ContainsFunc(options, func(o rules.Option) bool { return o.Value == option.Value }) {
			options = append(options, option)
		}
	}
	form.Offer("with", options)
	if !by.sneaky() || !target.helpless() {
		form.Drop("try")
	}
	if target.helpless() {
		least, most := percentOf(by, target, 1), percentOf(by, target, 6)
		form.Hints = []string{fmt.Sprintf("helpless: no roll to hit, and %d–%d damage", least, most)}
	} else {
		with, _, _ := by.findAttack(args.With)
		s := swing{by: by, target: target, with: with, modifier: args.Modifier}
		lowest := 1
		if game(f).options.Criticals {
			lowest = 2 // a 1 is a fumble
		}
		form.Hints = []string{fmt.Sprintf("hits on %d+", max(s.needed(f, nil).Total(), lowest))}
	}
	form.Hints = append(form.Hints, game(f).thresholds(target)...)
	hintReopening(f, by, form)
	previewPush(f, by, target, form)
}

func attack(t *rules.Table, s swing) {
	countSwing(t, s.by)
	stopBinding(t, s.by, "to attack")
	engage(s.by, s.target)
	s.by.Dropped = ""
	if s.target.helpless() {
		strikeHelpless(t, s)
		return
	}
	natural, damage, hit := strike(t, s)
	if !hit {
		return
	}
	damage = t.HowMany("damage", s.target, "damage", damage, maxHP)
	takeHit(t, blow{by: s.by, target: s.target, damage: damage, ledge: s.ledge})
	if !s.target.Dead {
		manoeuvre(t, s)
		martialStun(t, s, natural)
	}
}

// needed adds up, in an empty sum, what the d20 must show.
func (s swing) needed(f *rules.Fight, empty rules.Sum) rules.Sum {
	need := append(empty, rules.Modifier{Reason: "THAC0", Amount: s.by.thac0()}).
		Plus("for the target's AC", -s.target.AC).Plus("bonus", -s.with.Bonus).Plus("modifier", -s.modifier)
	if s.try == backstab {
		need = need.Plus("backstab", -4)
	}
	if sharesHex(f, s.target) {
		need = need.Plus("a shared hex", -2)
	}
	return need
}

// strike rolls to hit and then for damage.
func strike(t *rules.Table, s swing) (natural, damage int, hit bool) {
	working, criticals := s.needed(t.Fight, t.Scratch()), game(t.Fight).options.Criticals
	need := working.Total()
	natural = t.Roll(rules.Question{
		Name: "to_hit", Label: "To hit", Owner: s.by, Rule: "attacking", Dice: dice.D20,
		Need: rules.AtLeast(need), Working: working, Secret: !s.target.Open(), Bands: []int{2, need, 20},
	})
	fumbled := criticals && natural == 1
	hit = t.Whether("hit", s.target, "is hit", natural >= need && !fumbled)
	if !t.Quiet {
		logSwing(t, s, natural, working, hit)
	}
	if !hit {
		if fumbled {
			fumble(t, s)
		}
		return natural, 0, false
	}
	t.Mark("hits")

	damage = t.Roll(rules.Question{
		Name: "damage", Label: "Damage", Owner: s.by, Rule: "attacking", Dice: s.with.Damage,
	})
	damage = max(0, damage)
	if criticals && natural == 20 && t.Whether("critical", s.target, "takes double damage", need <= 18) {
		t.Log("criticals", "A natural 20 doubles the damage: %s came to %d, so %d.", s.with.Damage, damage, 2*damage)
		damage *= 2
	}
	return natural, damage, true
}

func logSwing(t *rules.Table, s swing, natural int, working rules.Sum, hit bool) {
	with, verdict := " with "+s.with.Name, "Misses"
	if s.with.Name == unnamedAttack {
		with = ""
	}
	if hit {
		verdict = "Hits"
	}
	entry := t.Log("attacking", "%s attacks %s%s: rolls %d, needing %d (%s). %s.",
		s.by, s.target, with, natural, working.Total(), working, verdict)
	if !hit {
		entry.Public(s.target, "%s misses %s.", s.by, s.target)
	}
}

func fumble(t *rules.Table, s swing) {
	s.by.Dropped = s.with.Name
	// A scenario may leave this roll out, since the format does not list it.
	roll := t.Roll(rules.Question{
		Name: "weapon_breaks", Label: "Does the dropped weapon survive", Owner: s.by, Rule: "criticals",
		Dice: dice.D6, Need: rules.AtLeast(2), Bands: []int{2}, Default: rules.Null,
	})
	switch {
	case t.Whether("breaks", s.by, "the weapon breaks", roll == 1):
		t.Log("criticals", "A natural 1: %s drops the %s, and it breaks, as it does on a 1 in 6.", s.by, s.with.Name).
			Public(s.by, "%s drops a weapon, and it breaks.", s.by).Tone(rules.ToneWarning)
	case roll == 0:
		t.Log("criticals", "A natural 1: %s drops the %s, which breaks on a 1 in 6.", s.by, s.with.Name).
			Public(s.by, "%s drops a weapon.", s.by)
	default:
		t.Log("criticals", "A natural 1: %s drops the %s, and on a d6 of %d it holds.", s.by, s.with.Name, roll).
			Public(s.by, "%s drops a weapon.", s.by)
	}
}
