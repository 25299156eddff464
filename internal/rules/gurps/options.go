package gurps

import (
	"maps"

	"stagger/internal/rules"
)

type options struct {
	ShockAffects         string `json:"shock_affects"`
	DeathPenalty         bool   `json:"death_penalty"`
	ConsciousnessPenalty bool   `json:"consciousness_penalty"`
	ScaleShock           bool   `json:"scale_shock"`
	FailureMargins       bool   `json:"failure_margins"`
	DefenceLimits        bool   `json:"defense_limits"`
	SlowStanding         bool   `json:"slow_standing"`
	Knockback            bool   `json:"knockback"`
	FatigueDamage        bool   `json:"fatigue_damage"`
	Bleeding             bool   `json:"bleeding"`
	NaturalRecovery      bool   `json:"natural_recovery"`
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
	recentFlag("defense_limits", "Defences get used up",
		"One block and one retreat a turn, −4 for each further parry, and none with an unbalanced weapon that attacked."),
	recentFlag("slow_standing", "Getting up takes two turns", "From prone to kneeling, and then to standing."),
	recentFlag("knockback", "Knockback", "A crushing blow pushes a yard for each ST − 2 of damage."),
	recentFlag("fatigue_damage", "Fatigue damage comes off FP", "Otherwise the log tells how much got through."),
	recentFlag("bleeding", "Bleeding", "After a cutting, impaling or piercing injury, roll HT each minute or lose 1 HP."),
	recentFlag("natural_recovery", "Natural recovery",
		"Each hit point that rest would heal, which is one a day unless set otherwise above, takes a HT roll."),
}

func recentFlag(name, label, help string) rules.Field {
	return rules.Field{
		Name: name, Label: label, Help: help, Kind: rules.KindFlag, Default: rules.Bool(false), Recent: true,
	}
}

// The fourth edition's options, in two parts: the first release's preset had only the first.
var (
	fourthEditionInjury = rules.Values{
		"shock_affects": rules.Text(attackRolls), "death_penalty": rules.Bool(false),
		"consciousness_penalty": rules.Bool(true), "scale_shock": rules.Bool(true), "failure_margins": rules.Bool(true),
	}
	fourthEditionCombat = rules.Values{
		"defense_limits": rules.Bool(true), "slow_standing": rules.Bool(true),
		"knockback": rules.Bool(true), "fatigue_damage": rules.Bool(true),
	}
	fourthEdition = fourthEditionInjury.With(fourthEditionCombat)
)

// Neither preset touches bleeding or natural recovery, which are optional in both.
var presets = []rules.Preset{
	{Name: "Short form", Options: defaultsOf(fourthEdition)},
	{Name: "4th edition", Options: fourthEdition},
}

func defaultsOf(options rules.Values) rules.Values {
	defaults := rules.Values{}
	for name := range options {
		defaults[name] = optionFields.Find(name).Default
	}
	return defaults
}

var upgrades = []rules.Upgrade{{
	Name: "fourth-edition",
	Text: "This campaign has the earlier “4th edition” options. The preset now also limits parries, blocks and " +
		"retreats, takes two turns to get up, knocks back, and takes fatigue damage off FP. Past rulings stand.",
	Button: "Use the new “4th edition” options",
	Applies: func(options rules.Values) bool {
		earlier := fourthEditionInjury.With(defaultsOf(fourthEditionCombat))
		return maps.Equal(options, options.With(earlier))
	},
	Options: fourthEditionCombat,
}}

func optionsOf(f *rules.Fight) *options { return &f.Game.(*Game).options }
