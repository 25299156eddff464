package gurps

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const maxWeaponName = 120

// Weapon is one way of attacking, as the sheet has it.
type Weapon struct {
	Name    string     `json:"name"`
	Skill   int        `json:"skill"`
	Damage  dice.Expr  `json:"damage"`
	Type    damageType `json:"type"`
	Reach   int        `json:"reach"`
	Parry   *int       `json:"parry,omitempty"`
	Ready   bool       `json:"ready"` // when a fight starts
	Divisor float64    `json:"divisor,omitempty"`
	Natural bool       `json:"natural,omitempty"`
	Item    string     `json:"item,omitempty"`

	Fencing    bool `json:"fencing,omitempty"`
	Unbalanced bool `json:"unbalanced,omitempty"`

	Range    [2]int  `json:"range,omitzero"` // yards: half damage, or 0 for never, and the most
	Missile  missile `json:"missile,omitempty"`
	Acc      int     `json:"acc,omitempty"`
	RoF      int     `json:"rof,omitempty"`
	Pellets  int     `json:"pellets,omitempty"` // in each shot
	Recoil   int     `json:"recoil,omitempty"`
	Bulk     int     `json:"bulk,omitempty"`
	Capacity int     `json:"capacity,omitempty"` // 0 for no limit
	Reload   int     `json:"reload,omitempty"`

	OnHit *rules.Power `json:"on_hit,omitempty"`
	Ammo  string       `json:"ammo,omitempty"` // a counter
}

// Grip is what has become of a weapon.
type Grip struct {
	Hold   hold `json:"hold,omitempty"`
	Strain int  `json:"strain,omitempty"` // seconds for which the arm that holds it is useless

	Fired   int `json:"fired,omitempty"`   // shots since it was last loaded
	Loading int `json:"loading,omitempty"` // Ready turns put into reloading it
}

type hold string

const (
	ready   hold = ""
	unready hold = "unready"
	dropped hold = "dropped"
	broken  hold = "broken"
	gone    hold = "thrown"
)

func (w Weapon) startingHold() hold {
	if w.Ready {
		return ready
	}
	return unready
}

func (g Grip) usable() bool { return g.Hold == ready && g.Strain == 0 }

// numberNamesakes tells apart weapons that share a name, since a step picks one by it.
func numberNamesakes(weapons []Weapon) {
	taken := make(map[string]bool, len(weapons))
	for i := range weapons {
		w := &weapons[i]
		stem := strings.TrimSpace(fmt.Sprintf("%.*s", maxWeaponName-3, w.Name))
		for n := 2; taken[rules.Fold(w.Name)]; n++ {
			w.Name = fmt.Sprintf("%s %d", stem, n)
		}
		taken[rules.Fold(w.Name)] = true
	}
}

// gripsFor carries what has become of each weapon over to an edited list.
func (c *Fighter) gripsFor(weapons []Weapon) (grips []Grip) {
	for _, w := range weapons {
		grip := Grip{Hold: w.startingHold()}
		if old := slices.IndexFunc(c.Weapons, func(o Weapon) bool { return o.Name == w.Name }); old >= 0 {
			grip.Strain = c.Grips[old].Strain
			if w.ranged() && w.Capacity > 0 {
				grip.Fired, grip.Loading = min(c.Grips[old].Fired, w.Capacity), c.Grips[old].Loading
			}
			if c.Weapons[old].Ready == w.Ready || c.Grips[old].Hold == broken {
				grip.Hold = c.Grips[old].Hold
			}
		}
		grips = append(grips, grip)
	}
	return grips
}

// findWeapon returns a weapon's index, or -1. No name means the first.
func (c *Fighter) findWeapon(name string) int {
	name = rules.Fold(name)
	return slices.IndexFunc(c.Weapons, func(w Weapon) bool { return name == "" || rules.Fold(w.Name) == name })
}

func mustHaveWeapon(t *rules.Table, c *Fighter, name string) {
	switch {
	case len(c.Weapons) == 0:
		t.Refuse("%s has no weapon. Add one to the sheet, or enter the damage as a hit.", c)
	case c.findWeapon(name) < 0:
		t.Refuse("%s has no weapon called “%s”.", c, name)
	}
}

// weaponOptions offers the weapons whose indexes pass a test.
func (c *Fighter) weaponOptions(wanted func(weapon int) bool) (options []rules.Option) {
	for i, w := range c.Weapons {
		if wanted(i) {
			options = append(options, rules.Opt(w.Name, w.describe()))
		}
	}
	return options
}

func (w *Weapon) describe() string {
	extent := fmt.Sprintf("reach %d", w.Reach)
	if w.halfRange() > 0 {
		extent = fmt.Sprintf("range %d/%d", w.halfRange(), w.maxRange())
	} else if w.ranged() {
		extent = fmt.Sprintf("range %d", w.maxRange())
	}
	return fmt.Sprintf("%s: skill %d, %s %s, %s", w.Name, w.Skill, w.Damage, w.Type, extent)
}

func (c *Fighter) hasWeapon(ofSort func(*Weapon) bool) bool {
	for i := range c.Weapons {
		if ofSort(&c.Weapons[i]) {
			return true
		}
	}
	return false
}

// sameItem reports whether two rows of the sheet are uses of one object.
func (c *Fighter) sameItem(a, b int) bool {
	item := c.Weapons[a].Item
	return a == b || (item != "" && item == c.Weapons[b].Item)
}

func (c *Fighter) setHold(weapon int, h hold) {
	for i := range c.Grips {
		if c.sameItem(weapon, i) {
			c.Grips[i].Hold = h
		}
	}
}

// dropEverything lets go of every ready weapon. Ruling: a shield is strapped on, and stays.
func dropEverything(t *rules.Table, c *Fighter, rule string) {
	var names []string
	for i, w := range c.Weapons {
		if c.Grips[i].Hold == ready && !w.Natural {
			names = append(names, w.Name)
		}
	}
	if names == nil || !t.Whether("drop", c, "drops what is held", true) {
		return
	}
	for i, w := range c.Weapons {
		if c.Grips[i].Hold == ready && !w.Natural {
			c.setHold(i, dropped)
		}
	}
	t.Log(rule, "%s drops the %s.", c, list(names)).Public(c, "%s is disarmed.", c).Tone(rules.ToneWarning)
}
