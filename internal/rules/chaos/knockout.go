package chaos

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// majorMargin is the most by which a Knockout can fail without ending the victim's fight.
const majorMargin = 30

// A grade is how a Resist Knockout turns out.
type grade string

const (
	shrugsOff  grade = "passes"
	isStunned  grade = "stunned"
	outBriefly grade = "out_briefly"
	outForGood grade = "out"
)

var gradeWords = map[grade]string{
	shrugsOff: "passes", isStunned: "stunned", outBriefly: "out for d2 rounds", outForGood: "out for the fight",
}

var gradeOptions = []rules.Option{shrugsOff.option(), isStunned.option(), outBriefly.option(), outForGood.option()}

func (result grade) option() rules.Option { return rules.Opt(result, gradeWords[result]) }

func blowPenalties(b blow, givenUp int) rules.Sum {
	return rules.Sum{}.Plus("Red given up", -20*givenUp).Plus("ambush", when(b.knockout && b.ambush, -20))
}

func (g *Game) knockout(c *Character, extra rules.Sum) resist {
	return resist{
		name: "resist_knockout", label: "Resist Knockout", rule: "knockout",
		who: c, working: append(g.lifeWorking(c), extra...),
	}
}

// gradeFailure is the table for failing Knockout.
func (g *Game) gradeFailure(c *Character, margin int) grade {
	switch {
	case !g.options.GradedKnockout:
		return outForGood
	case margin <= g.options.MinorMargin:
		return isStunned
	case margin > majorMargin:
		return outForGood
	case c.HP == 0:
		return isStunned
	}
	return outBriefly
}

// worseAt lists the rolls at which a failure's grade is worse than that of the failure just below.
func (g *Game) worseAt(r resist) (rolls []int) {
	target, minor := r.working.Total(), g.options.MinorMargin
	margins := []int{minor + 1, majorMargin + 1}
	if minor >= majorMargin {
		margins = margins[:1]
	}
	for _, margin := range margins {
		roll := target + margin
		if roll > r.highestPass()+1 && roll <= percentile.Max() &&
			g.gradeFailure(r.who, margin) != g.gradeFailure(r.who, margin-1) {
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

func (g *Game) gradeHints(r resist) (hints []string) {
	for _, roll := range append([]int{r.highestPass() + 1}, g.worseAt(r)...) {
		hints = append(hints, fmt.Sprintf("%02d+ %s", roll, gradeWords[g.gradeFailure(r.who, roll-r.working.Total())]))
	}
	return hints
}

func resistKnockout(t *rules.Table, c *Character, penalties rules.Sum, own rules.Modifier) {
	g := game(t.Fight)
	r := g.knockout(c, penalties).with(own)
	// The penalties are the attacker's numbers.
	r.secret = r.secret || len(penalties) > 0
	result := shrugsOff
	if margin, passes := r.roll(t, g.worseAt(r)...); !passes {
		result = g.gradeFailure(c, margin)
	}
	switch grade(t.Which("knockout", c, "Resist Knockout", string(result), gradeOptions)) {
	case shrugsOff:
		t.Mark("resists")
		t.Log("knockout", "%s resists being knocked out.", c).Public(c, "%s shakes it off.", c).Tone(rules.ToneGood)
	case isStunned:
		stun(t, c)
	case outBriefly:
		knockOut(t,
			c, t.Roll(rules.Question{
				Name: "rounds_out", Label: "Rounds out", Owner: c, Rule: "knockout", Dice: dice.New(1, 2, 0),
			}))
	case outForGood:
		knockOut(t, c, 0)
	}
}

func stun(t *rules.Table, c *Character) {
	if !c.conscious() {
		t.Log("knockout", "%s is already %s, so a stun adds nothing.", c, c.Status)
		return
	}
	c.become(stunned, endOfNextRound)
	c.AlsoSet(string(stunned), true)
	c.Tally.Stuns++
	t.Mark("stuns")
	t.Log("knockout", "%s is stunned until the end of the next round.", c).Tone(rules.ToneStun).
		Public(c, "%s is stunned.", c).Numbers(c, "%s is stunned until the end of the next round.", c)
}

// knockOut drops a character for so many whole rounds after this one, or with 0 for the fight.
func knockOut(t *rules.Table, c *Character, rounds int) {
	lasting := c.outForTheFight() && !c.HeldOnlyByEffects(string(out))
	c.AlsoSet(string(out), true)
	switch {
	case c.Status.worseThan(out) || lasting:
		t.Log("knockout", "%s is already %s, so a knockout adds nothing.", c, c.Status)
	case rounds == 0:
		c.become(out, 0)
		t.Mark("knocks out for the fight")
		t.Log("knockout", "%s is out for the fight.", c).Tone(rules.ToneDown).
			Public(c, "%s is knocked out.", c).Numbers(c, "%s is out for the fight.", c)
	default:
		c.become(out, max(rounds+1, c.RoundEnds))
		t.Mark("knocks out briefly")
		span := rules.Count(c.RoundEnds-1, "round")
		t.Log("knockout", "%s is out for %s after this one.", c, span).Tone(rules.ToneDown).
			Public(c, "%s is knocked out.", c).Numbers(c, "%s is out for %s after this one.", c, span)
	}
}
