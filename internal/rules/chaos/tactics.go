package chaos

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

var tactics = rules.Tactics{
	Summary: "Everyone who is up makes one attack a turn, with the chance, damage and location given here. " +
		"Whoever that dooms dies. " +
		"Nobody makes a knockout blow, starts bleeding, gives care, wakes or rescues an ally, spends Chakra or flees.",
	Assumptions: rules.Fields{
		{Name: "hit_chance", Label: "Chance to hit, %", Kind: rules.KindNumber, Max: 100, Default: rules.Int(60)},
		{Name: "damage", Label: "Damage", Kind: rules.KindDice, Default: rules.Text("2d6")},
		{
			Name: "location", Label: "Where", Kind: rules.KindChoice,
			Options: locationOptions, Default: rules.Text("abdomen"),
		},
	},
	Turn: func(t *rules.Table, m rules.Member, pick func() rules.Member, assumed rules.Values) {
		c := character(m)
		if c.hindrance() != "" {
			return
		}
		target := character(pick())
		if target == nil {
			return
		}
		need := rules.AtMost(assumed["hit_chance"].Int() + c.Modifier("attack") - target.Modifier("defense"))
		roll := t.Roll(rules.Question{
			Name: "to_hit", Label: "To hit", Owner: c, Dice: dice.D100, Need: need, Bands: []int{need.Target + 1},
		})
		if !need.Met(roll) {
			return
		}
		weapon, _ := dice.Parse(assumed["damage"].Text()) // its field has already read it
		damage := min(max(t.Roll(rules.Question{Name: "damage", Label: "Damage", Owner: c, Dice: weapon}), 0), maxHP)
		takeHit(t, blow{by: c, target: target, damage: damage, where: locationOf(assumed["location"].Text())})
		if target.Status == doomed {
			die(t, target)
		}
	},
}
