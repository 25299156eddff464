package chaos

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
)

const (
	maxHP        = 9999
	maxBlood     = 999
	maxChakra    = 99
	hpPerStamina = 3
	usualChakra  = 4
)

// Stats is the part of the sheet that a fight does not change.
type Stats struct {
	Stamina    int `json:"stamina"`
	MaxHP      int `json:"max_hp,omitempty"` // 0 when it follows from Stamina
	MaxBlood   int `json:"max_blood"`
	MaxChakra  int `json:"max_chakra,omitempty"` // 0 for the usual
	RedLimit   int `json:"red_limit"`
	Shock      int `json:"shock"`
	Initiative int `json:"initiative,omitempty"`

	Resist            int `json:"resist"`
	ResistStun        int `json:"resist_stun"`
	ResistDistraction int `json:"resist_distraction"`
	ResistPoison      int `json:"resist_poison"`
	ResistMagic       int `json:"resist_magic"`
	ResistPrimal      int `json:"resist_primal"`

	Combat
}

func (s *Stats) fullHP() int { return cmp.Or(s.MaxHP, hpPerStamina*s.Stamina) }

func (s *Stats) fullChakra() int { return cmp.Or(s.MaxChakra, usualChakra) }

var sheetFields = slices.Concat(mainFields, combatFields, furtherFields)

var mainFields = rules.Fields{
	{
		Name: "stamina", Label: "Stamina", Kind: rules.KindNumber,
		Min: 1, Max: maxHP / hpPerStamina, Default: rules.Int(5),
	},
	{Name: "hp", Label: "Hit points now", Kind: rules.KindAmount, Max: maxHP, Current: true, Placeholder: "full"},
	{Name: "max_hp", Label: "Hit points", Kind: rules.KindAmount, Min: 1, Max: maxHP, Placeholder: "3 × Stamina"},
	{
		Name: "shock", Label: "Shock", Kind: rules.KindNumber, Min: 1, Max: maxHP, Default: rules.Int(4),
		Help: "The damage in one hit that makes one Red.",
	},
	resistField("resist", "Resist Knockout/Death", false),
	bonusField("initiative", "Initiative bonus"),
}

var furtherFields = rules.Fields{
	resistField("resist_stun", "Resist Stun", true),
	resistField("resist_distraction", "Resist Distraction", true),
	resistField("resist_poison", "Resist Poison", true),
	resistField("resist_magic", "Resist Magic", true),
	resistField("resist_primal", "Resist Primal Nature", true),
	{
		Name: "red_limit", Label: "Red Limit", Kind: rules.KindNumber,
		Min: 1, Max: maxRed, Default: rules.Int(6), More: true,
	},
	{
		Name: "max_blood", Label: "Blood", Kind: rules.KindNumber,
		Min: 1, Max: maxBlood, Default: rules.Int(20), More: true,
	},
	{
		Name: "blood", Label: "Blood now", Kind: rules.KindNumber,
		Max: maxBlood, Current: true, Placeholder: "full", More: true,
	},
	{Name: "max_chakra", Label: "Chakra", Kind: rules.KindNumber, Min: 1, Max: maxChakra, Placeholder: "4", More: true},
	{
		Name: "chakra", Label: "Chakra now", Kind: rules.KindNumber,
		Max: maxChakra, Current: true, Placeholder: "full", More: true,
	},
	{
		Name: "bleeding", Label: "Bleeding, a round", Kind: rules.KindNumber,
		Max: maxBlood, Current: true, Placeholder: "0", More: true,
	},
	{Name: "red", Label: "Red", Kind: rules.KindGroup, Fields: redFields(), Current: true, More: true},
	{
		Name: "conditions", Label: "Conditions", Kind: rules.KindChoices,
		Options: rules.Opts(conditions...), Current: true, More: true,
	},
}

func resistField(name, label string, more bool) rules.Field {
	return rules.Field{
		Name: name, Label: label + ", %", Kind: rules.KindNumber,
		Min: -maxModifier, Max: maxModifier, Default: rules.Int(50), More: more,
	}
}

func redFields() (fields rules.Fields) {
	for where, name := range locationNames {
		fields = append(fields, rules.Field{
			Name: name, Label: rules.Capital(location(where).String()),
			Kind: rules.KindNumber, Max: maxRed, Placeholder: "0",
		})
	}
	return fields
}

// Sheet implements rules.Member.
func (c *Character) Sheet() rules.Values {
	sheet := rules.ValuesOf(c.Stats)
	sheet["hp"], sheet["blood"], sheet["chakra"] = rules.Int(c.HP), rules.Int(c.Blood), rules.Int(c.Chakra)
	if c.Bleeding > 0 {
		sheet["bleeding"] = rules.Int(c.Bleeding)
	}
	if c.Red.total() > 0 {
		sheet["red"] = rules.Encode(c.Red.byName())
	}
	if len(c.Conditions) > 0 {
		sheet["conditions"] = rules.Encode(c.Conditions)
	}
	return sheet
}

// SetSheet implements rules.Member.
func (c *Character) SetSheet(sheet rules.Values) rules.Problems {
	var stats Stats
	if err := rules.Decode(sheet, &stats); err != nil {
		return rules.Invalid("stamina", err.Error())
	}
	// A number typed in above the usual maximum, where the sheet names none, becomes the maximum.
	if hp := sheet["hp"].Int(); stats.MaxHP == 0 && hp > stats.fullHP() && hp != c.HP {
		stats.MaxHP = hp
	}
	if chakra := sheet["chakra"].Int(); stats.MaxChakra == 0 && chakra > usualChakra && chakra != c.Chakra {
		stats.MaxChakra = chakra
	}
	hp, hpProblems := rules.ReadPool(sheet, "hp", c.HP, stats.fullHP())
	blood, bloodProblems := rules.ReadPool(sheet, "blood", c.Blood, stats.MaxBlood)
	chakra, chakraProblems := rules.ReadPool(sheet, "chakra", c.Chakra, stats.fullChakra())
	if problems := slices.Concat(hpProblems, bloodProblems, chakraProblems); problems != nil {
		return problems
	}

	hadCause := c.Stamina != 0 && c.doomCause() != ""
	c.Stats, c.HP, c.Blood, c.Chakra = stats, hp, blood, chakra
	red := sheet["red"].Record()
	for where, name := range locationNames {
		c.Red[where] = red[name].Int()
	}
	c.Bleeding = sheet["bleeding"].Int()
	if c.Bleeding == 0 || c.Status == dead {
		c.stopBleeding()
	}
	c.Conditions = slices.Sorted(slices.Values(rules.As[[]string](sheet["conditions"])))

	// Doom is judged afresh only when its cause comes or goes, so that someone spared stays spared.
	switch hasCause := c.doomCause() != ""; {
	case hasCause && !hadCause && c.Status != dead:
		c.become(doomed, 0)
	case hadCause && !hasCause && c.Status == doomed:
		c.become(up, 0)
	}
	return nil
}
