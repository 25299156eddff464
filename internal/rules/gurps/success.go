package gurps

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const (
	alwaysPasses = 4  // and below
	alwaysFails  = 17 // and above
)

var threeDice = dice.New(3, 6, 0)

func passes(roll, target int) bool {
	return roll <= alwaysPasses || (roll < alwaysFails && roll <= target)
}

// failedBy is the margin of failure, or 0 for a success. Ruling: a 17 or 18 fails by at least 1.
func failedBy(roll, target int) int {
	if passes(roll, target) {
		return 0
	}
	return max(1, roll-target)
}

// margin is by how much a roll passes, from 0 up, or fails, from −1 down.
func margin(roll, target int) int {
	if passes(roll, target) {
		return max(0, target-roll)
	}
	return -failedBy(roll, target)
}

// An outcome prints as "succeeds by 2" or "fails by 1".
type outcome struct{ roll, target int }

func (o outcome) String() string {
	if passes(o.roll, o.target) {
		return fmt.Sprintf("succeeds by %d", margin(o.roll, o.target))
	}
	return fmt.Sprintf("fails by %d", failedBy(o.roll, o.target))
}

const waysToRoll = 216

// waysToPass counts the ways that 3d6 can fall and pass.
func waysToPass(target int) int {
	fromFour := [...]int{4, 10, 20, 35, 56, 81, 108, 135, 160, 181, 196, 206, 212}
	return fromFour[min(max(target, alwaysPasses), alwaysFails-1)-alwaysPasses]
}

// successRoll rolls against q.Working, and returns the total with what judge makes of it.
func successRoll[Outcome comparable](
	t *rules.Table, q rules.Question, judge func(roll, target int) Outcome,
) (int, Outcome) {
	target := q.Working.Total()
	q.Need, q.Working = withinLimits(q.Working)
	q.Limits = withinLimits
	return tableRoll(t, q, func(roll int) Outcome { return judge(roll, target) })
}

// withinLimits adds to a working the term that brings it between the rolls that always pass and always fail.
func withinLimits(working rules.Sum) (rules.Need, rules.Sum) {
	target := working.Total()
	limited := min(max(target, alwaysPasses), alwaysFails-1)
	if limited != target {
		term := rules.Modifier{Reason: "3 and 4 always pass", Amount: limited - target, Secret: working.HasSecret()}
		if limited < target {
			term.Reason = "17 and 18 always fail"
		}
		working = append(slices.Clip(working), term)
	}
	return rules.AtMost(limited), working
}

// tableRoll rolls 3d6 and looks the total up. The bands come from the same lookup, so they cannot disagree with it.
func tableRoll[Row comparable](t *rules.Table, q rules.Question, lookUp func(roll int) Row) (int, Row) {
	q.Dice, q.Bands = threeDice, make([]int, 0, 3)
	below := lookUp(3)
	for roll := 4; roll <= 18; roll++ {
		if row := lookUp(roll); row != below {
			q.Bands, below = append(q.Bands, roll), row
		}
	}
	roll := t.Roll(q)
	return roll, lookUp(roll)
}

// score starts a target number, with room for the usual modifiers.
func score(name string, base int) rules.Sum {
	return append(make(rules.Sum, 0, 4), rules.Modifier{Reason: name, Amount: base})
}

// health is the target of an HT roll, before that roll's own modifiers.
func (c *Fighter) health(f *rules.Fight) rules.Sum {
	return score("HT", c.HT).Plus("shock", -c.shockBeyondAttacks(f))
}
