package gurps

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

	HP          int    `json:"hp"`
	Dead        bool   `json:"dead,omitempty"`
	Unconscious bool   `json:"unconscious,omitempty"`
	Mortal      bool   `json:"mortally_wounded,omitempty"`
	Crippled    Limbs  `json:"crippled,omitzero"`
	Grips       []Grip `json:"grips,omitempty"` // one for each of the sheet's weapons
}

// Bout is the part of a combatant's state that ends with the fight.
type Bout struct {
	Prone        bool `json:"prone,omitempty"`
	Stunned      bool `json:"stunned,omitempty"`
	BeganStunned bool `json:"began_stunned,omitempty"` // the present turn did

	ShockNow  Shock `json:"shock_now,omitzero"`  // ends with the present turn
	ShockNext Shock `json:"shock_next,omitzero"` // ends with the coming turn

	Moved  int `json:"moved,omitempty"` // yards, since its turn last started or ended
	Stance `json:"stance,omitzero"`
}

// Stance is what changes a combatant's defences until its next turn starts.
type Stance struct {
	OffBalance bool        `json:"off_balance,omitempty"`
	AllOut     bool        `json:"all_out,omitempty"` // has made an All-Out Attack
	Guard      defenceKind `json:"guard,omitempty"`   // what an All-Out Defence raises
}

// Clone implements rules.Member. The sheet's lists are replaced whole, so they can be shared.
func (c *Fighter) Clone() rules.Member {
	twin := *c
	twin.Combatant, twin.Grips = c.Copy(), slices.Clone(c.Grips)
	return &twin
}

// Validate implements rules.Member.
func (c *Fighter) Validate() error {
	if !slices.Contains([]defenceKind{"", dodge, parry, block}, c.Guard) {
		return fmt.Errorf("its All-Out Defence, “%.40s”, is unknown", c.Guard)
	}
	if len(c.Grips) != len(c.Weapons) {
		return fmt.Errorf("it has %d grips for %d weapons", len(c.Grips), len(c.Weapons))
	}
	for _, grip := range c.Grips {
		if !slices.Contains([]hold{ready, unready, dropped, broken}, grip.Hold) {
			return fmt.Errorf("its hold on a weapon, “%.40v”, is unknown", grip.Hold)
		}
		if err := rules.Bound("time with a strained arm", rules.MaxTimer, grip.Strain); err != nil {
			return err
		}
	}
	return nil
}

// Fate implements rules.Member.
func (c *Fighter) Fate() rules.Fate {
	switch {
	case c.Dead:
		return rules.Dead
	case c.Unconscious:
		return rules.Out
	}
	return rules.Able
}

// HitPoints implements rules.Member.
func (c *Fighter) HitPoints() (now, most int) { return c.HP, c.MaxHP }

func (c *Fighter) conscious() bool { return !c.Dead && !c.Unconscious }

// hindrance says why a combatant cannot act and under which rule, or returns "".
func (c *Fighter) hindrance() (why, rule string) {
	switch {
	case c.Dead:
		return "dead", "death"
	case c.Unconscious:
		return "unconscious", "consciousness"
	case c.Stunned:
		return "stunned", "stun"
	}
	return "", ""
}

func mustBeAble(t *rules.Table, c *Fighter, deed string) {
	if why, rule := c.hindrance(); why != "" {
		t.Forbid(rule, "%s is %s and cannot %s.", c, why, deed)
	}
}
