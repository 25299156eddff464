package multiverser

import (
	"cmp"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

const (
	maxDamageValue   = 9999
	usualDamageValue = 20
	maxChance        = 999
	maxAttacks       = 30
	maxSkillName     = 40
	longestEffect    = 365 * rules.Day
)

// Stats is the sheet, apart from the damage taken.
type Stats struct {
	MaxDamageValue int        `json:"max_damage_value"`
	Stamina        int        `json:"stamina"`
	Style          string     `json:"style,omitempty"` // the active one
	Styles         []Style    `json:"styles,omitempty"`
	StunSkill      *StunSkill `json:"stun_skill,omitempty"`
	Attacks        []Attack   `json:"attacks,omitempty"`
}

// StunSkill rides on the attacks of one style, on named manoeuvres, or on both.
type StunSkill struct {
	Chance    int      `json:"chance"`
	Style     string   `json:"style,omitempty"`
	Maneuvers []string `json:"maneuvers,omitempty"`
}

// line is the manoeuvres as a form shows them.
func (skill *StunSkill) line() rules.Value { return rules.Text(strings.Join(skill.Maneuvers, ", ")) }

// Attack is one attack or manoeuvre.
type Attack struct {
	Name   string   `json:"name"`
	Chance int      `json:"chance"`
	Damage category `json:"damage"`
	// A manoeuvre's own effect on a hit.
	StunSeconds         int `json:"stun_seconds,omitempty"`
	IncapacitateSeconds int `json:"incapacitate_seconds,omitempty"`

	OnHit *rules.Power `json:"on_hit,omitempty"`
	Ammo  string       `json:"ammo,omitempty"` // a counter
}

// plainAttack serves a fighter whose sheet lists none.
var plainAttack = []Attack{{Name: "strike", Chance: 50, Damage: "damaging"}}

func (s *Stats) attacks() []Attack {
	if len(s.Attacks) == 0 {
		return plainAttack
	}
	return s.Attacks
}

var attackFields = rules.Fields{
	{Name: "name", Label: "Name", Default: rules.Text(plainAttack[0].Name), Max: maxSkillName},
	{
		Name: "chance", Label: "Chance, %", Kind: rules.KindNumber,
		Max: maxChance, Default: rules.Int(plainAttack[0].Chance),
	},
	{
		Name: "damage", Label: "Damage", Kind: rules.KindChoice,
		Options: rules.Opts(categories...), Default: rules.Encode(plainAttack[0].Damage),
	},
	{Name: "stun_seconds", Label: "Stuns, seconds", Kind: rules.KindNumber, Max: longestEffect, More: true},
	{
		Name: "incapacitate_seconds", Label: "Incapacitates, seconds",
		Kind: rules.KindNumber, Max: longestEffect, More: true,
	},
	powers.OnHitField, powers.AmmoField,
}

var stunSkillFields = rules.Fields{
	{Name: "chance", Label: "Chance, %", Kind: rules.KindNumber, Max: maxChance, Placeholder: "no stun skill"},
	{Name: "style", Label: "In the style", Max: maxSkillName},
	// Files give the manoeuvres as a list, and forms as one line.
	{Name: "maneuvers", Label: "Manoeuvres", Kind: rules.KindNames, Max: maxAttacks, Unlisted: true},
	{
		Name: "maneuver_names", Label: "With the manoeuvres", Max: maxAttacks * (rules.MaxName + len(", ")),
		Placeholder: "nerve poke, temple tap",
	},
}

var sheetFields = rules.Fields{
	{
		Name: "damage_value", Label: "Damage value now", Kind: rules.KindAmount,
		Max: maxDamageValue, Current: true, Placeholder: "full",
	},
	{
		Name: "max_damage_value", Label: "Damage value", Kind: rules.KindAmount,
		Min: 1, Max: maxDamageValue, Placeholder: "20",
	},
	{Name: "stamina", Label: "Stamina", Kind: rules.KindNumber, Max: 999, Default: rules.Int(15)},
	{Name: "style", Label: "Active style", Max: maxSkillName, Placeholder: "none"},
	{
		Name: "attacks", Label: "Attacks and manoeuvres", Kind: rules.KindRows, Max: maxAttacks,
		Fields: attackFields, Help: "With none, it has a damaging strike at 50%.",
	},
	{Name: "styles", Label: "Styles", Kind: rules.KindRows, Max: maxStyles, Fields: styleFields},
	{
		Name: "stun_skill", Label: "Stun skill", Kind: rules.KindGroup, Fields: stunSkillFields,
		Help: "Name a style, some manoeuvres, or both. Poke styles and poke manoeuvres suit it, " +
			"as do leveraged or intensified attacks with lethal base damage.",
	},
}

// Sheet implements rules.Member.
func (c *Fighter) Sheet() rules.Values {
	sheet := rules.ValuesOf(c.Stats)
	sheet["damage_value"] = rules.Int(c.Left)
	if skill := c.StunSkill; skill != nil && len(skill.Maneuvers) > 0 {
		sheet["stun_skill"] = rules.Encode(rules.ValuesOf(skill).With(rules.Values{"maneuver_names": skill.line()}))
	}
	return sheet
}

// SetSheet implements rules.Member.
func (c *Fighter) SetSheet(sheet rules.Values) rules.Problems {
	var stats Stats
	if err := rules.Decode(sheet.With(rules.Values{"stun_skill": rules.Null}), &stats); err != nil {
		return rules.Invalid("attacks", err.Error())
	}
	var problems rules.Problems
	stats.StunSkill, problems = readStunSkill(sheet["stun_skill"].Record())
	if problems != nil {
		return problems
	}
	stats.MaxDamageValue = cmp.Or(stats.MaxDamageValue, sheet["damage_value"].Int(), usualDamageValue)
	left, problems := rules.ReadPool(sheet, "damage_value", c.Left, stats.MaxDamageValue)
	if problems != nil {
		return problems
	}
	c.Stats, c.Left = stats, left
	return nil
}

// readStunSkill returns nil for a group left blank.
func readStunSkill(group rules.Values) (*StunSkill, rules.Problems) {
	skill := &StunSkill{
		Chance: group["chance"].Int(), Style: group["style"].Text(), Maneuvers: rules.As[[]string](group["maneuvers"]),
	}
	// A line that only repeats the list is passed over, since a name in the list may hold a comma.
	if line := group["maneuver_names"]; line.Given() && line != skill.line() {
		field := rules.Field{Name: "stun_skill.maneuver_names", Kind: rules.KindNames, Max: maxAttacks}
		names, problems := field.Read(line)
		if problems != nil {
			return nil, problems
		}
		skill.Maneuvers = rules.As[[]string](names)
	}
	switch {
	case group["chance"].Given():
		return skill, nil
	case skill.Style != "" || len(skill.Maneuvers) > 0:
		return nil, rules.Invalid("stun_skill.chance", "this is needed")
	}
	return nil, nil
}

// sameName compares the names of styles and manoeuvres.
func sameName(a, b string) bool { return a == b || rules.Fold(a) == rules.Fold(b) }
