package gurps

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

const (
	effortBonus     = +2
	restForOneFP    = 10 * rules.Minute
	tiringFight     = 10 // seconds; a longer one costs FP
	mostEncumbrance = 4
)

// An effort is a use of 1 FP.
type effort string

const (
	feverish effort = "feverish"
	mighty   effort = "mighty"
)

var effortOptions = []rules.Option{
	rules.Opt(mighty, "Mighty blow: +2 damage"), rules.Opt(feverish, "Feverish defence: +2"),
}

func (s *Stats) maxFP() int {
	if s.MaxFP != nil {
		return *s.MaxFP
	}
	return s.HT
}

// hasFP is false for a golem or a machine, which never tires.
func (c *Fighter) hasFP() bool { return c.maxFP() > 0 }

func (c *Fighter) fp() int { return c.maxFP() - c.FPLost }

func (c *Fighter) tired() bool { return 3*c.fp() < c.maxFP() }

func (c *Fighter) exhausted() bool { return c.hasFP() && c.fp() <= 0 }

func mustHaveFP(t *rules.Table, c *Fighter) {
	if !c.hasFP() {
		t.Forbid("fatigue", "%s has no FP to pay for extra effort.", c)
	}
}

func payForEffort(t *rules.Table, c *Fighter) { loseFP(t, c, 1, "extra effort") }

// loseFP stops at −1 × FP. Every point past 0 also comes off HP, even past that floor.
func loseFP(t *rules.Table, c *Fighter, amount int, cause string) {
	if c.Dead {
		t.Log("fatigue", "%s is dead, and loses no FP.", c)
		return
	}
	if !c.hasFP() {
		t.Log("fatigue", "%s has no FP to lose.", c)
		return
	}
	amount = t.HowMany("fatigue", c, "FP lost", amount, maxHP)
	before, wasTired := c.fp(), c.tired()
	c.FPLost = min(c.FPLost+amount, 2*c.maxFP())
	t.Log("fatigue", "%s loses %d FP to %s: %d → %d of %d FP.", c, amount, cause, before, c.fp(), c.maxFP()).
		Numbers(c, "%s loses %d FP.", c, amount)
	if c.tired() && !wasTired {
		t.Log("fatigue", "%s is tired, below a third of FP. Move is halved to %d, and Dodge to %d.",
			c, c.move(), c.dodge()).Public(c, "%s is tired.", c).Tone(rules.ToneWarning)
	}
	if overdrawn := amount - max(0, before); overdrawn > 0 {
		waste(t, c, t.HowMany("injury", c, "injury", overdrawn, maxHP), "fatigue", "fatigue below 0 FP")
	}
	if c.fp() == -c.maxFP() && c.conscious() && t.Whether("collapse", c, "passes out at −1 × FP", true) {
		c.collapse()
		t.Mark("knocks out")
		t.Log("fatigue", "%s is at −1 × FP, and passes out.", c).Public(c, "%s passes out.", c).Tone(rules.ToneDown)
	}
}

func (c *Fighter) collapse() {
	c.setUnconscious(true)
	c.fall()
	c.Collapsed = true
}

// keepsGoing is the Will roll before acting at 0 FP or less. Ruling: one roll covers the turn.
func keepsGoing(t *rules.Table, c *Fighter) bool {
	if !c.exhausted() || !c.conscious() || c.Willed || t.Fight.Camp {
		return true
	}
	target := c.willpower(t.Fight)
	roll, passed := successRoll(t, rules.Question{
		Name: "will", Label: "Will roll to keep going", Owner: c, Rule: "fatigue", Working: target,
	}, passes)
	const line = "%s is at %d FP, and rolls %d against %s: "
	if t.Whether("keeps_going", c, "keeps going", passed) {
		c.Willed = true
		t.Log("fatigue", line+"keeps going.", c, c.fp(), roll, target).Numbers(c, "%s keeps going.", c)
		return true
	}
	c.collapse()
	t.Mark("collapses")
	t.Log("fatigue", line+"collapses.", c, c.fp(), roll, target).Public(c, "%s collapses.", c).Tone(rules.ToneDown)
	return false
}

// Refresh implements rules.Refresher. Ruling: whoever collapsed wakes above 0 FP, unless wounds keep them out.
func (g *Game) Refresh(t *rules.Table, m rules.Member, seconds int) {
	c := fighter(m)
	rested, before := c.FPRest+seconds, c.fp()
	c.FPLost = max(0, c.FPLost-rested/restForOneFP)
	c.FPRest = 0
	if c.FPLost > 0 {
		c.FPRest = rested % restForOneFP
	}
	if c.fp() > before {
		t.Log("fatigue", "%s rests, at 1 FP for each 10 minutes: %d → %d of %d FP.", c, before, c.fp(), c.maxFP()).
			Numbers(c, "%s regains %d FP.", c, c.fp()-before).Tone(rules.ToneGood)
	}
	if c.Collapsed {
		wake(t, c)
	}
}

type fatigueArgs struct {
	Amount int `json:"amount"`
}

var fatigueAction = rules.Action{
	Do: "fatigue", Label: "Fatigue", Rule: "fatigue", Target: rules.Several,
	Args:   rules.Takes[fatigueArgs](),
	Fields: rules.Fields{{Name: "amount", Label: "FP lost", Kind: rules.KindAmount, Required: true, Max: maxHP}},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = true
		if c := fighter(call.Target); c != nil {
			form.Hints = []string{fmt.Sprintf("%d of %d FP", rules.Number(c.fp()), c.maxFP())}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		loseFP(t, fighter(call.Target), rules.ArgsOf[fatigueArgs](call).Amount, "fatigue")
	},
}

var fightCostAction = rules.Action{
	Do: "fight_cost", Label: "Cost of the fight", Rule: "fatigue", Target: rules.Several,
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		form.Seldom = true
		if c := fighter(call.Target); c != nil {
			form.Hints = []string{fmt.Sprintf("%d FP, for a fight of over 10 seconds", 1+c.Encumbrance)}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		loseFP(t, c, 1+c.Encumbrance, "the fight")
		c.PaidForFight = !t.Fight.Camp
	},
}

// Suggestions implements rules.Suggester. Once a long fight is decided, it offers the cost to those still up.
func (g *Game) Suggestions(f *rules.Fight) []rules.Suggestion {
	if f.Clock < tiringFight { // the second now being played is not on the clock yet
		return nil
	}
	var sides []string
	var owing []rules.ID
	for c := range rules.All[*Fighter](f) {
		if !rules.Fighting(c) {
			continue
		}
		if !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
		if c.hasFP() && !c.PaidForFight {
			owing = append(owing, c.ID)
		}
	}
	if len(sides) != 1 || owing == nil {
		return nil
	}
	return []rules.Suggestion{{
		Text: "This fight has lasted over 10 seconds, which costs 1 FP plus the encumbrance level.",
		Rule: "fatigue", Do: fightCostAction.Do, Targets: owing, Button: "Take off the FP",
	}}
}
