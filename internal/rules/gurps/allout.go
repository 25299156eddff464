package gurps

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// allOut is a kind of All-Out Attack, or "" for an ordinary one.
type allOut string

const (
	determined allOut = "determined"
	strong     allOut = "strong"
	twoAttacks allOut = "double"

	determinedBonus = +4
	strongBonus     = +2
	guardBonus      = +2
)

var allOutOptions = []rules.Option{
	rules.Opt(determined, "Determined: +4 to hit"), rules.Opt(strong, "Strong: +2 damage"),
	rules.Opt(twoAttacks, "Double: two attacks"),
}

var allOutShotOptions = []rules.Option{rules.Opt(determined, "Determined: +1 to hit")}

// allOutOptions are the kinds that a weapon has. Any other that the GM has allowed reads as it does in melee.
func (w *Weapon) allOutOptions(chosen allOut) []rules.Option {
	if w.ranged() && (chosen == "" || chosen == determined) {
		return allOutShotOptions
	}
	return allOutOptions
}

// commit gives up what an attack costs in defence. Ruling: any attack ends an All-Out Defence.
func commit(t *rules.Table, s swing) {
	c := s.by
	c.Guard = ""
	if s.rushing {
		c.Rushed = t.Whether("rushed", c, "cannot parry or retreat until the next turn", true)
		t.Log("melee-choices", "%s makes a Move and Attack.", c).Public(c, "%s attacks on the run.", c)
	}
	if s.allOut != "" {
		c.AllOut = t.Whether("all_out", c, "has no defence until the next turn", true)
		t.Log("all-out", "%s makes an All-Out Attack (%s).", c, labelOf(s.with().allOutOptions(s.allOut), s.allOut)).
			Public(c, "%s attacks all-out.", c)
	}
}

// attackAgain makes the second of two attacks, if the first left it possible.
func attackAgain(t *rules.Table, s swing) {
	why, _ := s.by.hindrance()
	possible := why == "" && s.by.Grips[s.weapon].usable() && !s.target.Dead &&
		powers.CanSpend(s.by, s.with().Ammo)
	if !t.Whether("second_attack", s.by, "makes the second attack", possible) {
		t.Log("all-out", "%s makes no second attack.", s.by)
		return
	}
	if s.defence != nil && s.target.obstacle(s.defence, s.threat()) != "" {
		s.defence = nil
	}
	attack(t, s)
}

var guardOptions = []rules.Option{rules.Opt(dodge, "Dodge"), rules.Opt(parry, "Parry"), rules.Opt(block, "Block")}

type guardArgs struct {
	Defence rules.Value `json:"defense"`
}

var allOutDefenceAction = rules.Action{
	Do: "all_out_defense", Label: "All-Out Defence", Rule: "all-out", By: rules.One, Acts: true,
	Args: rules.Takes[guardArgs](),
	Fields: rules.Fields{{
		Name: "defense", Label: "+2 to", Kind: rules.KindChoice,
		Options: guardOptions, Default: rules.Text(string(dodge)),
	}},
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		if c := fighter(call.By); c != nil && c.canDefend() {
			form.Hints = []string{"takes the turn, and lasts until the next"}
			form.Offer("defense",
				slices.DeleteFunc(c.defenceOffers(f, threat{}, forGM), func(o rules.Option) bool { return !standsGround(o) }))
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		c := fighter(call.By)
		mustBeAble(t, c, "take an All-Out Defence")
		mustHaveDefence(t, c, findDefence(rules.ArgsOf[guardArgs](call).Defence), threat{})
	},
	Run: func(t *rules.Table, call rules.Call) {
		c, d := fighter(call.By), findDefence(rules.ArgsOf[guardArgs](call).Defence)
		c.Guard, c.AllOut = d.kind, false
		t.Log("all-out", "%s takes an All-Out Defence until the next turn: %s.",
			c, c.defenceScore(t.Fight, d, threat{})).
			Public(c, "%s defends all-out.", c)
	},
}

// standsGround reports whether an option is a Dodge, Parry or Block with no retreat.
func standsGround(o rules.Option) bool {
	d := findDefence(o.Value)
	return d != noDefence && d.retreat == 0
}
