package gurps

import "stagger/internal/rules"

type options struct {
	ShockAffects         string `json:"shock_affects"`
	DeathPenalty         bool   `json:"death_penalty"`
	ConsciousnessPenalty bool   `json:"consciousness_penalty"`
	ScaleShock           bool   `json:"scale_shock"`
	FailureMargins       bool   `json:"failure_margins"`
}

const (
	allRolls    = "all"
	attackRolls = "attacks"
)

var optionFields = rules.Fields{
	{
		Name: "shock_affects", Label: "Shock applies to", Kind: rules.KindChoice,
		Default: rules.Text(allRolls), Options: []rules.Option{
			rules.Opt(allRolls, "every success roll"),
			rules.Opt(attackRolls, "DX- and IQ-based rolls, never defences or HT"),
		},
	},
	{
		Name: "death_penalty", Label: "Death rolls get harder", Kind: rules.KindFlag, Default: rules.Bool(true),
		Help: "−1 at −2 × HP, −2 at −3 × HP and −3 at −4 × HP.",
	},
	{
		Name: "consciousness_penalty", Label: "Consciousness rolls get harder",
		Kind: rules.KindFlag, Default: rules.Bool(false),
		Help: "−1 for each full multiple of HP below 0.",
	},
	{
		Name: "scale_shock", Label: "Shock scales with HP", Kind: rules.KindFlag, Default: rules.Bool(false),
		Help: "From 20 HP up, −1 takes a full tenth of HP in injury.",
	},
	{
		Name: "failure_margins", Label: "The margin of failure counts",
		Kind: rules.KindFlag, Default: rules.Bool(false),
		Help: "A knockdown roll failed by 5 or more knocks out. A death roll failed by 1 or 2 is a mortal wound.",
	},
}

var presets = []rules.Preset{
	{Name: "Short form", Options: optionFields.WithDefaults(nil)},
	{Name: "4th edition", Options: rules.ValuesOf(options{
		ShockAffects: attackRolls, ConsciousnessPenalty: true, ScaleShock: true, FailureMargins: true,
	})},
}

func optionsOf(f *rules.Fight) *options { return &f.Game.(*Game).options }
