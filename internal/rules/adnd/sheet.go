package adnd

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/powers"
)

const (
	unnamedAttack = "attack"

	maxHP      = 9999
	minHP      = -10 * maxHP
	maxAttacks = 30 // an attackSet has a bit for each
)

// Stats is the part of the sheet that a fight does not change.
type Stats struct {
	MaxHP         int      `json:"max_hp"`
	Kind          string   `json:"kind,omitempty"`
	Class         string   `json:"class,omitempty"`
	Level         int      `json:"level"`
	NextXP        int      `json:"next_xp,omitempty"` // 0 for that of the table
	HitDice       HitDice  `json:"hit_dice"`
	AC            int      `json:"ac"`
	THAC0         *int     `json:"thac0,omitempty"`
	Save          *int     `json:"save,omitempty"`
	Dex           int      `json:"dex"`
	Wis           int      `json:"wis"`
	Str           int      `json:"str,omitempty"` // this and the next four are 0 when the sheet leaves them out
	StrPercent    int      `json:"str_percent,omitempty"`
	Int           int      `json:"int,omitempty"`
	Con           int      `json:"con,omitempty"`
	Cha           int      `json:"cha,omitempty"`
	Saves         Saves    `json:"saves,omitempty"`
	Morale        int      `json:"morale,omitempty"`
	Undead        string   `json:"undead,omitempty"`
	Size          string   `json:"size"`
	Weight        int      `json:"weight"`
	Bleeds        bool     `json:"bleeds"`
	Medic         bool     `json:"medic,omitempty"`
	MartialArtist bool     `json:"martial_artist,omitempty"`
	Henchman      bool     `json:"henchman,omitempty"`
	Attacks       []Attack `json:"attacks"`
	Weapons       []Attack `json:"weapons,omitempty"`
}

// Attack is one attack of a routine, or a weapon that can fill one.
type Attack struct {
	Name   string       `json:"name"`
	Damage dice.Expr    `json:"damage"`
	Bonus  int          `json:"bonus,omitempty"`
	Range  Range        `json:"range,omitzero"` // makes it a missile
	Ammo   string       `json:"ammo,omitempty"` // a counter
	OnHit  *rules.Power `json:"on_hit,omitempty"`
	// A manoeuvre's own effect on a hit.
	StunRounds         dice.Expr `json:"stun_rounds,omitzero"`
	IncapacitatedHours dice.Expr `json:"incapacitated_hours,omitzero"`
}

var attackFields = rules.Fields{
	{Name: "name", Label: "Name", Default: rules.Text(unnamedAttack), Max: 40},
	{Name: "damage", Label: "Damage", Kind: rules.KindDice, Default: rules.Text("1d6")},
	{Name: "bonus", Label: "To hit", Kind: rules.KindNumber, Min: -50, Max: 50, Placeholder: "+0"},
	rangeField, powers.AmmoField, powers.OnHitField,
	{Name: "stun_rounds", Label: "Stuns, rounds", Kind: rules.KindDice, More: true},
	{Name: "incapacitated_hours", Label: "Fells, hours", Kind: rules.KindDice, More: true},
}

