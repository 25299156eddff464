package adnd

import (
	"fmt"
	"math"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// attackSet has a bit for each attack of a routine, in sheet order.
type attackSet uint32

// allAttacks stays "all" when the routine is edited.
const allAttacks = ^attackSet(0)

func (set attackSet) has(i int) bool { return set&(1<<i) != 0 }

// lost is every attack that cannot be made now.
func (c *Fighter) lost() attackSet {
	if c.Weak || c.StunRounds > 0 {
		return allAttacks
	}
	return c.LostNow | c.LostNext
}

// outside counts the attacks that are not in a set.
func (c *Fighter) outside(set attackSet) int {
	n := 0
	for i := range c.Attacks {
		if !set.has(i) {
			n++
		}
	}
	return n
}

// namesOutside lists the attacks that are not in a set.
func (c *Fighter) namesOutside(set attackSet) []string {
	names := []string{}
	for i, attack := range c.Attacks {
		if !set.has(i) {
			names = append(names, attack.Name)
		}
	}
	return names
}

// labelsOutside is namesOutside for people to read.
func (c *Fighter) labelsOutside(set attackSet) []string {
	labels := c.namesOutside(set)
	for i, name := range labels {
		labels[i] = attackLabel(name)
	}
	return labels
}

func (c *Fighter) stunned() bool { return !c.Dead && c.outside(c.lost()) == 0 }

// A toll is a number of attacks that a hit takes.
type toll int

// fraction is the part of its target's hit points that the hit must take, by the usual table.
func (attacks toll) fraction() (above, below int) {
	if attacks < 3 {
		return 1, 5 - int(attacks)
	}
	return int(attacks) - 2, int(attacks) - 1
}

// fraction is the usual one under the campaign's own share, which is all that the first attack takes, and the
// least that any takes.
func (o *options) fraction(attacks int) (above, below int) {
	above, below = toll(attacks).fraction()
	if attacks == 1 || above*int(o.StunShare) < below {
		return 1, int(o.StunShare)
	}
	return above, below
}

func sayFraction(above, below int) string {
	switch above {
	case 1:
		return share(below).String()
	case 2:
		return "two thirds"
	case 3:
		return "three quarters"
	}
	return fmt.Sprintf("%d/%d", above, below)
}

// damageToLose is the least damage that costs so many attacks at these hit points.
func (o *options) damageToLose(attacks, hp int) int {
	switch {
	case o.StunShare == 0:
		return math.MaxInt
	case hp <= o.FrailHP:
		return 1
	}
	above, below := o.fraction(attacks)
	return (hp*above + below - 1) / below
}

// damageToStun is the least damage that takes every attack of the coming turn.
func (g *Game) damageToStun(c *Fighter) int {
	left := c.outside(c.LostNext)
	if left > 0 && g.options.SeveralHits == "worst" {
		left = len(c.Attacks)
	}
	return g.options.damageToLose(max(left, 1), c.HP)
}

// loseAttacks takes attacks from the target's coming turn, and reports whether the hit was a stunning one.
func loseAttacks(t *rules.Table, b blow, before int) bool {
	c, o, worth := b.target, &game(t.Fight).options, 0
	for worth < len(c.Attacks) && b.damage >= o.damageToLose(worth+1, before) {
		worth++
	}
	if !t.Whether("stun", c, "it is a stunning hit", worth > 0) {
		if worth == 0 && o.StunShare != 0 && !t.Quiet {
			t.Log("stun", "%s: %d of %d hp is under %s (%d). No stun.",
				c, b.damage, before, o.StunShare, o.damageToLose(1, before))
		}
		return false
	}

	wasStunned, left := c.stunned(), c.outside(c.LostNext)
	count, worstOnly := max(worth, 1), o.SeveralHits == "worst"
	if worstOnly {
		count = max(count-(len(c.Attacks)-left), 0)
	}
	count = min(count, left)
	if len(c.Attacks) > 1 {
		count = t.HowMany("attacks_lost", c, "attacks lost", count, left)
	}
	kept := c.LostNext
	if count == left {
		c.LostNext = allAttacks
	} else {
		for range count {
			c.LostNext |= 1 << pickAttack(t, c)
		}
	}

	if c.stunned() {
		t.Mark("stuns")
		if !wasStunned {
			countStun(t, c)
		}
	} else if count > 0 {
		t.Mark("staggers")
	}
	if !t.Quiet {
		logStun(t, c, o.stunReason(b.damage, before, worth), c.labelsOutside(kept|^c.LostNext), left)
	}
	return true
}

func (o *options) stunReason(damage, before, worth int) string {
	switch {
	case worth == 0:
		return "the GM rules it a stunning hit"
	case before <= o.FrailHP:
		return fmt.Sprintf("at %d hp, any damage stuns", rules.Number(before))
	}
	return fmt.Sprintf("%d of %d hp is at least %s", damage, before, sayFraction(o.fraction(worth)))
}

func logStun(t *rules.Table, c *Fighter, reason string, lost []string, had int) {
	switch {
	case had == 0:
		t.Log("stun", "%s: %s. Already stunned, and for no longer.", c, reason).
			Public(c, "%s is stunned again.", c).Tone(rules.ToneStun)
	case len(c.Attacks) == 1:
		t.Log("stun", "%s: %s. Stunned.", c, reason).Public(c, "%s is stunned.", c).Tone(rules.ToneStun)
	case len(lost) == 0:
		t.Log("several-attacks", "%s: %s. It loses no more attacks than it already has.", c, reason)
	case c.stunned():
		t.Log("several-attacks", "%s: %s. Loses %s. Stunned.", c, reason, rules.And(lost)).
			Public(c, "%s is stunned.", c).Tone(rules.ToneStun)
	default:
		t.Log("several-attacks", "%s: %s. Loses %s. Staggered, with %s left.",
			c, reason, rules.And(lost), rules.And(c.labelsOutside(c.lost()))).
			Public(c, "%s is staggered.", c).Tone(rules.ToneStun)
	}
}

// pickAttack returns the index of one attack that the coming turn still has.
func pickAttack(t *rules.Table, c *Fighter) int {
	var left []int
	strongest := -1
	for i := range c.Attacks {
		if c.LostNext.has(i) {
			continue
		}
		left = append(left, i)
		if strongest < 0 || c.Attacks[i].strength() > c.Attacks[strongest].strength() {
			strongest = i
		}
	}
	if game(t.Fight).options.LostAttack == "strongest" {
		return strongest
	}
	roll := t.Roll(rules.Question{
		Name: "lost_attack", Label: "Which attack is lost", Owner: c,
		Rule: "several-attacks", Dice: dice.New(1, len(left), 0),
		Help: func() string {
			faces := make([]string, len(left))
			for face, i := range left {
				faces[face] = fmt.Sprintf("%d %s", face+1, c.Attacks[i].label())
			}
			return strings.Join(faces, " · ")
		},
	})
	t.Log("several-attacks", "d%d for the lost attack: %d, %s.", len(left), roll, c.Attacks[left[roll-1]].label())
	return left[roll-1]
}

// strength is twice the average damage.
func (a *Attack) strength() int { return a.Damage.Min() + a.Damage.Max() }
