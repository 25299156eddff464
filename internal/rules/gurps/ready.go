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
			options = slices.Concat(c.weaponOptions(c.needsReadying), c.weaponOptions(c.partlyLoaded))
			form.Hints = []string{"takes the turn"}
			form.Seldom = c.weaponOptions(c.needsReadying) == nil
			if options == nil {
				form.Hints = []string{"no weapon needs readying"}
			}
		}
		form.Offer("with", options)
		form.Seldom = form.Seldom || options == nil
	},
	Check: func(t *rules.Table, call rules.Call) {
		c, name := fighter(call.By), rules.ArgsOf[weaponArgs](call).With
		mustHaveWeapon(t, c, name)
		mustBeAble(t, c, "ready a weapon")
		switch i := c.weaponToReady(name); c.Grips[i].Hold {
		case broken:
			t.Forbid("critical-misses", "%s's %s is broken.", c, c.Weapons[i].Name)
		case gone:
			t.Forbid("loading", "%s has thrown the %s, and must fetch it first.", c, c.Weapons[i].object())
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.By)
		readyWeapon(t, c, c.weaponToReady(rules.ArgsOf[weaponArgs](call).With))
	},
}

func (c *Fighter) needsReadying(weapon int) bool {
	hold := c.Grips[weapon].Hold
	return hold == unready || hold == dropped || (hold == ready && c.loaded(weapon) == 0)
}

func (c *Fighter) partlyLoaded(weapon int) bool {
	return c.Grips[weapon].Hold == ready && c.Grips[weapon].Fired > 0 && c.loaded(weapon) > 0
}

func (c *Fighter) weaponToReady(name string) int {
	weapon := c.weaponThat(c.needsReadying, name)
	if name == "" && !c.needsReadying(weapon) {
		return c.weaponThat(c.partlyLoaded, name)
	}
	return weapon
}

func (g Grip) isBroken() bool { return g.Hold == broken }

func (c *Fighter) isBroken(weapon int) bool { return c.Grips[weapon].isBroken() }

// weaponThat is findWeapon, except that no name means the first that suits the action, if any does.
func (c *Fighter) weaponThat(suits func(weapon int) bool, name string) int {
	if name != "" {
		return c.findWeapon(name)
	}
	for i := range c.Weapons {
		if suits(i) {
			return i
		}
	}
	return 0
}

func readyWeapon(t *rules.Table, c *Fighter, weapon int) {
	name, deed := c.Weapons[weapon].Name, "readies"
	switch c.Grips[weapon].Hold {
	case ready:
		if c.Grips[weapon].Fired > 0 {
			reload(t, c, weapon)
		} else {
			t.Log("ready", "%s's %s is already ready.", c, name)
		}
		return
	case dropped:
		deed = "picks up"
	case gone:
		deed = "picks up"
		c.setLoad(weapon, 0, 0)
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
			options = c.weaponOptions(c.isBroken)
		}
		form.Offer("with", options)
	},
	Check: func(t *rules.Table, call rules.Call) {
		c, name := fighter(call.Target), rules.ArgsOf[weaponArgs](call).With
		mustHaveWeapon(t, c, name)
		if i := c.weaponThat(c.isBroken, name); !c.Grips[i].isBroken() {
			t.Refuse("%s's %s is not broken.", c, c.Weapons[i].Name)
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.Target)
		i := c.weaponThat(c.isBroken, rules.ArgsOf[weaponArgs](call).With)
		c.setHold(i, c.Weapons[i].startingHold())
		const text = "%s's %s is mended or replaced."
		t.Log("critical-misses", text, c, c.Weapons[i].Name).Numbers(c, text, c, c.Weapons[i].Name).Tone(rules.ToneGood)
	},
}
