package chaos

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

const (
	maxAttacks = 30
	maxBonus   = 100
	maxTicks   = 99
)

// Combat is the part of the sheet that attacks use.
type Combat struct {
	Attacks    []Attack `json:"attacks,omitempty"`
	Armor      int      `json:"armor,omitempty"`
	Strike     int      `json:"strike,omitempty"`
	Aim        int      `json:"aim,omitempty"`
	Parry      int      `json:"parry,omitempty"`
	Dodge      int      `json:"dodge,omitempty"`
	QuickParry int      `json:"quick_parry,omitempty"`
	Evade      int      `json:"evade,omitempty"`
	Interval   *int     `json:"interval,omitempty"` // nil for the usual
}

// Attack is one weapon or natural attack.
type Attack struct {
	Name   string       `json:"name"`
	Damage int          `json:"damage"`
	Ranged bool         `json:"ranged,omitempty"`
	Ticks  int          `json:"ticks,omitempty"` // 0 for the usual
	OnHit  *rules.Power `json:"on_hit,omitempty"`
	Ammo   string       `json:"ammo,omitempty"` // a counter
}

var attackFields = rules.Fields{
	{Name: "name", Label: "Name", Default: rules.Text("attack"), Max: rules.MaxName},
	{Name: "damage", Label: "Damage", Kind: rules.KindNumber, Max: maxHP, Required: true},
	{Name: "ranged", Label: "Ranged", Kind: rules.KindFlag},
	{Name: "ticks", Label: "Ticks", Kind: rules.KindNumber, Min: 1, Max: maxTicks, Placeholder: "2", More: true},
	powers.OnHitField, powers.AmmoField,
}

var combatFields = rules.Fields{
	{Name: "attacks", Label: "Attacks", Kind: rules.KindRows, Max: maxAttacks, Fields: attackFields},
	{
		Name: "armor", Label: "Armour", Kind: rules.KindNumber, Max: maxHP, Placeholder: "0",
		Help: "It comes off the damage of an attack.",
	},
	bonusField("strike", "Strike"), bonusField("parry", "Parry"), bonusField("dodge", "Dodge"),
	bonusField("aim", "Aim"), bonusField("quick_parry", "Quick parry"), bonusField("evade", "Evade"),
	{
		Name: "interval", Label: "Interval", Kind: rules.KindNumber, Max: maxTicks, Placeholder: "6", More: true,
		Help: "The ticks between actions, where turns go by ticks.",
	},
}

func bonusField(name, label string) rules.Field {
	return rules.Field{Name: name, Label: label, Kind: rules.KindNumber, Min: -maxBonus, Max: maxBonus, Placeholder: "+0"}
}

// attackNamed looks up an attack. No name means the first.
func (s *Combat) attackNamed(name string) (Attack, bool) {
	i := slices.IndexFunc(s.Attacks, func(a Attack) bool { return name == "" || rules.Fold(a.Name) == rules.Fold(name) })
	if i < 0 {
		return Attack{}, false
	}
	return s.Attacks[i], true
}

func (a Attack) ticks() int { return cmp.Or(a.Ticks, usualTicks) }
