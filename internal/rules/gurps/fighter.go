package gurps

import (
	"errors"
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

	FPLost    int   `json:"fp_lost,omitempty"`
	FPRest    int   `json:"fp_rest,omitempty"`   // seconds of rest toward the next FP
	Collapsed bool  `json:"collapsed,omitempty"` // is unconscious from fatigue
	Bleed     Bleed `json:"bleed,omitzero"`
	Care      Care  `json:"care,omitzero"` // read with care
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

	Low          string `json:"posture,omitempty"` // one between standing and prone; read with posture
	Grappled     bool   `json:"grappled,omitempty"`
	Aim          Aim    `json:"aim,omitzero"`
	Evaluation   Edge   `json:"evaluation,omitzero"`
	Feints       []Edge `json:"feints,omitempty"`
	PaidForFight bool   `json:"paid_for_fight,omitempty"` // in FP
}

// Stance is what changes a combatant's defences until its next turn starts.
type Stance struct {
	OffBalance bool        `json:"off_balance,omitempty"`
	AllOut     bool        `json:"all_out,omitempty"` // has made an All-Out Attack
	Guard      defenceKind `json:"guard,omitempty"`   // what an All-Out Defence raises
	Rushed     bool        `json:"rushed,omitempty"`  // has made a Move and Attack
	Willed     bool        `json:"willed,omitempty"`  // has passed the Will roll to act while exhausted

	// These are kept only while defences are limited. The lists name weapons as objects.
	Blocked   bool     `json:"blocked,omitempty"`
	Retreated bool     `json:"retreated,omitempty"`
	Parried   []string `json:"parried,omitempty"` // once for each parry
	Swung     []string `json:"swung,omitempty"`   // unbalanced weapons that have attacked
}

// Clone implements rules.Member. The lists of the sheet and the bout are replaced whole, so they can be shared.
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
		if !slices.Contains([]hold{ready, unready, dropped, broken, gone}, grip.Hold) {
			return fmt.Errorf("its hold on a weapon, “%.40v”, is unknown", grip.Hold)
		}
		if err := rules.Bound("time with a strained arm", rules.MaxTimer, grip.Strain); err != nil {
			return err
		}
		if err := rules.Bound("count of shots or of turns reloading", maxHP, grip.Fired, grip.Loading); err != nil {
			return err
		}
	}
	return errors.Join(c.validateBout(),
		rules.Bound("loss of FP", 2*maxHP, c.FPLost),
		rules.Bound("rest toward the next FP", restForOneFP-1, c.FPRest),
		rules.Bound("time since the last roll against bleeding", rules.Minute-1, c.Bleed.Seconds),
		rules.Bound("count of rolls passed against bleeding", passesToClot-1, c.Bleed.Passed))
}

func (b *Bout) validateBout() error {
	if low := findPosture(b.Low); b.Low != "" && (low == standing || low == prone) {
		return fmt.Errorf("its posture, “%.40s”, is unknown", b.Low)
	}
	for _, feint := range b.Feints {
		if err := rules.Bound("feint", maxFeint, feint.Amount); err != nil {
			return err
		}
	}
	return errors.Join(
		rules.Bound("time spent aiming", mostAimTurns, b.Aim.Turns),
		rules.Bound("bonus from evaluating", mostEvaluation, b.Evaluation.Amount),
		rules.Bound("count of feints", rules.MaxCombatants, len(b.Feints)),
		rules.Bound("count of parries or swings", mostParries, len(b.Parried), len(b.Swung)))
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
