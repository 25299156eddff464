package adnd

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

// A swing is one attack, before its rolls.
type swing struct {
	by, target *Fighter
	with       *Attack
	distance   int // in hexes, or unknownDistance
	modifier   int
	rear       bool
	cover      int    // per cent
	try        string // on the helpless: "backstab" or "assassinate"
	ledge      *ledge
}

type attackArgs struct {
	ledgeArgs
	With       string `json:"with"`
	Modifier   int    `json:"modifier"`
	Try        string `json:"try"`
	Distance   int    `json:"distance"`
	Rear       bool   `json:"rear"`
	Cover      int    `json:"cover"`
	KeepsCount bool   `json:"keeps_count"`
}

var (
	withField     = rules.Field{Name: "with", Label: "With"}
	modifierField = rules.Field{
		Name: "modifier", Label: "Modifier", Kind: rules.KindNumber, Min: -50, Max: 50, Placeholder: "+0",
	}
)

var attackAction = rules.Action{
	Do: "attack", Label: "Attack", Aim: "hits", Rule: "attacking", By: rules.One, Target: rules.One, Acts: true,
	Args: rules.Takes[attackArgs](),
	Fields: slices.Concat(rules.Fields{
		withField, modifierField,
		{
			Name: "try", Label: "First try", Kind: rules.KindChoice,
			Options: rules.Opts(backstab, assassinate), Placeholder: "nothing",
		},
		{
			Name: "distance", Label: "Distance, hexes", Kind: rules.KindNumber, Min: 1, Max: farthestShot,
			Placeholder: "short range", More: true,
		},
		{Name: "rear", Label: "From the rear", Kind: rules.KindFlag, More: true},
		{Name: "cover", Label: "Cover", Kind: rules.KindChoice, Options: coverOptions, Placeholder: "none", More: true},
		{
			Name: "keeps_count", Label: "Go through the routine in turn",
			Kind: rules.KindFlag, Trait: rules.TraitNewPlay, Unlisted: true,
		},
	}, ledgeFields),
	Check:  checkAttack,
	Tailor: tailorAttack,
	Run: func(t *rules.Table, c rules.Call) {
		by, args := fighter(c.By), rules.ArgsOf[attackArgs](c)
		with, slot := by.findAttack(args.With, args.KeepsCount)
		if args.KeepsCount {
			by.markUsed(slot)
		}
		attack(t, args.swing(t.Fight, by, fighter(c.Target), with))
	},
}

func (args attackArgs) swing(f *rules.Fight, by, target *Fighter, with *Attack) *swing {
	return &swing{
		by: by, target: target, with: with, distance: distanceBetween(f, by, target, args.Distance),
		modifier: args.Modifier, rear: args.Rear, cover: args.Cover, try: args.Try, ledge: args.ledge(),
	}
}

func checkAttack(t *rules.Table, c rules.Call) {
	by, target, args := fighter(c.By), fighter(c.Target), rules.ArgsOf[attackArgs](c)
	mustBeAble(t, by, "attacking", "attack")
	if by == target {
		t.Forbid("attacking", "%s cannot attack itself.", by)
	}
	with, slot := by.findAttack(args.With, args.KeepsCount)
	if with == nil {
		t.Refuse("%s has no attack or weapon called “%s”.", by, args.With)
	}
	if slot != weaponSlot && by.lost().has(slot) && !by.stunned() {
		t.Forbid("several-attacks", "%s has lost its %s for this turn.", by, with.label())
	}
	if with.missile() {
		if why := args.swing(t.Fight, by, target, with).outOfShot(t.Fight); why != "" {
			t.Forbid("missiles", "%s is %s, so %s cannot use its %s.", target, why, by, with.label())
		}
	}
	powers.MustHave(t, by, with.Ammo)
	checkHelplessBlow(t, by, target, args.Try)
}

// attack makes one attack, and reports whether it hit.
func attack(t *rules.Table, s *swing) bool {
	countSwing(t, s.by)
	stopBinding(t, s.by, "to attack")
	engage(s.by, s.target)
	s.by.Dropped = ""
	if s.with.Ammo != "" {
		powers.Spend(t, s.by, s.with.Ammo)
	}
	if s.distance > 1 && !s.with.missile() {
		t.Log("missiles", "%s is %s from %s, which is beyond the reach of melee.",
			s.by, rules.Hexes(s.distance), s.target).Tone(rules.ToneWarning)
	}
	if s.target.helpless() {
		strikeHelpless(t, s)
	} else if !strikeDefender(t, s) {
		return false
	}
	powers.OnHit(t, s.by, s.target, s.with.OnHit)
	return true
}

