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

	MaxFP        *int           `json:"max_fp,omitempty"` // 0 for one who never tires
	SM           int            `json:"sm,omitempty"`
	DB           int            `json:"db,omitempty"`
	Skills       map[string]int `json:"skills,omitempty"`
	Tolerance    tolerance      `json:"tolerance,omitempty"`
	NoBlood      bool           `json:"no_blood,omitempty"`
	HardToKill   int            `json:"hard_to_kill,omitempty"`
	HardToSubdue int            `json:"hard_to_subdue,omitempty"`
	Encumbrance  int            `json:"encumbrance,omitempty"`
	TechLevel    *int           `json:"tech_level,omitempty"`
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
		Help: "0 for close combat.",
	},
	{
		Name: "range", Label: "Range, yards", Kind: rules.KindRange, Max: maxYards, Placeholder: "melee",
		Help: "Half damage/most, as in 20/250.",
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
	{Name: "fencing", Label: "Fencing", Kind: rules.KindFlag, More: true},
	{Name: "unbalanced", Label: "Unbalanced", Kind: rules.KindFlag, More: true},
	{
		Name: "missile", Label: "Missile", Kind: rules.KindChoice, Options: missileOptions,
		Placeholder: "arrow, if ranged", More: true,
	},
	rareNumber("acc", "Acc", 0, maxScore, "0"),
	rareNumber("rof", "RoF", 1, maxShots, "1"),
	rareNumber("pellets", "Pellets", 1, maxShots, "1 a shot"),
	rareNumber("recoil", "Recoil", 1, maxScore, "1"),
	rareNumber("bulk", "Bulk", -maxScore, maxScore, "0"),
	rareNumber("capacity", "Capacity, shots", 0, maxHP, "no limit"),
	rareNumber("reload", "Reload, turns", 0, maxReload, "1"),
	powers.OnHitField, powers.AmmoField,
}

// rareNumber has no Default, which would be written into every sheet that does not use it.
func rareNumber(name, label string, least, most int, usual string) rules.Field {
	return rules.Field{
		Name: name, Label: label, Kind: rules.KindNumber, Min: least, Max: most, Placeholder: usual, More: true,
	}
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
	{
		Name: "fp", Label: "FP now", Kind: rules.KindNumber, Min: -maxHP, Max: maxHP,
		Current: true, Placeholder: "full", More: true,
	},
	rareNumber("max_fp", "FP", 0, maxHP, "as HT"),
	rareNumber("sm", "Size Modifier", -maxScore, maxScore, "0"),
	rareNumber("db", "Shield's DB", 0, maxScore, "0"),
	{
		Name: "skills", Label: "Skills", Kind: rules.KindScores, Max: maxScore, More: true,
		Placeholder: "Stealth 12; First Aid 11",
	},
	{Name: "move", Label: "Move", Kind: rules.KindNumber, Max: maxYards, Placeholder: "from Speed", More: true},
	{Name: "step", Label: "Step, yards", Kind: rules.KindNumber, Max: maxYards, Placeholder: "Move ÷ 10", More: true},
	{Name: "dodge", Label: "Dodge", Kind: rules.KindNumber, Max: maxScore, Placeholder: "Speed + 3", More: true},
	{
		Name: "dr_by_location", Label: "DR by location", Kind: rules.KindGroup,
		Fields: armourFields(), More: true, Help: "Leave out the skull's own DR 2, which is added.",
	},
	{Name: "high_pain_threshold", Label: "High Pain Threshold", Kind: rules.KindFlag, More: true},
	{
		Name: "tolerance", Label: "Injury Tolerance", Kind: rules.KindChoice, Options: toleranceOptions,
		Placeholder: "none", More: true,
	},
	{Name: "no_blood", Label: "No Blood", Kind: rules.KindFlag, More: true},
	rareNumber("hard_to_kill", "Hard to Kill", 0, maxScore, "0"),
	rareNumber("hard_to_subdue", "Hard to Subdue", 0, maxScore, "0"),
	rareNumber("encumbrance", "Encumbrance level", 0, mostEncumbrance, "0"),
	rareNumber("tech_level", "Tech level", 0, maxTechLevel, "3"),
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
	fields.Find(eye.name).Placeholder = "as face"
	return fields
}

// Sheet implements rules.Member.
func (c *Fighter) Sheet() rules.Values {
	sheet := rules.ValuesOf(c.Stats)
	sheet["hp"] = rules.Int(c.HP)
	if c.FPLost > 0 {
		sheet["fp"] = rules.Int(c.fp())
	}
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
	fp, problems := c.readFP(sheet, &stats)
	if problems != nil {
		return problems
	}
	numberNamesakes(stats.Weapons)
	if len(stats.Skills) == 0 {
		stats.Skills = nil
	}

	wasPastSaving := c.MaxHP > 0 && c.pastSaving()
	c.Grips = c.gripsFor(stats.Weapons)
	c.Stats, c.HP, c.FPLost = stats, hp, stats.maxFP()-fp
	c.setConditions(rules.As[[]string](sheet["conditions"]))
	// Death is judged afresh only when the edit crosses −5 × HP, so that an overruled one stands.
	if c.pastSaving() != wasPastSaving {
		c.setDead(c.pastSaving())
	}
	return nil
}

// readFP gives a newcomer whose FP are above its HT that many as its maximum.
func (c *Fighter) readFP(sheet rules.Values, stats *Stats) (int, rules.Problems) {
	if isNew := c.MaxHP == 0; isNew && stats.MaxFP == nil && sheet["fp"].Int() > stats.HT {
		stats.MaxFP = new(sheet["fp"].Int())
	}
	fp, problems := rules.ReadPool(sheet, "fp", c.fp(), stats.maxFP())
	return max(fp, -stats.maxFP()), problems
}
