package rules

import (
	"slices"

	"stagger/internal/rules/dice"
)

// Workings are what an effect does while it runs. They are never changed once read.
type Workings struct {
	Condition string         `json:"condition,omitempty"`
	Modifiers map[string]int `json:"modifiers,omitempty"`
	Heal      dice.Formula   `json:"heal,omitzero"`     // once a round
	Damage    dice.Formula   `json:"damage,omitzero"`   // once a round
	Revives   bool           `json:"revives,omitempty"` // the healing goes on after death
}

// EachRound reports whether there is healing or damage at the end of each round.
func (w *Workings) EachRound() bool { return w.Heal.Given() || w.Damage.Given() }

// EffectRecord is an effect as a power or a trait describes it.
type EffectRecord struct {
	Name   string       `json:"name,omitempty"`
	Lasts  dice.Formula `json:"lasts,omitzero"` // without it, the effect runs until it is ended
	Unit   string       `json:"unit,omitempty"` // rounds, unless it says otherwise
	Secret bool         `json:"secret,omitempty"`
	Workings
}

// Effect is an effect that is running on a combatant.
type Effect struct {
	Name    string `json:"name"`
	Seconds int    `json:"seconds"` // left to run, unless it is Endless
	Secret  bool   `json:"secret,omitempty"`
	Endless bool   `json:"endless,omitempty"`
	Trait   bool   `json:"trait,omitempty"` // it came from the bearer's own sheet
	// AlsoSet means that something other than an effect has set the condition too, so it stays when this ends.
	AlsoSet bool `json:"also_set,omitempty"`
	Workings
}

// Shows reports whether the players may know of one of this combatant's effects.
// A trait is part of a sheet, so they know only those of their own characters.
func (c *Combatant) Shows(effect Effect) bool { return !effect.Secret && (c.Player || !effect.Trait) }

// FindEffect returns the index of the effect of that name, or -1.
func (c *Combatant) FindEffect(name string) int {
	return slices.IndexFunc(c.Effects, func(e Effect) bool { return SameName(e.Name, name) })
}

// Holds reports whether an effect is holding a condition on the combatant.
func (c *Combatant) Holds(condition string) bool {
	for i := range c.Effects {
		if c.Effects[i].Condition == condition {
			return condition != ""
		}
	}
	return false
}

// AlsoSet notes that something other than an effect has set a condition, or (false) has stopped doing so.
// While that is so, the condition outlasts the effects that hold it.
func (c *Combatant) AlsoSet(condition string, set bool) {
	for i := range c.Effects {
		if c.Effects[i].Condition == condition {
			c.Effects[i].AlsoSet = set
		}
	}
}

// HeldOnlyByEffects reports whether a condition would go if the effects that hold it ended.
func (c *Combatant) HeldOnlyByEffects(condition string) bool {
	return c.Holds(condition) &&
		!slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Condition == condition && e.AlsoSet })
}

// hidesCondition reports whether nothing but secret effects holds a condition.
func (c *Combatant) hidesCondition(condition string) bool {
	return c.HeldOnlyByEffects(condition) &&
		!slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Condition == condition && !e.Secret })
}

// Pass moves the game clock, and runs down the timed effects.
func (t *Table) Pass(seconds int) {
	t.Fight.Clock += seconds
	for _, m := range t.Fight.Members {
		if len(m.Who().Effects) > 0 {
			t.RunDown(m, seconds)
		}
	}
}

// RunDown takes time off one combatant's effects.
func (t *Table) RunDown(m Member, seconds int) {
	c := m.Who()
	for i := range c.Effects {
		if !c.Effects[i].Endless {
			c.Effects[i].Seconds -= seconds
		}
	}
	t.endEffects(m, "%s: “%s” has run out.", func(e Effect) bool { return !e.Endless && e.Seconds <= 0 })
}

// EndEffect ends the effect of that name, and with it the condition that it held.
func (t *Table) EndEffect(m Member, name string) {
	t.endEffects(m, "%s: “%s” ends.", func(e Effect) bool { return SameName(e.Name, name) })
}

// EndEffectsHolding ends every effect that holds a condition.
func (t *Table) EndEffectsHolding(m Member, condition string) {
	t.endEffects(m, "%s: “%s” ends.", func(e Effect) bool { return e.Condition == condition })
}

// EndLapsedEffects ends the effects whose condition has gone. The referee calls it after every step.
func (t *Table) EndLapsedEffects(m Member) {
	if len(m.Who().Effects) > 0 {
		t.endEffects(m, "%s: “%s” ends with its condition.", func(e Effect) bool { return t.Fight.lapsed(m, e) })
	}
}

func (f *Fight) lapsed(m Member, effect Effect) bool {
	return effect.Condition != "" && !f.System.Powers.HasCondition(m, effect.Condition)
}

// endEffects takes them one at a time, since what follows from one ending may end another.
func (t *Table) endEffects(m Member, text string, over func(Effect) bool) {
	c := m.Who()
	for i := slices.IndexFunc(c.Effects, over); i >= 0; i = slices.IndexFunc(c.Effects, over) {
		effect := c.Effects[i]
		c.Effects = slices.Delete(c.Effects, i, i+1)
		if c.Standing != Removed {
			if entry := t.Log("", text, m, effect.Name); c.Shows(effect) {
				entry.Public(m, text, m, effect.Name)
			}
		}
		t.LiftCondition(m, effect)
	}
}

// LiftCondition takes away the condition of an effect that has just gone, unless something else keeps it.
func (t *Table) LiftCondition(m Member, gone Effect) {
	c := m.Who()
	if gone.Condition == "" || gone.AlsoSet || c.Holds(gone.Condition) {
		return
	}
	system := &t.Fight.System.Powers
	has := system.HasCondition(m, gone.Condition)
	keptApart, alreadyGone := has && system.ConditionsApart, !has && !system.ConditionsApart
	if keptApart || alreadyGone {
		return
	}
	first := len(t.Lines)
	system.SetCondition(t, m, gone.Condition, false)
	if gone.Secret || c.Standing == Removed {
		t.Withhold(first, len(t.Lines))
	}
}

// TimeLeft says how long an effect has to run: in rounds while that is a handy number, else in time.
func (f *Fight) TimeLeft(effect Effect) string {
	const mostRounds = 120
	length := f.Game.RoundSeconds()
	switch rounds := (effect.Seconds + length - 1) / length; {
	case effect.Endless:
		return "until ended"
	case f.Camp:
		return Seconds(effect.Seconds).String()
	case rounds > mostRounds:
		wholeMinutes := (effect.Seconds + Minute - 1) / Minute
		return Seconds(wholeMinutes * Minute).String()
	case rounds == 1:
		return "ends this round"
	default:
		return Count(rounds, "round")
	}
}
