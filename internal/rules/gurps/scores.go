package gurps

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"stagger/internal/rules"
)

var attributeOptions = []rules.Option{
	rules.Opt("ht", "HT"), rules.Opt("will", "Will"), rules.Opt("per", "Perception"), rules.Opt("dx", "DX"),
	rules.Opt("st", "ST"), rules.Opt("iq", "IQ"), rules.Opt("dodge", "Dodge"),
}

// scoreOptions lists all that a combatant can roll against: the attributes, then the skills, then the weapons.
func (c *Fighter) scoreOptions() []rules.Option {
	options := slices.Clone(attributeOptions)
	add := func(name string) {
		same := func(o rules.Option) bool { return rules.Fold(o.Value.Text()) == rules.Fold(name) }
		if !slices.ContainsFunc(options, same) {
			options = append(options, rules.Opt(name, name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Skills)) {
		add(name)
	}
	for i := range c.Weapons {
		add(c.Weapons[i].Name)
	}
	return options
}

// letters reduces a name to its letters and digits, so that "fast draw" starts "Fast-Draw (Sword)".
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, rules.Fold(name))
}

// scoresNamed finds the score with a name, or else every one whose name starts so.
func (c *Fighter) scoresNamed(typed string) (names []string) {
	start := letters(typed)
	for _, option := range c.scoreOptions() {
		name := option.Value.Text()
		if rules.Fold(name) == rules.Fold(typed) || rules.Fold(option.Label) == rules.Fold(typed) {
			return []string{name}
		}
		if start != "" && strings.HasPrefix(letters(option.Label), start) {
			names = append(names, name)
		}
	}
	return names
}

// mustHaveScore forbids a name that is not on the sheet, and refuses one that could mean several.
func mustHaveScore(t *rules.Table, c *Fighter, typed string) {
	switch names := c.scoresNamed(typed); {
	case typed == "":
	case len(names) == 0:
		t.Forbid("rolls", "“%s” is no attribute, and no skill on %s's sheet.", typed, c)
	case len(names) > 1:
		t.Refuse("“%s” could be any of these on %s's sheet: %s.", typed, c, list(names))
	}
}

// fullName completes a name that mustHaveScore has passed.
func (c *Fighter) fullName(typed string) string {
	if names := c.scoresNamed(typed); len(names) == 1 {
		return names[0]
	}
	return typed
}

// findSkill looks among the skills, and then among the weapons.
func (c *Fighter) findSkill(name string) (level int, found bool) {
	for skill, level := range c.Skills {
		if rules.Fold(skill) == rules.Fold(name) {
			return level, true
		}
	}
	if weapon := c.findWeapon(name); weapon >= 0 {
		return c.Weapons[weapon].Skill, true
	}
	return 0, false
}

// unskilled is the penalty to DX for a roll against a skill that the sheet lacks. It is a ruling.
const unskilled = -5

// scoreFor is the target of a roll against an attribute or a skill. Shock always counts against DX, IQ and skills.
func (c *Fighter) scoreFor(f *rules.Fight, name string) rules.Sum {
	switch name {
	case "ht":
		return c.health(f)
	case "dodge":
		return c.defenceScore(f, defences[0], threat{})
	case "st":
		return score("ST", c.ST).Plus("shock", -c.shockBeyondAttacks(f))
	case "will":
		return c.willpower(f)
	case "per":
		return score("Perception", c.orIQ(c.Per)).Plus("shock", -c.shockBeyondAttacks(f))
	case "dx":
		return score("DX", c.DX).Plus("shock", -c.shock())
	case "iq":
		return score("IQ", c.IQ).Plus("shock", -c.shock())
	}
	if level, found := c.findSkill(name); found {
		return score("skill", level).Plus("shock", -c.shock())
	}
	return score("DX", c.DX).Plus("unskilled", unskilled).Plus("shock", -c.shock())
}

func (c *Fighter) willpower(f *rules.Fight) rules.Sum {
	return score("Will", c.orIQ(c.Will)).Plus("shock", -c.shockBeyondAttacks(f))
}

func (c *Fighter) orIQ(own *int) int {
	if own != nil {
		return *own
	}
	return c.IQ
}

// scoreLabel writes "ht" as "HT", and a skill as it is.
func scoreLabel(name string) string {
	return rules.Field{Options: attributeOptions}.Say(rules.Text(name))
}