func strikeDefender(t *rules.Table, s *swing) bool {
	natural, damage, hit := strike(t, s)
	if !hit {
		return false
	}
	damage = t.HowMany("damage", s.target, "damage", damage, maxHP)
	takeHit(t, blow{by: s.by, target: s.target, damage: damage, ledge: s.ledge})
	if !s.target.Dead {
		manoeuvre(t, s)
		martialStun(t, s, natural)
	}
	return true
}

// needed adds up, in an empty sum, what the d20 must show.
func (s *swing) needed(f *rules.Fight, empty rules.Sum) rules.Sum {
	need := append(empty, rules.Modifier{Reason: "THAC0", Amount: s.by.thac0()}).
		Plus("for the target's AC", -s.target.AC).MinusEffects(s.target.Who(), "ac").Plus("bonus", -s.with.Bonus)
	if s.with.missile() {
		band := s.with.Range.band(s.distance)
		need = need.Plus(band.name, -band.toHit).Plus("Dexterity", -s.by.aim())
	} else {
		toHit, _ := s.by.strength()
		need = need.Plus("Strength", -toHit)
	}
	need = need.MinusEffects(s.by.Who(), "to_hit").Plus("modifier", -s.modifier)
	if s.rear {
		need = need.Plus("from the rear", -2)
	}
	if s.cover > 0 {
		need = need.Plus("cover", coverPenalties[s.cover])
	}
	if s.try == backstab {
		need = need.Plus("backstab", -4)
	}
	if sharesHex(f, s.target) {
		need = need.Plus("a shared hex", -2)
	}
	return need
}

// strike rolls to hit and then for damage.
func strike(t *rules.Table, s *swing) (natural, damage int, hit bool) {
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

	damage = rollDamage(t, s)
	if criticals && natural == 20 && t.Whether("critical", s.target, "takes double damage", need <= 18) {
		t.Log("criticals", "A natural 20 doubles the damage: %s came to %d, so %d.", s.with.Damage, damage, 2*damage)
		damage *= 2
	}
	return natural, damage, true
}

// damageBonus lists what is added to an attack's dice, and gives the least that a hit then does.
func (s *swing) damageBonus() (bonus rules.Sum, least int) {
	if _, strength := s.by.strength(); strength != 0 && !s.with.missile() {
		bonus, least = bonus.Plus("Strength", strength), 1
	}
	return bonus.PlusEffects(s.by.Who(), "damage"), least
}

func rollDamage(t *rules.Table, s *swing) int {
	bonus, least := s.damageBonus()
	label := "Damage"
	if len(bonus) > 0 && len(bonus.Public()) > 0 {
		label = "Damage, before Strength and effects"
	}
	rolled := t.Roll(rules.Question{Name: "damage", Label: label, Owner: s.by, Rule: "attacking", Dice: s.with.Damage})
	damage := max(rolled+bonus.Total(), least)
	if len(bonus) > 0 && !t.Quiet {
		working := append(rules.Sum{{Reason: "rolled", Amount: rolled}}, bonus...)
		t.Log("abilities", "Damage: %s.", working.Plus("up to the least for a hit", damage-working.Total()))
	}
	return damage
}

func logSwing(t *rules.Table, s *swing, natural int, working rules.Sum, hit bool) {
	with, verdict := " with "+s.with.label(), "Misses"
	if s.with.Name == unnamedAttack {
		with = ""
	}
	if s.with.missile() && s.distance != unknownDistance {
		with += " at " + rules.Hexes(s.distance).String()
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

func fumble(t *rules.Table, s *swing) {
	s.by.Dropped = s.with.label()
	// A scenario may leave this roll out, since the format does not list it.
	roll := t.Roll(rules.Question{
		Name: "weapon_breaks", Label: "Does the dropped weapon survive", Owner: s.by, Rule: "criticals",
		Dice: dice.D6, Need: rules.AtLeast(2), Bands: []int{2}, Default: rules.Null,
	})
	switch {
	case t.Whether("breaks", s.by, "the weapon breaks", roll == 1):
		t.Log("criticals", "A natural 1: %s drops the %s, and it breaks, as it does on a 1 in 6.", s.by, s.with.label()).
			Public(s.by, "%s drops a weapon, and it breaks.", s.by).Tone(rules.ToneWarning)
	case roll == 0:
		t.Log("criticals", "A natural 1: %s drops the %s, which breaks on a 1 in 6.", s.by, s.with.label()).
			Public(s.by, "%s drops a weapon.", s.by)
	default:
		t.Log("criticals", "A natural 1: %s drops the %s, and on a d6 of %d it holds.", s.by, s.with.label(), roll).
			Public(s.by, "%s drops a weapon.", s.by)
	}
}
