package parts

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// SideClass gives each side a colour. The party's is always the same.
func SideClass(f *rules.Fight, side string) string {
	if rules.Fold(side) == referee.Party {
		return "side-party"
	}
	others := slices.DeleteFunc(slices.Clone(f.Sides), func(s string) bool { return rules.Fold(s) == referee.Party })
	return fmt.Sprintf("side-%d", max(slices.Index(others, side), 0)%4)
}

// SideField offers the fight's sides, and the usual two.
func SideField(f *rules.Fight) rules.Field {
	sides := slices.Clone(f.Sides)
	for _, usual := range []string{referee.Party, referee.Foes} {
		if !slices.ContainsFunc(sides, func(side string) bool { return rules.Fold(side) == usual }) {
			sides = append(sides, usual)
		}
	}
	field := rules.Field{Name: "side", Label: "Side", Kind: rules.KindChoice, Default: rules.Text(referee.Foes)}
	for _, side := range sides {
		field.Options = append(field.Options, rules.Opt(side, rules.Capital(side)))
	}
	if n := len(f.Members); f.Camp || n == 0 {
		field.Default = rules.Text(referee.Party)
	} else if f.Round == 0 {
		field.Default = rules.Text(f.Members[n-1].Who().Side)
	}
	return field
}

// GuessedSide is what a form sends for a newcomer who joins the party unless it looks like a monster.
const GuessedSide = "(guess)"

// NewcomerSideField is SideField for adding someone. It never puts a monster in the party unasked.
func NewcomerSideField(f *rules.Fight) rules.Field {
	field := SideField(f)
	if !f.Camp && rules.Fold(field.Default.Text()) == referee.Party {
		guess := rules.Opt(GuessedSide, "Party (monsters: foes)")
		field.Options, field.Default = append([]rules.Option{guess}, field.Options...), guess.Value
	}
	return field
}
