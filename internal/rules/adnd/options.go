package adnd

import "stagger/internal/rules"

const (
	byConstitution = "constitution"
	smolensk       = "smolensk"
)

type options struct {
	LostAttack    string `json:"lost_attack"`
	SeveralHits   string `json:"several_hits"`
	BleedingStuns bool   `json:"bleeding_stuns"`
	Criticals     bool   `json:"criticals"`
	RoundSeconds  int    `json:"round_seconds"`

	StunShare share  `json:"stun_share"` // 0 turns stun off
	FrailHP   int    `json:"frail_hp"`   // at this many hit points or fewer, any damage takes every attack
	WoundSize int    `json:"wound_size"` // the damage in one hit for each point of bleeding; 0 turns wounds off
	DeathAt   string `json:"death_at"`
	SaveTable string `json:"save_table"`
}

var optionFields = rules.Fields{
	{
		Name: "lost_attack", Label: "Which attack a stun takes", Kind: rules.KindChoice,
		Default: rules.Text("random"), Options: []rules.Option{
			rules.Opt("random", "a random one"), rules.Opt("strongest", "the strongest"),
		},
	},
	{
		Name: "several_hits", Label: "Several stunning hits", Kind: rules.KindChoice,
		Default: rules.Text("add"), Options: []rules.Option{
			rules.Opt("add", "add up"), rules.Opt("worst", "only the worst counts"),
		},
	},
	{
		Name: "bleeding_stuns", Label: "Heavy bleeding makes too weak to act",
		Kind: rules.KindFlag, Default: rules.Bool(true),
	},
	{
		Name: "criticals", Label: "Criticals and fumbles", Kind: rules.KindFlag, Default: rules.Bool(false),
		Help: "A natural 20 doubles damage, and a natural 1 drops the weapon.",
	},
	{
		Name: "round_seconds", Label: "Length of a round", Kind: rules.KindChoice,
		Default: rules.Int(12), Options: []rules.Option{
			{Value: rules.Int(12), Label: "12 seconds"}, {Value: rules.Int(60), Label: "a minute"},
		},
	},
	{
		Name: "stun_share", Label: "A hit stuns at", Kind: rules.KindChoice, Recent: true,
		Default: rules.Int(4), Options: shareOptions(), Help: "Of the hit points that the target had just before it.",
	},
	{
		Name: "frail_hp", Label: "Any damage stuns at this many hit points", Kind: rules.KindNumber, Recent: true,
		Default: rules.Int(4), Max: 100,
	},
	{
		Name: "wound_size", Label: "Damage for each point of bleeding", Kind: rules.KindNumber, Recent: true,
		Default: rules.Int(11), Max: 1000, Help: "0 turns wounds off.",
	},
	{
		Name: "death_at", Label: "The levelled die at", Kind: rules.KindChoice, Recent: true,
		Default: rules.Text("fixed"), Options: []rules.Option{
			rules.Opt("fixed", "−10"), rules.Opt(byConstitution, "minus their Constitution"),
		},
	},
	{
		Name: "save_table", Label: "Saving throws", Kind: rules.KindChoice, Recent: true,
		Default: rules.Text("rulebook"), Options: []rules.Option{
			rules.Opt("rulebook", "the rulebook's table"), rules.Opt(smolensk, "Smolensk's table"),
		},
	},
}

// A share is one part in so many.
type share int

var shareWords = [...]string{
	"never", "all", "a half", "a third", "a quarter", "a fifth",
	"a sixth", "a seventh", "an eighth", "a ninth", "a tenth",
}

func (s share) String() string { return shareWords[s] }

func shareOptions() []rules.Option {
	var options []rules.Option
	for _, s := range []share{2, 3, 4, 5, 6, 7, 8, 9, 10, 0} {
		options = append(options, rules.Option{Value: rules.Int(int(s)), Label: s.String()})
	}
	return options
}
