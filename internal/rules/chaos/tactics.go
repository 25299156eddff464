package chaos

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

// percentForAPoint turns a modifier to a d20 into one to a chance.
const percentForAPoint = 5

var tactics = rules.Tactics{
	Summary: "Everyone who is up makes one attack a turn, at the location given here: the first on their sheet, " +
		"against the best defence. With none on the sheet, it has the chance and damage given here. " +
		"Whoever that dooms dies. " +
		"Nobody makes a knockout blow, starts bleeding, gives care, wakes or rescues an ally, spends Chakra or flees.",
	Assumptions: rules.Fields{
		{
			Name: "hit_chance", Label: "Chance to hit, %", Kind: rules.KindNumber, Max: 100, Default: rules.Int(60),
			Help: "This and the damage are for sheets that list no attack.",
		},
		{Name: "damage", Label: "Damage", Kind: rules.KindDice, Default: rules.Text("2d6")},
		locationField,
	},
	Scope: func(*rules.Fight) rules.Scope {
		return rules.Scope{Uses: []string{"armour", "on-hit powers", "ammunition"}, Ignores: []string{"Resist Stun"}}
	},
	Turn: takeTurn,
}

func takeTurn(t *rules.Table, m rules.Member, pick func() rules.Member, assumed rules.Values) {
	c := character(m)
	if c.hindrance() != "" {
		return
	}
	target := character(pick())
	if target == nil {
		return
	}
	b := blow{by: c, target: target, where: locationOf(assumed["location"].Text())}
	if len(c.Attacks) == 0 {
		assumedAttack(t, b, assumed)
	}
	for _, with := range c.Attacks {
		if powers.CanSpend(c, with.Ammo) {
			attack(t, swing{blow: b, with: with, defence: target.defencesAgainst(with)[0]})
			break
		}
	}
	if target.Status == doomed {
		die(t, target)
	}
}

// assumedAttack stands in for the attack of a sheet that lists none.
func assumedAttack(t *rules.Table, b blow, assumed rules.Values) {
	points := b.by.Modifier("attack") - b.target.Modifier("defense")
	need := rules.AtMost(assumed["hit_chance"].Int() + percentForAPoint*points)
	roll := t.Roll(rules.Question{
		Name: "to_hit", Label: "To hit", Owner: b.by, Dice: dice.D100, Need: need, Bands: []int{need.Target + 1},
	})
	if !need.Met(roll) {
		return
	}
	weapon, _ := dice.Parse(assumed["damage"].Text()) // its field has already read it
	rolled := t.Roll(rules.Question{Name: "damage", Label: "Damage", Owner: b.by, Dice: weapon})
	b.damage = min(max(rolled-b.target.Armor, 0), maxHP)
	takeHit(t, b)
}