var sheetFields = rules.Fields{
	{
		Name: "hp", Label: "Hit points now", Kind: rules.KindAmount,
		Min: minHP, Max: maxHP, Current: true, Placeholder: "full",
	},
	{Name: "max_hp", Label: "Hit points", Kind: rules.KindAmount, Min: 1, Max: maxHP, Placeholder: "7 or 2d8"},
	{Name: "ac", Label: "AC", Kind: rules.KindNumber, Min: -20, Max: 20, Default: rules.Int(10)},
	{Name: "hit_dice", Label: "Hit dice", Max: 12, Default: rules.Text("1"), Help: "For monsters: 3, 4+1, 1-1 or 1/2."},
	{Name: "class", Label: "Class", Kind: rules.KindChoice, Placeholder: "none", Options: rules.Opts(
		"fighter", "paladin", "ranger", "cleric", "druid", "mage",
		"illusionist", "thief", "assassin", "monk", monster)},
	{Name: "level", Label: "Level", Kind: rules.KindNumber, Max: maxLevel, Default: rules.Int(1)},
	{Name: "dex", Label: "Dexterity", Kind: rules.KindNumber, Min: 1, Max: 25, Default: rules.Int(10)},
	{Name: "wis", Label: "Wisdom", Kind: rules.KindNumber, Min: 1, Max: 25, Default: rules.Int(10)},
	{
		Name: "attacks", Label: "Attack routine", Kind: rules.KindRows, Max: maxAttacks,
		Fields: attackFields, Help: "All that it does in one turn, such as claw, claw, bite.",
	},
	{
		Name: "weapons", Label: "Other weapons", Kind: rules.KindRows, Max: maxAttacks,
		Fields: attackFields, Help: "Each can fill an attack, and never adds one.",
	},
	{
		Name: "str", Label: "Strength", Kind: rules.KindNumber, Min: 1, Max: 25, Placeholder: "10", More: true,
		Help: "Adds to melee attacks by itself, so leave its bonuses out of them.",
	},
	{
		Name: "str_percent", Label: "Strength 18/", Kind: rules.KindNumber, Min: 1, Max: 100, More: true,
		Help: "Counts only with a Strength of 18. Write 100 for 18/00.",
	},
	{Name: "int", Label: "Intelligence", Kind: rules.KindNumber, Min: 1, Max: 25, Placeholder: "10", More: true},
	{Name: "con", Label: "Constitution", Kind: rules.KindNumber, Min: 1, Max: 25, Placeholder: "10", More: true},
	{Name: "cha", Label: "Charisma", Kind: rules.KindNumber, Min: 1, Max: 25, Placeholder: "10", More: true},
	{
		Name: "morale", Label: "Holds morale on", Kind: rules.KindNumber, Min: 2, Max: 12, More: true,
		Help: "What 2d6 must reach: 2 is a fanatic, 9 is usual, and 12 is a coward.",
	},
	{
		Name: "undead", Label: "Turned as", Kind: rules.KindChoice, Options: undeadOptions(), More: true,
		Placeholder: "not undead",
	},
	{
		Name: "kind", Label: "Dies as", Kind: rules.KindChoice, More: true,
		Placeholder: "by its class", Options: []rules.Option{
			rules.Opt(monster, "a monster, at 0"), rules.Opt("commoner", "a commoner, at −4"),
			rules.Opt("soldier", "a soldier, at −6"), rules.Opt(levelled, "levelled, at −10"),
		},
	},
	{
		Name: "thac0", Label: "THAC0", Kind: rules.KindNumber, Min: -20, Max: 40,
		Placeholder: "from the table", More: true,
	},
	{
		Name: "save", Label: "Save: paralyzation", Kind: rules.KindNumber, Max: 30,
		Placeholder: "from the table", More: true,
	},
	{
		Name: "next_xp", Label: "Next level past", Kind: rules.KindNumber, Min: 1, Max: 1_000_000_000,
		Placeholder: "from the table", More: true,
	},
	{Name: "saves", Label: "Own saves", Kind: rules.KindGroup, Fields: saveFields(), More: true},
	{
		Name: "size", Label: "Size", Kind: rules.KindChoice, Default: rules.Text("medium"),
		Options: rules.Opts("small", "medium", "large"), More: true,
	},
	{Name: "weight", Label: "Weight, lb", Kind: rules.KindNumber, Max: 10_000_000, Default: rules.Int(150), More: true},
	{
		Name: "bleeds", Label: "Bleeds", Kind: rules.KindFlag, Default: rules.Bool(true), More: true,
		Help: "Not undead, oozes, constructs or those that regenerate.",
	},
	{Name: "medic", Label: "Medic", Kind: rules.KindFlag, More: true},
	{Name: "martial_artist", Label: "Martial artist", Kind: rules.KindFlag, More: true},
	{Name: "henchman", Label: "Henchman", Kind: rules.KindFlag, More: true, Help: "Takes half a share of experience."},
	{
		Name: "conditions", Label: "Conditions", Kind: rules.KindChoices,
		Options: conditionOptions, Current: true, More: true,
	},
}

// Sheet implements rules.Member.
func (c *Fighter) Sheet() rules.Values {
	sheet := rules.ValuesOf(c.Stats)
	sheet["hp"] = rules.Int(c.HP)
	if len(c.Conditions) > 0 {
		sheet["conditions"] = rules.Encode(c.Conditions)
	}
	return sheet
}

// SetSheet implements rules.Member.
func (c *Fighter) SetSheet(sheet rules.Values) rules.Problems {
	var stats Stats
	if err := rules.Decode(sheet, &stats); err != nil {
		return rules.Invalid("hit_dice", err.Error()) // the one field that its Kind does not check fully
	}
	if !sheet["max_hp"].Given() {
		if !sheet["hp"].Given() {
			return rules.Invalid("max_hp", "hit points are needed")
		}
		stats.MaxHP = max(sheet["hp"].Int(), 1)
	}
	hp, problems := rules.ReadPool(sheet, "hp", c.HP, stats.MaxHP)
	if problems != nil {
		return problems
	}
	if len(stats.Attacks) == 0 {
		stats.Attacks = []Attack{{Name: unnamedAttack, Damage: dice.D6}}
	}

	// Death is judged afresh only when its numbers change, so that an overruled one stands.
	untouched := c.MaxHP != 0 && hp == c.HP && stats.usualFrailty().deadAt == c.usualFrailty().deadAt
	c.Stats, c.HP = stats, hp
	if !untouched {
		c.Dead = hp <= c.usualFrailty().deadAt
	}
	c.Conditions = slices.Sorted(slices.Values(rules.As[[]string](sheet["conditions"])))
	if !c.is(incapacitated) {
		c.Incapacitated = 0
	}
	return nil
}
