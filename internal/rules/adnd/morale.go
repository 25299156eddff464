package adnd

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const usualMorale = 9

var twoD6 = dice.New(2, 6, 0)

type moraleArgs struct {
	Modifier int `json:"modifier"`
}

var moraleAction = rules.Action{
	Do: "morale", Label: "Morale", Aim: "routs", Rule: "morale", Place: rules.PlaceWhenOK, Target: rules.Several,
	Args:   rules.Takes[moraleArgs](),
	Fields: rules.Fields{modifierField},
	Tailor: func(f *rules.Fight, c rules.Call, form *rules.Form) {
		target := fighter(c.Target)
		if target == nil {
			return
		}
		form.Working = target.moraleWorking(rules.ArgsOf[moraleArgs](c).Modifier)
		form.Hints = []string{fmt.Sprintf("holds on %d+ on 2d6", max(form.Working.Total(), twoD6.Min()))}
		form.Seldom = !moraleDue(f, target)
	},
	Check: func(t *rules.Table, c rules.Call) {
		if c.Target.Who().Player {
			t.Forbid("morale", "%s is a player's character, and never checks morale.", c.Target)
		}
	},
	Run: func(t *rules.Table, c rules.Call) {
		switch target := fighter(c.Target); {
		case target.Dead || target.Standing != rules.Present:
			t.Log("morale", "%s is out of the fight, and makes no check.", target)
		case target.fearless():
			t.Log("morale", "%s is immune to being routed, and makes no check.", target)
		default:
			checkMorale(t, target, rules.ArgsOf[moraleArgs](c).Modifier)
		}
	},
}

func (c *Fighter) fearless() bool { return slices.Contains(c.Kit().Immune, routed) }

func (c *Fighter) moraleWorking(modifier int) rules.Sum {
	return rules.Sum{{Reason: "morale", Amount: cmp.Or(c.Morale, usualMorale)}}.
		MinusEffects(c.Who(), "morale").Plus("modifier", -modifier)
}

func checkMorale(t *rules.Table, c *Fighter, modifier int) {
	c.Shaken, c.FacedTheLoss = false, c.FacedTheLoss || halfIsOut(t.Fight, c.Side)
	working := c.moraleWorking(modifier)
	need := working.Total()
	roll := t.Roll(rules.Question{
		Name: "morale", Label: "Morale", Owner: c, Rule: "morale", Dice: twoD6,
		Need: rules.AtLeast(need), Working: working, Secret: !c.Open(), Bands: []int{need},
	})
	const line = "%s checks morale: rolls %d, needing %d (%s). "
	if !t.Whether("routed", c, "is routed", roll < need) {
		t.Mark("holds")
		t.Log("morale", line+"Holds.", c, roll, need, working)
		return
	}
	t.Mark("routs")
	t.Log("morale", line+"Breaks.", c, roll, need, working)
	c.AlsoSet(routed, true)
	setCondition(t, c, routed, true)
}

// countStun notes that someone has just become stunned, which tries its morale.
func countStun(t *rules.Table, c *Fighter) {
	c.Tally.Stuns++
	c.Shaken = c.Morale > 0 && !t.Fight.Camp
}

func (c *Fighter) standsFast() bool {
	return c.Standing == rules.Present && c.Fate() == rules.Able && !c.is(routed)
}

// canBreak reports whether the rules would suggest a check to this combatant at all.
func (c *Fighter) canBreak() bool {
	mindless := c.Morale == 0 && (!c.Bleeds || c.Undead != "")
	return !c.Player && !mindless && c.standsFast() && !c.fearless()
}

func halfIsOut(f *rules.Fight, side string) bool {
	all, out := 0, 0
	for c := range rules.All[*Fighter](f) {
		if c.Side != side {
			continue
		}
		all++
		if !c.standsFast() {
			out++
		}
	}
	return out > 0 && 2*out >= all
}

func moraleDue(f *rules.Fight, c *Fighter) bool {
	return c.canBreak() && (c.Shaken || (!c.FacedTheLoss && halfIsOut(f, c.Side)))
}

// lapseMorale drops the checks that the GM has let go by, as a side's turn ends.
// A quiet table has no GM to offer them to.
func lapseMorale(t *rules.Table) {
	f := t.Fight
	if t.Quiet || f.Camp {
		return
	}
	halved := halfIsOut(f, f.Turn.Side)
	for c := range rules.All[*Fighter](f) {
		if c.Side == f.Turn.Side {
			c.Shaken, c.FacedTheLoss = false, c.FacedTheLoss || (halved && c.canBreak())
		}
	}
}

// Suggestions implements rules.Suggester. It offers one check of morale for each side that is due one.
func (g *Game) Suggestions(f *rules.Fight) (suggestions []rules.Suggestion) {
	for _, side := range f.Sides {
		var due []*Fighter
		var ids []rules.ID
		halved, forTheLoss := halfIsOut(f, side), false
		for c := range rules.All[*Fighter](f) {
			facesLoss := halved && !c.FacedTheLoss
			if c.Side == side && (c.Shaken || facesLoss) && c.canBreak() {
				due, ids, forTheLoss = append(due, c), append(ids, c.ID), forTheLoss || facesLoss
			}
		}
		if due == nil {
			continue
		}
		text := "Morale is due for " + someNames(due) + ", after a stun."
		if forTheLoss {
			text = rules.Capital(side) + ": half are out of the fight. Morale is due for " + someNames(due) + "."
		}
		suggestions = append(suggestions, rules.Suggestion{Text: text, Rule: "morale", Do: "morale", Targets: ids})
	}
	return suggestions
}

// someNames lists a few combatants by name, and a crowd by its first and a count.
func someNames(all []*Fighter) string {
	if len(all) > 3 {
		return all[0].Name + " and " + rules.Count(len(all)-1, "other")
	}
	return rules.Names(all)
}
