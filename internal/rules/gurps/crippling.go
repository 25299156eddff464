package gurps

import "stagger/internal/rules"

// Limbs says which kinds of limb are crippled.
type Limbs struct {
	Arm  bool `json:"arm,omitempty"`
	Leg  bool `json:"leg,omitempty"`
	Hand bool `json:"hand,omitempty"`
	Foot bool `json:"foot,omitempty"`
	Eye  bool `json:"eye,omitempty"`
}

func (c *Fighter) lame() bool { return c.Crippled.Leg || c.Crippled.Foot }

// cripplingInjury is the injury that cripples a limb, and the most that one blow to it can do.
func (c *Fighter) cripplingInjury(limb *location) int { return c.MaxHP/limb.crippling + 1 }

// cripple reports whether a blow cripples a limb.
// Ruling: an arm or hand drops what it held, and a leg or foot gives way.
func cripple(t *rules.Table, b blow, injury int) bool {
	c, limb := b.target, b.at
	if limb.crippling == 0 || !t.Whether("cripple", c, "the limb is crippled", injury >= c.cripplingInjury(limb)) {
		return false
	}
	b.mark(t, "cripples")
	t.Log("crippling", "%s's %s is crippled: %d injury, where HP %d ÷ %d + 1 = %d is enough.",
		c, limb.name, injury, c.MaxHP, limb.crippling, c.cripplingInjury(limb)).
		Public(c, "%s's %s is crippled.", c, limb.name).Tone(rules.ToneBlood)
	switch limb {
	case arm:
		c.Crippled.Arm = true
	case hand:
		c.Crippled.Hand = true
	case leg:
		c.Crippled.Leg = true
	case foot:
		c.Crippled.Foot = true
	}
	if limb == arm || limb == hand {
		dropEverything(t, c, "crippling")
	} else if !c.Prone && t.Whether("fall", c, "falls as the limb gives way", true) {
		c.fall()
		t.Log("crippling", "%s falls as the %s gives way.", c, limb.name).Public(c, "%s falls.", c).Tone(rules.ToneDown)
	}
	return true
}

// blind settles an injury to the eye. What the loss of it does to later rolls is for the GM's modifier.
func blind(t *rules.Table, b blow, injury int) {
	c := b.target
	if b.at.name != eye.name || !t.Whether("blinded", c, "the eye is blinded", 10*injury > c.MaxHP) {
		return
	}
	c.Crippled.Eye = true
	b.mark(t, "blinds an eye")
	t.Log("locations", "%s's eye is blinded: %d is more than a tenth of %d HP.", c, injury, c.MaxHP).
		Public(c, "%s is blinded in an eye.", c).Tone(rules.ToneBlood)
}
