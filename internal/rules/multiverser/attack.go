package multiverser

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

// A swing is one attack, before its rolls.
type swing struct {
	by, target *Fighter
	with       Attack
	modifier   int
}

type attackArgs struct {
	With     string `json:"with"`
	Modifier int    `json:"modifier"`
}

var attackAction = rules.Action{
	Do: "attack", Label: "Attack", Aim: "hits", Rule: "attacks", By: rules.One, Target: rules.One, Acts: true,
	Args: rules.Takes[attackArgs](),
	Fields: rules.Fields{
		{Name: "with", Label: "With"},
		{
			Name: "modifier", Label: "Modifier to the chance", Kind: rules.KindNumber, Min: -100, Max: 100,
			Placeholder: "+0", More: true,
		},
	},
	Check: func(t *rules.Table, c rules.Call) {
		s, found := swingOf(c)
		if !found {
			t.Refuse("%s has no attack called “%s”.", s.by, rules.ArgsOf[attackArgs](c).With)
		}
		if why := s.by.hindrance(); why != "" {
			t.Forbid("attacks", "%s is %s and cannot attack.", s.by, why)
		}
		powers.MustHave(t, s.by, s.with.Ammo)
	},
	Tailor: tailorAttack,
	Run: func(t *rules.Table, c rules.Call) {
		s, _ := swingOf(c)
		attack(t, s)
	},
}

// swingOf looks up the attack that a step names. No name means the first.
func swingOf(c rules.Call) (s swing, found bool) {
	args := rules.ArgsOf[attackArgs](c)
	s = swing{by: fighter(c.By), target: fighter(c.Target), modifier: args.Modifier}
	for _, with := range s.by.attacks() {
		s.with = with
		if args.With == "" || sameName(args.With, s.with.Name) {
			return s, true
		}
	}
	return s, false
}

func tailorAttack(f *rules.Fight, c rules.Call, form *rules.Form) {
	by := fighter(c.By)
	if by == nil {
		form.Drop("with")
		return
	}
	var options []rules.Option
	for _, a := range by.attacks() {
		option := rules.Opt(a.Name, fmt.Sprintf("%s, %d%%, %s", a.Name, a.Chance, a.Damage))
		if by.carriesStun(a) {
			option.Label += ", with the stun skill"
		}
		if !slices.ContainsFunc(options, func(o rules.Option) bool { return sameName(o.Value.Text(), a.Name) }) {
			options = append(options, option)
		}
	}
	form.Offer("with", options)
	if s, found := swingOf(c); found && s.target != nil {
		form.Working, form.Hints = s.chance(), game(f).attackHints(s)
	}
}

func (g *Game) attackHints(s swing) []string {
	best := min(s.chance().Total(), dice.D100.Max())
	hints := []string{fmt.Sprintf("%s hits on %d or less", s.with.Name, rules.Number(best))}
	if len(s.by.Styles) > 0 {
		hints = append(hints, s.by.attacksLeftText())
	}
	switch {
	case s.target.down():
		return append(hints, s.target.Name+" is down")
	case s.rsToDown() <= best:
		hints = append(hints, fmt.Sprintf("RS %d+ downs", s.rsToDown()))
	}
	if own := s.with.effect(); own.Kind != none {
		hints = append(hints, "a hit leaves them "+own.String())
	}
	switch skill := s.by.StunSkill; {
	case s.by.carriesStun(s.with):
		hints = append(hints,
			fmt.Sprintf("RS %d+ checks the stun skill, at %d%% against stamina %d",
				g.options.StunThreshold, skill.Chance, s.target.Stamina))
	case skill != nil:
		hints = append(hints, "no stun skill: "+s.misfit())
	}
	return hints
}

