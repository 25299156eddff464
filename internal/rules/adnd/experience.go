package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Experience for a point of damage.
const (
	xpDealt  = 10
	xpTaken  = 20
	xpShared = 20
)

// engage notes who attacked or was attacked, for the side's shared experience.
func engage(by, target *Fighter) {
	for _, c := range [...]*Fighter{by, target} {
		if c != nil && !slices.Contains(c.FoughtFor, c.Side) {
			c.FoughtFor = append(c.FoughtFor, c.Side)
		}
	}
}

// earn counts damage that is about to be taken, up to the point of death.
func earn(t *rules.Table, by, target *Fighter, damage int, rewarded bool) {
	if target.Dead {
		return
	}
	g := game(t.Fight)
	damage = min(damage, max(0, target.HP-g.deadAt(target)))
	rules.CountBlow(by, target, damage)
	if !rewarded || t.Fight.Camp {
		return
	}
	if g.Taken == nil {
		g.Taken = map[string]int{}
	}
	g.Taken[target.Side] += damage
	target.XPTaken += damage
	if by != nil && by.Side != target.Side {
		by.XPDealt += damage
	}
}

// xp is a combatant's own experience, before the shared part.
func (c *Fighter) xp() int { return xpDealt*c.XPDealt + xpTaken*c.XPTaken }

// halves is the size of a combatant's share, in half shares.
func (c *Fighter) halves() int {
	if c.Henchman {
		return 1
	}
	return 2
}

// Experience implements rules.Scorer. Someone who changed sides shares with each side that it fought for.
func (g *Game) Experience(f *rules.Fight) []rules.Award {
	halves := map[string]int{}
	for _, m := range f.Members {
		for _, side := range fighter(m).FoughtFor {
			halves[side] += fighter(m).halves()
		}
	}
	awards := make([]rules.Award, len(f.Members))
	for i, m := range f.Members {
		c := fighter(m)
		award := rules.Award{
			Member: c.ID, Points: c.xp(),
			Working: fmt.Sprintf("%d dealt × %d + %d taken × %d", c.XPDealt, xpDealt, c.XPTaken, xpTaken),
		}
		for _, side := range c.FoughtFor {
			share := xpShared * g.Taken[side] * c.halves() / halves[side]
			award.Points += share
			award.Working += fmt.Sprintf(" + %d shared (%d taken by %s × %d, %g of %g shares)",
				share, g.Taken[side], side, xpShared, float64(c.halves())/2, float64(halves[side])/2)
		}
		awards[i] = award
	}
	return awards
}
