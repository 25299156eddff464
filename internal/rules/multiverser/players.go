package multiverser

import (
	"fmt"

	"stagger/internal/rules"
)

var deeds = []rules.Deed{
	{Do: "attack", Whom: rules.Foes, Choice: "with"},
	{
		Do: "style", Label: "Change style", Timing: rules.OwnTurnOrCamp, Choice: "style",
		Offered: func(m rules.Member) bool { return len(fighter(m).Styles) > 0 },
	},
}

// Deeds implements rules.Playable.
func (g *Game) Deeds() []rules.Deed { return deeds }

// PlayerSheet implements rules.Playable.
func (g *Game) PlayerSheet(f *rules.Fight, m rules.Member) []rules.SheetPart {
	var styles []rules.SheetEntry
	for _, style := range rules.As[[]rules.Values](m.Sheet()["styles"]) {
		figures := fmt.Sprintf("%s a minute, offence %s, defence %s", rules.Count(style["attacks"].Int(), "attack"),
			rules.Signed(style["offense"].Int()), rules.Signed(style["defense"].Int()))
		styles = append(styles, rules.SheetEntry{Label: style["name"].Text(), Value: figures})
	}
	var stun []rules.SheetEntry
	if skill := fighter(m).StunSkill; skill != nil {
		stun = append(stun, rules.SheetEntry{Label: "Chance", Value: fmt.Sprintf("%d%%", skill.Chance)})
		if skill.Style != "" {
			stun = append(stun, rules.SheetEntry{Label: "In the style", Value: skill.Style})
		}
		if len(skill.Maneuvers) > 0 {
			stun = append(stun, rules.SheetEntry{Label: "With", Value: rules.And(skill.Maneuvers)})
		}
	}
	return []rules.SheetPart{
		{Title: "Body", Entries: f.SheetEntries(m, "max_damage_value", "stamina")},
		{Title: "Styles", Entries: styles},
		{Title: "Stun skill", Entries: stun},
	}
}