// attack settles the damage, then a manoeuvre's own effect, then the stun skill, then any on-hit power.
func attack(t *rules.Table, s swing) {
	powers.Spend(t, s.by, s.with.Ammo)
	countAttack(t, s.by)
	rs, hit := strike(t, s)
	if hit {
		damage := s.with.Damage.damage(rs)
		t.Log("damage", "The damage is %s: RS %d ÷ %d, rounded up, is %d.",
			s.with.Damage, rs, divisors[s.with.Damage], damage)
		takeDamage(t, s.by, s.target, t.HowMany("damage", s.target, "damage", damage, maxDamageValue))
		manoeuvre(t, s)
	}
	if s.by.StunSkill != nil && stunSkillApplies(t, s, rs, hit) {
		useStunSkill(t, s.by, s.target)
	}
	if hit && !s.target.down() {
		powers.OnHit(t, s.by, s.target, s.with.OnHit)
	}
}

func (s swing) chance() rules.Sum {
	chance := rules.Sum{{Reason: "chance", Amount: s.with.Chance}}.Plus("style", s.by.activeStyle().Offense)
	if defence := s.target.activeStyle().Defense; defence != 0 {
		chance = append(chance, rules.Modifier{Reason: "the target's style", Amount: -defence, Secret: !s.target.Open()})
	}
	return chance.PlusEffects(s.by.Who(), "attack").Plus("modifier", s.modifier)
}

// rsToDown is the least relative success that uses up the target's damage value.
func (s swing) rsToDown() int { return (s.target.Left-1)*divisors[s.with.Damage] + 1 }

func strike(t *rules.Table, s swing) (rs int, hit bool) {
	working := s.chance()
	need := rules.AtMost(working.Total())
	rs = t.Roll(rules.Question{
		Name: "attack", Label: "Attack", Owner: s.by, Rule: "attacks", Dice: dice.D100,
		Need: need, Working: working, Secret: !s.by.Open() ||
			s.modifier != 0, Bands: game(t.Fight).attackBands(s, need.Target),
	})
	const line = "%s attacks %s with %s: rolls %d, against %s. "
	if !t.Whether("hit", s.target, "is hit", need.Met(rs)) {
		t.Log("attacks", line+"Misses.", s.by, s.target, s.with.Name, rs, working).
			Public(s.target, "%s misses %s.", s.by, s.target)
		return rs, false
	}
	t.Mark("hits")
	t.Log("attacks", line+"Hits, with RS %d.", s.by, s.target, s.with.Name, rs, working, rs)
	return rs, true
}

// attackBands are the rolls at which the damage grows, the stun skill comes in, and the attack starts to miss.
func (g *Game) attackBands(s swing, chance int) []int {
	divisor, carries := divisors[s.with.Damage], s.by.carriesStun(s.with)
	return skillBands(chance, func(rs int) bool {
		return rs <= s.rsToDown() && ((rs-1)%divisor == 0 || (carries && rs == g.options.StunThreshold))
	})
}

// skillBands lists the successes of a skill check that differ from the one below, and then its first failure.
func skillBands(chance int, differs func(rs int) bool) []int {
	bands, highest := make([]int, 0, 12), dice.D100.Max()
	for rs := 2; rs <= min(chance, highest); rs++ {
		if differs(rs) {
			bands = append(bands, rs)
		}
	}
	if chance >= 1 && chance < highest {
		bands = append(bands, chance+1)
	}
	return bands
}

// effect is what a manoeuvre does on its own terms.
func (a Attack) effect() Effect {
	switch {
	case a.IncapacitateSeconds > 0:
		return Effect{incapacitated, a.IncapacitateSeconds}
	case a.StunSeconds > 0:
		return Effect{stunned, a.StunSeconds}
	}
	return Effect{}
}

func manoeuvre(t *rules.Table, s swing) {
	own := s.with.effect()
	switch {
	case own.Kind == none:
	case t.Whether("manoeuvre", s.target, "suffers the manoeuvre's own effect", !s.target.down()):
		t.Log("durations", "The %s has an effect of its own: %s.", s.with.Name, own)
		inflict(t, s.target, own)
	case s.target.down():
		t.Log("durations", "%s is down, so the %s has no further effect.", s.target, s.with.Name)
	}
}
