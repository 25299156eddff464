package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

const (
	maxHP      = 99_999
	minHP      = -10 * maxHP
	maxScore   = 200 // of an attribute, skill or defence
	maxYards   = 100_000
	maxWeapons = 60
)

// Stats is the part of the sheet that a fight does not change. A nil score is worked out from the others.
type Stats struct {
	MaxHP    int            `json:"max_hp"`
	ST       int            `json:"st"`
	DX       int            `json:"dx"`
	IQ       int            `json:"iq"`
	HT       int            `json:"ht"`
	Will     *int           `json:"will,omitempty"`
	Per      *int           `json:"per,omitempty"`
	Speed    *float64       `json:"speed,omitempty"`
	Move     *int           `json:"move,omitempty"`
	Step     *int           `json:"step,omitempty"`
	Dodge    *int           `json:"dodge,omitempty"`
	Block    int            `json:"block,omitempty"` // 0 without a shield
	DR       int            `json:"dr"`
	Armour   map[string]int `json:"dr_by_location,omitempty"`
	HighPain bool           `json:"high_pain_threshold,omitempty"`
	Male     bool           `json:"male"`
	Weapons  []Weapon       `json:"weapons,omitempty"`
}

var divisorField = rules.Field{
	Name: "divisor", Label: "Armour divisor", Kind: rules.KindDecimal,
	Trait: rules.TraitDivisor, Max: 1000, Placeholder: "1", More: true,
}

var weaponFields = rules.Fields{
	{Name: "name", Label: "Name", Default: rules.Text("weapon"), Max: maxWeaponName},
	{Name: "skill", Label: "Skill", Kind: rules.KindNumber, Max: maxScore, Default: rules.Int(10)},
	{Name: "damage", Label: "Damage", Kind: rules.KindDice, Default: rules.Text("1d6")},
	damageTypeField,
	{
		Name: "reach", Label: "Reach, yards", Kind: rules.KindNumber, Max: maxYards, Default: rules.Int(1),
		Help: "0 for close combat. For a ranged weapon, its range.",
	},
	{
		Name: "parry", Label: "Parry", Kind: rules.KindNumber, Max: maxScore,
		Placeholder: "skill ÷ 2 + 3", More: true, Help: "The finished score, or 0 if it cannot parry.",
	},
	{Name: "ready", Label: "Starts ready", Kind: rules.KindFlag, Default: rules.Bool(true), More: true},
	divisorField,
	{
		Name: "natural", Label: "Natural", Kind: rules.KindFlag, More: true,
		Help: "A fist or a bite, which cannot be dropped or broken.",
	},
	{
		Name: "item", Label: "Item", Max: maxWeaponName, More: true,
		Help: "Rows that name the same item, such as a sword's swing and thrust, are readied and dropped together.",
	},
	powers.OnHitField, powers.AmmoField,
}

var sheetFields = rules.Fields{
	{Name: "hp", Label: "HP now", Kind: rules.KindAmount, Min: minHP, Max: maxHP, Current: true, Placeholder: "full"},
	{Name: "max_hp", Label: "HP", Kind: rules.KindAmount, Min: 1, Max: maxHP, Placeholder: "as ST"},
	{Name: "st", Label: "ST", Kind: rules.KindNumber, Max: maxHP, Default: rules.Int(10)},
	{Name: "dx", Label: "DX", Kind: rules.KindNumber, Max: maxScore, Default: rules.Int(10)},
	{Name: "iq", Label: "IQ", Kind: rules.KindNumber, Max: maxScore, Default: rules.Int(10)},
	{Name: "ht", Label: "HT", Kind: rules.KindNumber, Max: maxScore, Default: rules.Int(10)},
	{Name: "speed", Label: "Basic Speed", Kind: rules.KindDecimal, Max: 1000, Placeholder: "(DX + HT) ÷ 4"},
	{Name: "dr", Label: "DR", Kind: rules.KindNumber, Max: maxHP, Default: rules.Int(0), Help: "The torso's."},
	{Name: "block", Label: "Block", Kind: rules.KindNumber, Max: maxScore, Placeholder: "no shield"},
	{Name: "weapons", Label: "Weapons", Kind: rules.KindRows, Max: maxWeapons, Fields: weaponFields},
	{Name: "will", Label: "Will", Kind: rules.KindNumber, Max: maxScore, Placeholder: "as IQ", More: true},
	{Name: "per", Label: "Perception", Kind: rules.KindNumber, Max: maxScore, Placeholder: "as IQ", More: true},
	{Name: "move", Label: "Move", Kind: rules.KindNumber, Max: maxYards, Placeholder: "from Speed", More: true},
	{Name: "step", Label: "Step, yards", Kind: rules.KindNumber, Max: maxYards, Placeholder: "Move ÷ 10", More: true},
	{Name: "dodge", Label: "Dodge", Kind: rules.KindNumber, Max: maxScore, Placeholder: "Speed + 3", More: true},
	{
		Name: "dr_by_location", Label: "DR by location", Kind: rules.KindGroup,
		Fields: armourFields(), More: true, Help: "Leave out the skull's own DR 2, which is added.",
	},
	{Name: "high_pain_threshold", Label: "High Pain Threshold", Kind: rules.KindFlag, More: true},
	{
		Name: "male", Label: "Male", Kind: rules.KindFlag, Default: rules.Bool(true), More: true,
		Help: "Takes double shock from a crushing blow to the groin.",
	},
	{
		Name: "conditions", Label: "Conditions", Kind: rules.KindChoices,
		Options: conditionOptions(), Current: true, More: true,
	},
}

func armourFields() (fields rules.Fields) {
	for _, at := range locations {
		if at != torso {
			fields = append(fields, rules.Field{
				Name: at.name, Label: rules.Capital(at.name), Kind: rules.KindNumber, Max: maxHP,
				Placeholder: "as torso",
			})
		}
	}
	return fields
}

// Sheet implements rules.Member.
func (c *Fighter) Sheet() rules.Values {
	sheet := rules.ValuesOf(c.Stats)
	sheet["hp"] = rules.Int(c.HP)
	if names := c.conditionNames(); len(names) > 0 {
		sheet["conditions"] = rules.Encode(names)
	}
	return sheet
}

// SetSheet implements rules.Member.
func (c *Fighter) SetSheet(sheet rules.Values) rules.Problems {
	var stats Stats
	if err := rules.Decode(sheet, &stats); err != nil {
		return rules.Invalid("weapons", err.Error()) // only their dice are parsed again
	}
	switch {
	case sheet["max_hp"].Given():
	case sheet["hp"].Int() > 0:
		stats.MaxHP = sheet["hp"].Int()
	default:
		stats.MaxHP = max(stats.ST, 1)
	}
	hp, problems := rules.ReadPool(sheet, "hp", c.HP, stats.MaxHP)
	if problems != nil {
		return problems
	}
	numberNamesakes(stats.Weapons)

	wasPastSaving := c.MaxHP > 0 && c.pastSaving()
	c.Grips = c.gripsFor(stats.Weapons)
	c.Stats, c.HP = stats, hp
	c.setConditions(rules.As[[]string](sheet["conditions"]))
	// Death is judged afresh only when the edit crosses −5 × HP, so that an overruled one stands.
	if c.pastSaving() != wasPastSaving {
		c.setDead(c.pastSaving())
	}
	return nil
}
