package gurps

import (
	"fmt"

	"stagger/internal/rules"
)

func fatigueTags(c *Fighter) (tags []rules.Tag) {
	if c.tired() {
		tags = append(tags, rules.Tag{
			Label: "tired", Seen: "tired", Tone: rules.ToneWarning, Rule: "fatigue",
			Plain: fmt.Sprintf("Tired: your Move is halved to %d, and your Dodge to %d.", c.move(), c.dodge()),
		})
	}
	if c.exhausted() {
		tags = append(tags, rules.Tag{
			Label: "rolls Will to act", Tone: rules.ToneWarning, Rule: "fatigue",
			Plain: "At 0 FP or below: roll Will before you act, or collapse. Each further FP also costs 1 HP.",
		})
	}
	return tags
}

// manoeuvreTags name no foe, who may be hidden from the players.
func manoeuvreTags(c *Fighter) (tags []rules.Tag) {
	note := func(rule, label, seen, plain string) {
		tags = append(tags, rules.Tag{Label: label, Seen: seen, Plain: plain, Tone: rules.ToneNote, Rule: rule})
	}
	if low := c.posture(); low.plain != "" {
		note("posture", low.name, low.name, low.plain)
	}
	if weapon := c.findWeapon(c.Aim.Weapon); c.Aim.Turns > 0 && weapon >= 0 {
		bonus := rules.Signed(c.Weapons[weapon].aimBonus(c.Aim.Turns))
		note("aim", "aiming "+bonus.String(), "aiming",
			fmt.Sprintf("Aiming: %s to your shot at that foe. Defending or doing anything else ends it.", bonus))
	}
	if bonus := rules.Signed(c.Evaluation.Amount); bonus > 0 {
		note("evaluate", "Evaluate "+bonus.String(), "",
			fmt.Sprintf("Evaluate: %s to a melee attack or a feint on that foe, in the turn that follows.", bonus))
	}
	for _, feint := range c.Feints {
		penalty := rules.Signed(-feint.Amount)
		note("feint", "feint "+penalty.String(), "",
			fmt.Sprintf("Feint: that foe defends at %s against you, through the turn that follows.", penalty))
	}
	if c.Rushed {
		note("melee-choices", "no parry or retreat", "", "Move and Attack: no parry or retreat until your next turn.")
	}
	if used := c.usedDefences(); used != nil {
		note("defence-limits", "used: "+used.String(), "", "Used until your next turn: "+used.String()+".")
	}
	return tags
}

func (c *Fighter) usedDefences() (used list) {
	if parries := len(c.Parried); parries == 1 {
		used = append(used, "1 parry")
	} else if parries > 1 {
		used = append(used, fmt.Sprintf("%d parries", parries))
	}
	if c.Blocked {
		used = append(used, "block")
	}
	if c.Retreated {
		used = append(used, "retreat")
	}
	return used
}

func emptyTags(c *Fighter) (tags []rules.Tag) {
	for i := range c.Weapons {
		w, grip := &c.Weapons[i], c.Grips[i]
		if c.loaded(i) > 0 || grip.Hold != ready {
			continue
		}
		turns := rules.Count(max(1, w.reloadTurns()-grip.Loading), "turn")
		tags = append(tags, rules.Tag{
			Label: fmt.Sprintf("empty: %s, %s to reload", w.Name, turns), Tone: rules.ToneNote, Rule: "loading",
			Plain: fmt.Sprintf("Your %s is empty. Reloading takes %s of Ready.", w.Name, turns),
		})
	}
	return tags
}
