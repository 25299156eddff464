package gurps

import (
	"slices"

	"stagger/internal/rules"
)

const (
	stunnedDefence  = -4
	sideDefence     = -2
	thrownParry     = -1
	fencingRetreat  = +3
	grappledDodge   = -1
	grappledDefence = -2
)

type defenceKind string

const (
	dodge defenceKind = "dodge"
	parry defenceKind = "parry"
	block defenceKind = "block"
)

// A defence is one answer to an attack.
type defence struct {
	rules.Option
	kind    defenceKind
	retreat int // its bonus, or 0 for standing one's ground
	verb    string
}

var (
	noDefence    = &defence{Option: rules.Opt("none", "No defence")}
	dodgeAndDrop = &defence{rules.Opt("dodge_drop", "Dodge and Drop"), dodge, +3, "drops and dodges"}
)

// defences are listed in the order that breaks ties.
var defences = []*defence{
	{rules.Opt(dodge, "Dodge"), dodge, 0, "dodges"},
	{rules.Opt(parry, "Parry"), parry, 0, "parries"},
	{rules.Opt(block, "Block"), block, 0, "blocks"},
	{rules.Opt("dodge_retreat", "Retreat and Dodge"), dodge, +3, "retreats and dodges"},
	{rules.Opt("parry_retreat", "Retreat and Parry"), parry, +1, "retreats and parries"},
	{rules.Opt("block_retreat", "Retreat and Block"), block, +1, "retreats and blocks"},
	dodgeAndDrop,
	noDefence,
}

func (d *defence) retreats() bool { return d.retreat > 0 && d != dodgeAndDrop }

func defenceOptions() (options []rules.Option) {
	for _, d := range defences {
		options = append(options, d.Option)
	}
	return options
}

// findDefence returns nil when none is named.
func findDefence(name rules.Value) *defence {
	if i := slices.IndexFunc(defences, func(d *defence) bool { return d.Value == name }); i >= 0 {
		return defences[i]
	}
	return nil
}

// An arc is the side of the defender that an attack comes from. The front is "".
type arc string

const (
	side arc = "side"
	rear arc = "rear"
)

var arcOptions = []rules.Option{
	rules.Opt("front", "the front"), rules.Opt(side, "the side: −2 to defend"), rules.Opt(rear, "the rear: no defence"),
}

// A threat is what a defence is made against. The zero threat is a plain melee attack by nobody in particular.
type threat struct {
	missile   missile // "" in melee
	from      arc
	feint     int
	deceptive int
	modifier  int // the attack's
	chosen    int // the modifier that came with the defender's choice
	feverish  bool
}

func (c *Fighter) dodge() int {
	if c.Dodge != nil {
		return c.slowed(*c.Dodge)
	}
	return c.slowed(int(c.speed()) + 3)
}

func (c *Fighter) has(kind defenceKind) bool {
	return (kind != parry || c.parry() > 0) && (kind != block || c.Block > 0)
}

func (c *Fighter) canDefend() bool { return c.conscious() && !c.AllOut }

// obstacle says why a defence cannot be used, or returns "".
func (c *Fighter) obstacle(d *defence, against threat) string {
	switch {
	case d == noDefence:
		return ""
	case d.kind == parry && !c.has(parry):
		return "has no ready weapon that can parry"
	case d.kind == block && !c.has(block):
		return "has no shield to block with"
	case d.retreat > 0 && c.Stunned:
		return "is stunned and cannot retreat"
	case c.AllOut:
		return "made an All-Out Attack, and has no defence until the next turn"
	case against.from == rear:
		return "has no defence against an attack from the rear"
	case c.Rushed && (d.kind == parry || d.retreats()):
		return "made a Move and Attack, and cannot parry or retreat until the next turn"
	case d == dodgeAndDrop && c.Prone:
		return "is already prone, and cannot drop"
	}
	if why := against.missile.rulesOut(d); why != "" {
		return why
	}
	return c.usedUp(d)
}

func mustHaveDefence(t *rules.Table, c *Fighter, d *defence, against threat) {
	if why := c.obstacle(d, against); why != "" {
		t.Forbid("defences", "%s %s.", c, why)
	}
}

// baseDefence starts the working with the sheet's own score.
// Ruling: if the GM allows a parry or block with nothing to make it with, it is worked out from DX.
func (c *Fighter) baseDefence(f *rules.Fight, d *defence) rules.Sum {
	switch {
	case !c.has(d.kind):
		return score("DX ÷ 2 + 3:", c.DX/2+3)
	case d.kind == parry:
		return c.parryScore(f, d)
	case d.kind == block:
		return score("Block", c.Block)
	case c.reeling():
		return score("reeling Dodge", c.dodge())
	case c.tired():
		return score("tired Dodge", c.dodge())
	}
	return score("Dodge", c.dodge())
}

