package adnd

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// A timed effect from a sheet's dice is cut off here, so that it stays a number that can be counted down.
const longestEffect = 1000

// manoeuvre settles an attack's own stun, which no save prevents.
func manoeuvre(t *rules.Table, s *swing) {
	if s.with.StunRounds == (dice.Expr{}) && s.with.IncapacitatedHours == (dice.Expr{}) {
		return
	}
	ask := func(name, label string, roll dice.Expr) int {
		rolled := t.Roll(rules.Question{Name: name, Label: label, Owner: s.by, Rule: "martial-arts", Dice: roll})
		return min(longestEffect, rolled)
	}
	if rounds := ask("manoeuvre_rounds", "Rounds of stun", s.with.StunRounds); rounds > 0 {
		daze(t, s.target, rounds)
	}
	if hours := ask("manoeuvre_hours", "Hours incapacitated", s.with.IncapacitatedHours); hours > 0 {
		incapacitate(t, s.target, hours)
	}
}

// martialLevel is what a failed save is compared with.
func (s *Stats) martialLevel() int {
	if s.classed() {
		return s.Level
	}
	return s.HitDice.Dice + max(s.HitDice.Plus, 0)/4
}

func martialStun(t *rules.Table, s *swing, natural int) {
	c := s.target
	if !s.by.MartialArtist || natural != 20 {
		return
	}
	if !t.Whether("martial_stun", c, "must save against the martial-arts stun", c.Size == "medium") {
		t.Log("martial-arts", "No martial-arts stun: %s is %s.", c, c.Size)
		return
	}
	working, level := game(t.Fight).saveFigure(c, paralysis).MinusEffects(c.Who(), "save"), c.martialLevel()
	save := working.Total()
	figure := rules.Number(save).String()
	if len(working) > 1 {
		figure += " (" + working.String() + ")"
	}
	roll := t.Roll(rules.Question{
		Name: "save", Label: "Save against paralyzation", Owner: c, Rule: "martial-arts",
		Dice: dice.D20, Need: rules.AtLeast(save), Working: working, Bands: []int{level + 1, save},
	})
	const line = "A martial artist's natural 20. %s rolls %d against a save of %s"
	switch {
	case t.Whether("save", c, "saves", roll >= save):
		t.Log("martial-arts", line+", and saves.", c, roll, figure)
	case t.Whether("incapacitated", c, "is incapacitated, not just stunned", roll > level):
		t.Log("martial-arts", line+", and fails. Against its level of %d, that incapacitates.", c, roll, figure, level)
		incapacitate(t,
			c, t.Roll(rules.Question{
				Name: "incapacitated_hours", Label: "Hours incapacitated",
				Owner: s.by, Rule: "martial-arts", Dice: dice.New(1, 3, 0),
			}))
	default:
		t.Log("martial-arts", line+", and fails. Against its level of %d, that stuns.", c, roll, figure, level)
		daze(t, c, t.Roll(rules.Question{
			Name: "stun_rounds", Label: "Rounds of stun", Owner: s.by, Rule: "martial-arts", Dice: dice.D6,
		}))
	}
}

// daze stuns for so many of the victim's turns that have yet to start.
func daze(t *rules.Table, c *Fighter, rounds int) {
	toCome := c.StunRounds
	if c.StunServing {
		toCome--
	}
	if c.Incapacitated > 0 || rounds <= toCome {
		t.Log("martial-arts", "%s: a stun of %s adds nothing to what it already suffers.",
			c, rules.Count(rounds, "round"))
		return
	}
	if !c.stunned() {
		countStun(t, c)
	}
	c.StunRounds, c.StunServing = rounds, false
	t.Mark("stuns")
	span := rules.Count(rounds, "round")
	t.Log("martial-arts", "%s is stunned for %s.", c, span).Tone(rules.ToneStun).
		Public(c, "%s is stunned.", c).Numbers(c, "%s is stunned for %s.", c, span)
	interrupt(t, c)
}

func incapacitate(t *rules.Table, c *Fighter, hours int) {
	c.set(incapacitated, true)
	c.AlsoSet(incapacitated, true)
	c.Incapacitated, c.StunRounds, c.StunServing = max(c.Incapacitated, hours*rules.Hour), 0, false
	t.Mark("incapacitates")
	span := rules.Seconds(c.Incapacitated)
	t.Log("martial-arts", "%s is incapacitated for %s.", c, span).Tone(rules.ToneDown).
		Public(c, "%s is incapacitated.", c).Numbers(c, "%s is incapacitated for %s.", c, span)
	interrupt(t, c)
}
