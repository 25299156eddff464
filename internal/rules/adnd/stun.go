package adnd

import (
	"fmt"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// attackSet has a bit for each attack of a routine, in sheet order.
type attackSet uint32

// allAttacks stays "all" when the routine is edited.
const allAttacks = ^attackSet(0)

// At this many hit points or fewer, any damage takes every attack.
const frailHP = 4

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

func (c *Fighter) stunned() bool { return !c.Dead && c.outside(c.lost()) == 0 }

// A share is the part of its hit points that a hit must take to cost so many attacks.
type share int

func (attacks share) fraction() (above, below int) {
	if attacks < 3 {
		return 1, 5 - int(attacks)
	}
	return int(attacks) - 2, int(attacks) - 1
}

func (attacks share) String() string {
	if words := []string{"a quarter", "a third", "a half", "two thirds", "three quarters"}; int(attacks) <= len(words) {
		return words[attacks-1]
	}
	above, below := attacks.fraction()
	return fmt.Sprintf("%d/%d", above, below)
}

// damageToLose is the least damage that costs so many attacks at these hit points.
func damageToLose(attacks, hp int) int {
	if hp <= frailHP {
		return 1
	}
	above, below := share(attacks).fraction()
	return (hp*above + below - 1) / below
}

// damageToStun is the least damage that takes every attack of the coming turn.
func (g *Game) damageToStun(c *Fighter) int {
	left := c.outside(c.LostNext)
	if left > 0 && g.options.SeveralHits == "worst" {
		left = len(c.Attacks)
	}
	return damageToLose(max(left, 1), c.HP)
}

// loseAttacks takes attacks from the target's coming turn, and reports whether the hit was a stunning one.
func loseAttacks(t *rules.Table, b blow, before int) bool {
	c, worth := b.target, 0
	for worth < len(c.Attacks) && b.damage >= damageToLose(worth+1, before) {
		worth++
	}
	if !t.Whether("stun", c, "it is a stunning hit", worth > 0) {
		if worth == 0 {
			t.Log("stun", "%s: %d of %d hp is under a quarter (%d). No stun.",
				c, b.damage, before, damageToLose(1, before))
		}
		return false
	}

	wasStunned, left := c.stunned(), c.outside(c.LostNext)
	count, worstOnly := max(worth, 1), game(t.Fight).options.SeveralHits == "worst"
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
			c.Tally.Stuns++
		}
	} else if count > 0 {
		t.Mark("staggers")
	}
	if !t.Quiet {
		logStun(t, c, stunReason(b.damage, before, worth), c.namesOutside(kept|^c.LostNext), left)
	}
	return true
}

func stunReason(damage, before, worth int) string {
	switch {
	case worth == 0:
		return "the GM rules it a stunning hit"
	case before <= frailHP:
		return fmt.Sprintf("at %d hp, any damage stuns", rules.Number(before))
	}
	return fmt.Sprintf("%d of %d hp is at least %s", damage, before, share(worth))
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
			c, reason, rules.And(lost), rules.And(c.namesOutside(c.lost()))).
			Public(c, "%s is staggered.", c).Tone(rules.ToneStun)
	}
}

// pickAttack returns the index of one attack that the coming turn still has.
func pickAttack(t *rules.Table, c *Fighter) int {
	var left []int
	strongest := -1
	for i, attack := range c.Attacks {
		if c.LostNext.has(i) {
			continue
		}
		left = append(left, i)
		if strongest < 0 || attack.strength() > c.Attacks[strongest].strength() {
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
				faces[face] = fmt.Sprintf("%d %s", face+1, c.Attacks[i].Name)
			}
			return strings.Join(faces, " · ")
		},
	})
	t.Log("several-attacks", "d%d for the lost attack: %d, %s.", len(left), roll, c.Attacks[left[roll-1]].Name)
	return left[roll-1]
}

// strength is twice the average damage.
func (a Attack) strength() int { return a.Damage.Min() + a.Damage.Max() }
