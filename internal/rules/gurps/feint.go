package gurps

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

const (
	mostEvaluation = 3
	maxFeint       = 1000
)

// Edge is an advantage over one foe, which lasts through its owner's next turn.
type Edge struct {
	Foe    rules.ID `json:"foe"`
	Amount int      `json:"amount"`
	Ending bool     `json:"ending,omitempty"` // that turn has started
}

func (e Edge) against(foe *Fighter) int {
	if e.Foe == foe.ID {
		return e.Amount
	}
	return 0
}

func (c *Fighter) feintAgainst(foe *Fighter) (penalty int) {
	for _, feint := range c.Feints {
		penalty = max(penalty, feint.against(foe))
	}
	return penalty
}

// ageEdges follows the start of their owner's turn.
func (c *Fighter) ageEdges() {
	c.Evaluation.Ending = c.Evaluation.Amount > 0
	c.Feints = slices.Clone(c.Feints)
	for i := range c.Feints {
		c.Feints[i].Ending = true
	}
}

// endEdges follows the end of their owner's turn.
func (c *Fighter) endEdges() {
	if c.Evaluation.Ending {
		c.Evaluation = Edge{}
	}
	c.dropFeints(func(e Edge) bool { return e.Ending })
}

func (c *Fighter) dropFeints(over func(Edge) bool) {
	c.Feints = slices.DeleteFunc(slices.Clone(c.Feints), over)
	if len(c.Feints) == 0 {
		c.Feints = nil
	}
}

var evaluateAction = rules.Action{
	Do: "evaluate", Label: "Evaluate", Rule: "evaluate", By: rules.One, Target: rules.One, Acts: true,
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = true
		if c, foe := fighter(call.By), fighter(call.Target); c != nil && foe != nil {
			form.Hints = []string{fmt.Sprintf("takes the turn, for +%d in the next", c.nextEvaluation(foe))}
		}
	},
	Check: func(t *rules.Table, call rules.Call) { mustBeAble(t, fighter(call.By), "evaluate") },
	Run: func(t *rules.Table, call rules.Call) {
		c, foe := fighter(call.By), fighter(call.Target)
		c.Evaluation = Edge{Foe: foe.ID, Amount: c.nextEvaluation(foe)}
		t.Log("evaluate", "%s evaluates %s: +%d to a melee attack or a feint in the next turn.",
			c, foe, c.Evaluation.Amount).Public(c, "%s sizes up %s.", c, foe)
	},
}

func (c *Fighter) nextEvaluation(foe *Fighter) int {
	return min(c.Evaluation.against(foe)+1, mostEvaluation)
}

type feintArgs struct {
	With     string `json:"with"`
	Modifier int    `json:"modifier"`
}

func (w *Weapon) melee() bool { return !w.ranged() }

func (c *Fighter) canStrike(weapon int) bool {
	return c.Weapons[weapon].melee() && c.Grips[weapon].usable()
}

// feintOf is the attack that a feint pretends to be.
func feintOf(f *rules.Fight, call rules.Call) swing {
	c, args := fighter(call.By), rules.ArgsOf[feintArgs](call)
	distance, _ := f.Distance(c, call.Target)
	return swing{
		by: c, target: fighter(call.Target), weapon: c.weaponThat(c.canStrike, args.With),
		modifier: args.Modifier, distance: distance,
	}
}

var feintAction = rules.Action{
	Do: "feint", Label: "Feint", Rule: "feint", Aim: "fools the foe",
	By: rules.One, Target: rules.One, Acts: true, Refits: true,
	Args:    rules.Takes[feintArgs](),
	Fields:  rules.Fields{withField, modifierField("modifier", "Modifier")},
	Applies: func(call rules.Call) bool { return call.By != nil && fighter(call.By).hasWeapon((*Weapon).melee) },
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		c := fighter(call.By)
		if c == nil || call.Target == nil {
			form.Drop("with")
			return
		}
		form.Offer("with", c.weaponOptions(c.canStrike))
		if s := feintOf(f, call); s.weapon >= 0 && s.weapon < len(c.Weapons) {
			form.Working, form.Hints = s.skill(), []string{"resisted by " + s.target.feintResistance().String()}
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		mustBeAble(t, fighter(call.By), "feint")
		mustHaveWeapon(t, fighter(call.By), rules.ArgsOf[feintArgs](call).With)
		s := feintOf(t.Fight, call)
		if s.with().ranged() {
			t.Forbid("feint", "%s's %s is not a melee weapon.", s.by, s.with().Name)
		}
		mustBeUsable(t, s.by, s.weapon)
		mustReach(t, s)
	},
	Run: func(t *rules.Table, call rules.Call) { feint(t, feintOf(t.Fight, call)) },
}

// feintResistance is the best of DX and the skills of the ready melee weapons.
func (c *Fighter) feintResistance() rules.Sum {
	best := score("DX", c.DX)
	for i := range c.Weapons {
		if c.canStrike(i) && c.Weapons[i].Skill > best.Total() {
			best = score("skill", c.Weapons[i].Skill)
		}
	}
	return best.Plus("shock", -c.shock())
}

// marginOrFailure is the margin of a success, and -1 for any failure.
func marginOrFailure(roll, target int) int { return max(-1, margin(roll, target)) }

func feint(t *rules.Table, s swing) {
	c, foe, skill := s.by, s.target, s.skill()
	c.Guard = ""
	roll, lead := successRoll(t, rules.Question{
		Name: "feint", Label: "Feint", Owner: c, Rule: "feint", Working: skill, Secret: s.tellsOfHidden(),
	}, marginOrFailure)
	t.Log("feint", "%s feints at %s with the %s: rolls %d against %s, and %s.",
		c, foe, s.with().Name, roll, skill, outcome{roll, skill.Total()}).Public(foe, "%s feints at %s.", c, foe)
	if lead >= 0 && foe.conscious() {
		resistance := foe.feintResistance()
		roll, answer := successRoll(t, rules.Question{
			Name: "resist", Label: "Roll to see through a feint", Owner: foe, Rule: "feint", Working: resistance,
		}, marginOrFailure)
		t.Log("feint", "%s rolls %d against %s, and %s.", foe, roll, resistance, outcome{roll, resistance.Total()})
		lead -= max(0, answer)
	}
	penalty := t.HowMany("feint", foe, "comes off the defences", min(max(0, lead), maxFeint), maxFeint)
	if penalty == 0 {
		t.Log("feint", "The feint comes to nothing.")
		return
	}
	c.dropFeints(func(e Edge) bool { return e.Foe == foe.ID })
	c.Feints = append(c.Feints, Edge{Foe: foe.ID, Amount: penalty})
	t.Mark("fools the foe")
	t.Log("feint", "%s defends at %d against %s, until the end of %s's next turn.", foe, -penalty, c, c).
		Tone(rules.ToneWarning)
}
