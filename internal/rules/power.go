package rules

import (
	"encoding/json"
	"maps"
	"slices"

	"stagger/internal/rules/dice"
)

// Power is anything but a plain blow: a spell, a breath, a poison, a potion. It is never changed once read.
type Power struct {
	Name  string   `json:"name,omitempty"`
	Notes string   `json:"notes,omitempty"`
	Tags  []string `json:"tags,omitempty"`

	Save         string `json:"save,omitempty"`
	SaveModifier int    `json:"save_modifier,omitempty"`
	OnSave       string `json:"on_save,omitempty"` // "half", or else a save negates it

	Damage dice.Formula  `json:"damage,omitzero"`
	Heal   dice.Formula  `json:"heal,omitzero"`
	Effect *EffectRecord `json:"effect,omitempty"`

	Range *int   `json:"range,omitempty"` // in hexes; nil for no limit
	Area  Area   `json:"area,omitzero"`
	Uses  string `json:"uses,omitempty"` // a counter of the user's

	Spell   bool `json:"spell,omitempty"`
	Casting int  `json:"casting,omitempty"` // rounds

	// Blow holds the fields of the system's "hit" that describe the damage. In JSON they sit beside the others.
	Blow Values `json:"-"`
}

// Area is the ground that a power covers.
type Area struct {
	Shape string `json:"shape"`
	Size  int    `json:"size"`
}

// plainPower is a Power without its JSON methods.
type plainPower Power

var powerMembers = Takes[plainPower]()

// MarshalJSON writes one flat record.
func (p Power) MarshalJSON() ([]byte, error) {
	return []byte(Encode(ValuesOf(plainPower(p)).With(p.Blow))), nil
}

// UnmarshalJSON takes every field that a power does not have for one of the blow.
func (p *Power) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*plainPower)(p)); err != nil {
		return err
	}
	p.Blow = Value(data).Record()
	maps.DeleteFunc(p.Blow, func(name string, _ Value) bool { return powerMembers.names(name) })
	if len(p.Blow) == 0 {
		p.Blow = nil
	}
	return nil
}

// Refill says when a counter is filled up again.
type Refill string

// The times of refilling.
const (
	RefillNever Refill = "never"
	RefillFight Refill = "fight" // when a fight ends
	RefillRest  Refill = "rest"  // after a night's rest
)

// Counter is something that is used up: arrows, potions, third-level spells.
type Counter struct {
	Name   string `json:"name"`
	Max    int    `json:"max"`
	Left   int    `json:"left"`
	Refill Refill `json:"refill"`
}

// Kit is the part of a sheet that powers add in every system.
// It is replaced, never changed in place, so copies of a combatant share it.
type Kit struct {
	Powers   []Power        `json:"powers,omitempty"`
	Traits   []EffectRecord `json:"traits,omitempty"`
	Immune   []string       `json:"immune,omitempty"`
	Resists  []string       `json:"resists,omitempty"`
	Counters []Counter      `json:"counters,omitempty"`
}

// Kit returns a combatant's powers, traits, immunities and counters.
func (c *Combatant) Kit() Kit {
	if c.OwnKit == nil {
		return Kit{}
	}
	return *c.OwnKit
}

// SetKit replaces them. An empty kit is not stored.
func (c *Combatant) SetKit(kit Kit) {
	c.OwnKit = &kit
	if len(kit.Powers)+len(kit.Traits)+len(kit.Immune)+len(kit.Resists)+len(kit.Counters) == 0 {
		c.OwnKit = nil
	}
}

// Power returns the power of that name, or nil.
func (kit Kit) Power(name string) *Power {
	if i := slices.IndexFunc(kit.Powers, func(p Power) bool { return SameName(p.Name, name) }); i >= 0 {
		return &kit.Powers[i]
	}
	return nil
}

// Counter returns the counter of that name.
func (kit Kit) Counter(name string) (counter Counter, found bool) {
	if i := slices.IndexFunc(kit.Counters, func(c Counter) bool { return SameName(c.Name, name) }); i >= 0 {
		return kit.Counters[i], true
	}
	return Counter{}, false
}

// SameName compares two names as Fold does.
func SameName(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// PowerRules is what a system gives to the shared mechanism of powers.
type PowerRules struct {
	Saves []Option // what a save can be against. A label follows "save against"
	// OtherSave, if set, lets a save name something on the target's sheet. It reports whether the target has it.
	OtherSave func(m Member, name string) bool
	// SaveRoll gives a save's Dice, Need and Working. It adds the bonus, whose terms are positive when they
	// help and already hold the "save" modifiers of effects. The save passes when the Need is met.
	SaveRoll func(f *Fight, m Member, against string, bonus Sum) Question

	Modifiers Fields // numbers, each labelled to follow a signed figure: "+1 to hit"

	Conditions   []Option
	HasCondition func(m Member, condition string) bool
	// SetCondition gives a condition that an effect will hold, with no timer of its own, or takes it away.
	// It logs that, and plays out whatever follows.
	SetCondition func(t *Table, m Member, condition string, on bool)
	// MaskCondition takes a condition off a copy that is made for the players. Nothing follows from it.
	MaskCondition func(m Member, condition string)

	// Harm is an effect's damage in one round: a hit with no attacker, which opens no wound, pushes nobody
	// and ignores armour. The first line that it logs is that of the loss.
	Harm func(t *Table, m Member, damage int)
	// Mend is an effect's healing in one round. It logs nothing and closes no wound. The dead get it only
	// from an effect that revives, and it makes them alive again once they are above their point of death.
	Mend func(f *Fight, m Member, points int)

	BlowFields []string // the fields of "hit" that a power may have

	// The rest may be left out.

	// ConditionsApart is for a system that stores only its own timed conditions, and reads the others off the
	// effects with Combatant.Holds. Its SetCondition only logs, and it removes one with Table.EndEffectsHolding.
	ConditionsApart bool
	// Hit and Heal deal a power's damage and healing. Without them, the system's steps of those names are run.
	Hit, Heal func(t *Table, by, target Member, amount int, p *Power)
	// Level is L in an amount. Without it, no amount may hold L.
	Level func(m Member) int
	// MayUse forbids a power to someone who cannot use it now. Without it, that is whoever is Unable.
	MayUse func(t *Table, by Member, p *Power)
	// Prepared reports whether a power has been cast, and so its counter is already spent. A power's form has
	// "spell" and "casting" only in a system that sets it.
	Prepared func(by Member, p *Power) bool
	// Release runs as the "use" step begins, after its counter is spent.
	Release func(t *Table, by Member, p *Power)

	Library []byte // JSON: {"powers": [...], "traits": [...]}
}
