package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Wound is one wound that bleeds, or that someone is binding. A bound wound is gone.
type Wound struct {
	Rate   int      `json:"rate"`
	Binder rules.ID `json:"binder,omitempty"`
	Rounds int      `json:"rounds,omitempty"` // of binding still to do
}

// bleeding is the loss in a round.
func (c *Fighter) bleeding() int {
	loss := 0
	for _, wound := range c.Wounds {
		if wound.Binder == 0 {
			loss += wound.Rate
		}
	}
	return loss
}

// worstWound returns the index of the open wound that bleeds most, or -1.
func (c *Fighter) worstWound() int {
	worst := -1
	for i, wound := range c.Wounds {
		if wound.Binder == 0 && (worst < 0 || wound.Rate > c.Wounds[worst].Rate) {
			worst = i
		}
	}
	return worst
}

func openWound(t *rules.Table, b blow) {
	c, woundSize, rate := b.target, game(t.Fight).options.WoundSize, 0
	if woundSize > 0 {
		rate = b.damage / woundSize
	}
	if rate > 0 && (b.noWound || !c.Bleeds) {
		why := "it does not bleed"
		if b.noWound {
			why = "this damage opens none"
		}
		t.Log("wounds", "%s: no wound, since %s.", c, why)
		rate = 0
	}
	rate = t.HowMany("wound", c, "a new wound bleeds, a round", rate, maxHP)
	if rate == 0 {
		return
	}
	c.Wounds = append(c.Wounds, Wound{Rate: rate})
	c.Tally.Wounds++
	t.Mark("wounds")
	if t.Quiet {
		return
	}
	working := fmt.Sprintf("%d ÷ %d", b.damage, woundSize)
	if woundSize == 0 {
		working = "it"
	}
	t.Log("wounds", "%s is wounded: %s bleeds %d a round, %d in all.", c, working, rate, c.bleeding()).
		Tone(rules.ToneBlood).
		Public(c, "%s is bleeding.", c).Numbers(c, "%s is wounded, and bleeds %d a round.", c, c.bleeding())
}

// bleed takes one round's blood, at the start of the bleeder's turn.
func bleed(t *rules.Table, c *Fighter) {
	if c.bleeding() == 0 {
		return
	}
	loss, before := t.HowMany("bleed", c, "blood lost", c.bleeding(), maxHP), c.HP
	if loss == 0 {
		return
	}
	earn(t, nil, c, loss, true)
	c.HP = max(before-loss, minHP)
	t.Log("wounds", "%s bleeds %d: %d → %d hp.", c, loss, before, c.HP).Tone(rules.ToneBlood).
		Public(c, "%s bleeds.", c).Numbers(c, "%s bleeds %d.", c, loss)
	ruinSpell(t, c, "bleeding")
	if dies(t, c) {
		return
	}
	tooMuch := game(t.Fight).options.BleedingStuns && 4*loss >= before
	if !c.Weak && t.Whether("weak", c, "is too weak to act", tooMuch) {
		c.Weak = true
		countStun(t, c)
		t.Log("wounds", "%s: losing %d of %d hp, against a limit of a quarter. Too weak to act until treated.",
			c, loss, before).
			Public(c, "%s is too weak to act.", c).Tone(rules.ToneStun)
	}
	stayConscious(t, c)
	interrupt(t, c)
}

// regainStrength ends weakness once nothing bleeds. A turn already lost stays lost, in LostNow.
func regainStrength(t *rules.Table, c *Fighter) {
	if c.Weak && c.bleeding() == 0 {
		c.Weak = false
		t.Log("binding", "%s is no longer too weak.", c).Public(c, "%s is no longer too weak.", c).Tone(rules.ToneGood)
	}
}

// finishBinding closes the wounds that are being bound.
func (c *Fighter) finishBinding() {
	c.Wounds = slices.DeleteFunc(c.Wounds, func(w Wound) bool { return w.Binder != 0 })
}
