package gurps

import (
	"slices"

	"stagger/internal/rules"
)

var withField = rules.Field{Name: "with", Label: "Weapon", Max: maxWeaponName}

type weaponArgs struct {
	With string `json:"with"`
}

var readyAction = rules.Action{
	Do: "ready", Label: "Ready", Rule: "ready", By: rules.One, Acts: true,
	Args:   rules.Takes[weaponArgs](),
	Fields: rules.Fields{withField},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		var options []rules.Option
		if c := fighter(call.By); c != nil {
			options = c.weaponOptions(func(i int) bool { return c.Grips[i].canBeReadied() })
			form.Hints = []string{"takes the turn"}
			if options == nil {
				form.Hints = []string{"no weapon needs readying"}
			}
		}
		form.Offer("with", options)
		form.Seldom = options == nil
	},
	Check: func(t *rules.Table, call rules.Call) {
		c, name := fighter(call.By), rules.ArgsOf[weaponArgs](call).With
		mustHaveWeapon(t, c, name)
		mustBeAble(t, c, "ready a weapon")
		if i := c.weaponThat(Grip.canBeReadied, name); c.Grips[i].isBroken() {
			t.Forbid("critical-misses", "%s's %s is broken.", c, c.Weapons[i].Name)
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.By)
		readyWeapon(t, c, c.weaponThat(Grip.canBeReadied, rules.ArgsOf[weaponArgs](call).With))
	},
}

func (g Grip) canBeReadied() bool { return g.Hold == unready || g.Hold == dropped }

func (g Grip) isBroken() bool { return g.Hold == broken }

// weaponThat is findWeapon, except that no name means the first that needs the action.
func (c *Fighter) weaponThat(needs func(Grip) bool, name string) int {
	if name == "" {
		return max(0, slices.IndexFunc(c.Grips, needs))
	}
	return c.findWeapon(name)
}

func readyWeapon(t *rules.Table, c *Fighter, weapon int) {
	name, deed := c.Weapons[weapon].Name, "readies"
	switch c.Grips[weapon].Hold {
	case ready:
		t.Log("ready", "%s's %s is already ready.", c, name)
		return
	case dropped:
		deed = "picks up"
	}
	c.setHold(weapon, ready)
	t.Log("ready", "%s %s the %s, which takes the turn.", c, deed, name).
		Public(c, "%s %s a weapon.", c, deed).Numbers(c, "%s %s the %s.", c, deed, name)
}

var mendAction = rules.Action{
	Do: "mend", Label: "Mend", Rule: "critical-misses", Place: rules.PlaceWhenOK, Target: rules.One,
	Args:   rules.Takes[weaponArgs](),
	Fields: rules.Fields{withField},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		var options []rules.Option
		if c := fighter(call.Target); c != nil {
			options = c.weaponOptions(func(i int) bool { return c.Grips[i].isBroken() })
		}
		form.Offer("with", options)
	},
	Check: func(t *rules.Table, call rules.Call) {
		c, name := fighter(call.Target), rules.ArgsOf[weaponArgs](call).With
		mustHaveWeapon(t, c, name)
		if i := c.weaponThat(Grip.isBroken, name); !c.Grips[i].isBroken() {
			t.Refuse("%s's %s is not broken.", c, c.Weapons[i].Name)
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		i := c.weaponThat(Grip.isBroken, rules.ArgsOf[weaponArgs](call).With)
		c.setHold(i, c.Weapons[i].startingHold())
		const text = "%s's %s is mended or replaced."
		t.Log("critical-misses", text, c, c.Weapons[i].Name).Numbers(c, text, c, c.Weapons[i].Name).Tone(rules.ToneGood)
	},
}
