package referee

import (
	"slices"

	"stagger/internal/rules"
)

const (
	maxBonus   = 10_000_000
	maxBonuses = 20
)

// BonusFields are the points and the reason of a bonus.
var BonusFields = rules.Fields{
	{Name: "points", Label: "Points", Kind: rules.KindNumber, Required: true, Min: -maxBonus, Max: maxBonus},
	{Name: "reason", Label: "Reason", Required: true, Max: 120},
}

// StartingXPField is the experience that a new character brings along.
var StartingXPField = rules.Field{Name: "xp", Label: "Experience so far", Kind: rules.KindNumber, Max: maxBonus, More: true}

type removeBonusArgs struct {
	Number int `json:"number"`
}

var experienceSteps = []rules.Action{
	{
		Do: DoBonus, Label: "Experience", Place: rules.PlaceOwn, Target: rules.Several, Fields: BonusFields,
		Args:     rules.Takes[rules.Bonus](),
		AfterEnd: true, ReachesRemoved: true, NotCopied: true, Check: roomForBonus, Run: bonus,
	},
	{
		Do: DoRemoveBonus, Label: "Remove a bonus", Place: rules.PlaceOwn, Target: rules.One,
		Args:     rules.Takes[removeBonusArgs](),
		AfterEnd: true, ReachesRemoved: true, NotCopied: true, Check: notAwarded, Run: removeBonus,
		Fields: rules.Fields{{
			Name: "number", Label: "Which, counting from 1", Kind: rules.KindNumber,
			Min: 1, Max: maxBonuses, Default: rules.Int(1),
		}},
	},
	{
		Do: DoAward, Label: "Award the experience", Place: rules.PlaceOwn, AfterEnd: true, Run: award,
		Check: func(t *rules.Table, c rules.Call) { ended(t, c); notAwarded(t, c) },
	},
	{
		Do: DoWithdrawAward, Label: "Take the award back", Place: rules.PlaceOwn, AfterEnd: true, Run: withdrawAward,
		Check: func(t *rules.Table, _ rules.Call) {
			if !t.Fight.Awarded {
				t.Refuse("The experience has not been awarded.")
			}
		},
	},
}

// Earned is one line of a fight's ledger.
type Earned struct {
	*rules.Combatant
	Points  int // by the rules
	Working string
	Foe     bool // never on a side of the players', and listed only because the rules give it points
}

// Total is the points with the bonuses.
func (e Earned) Total() int { return rules.WithBonuses(e.Points, e.Bonuses) }

// Ledger lists the party, the players' characters and their allies, and then anyone else who earned something.
// Under a system that awards no experience, it holds only the bonuses.
func Ledger(f *rules.Fight) []Earned {
	byRule := map[rules.ID]rules.Award{}
	if scorer, ok := f.Game.(rules.Scorer); ok {
		for _, award := range scorer.Experience(f) {
			byRule[award.Member] = award
		}
	}
	ours := map[string]bool{}
	for _, m := range f.Members {
		if c := m.Who(); c.Player || c.InParty() {
			ours[c.Side] = true
		}
	}
	var ledger, foes []Earned
	for _, m := range f.Members {
		c := m.Who()
		earned := Earned{Combatant: c, Points: byRule[c.ID].Points, Working: byRule[c.ID].Working}
		earned.Foe = len(ours) > 0 && !ours[c.Side] && !ours[c.FirstSide] && len(c.Bonuses) == 0
		if !earned.Foe {
			ledger = append(ledger, earned)
		} else if earned.Points > 0 {
			foes = append(foes, earned)
		}
	}
	return append(ledger, foes...)
}

func notAwarded(t *rules.Table, _ rules.Call) {
	if t.Fight.Awarded {
		t.Refuse("The experience has already been awarded. Take the award back to change it.")
	}
}

func roomForBonus(t *rules.Table, c rules.Call) {
	notAwarded(t, c)
	if len(c.Target.Who().Bonuses) >= maxBonuses {
		t.Refuse("%s already has %d bonuses, which is the limit.", c.Target, maxBonuses)
	}
}

func bonus(t *rules.Table, c rules.Call) { giveBonus(t, c.Target, rules.ArgsOf[rules.Bonus](c)) }

// giveBonus waits for the award in a fight, and counts at once between fights.
func giveBonus(t *rules.Table, m rules.Member, b rules.Bonus) {
	who := m.Who()
	if t.Fight.Camp {
		who.XP += b.Points
	} else {
		who.Bonuses = append(who.Bonuses, b)
	}
	t.Log("", "%s: %s experience (%s).", m, rules.Signed(b.Points), b.Reason)
}

func removeBonus(t *rules.Table, c rules.Call) {
	who, i := c.Target.Who(), rules.ArgsOf[removeBonusArgs](c).Number-1
	if i >= len(who.Bonuses) {
		t.Refuse("%s has no such bonus.", c.Target)
	}
	t.Log("", "%s loses the bonus of %d (%s).", c.Target, who.Bonuses[i].Points, who.Bonuses[i].Reason)
	who.Bonuses = slices.Delete(who.Bonuses, i, i+1)
}

func award(t *rules.Table, _ rules.Call) {
	t.Fight.Awarded = true
	for _, earned := range Ledger(t.Fight) {
		if m := t.Fight.Member(earned.ID); earned.InParty() || earned.Player {
			t.Log("", "%s earns %d experience.", m, earned.Total()).Tone(rules.ToneGood).
				Numbers(m, "%s earns %d experience.", m, earned.Total())
		}
	}
}

func withdrawAward(t *rules.Table, _ rules.Call) {
	t.Fight.Awarded = false
	t.Log("", "The award of experience is taken back.").Public(nil, "The award of experience is taken back.")
}