// defenceScore is the target of a defence roll.
func (c *Fighter) defenceScore(f *rules.Fight, d *defence, against threat) rules.Sum {
	sum := c.baseDefence(f, d)
	if against.from != rear && against.missile != bullet {
		sum = sum.Plus("DB", c.DB)
	}
	sum = c.plusHindrances(f, sum, d)
	if c.Guard == d.kind {
		sum = sum.Plus("All-Out Defence", guardBonus)
	}
	sum = against.plusTerms(sum, d).PlusEffects(c.Who(), "defense")
	switch {
	case d == dodgeAndDrop:
		return sum.Plus("drop", d.retreat)
	case d.kind == parry && c.has(parry):
		return sum.Plus("retreat", c.Weapons[c.parryingWeapon(d)].retreatBonus(d))
	}
	return sum.Plus("retreat", d.retreat)
}

// plusHindrances adds what the defender's own state takes off.
func (c *Fighter) plusHindrances(f *rules.Fight, sum rules.Sum, d *defence) rules.Sum {
	sum = sum.Plus("shock", -c.shockBeyondAttacks(f))
	if c.Stunned {
		sum = c.plusCondition(sum, "stunned", stunnedDefence)
	}
	sum = c.plusCondition(sum, c.posture().name, c.posture().defence)
	if c.OffBalance {
		sum = c.plusCondition(sum, "off_balance", offBalanceDefence)
	}
	switch {
	case c.Grappled && d.kind == dodge:
		return c.plusCondition(sum, "grappled", grappledDodge)
	case c.Grappled:
		return c.plusCondition(sum, "grappled", grappledDefence)
	}
	return sum
}

func (against threat) plusTerms(sum rules.Sum, d *defence) rules.Sum {
	if against.from == side {
		sum = sum.Plus("from the side", sideDefence)
	}
	if against.missile == thrown && d.kind == parry {
		sum = sum.Plus("thrown weapon", thrownParry)
	}
	if against.feverish {
		sum = sum.Plus("feverish", effortBonus)
	}
	sum = sum.Plus("feint", -against.feint).Plus("deceptive attack", -against.deceptive)
	return sum.Plus("modifier", against.modifier).Plus("own modifier", against.chosen)
}

// defend returns how many of an attack's hits the target stops, when the attack was not critical.
func defend(t *rules.Table, s swing, hits int) (stopped int) {
	c, d, against := s.target, s.defence, s.threat()
	if !c.conscious() {
		why, _ := c.hindrance()
		t.Log("defences", "%s is %s, and has no defence.", c, why)
		return 0
	}
	if d == nil {
		d, against = chooseDefence(t, c, against)
	}
	switch {
	case d != noDefence:
		stopped = rollDefence(t, c, d, against, hits)
		payForDefence(t, c, d, against)
	case c.AllOut:
		t.Log("all-out", "%s made an All-Out Attack, and has no defence.", c).Public(c, "%s cannot defend.", c)
	case against.from == rear:
		t.Log("defences", "%s is attacked from the rear, and has no defence.", c).Public(c, "%s cannot defend.", c)
	default:
		t.Log("defences", "%s does not defend.", c).Public(c, "%s does not defend.", c)
	}
	return stopped
}

func rollDefence(t *rules.Table, c *Fighter, d *defence, against threat, hits int) int {
	target := c.defenceScore(t.Fight, d, against)
	roll, stopped := successRoll(t, rules.Question{
		Name: "defense", Label: d.Label, Owner: c, Rule: "defences", Working: target,
	}, func(roll, target int) int { return d.stops(roll, target, hits) })
	if !t.Whether("defended", c, "stops the attack", stopped > 0) {
		t.Log("defences", "%s fails to %s: rolls %d against %s.", c, d.kind, roll, target).
			Public(c, "%s fails to %s.", c, d.kind)
		return 0
	}
	stopped = max(stopped, 1)
	if hits > 1 {
		stopped = t.HowMany("avoided", c, "hits avoided", stopped, hits)
	}
	if stopped < hits {
		t.Log("rapid-fire", "%s %s: rolls %d against %s, and avoids %d of %d hits.",
			c, d.verb, roll, target, stopped, hits).Public(c, "%s %s, but not every shot.", c, d.verb)
	} else {
		t.Log("defences", "%s %s: rolls %d against %s. No damage.", c, d.verb, roll, target).
			Public(c, "%s %s.", c, d.verb).Tone(rules.ToneGood)
	}
	return stopped
}

// stops counts the hits that a roll avoids. Only a dodge avoids more than one.
func (d *defence) stops(roll, target, hits int) int {
	switch {
	case !passes(roll, target):
		return 0
	case d.kind == dodge:
		return min(hits, 1+margin(roll, target))
	}
	return 1
}

// payForDefence settles what a defence costs, whether or not it worked.
func payForDefence(t *rules.Table, c *Fighter, d *defence, against threat) {
	useUp(t.Fight, c, d)
	loseAim(t, c, "by defending")
	if d == dodgeAndDrop && t.Whether("drops_prone", c, "is left prone", true) {
		c.fall()
		t.Log("ranged-defences", "%s is now prone.", c).Public(c, "%s is prone.", c).Tone(rules.ToneDown)
	}
	if against.feverish {
		payForEffort(t, c)
	}
}
