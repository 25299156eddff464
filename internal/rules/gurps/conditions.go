package gurps

import (
	"slices"
	"strings"

	"stagger/internal/rules"
)

// A condition is a state that the GM can set or lift by hand.
type condition struct {
	name, label string
	plain       string // for the character's own player
	rule        string
	tone        rules.Tone
	unseen      bool // onlookers cannot tell
	flag        func(c *Fighter) *bool
	change      func(c *Fighter, on bool) // where more than the flag changes
}

// conditions are listed so that each comes after any that it overrides.
var conditions = []condition{
	{
		name: "prone", label: "prone", rule: "movement", tone: rules.ToneDown,
		plain: "Prone: −4 to attack in melee and −3 to defend. Getting up takes a turn.",
		flag:  func(c *Fighter) *bool { return &c.Prone }, change: (*Fighter).setProne,
	},
	{
		name: "stunned", label: "stunned", rule: "stun", tone: rules.ToneStun,
		plain: "Stunned: you lose your turn, defend at −4 and cannot retreat. " +
			"After each lost turn, roll HT to recover.",
		flag: func(c *Fighter) *bool { return &c.Stunned }, change: (*Fighter).setStunned,
	},
	{
		name: "off_balance", label: "off balance", rule: "critical-misses", tone: rules.ToneNote,
		plain: "Off balance: −2 to defend until your next turn.",
		flag:  func(c *Fighter) *bool { return &c.OffBalance },
	},
	{
		name: "grappled", label: "grappled", rule: "contests", tone: rules.ToneWarning,
		plain: "Grappled: −4 to hit, −2 to parry and block, and −1 to dodge.",
		flag:  func(c *Fighter) *bool { return &c.Grappled },
	},
	{
		name: "bleeding", label: "bleeding", rule: "bleeding", tone: rules.ToneBlood,
		plain: "Bleeding: roll HT each minute or lose 1 HP, until it stops or you get first aid.",
		flag:  func(c *Fighter) *bool { return &c.Bleed.Open }, change: (*Fighter).setBleeding,
	},
	{
		name: "blinded_eye", label: "blind in an eye", rule: "locations", tone: rules.ToneBlood,
		plain: "You are blind in one eye.",
		flag:  func(c *Fighter) *bool { return &c.Crippled.Eye },
	},
	crippled(arm, "it cannot hold or use anything", func(c *Fighter) *bool { return &c.Crippled.Arm }),
	crippled(hand, "it cannot hold or use anything", func(c *Fighter) *bool { return &c.Crippled.Hand }),
	crippled(leg, "you cannot get up", func(c *Fighter) *bool { return &c.Crippled.Leg }),
	crippled(foot, "you cannot get up", func(c *Fighter) *bool { return &c.Crippled.Foot }),
	{
		name: "unconscious", label: "unconscious", rule: "consciousness", tone: rules.ToneDown,
		plain: "Unconscious: you take no turns and cannot defend.",
		flag:  func(c *Fighter) *bool { return &c.Unconscious }, change: (*Fighter).setUnconscious,
	},
	{
		name: "mortally_wounded", label: "mortally wounded", rule: "death", tone: rules.ToneDead, unseen: true,
		plain: "Mortally wounded: you need help to live.",
		flag:  func(c *Fighter) *bool { return &c.Mortal }, change: (*Fighter).setMortal,
	},
	{
		name: "dead", label: "dead", rule: "death", tone: rules.ToneDead, plain: "You are dead.",
		flag: func(c *Fighter) *bool { return &c.Dead }, change: (*Fighter).setDead,
	},
}

func crippled(limb *location, result string, flag func(c *Fighter) *bool) condition {
	return condition{
		name: "crippled_" + limb.name, label: "crippled in the " + limb.name, rule: "crippling", tone: rules.ToneBlood,
		plain: "Your " + limb.name + " is crippled: " + result + ".", flag: flag,
	}
}

func (k condition) holds(c *Fighter) bool { return *k.flag(c) }

func (k condition) set(c *Fighter, on bool) {
	if k.change != nil {
		k.change(c, on)
	} else {
		*k.flag(c) = on
	}
}

// secretly reports whether a condition comes of an effect that the players may not know of.
func (c *Fighter) secretly(condition string) bool {
	return slices.ContainsFunc(c.Effects, func(e rules.Effect) bool { return e.Condition == condition && !c.Shows(e) })
}

// plusCondition adds a condition's term to a working.
func (c *Fighter) plusCondition(sum rules.Sum, name string, amount int) rules.Sum {
	if amount == 0 {
		return sum
	}
	return append(sum, rules.Modifier{Reason: strings.ReplaceAll(name, "_", " "), Amount: amount, Secret: c.secretly(name)})
}

func conditionOptions() (options []rules.Option) {
	for _, k := range conditions {
		options = append(options, rules.Opt(k.name, k.label))
	}
	return options
}

func (c *Fighter) conditionNames() []string {
	names := []string{}
	for _, k := range conditions {
		if k.holds(c) {
			names = append(names, k.name)
		}
	}
	return names
}

// setConditions takes a sheet's word for the whole list.
func (c *Fighter) setConditions(names []string) {
	for _, k := range slices.Backward(conditions) {
		if k.holds(c) && !slices.Contains(names, k.name) {
			k.set(c, false)
		}
	}
	for _, k := range conditions {
		if !k.holds(c) && slices.Contains(names, k.name) {
			k.set(c, true)
		}
	}
}

var conditionAction = rules.Action{
	Do: "condition", Label: "Condition", Rule: "conditions", Target: rules.Several,
	Args:   rules.Takes[rules.ConditionArgs](),
	Fields: rules.ConditionFields(conditionOptions()),
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		added, removed := t.Conditions(rules.ArgsOf[rules.ConditionArgs](call))
		// Backward, so that someone can be woken and set on their feet in one step.
		for _, k := range slices.Backward(conditions) {
			if slices.Contains(removed, k.name) {
				setCondition(t, c, k, false)
			}
		}
		for _, k := range conditions {
			if slices.Contains(added, k.name) {
				setCondition(t, c, k, true)
			}
		}
	},
}

func setCondition(t *rules.Table, c *Fighter, k condition, on bool) {
	was := k.holds(c)
	k.set(c, on)
	text, tone := "%s is %s.", k.tone
	switch now := k.holds(c); {
	case was && now:
		t.Log("conditions", "%s is already %s.", c, k.label)
		return
	case !was && !now:
		t.Log("conditions", "%s is not %s.", c, k.label)
		return
	case was:
		text, tone = "%s is no longer %s.", rules.ToneGood
	}
	if entry := t.Log(k.rule, text, c, k.label).Tone(tone).Numbers(c, text, c, k.label); !k.unseen {
		entry.Public(c, text, c, k.label)
	}
}
