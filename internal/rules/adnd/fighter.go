package adnd

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// Fighter is one combatant.
type Fighter struct {
	rules.Combatant `json:"who"`
	Stats           `json:"sheet"`
	Bout            `json:"bout,omitzero"`

	HP            int      `json:"hp"`
	Dead          bool     `json:"dead,omitempty"`
	Conditions    []string `json:"conditions,omitempty"`    // sorted
	Incapacitated int      `json:"incapacitated,omitempty"` // seconds until that condition lifts; 0 if it is not timed
	Wounds        []Wound  `json:"wounds,omitempty"`
	Weak          bool     `json:"weak,omitempty"`
}

// Bout is the part of a combatant's state that ends with the fight.
type Bout struct {
	LostNow  attackSet `json:"lost_now,omitempty"`  // for its present turn
	LostNext attackSet `json:"lost_next,omitempty"` // for its coming turn
	Push     *int      `json:"push,omitempty"`      // the direction of the first stun since its last turn

	// BledEarly is set from the start of the fight until its first turn ends, so that
	// initiative rolled after the start does not make it bleed twice in round 1.
	BledEarly bool `json:"bled_early,omitempty"`

	StunRounds  int  `json:"stun_rounds,omitempty"`  // own turns left of a martial-arts stun
	StunServing bool `json:"stun_serving,omitempty"` // the present turn is one of them

	Points  int    `json:"points,omitempty"`  // action points spent since its turn started
	Swings  int    `json:"swings,omitempty"`  // attacks made in that time
	Struck  bool   `json:"struck,omitempty"`  // has made its blow on the helpless in this round
	Dropped string `json:"dropped,omitempty"` // a fumbled weapon, until the next attack

	Used    attackSet `json:"used,omitempty"` // of its routine in this turn, where the page has kept count
	Casting Casting   `json:"casting,omitzero"`

	Shaken       bool `json:"shaken,omitempty"`         // stunned, and its morale not yet checked for it
	FacedTheLoss bool `json:"faced_the_loss,omitempty"` // has had its chance to break at the loss of half its side

	XPDealt   int      `json:"xp_dealt,omitempty"` // points of damage that earn experience
	XPTaken   int      `json:"xp_taken,omitempty"`
	FoughtFor []string `json:"fought_for,omitempty"` // the sides for which it attacked or was attacked
}

// Clone implements rules.Member. The sheet's lists are replaced whole, so they can be shared.
func (c *Fighter) Clone() rules.Member {
	twin := *c
	twin.Combatant = c.Copy()
	twin.Conditions = slices.Clone(c.Conditions)
	twin.Wounds = slices.Clone(c.Wounds)
	twin.FoughtFor = slices.Clone(c.FoughtFor)
	return &twin
}

// Validate implements rules.Member.
func (c *Fighter) Validate() error {
	const fastest = 10 * maxHP
	for _, wound := range c.Wounds {
		if wound.Rate < 1 || wound.Rate > fastest {
			return fmt.Errorf("a wound bleeds %d, which is not from 1 to %d", wound.Rate, fastest)
		}
	}
	if err := rules.Bound("rounds of casting", rules.MaxTimer, c.Casting.Rounds); err != nil {
		return err
	}
	return rules.Bound("time incapacitated", rules.MaxTimer, c.Incapacitated)
}

// Fate implements rules.Member.
func (c *Fighter) Fate() rules.Fate {
	switch {
	case c.Dead:
		return rules.Dead
	case c.helpless() || c.Weak:
		return rules.Out
	}
	return rules.Able
}

// HitPoints implements rules.Member.
func (c *Fighter) HitPoints() (now, most int) { return c.HP, c.MaxHP }

// hindrance says why a combatant cannot act, or returns "".
func (c *Fighter) hindrance() string {
	switch {
	case c.Dead:
		return "dead"
	case c.helpless():
		return c.helplessFrom()
	case c.Weak:
		return "too weak"
	case c.stunned():
		return "stunned"
	}
	return ""
}

// interrupt breaks off the binding or the casting of someone who can no longer go on with it.
func interrupt(t *rules.Table, c *Fighter) {
	why := c.hindrance()
	if why == "" && (c.Standing == rules.Fled || c.Standing == rules.Removed) {
		why = "gone"
	}
	if why != "" {
		stopBinding(t, c, why)
		ruinSpell(t, c, why)
	}
}

func mustBeAble(t *rules.Table, c *Fighter, rule, deed string) {
	if why := c.hindrance(); why != "" {
		t.Forbid(rule, "%s is %s and cannot %s.", c, why, deed)
	}
}
