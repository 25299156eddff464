package chaos

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// A blow is damage on its way to a target.
type blow struct {
	by, target *Character // by is nil when nobody struck it
	damage     int
	where      location
	red        int
	redGiven   bool
	bleed      int
	knockout   bool
	sacrificed int
	ambush     bool
	own        rules.Modifier // the GM's, for any roll that the blow calls for
}

// vitals is what a victim had before a hit.
type vitals struct {
	hp, shock int
	red       Injuries
}

type hitArgs struct {
	ownArgs
	Damage     int    `json:"damage"`
	Location   string `json:"location"`
	Bleed      int    `json:"bleed"`
	Red        *int   `json:"red"`
	Knockout   bool   `json:"knockout_blow"`
	Sacrificed int    `json:"sacrificed"`
	Ambush     bool   `json:"ambush"`
}

var locationField = rules.Field{
	Name: "location", Label: "Where", Kind: rules.KindChoice, Options: locationOptions, Default: rules.Text("abdomen"),
}

var knockoutBlowFields = rules.Fields{
	{Name: "knockout_blow", Label: "A knockout blow", Kind: rules.KindFlag, More: true},
	{
		Name: "sacrificed", Label: "Red given up for it, −20 each",
		Kind: rules.KindNumber, Max: maxRed, Placeholder: "0", More: true,
	},
	{Name: "ambush", Label: "It was an ambush, −20", Kind: rules.KindFlag, More: true},
}

var hitAction = rules.Action{
	Do: "hit", Label: "Hit", Rule: "which-roll", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[hitArgs](),
	Check: func(t *rules.Table, c rules.Call) {
		if by := character(c.By); by != nil && by.hindrance() != "" {
			t.ForbidLive("turns", "%s is %s and cannot attack.", by, by.hindrance())
		}
	},
	Fields: slices.Concat(rules.Fields{
		{
			Name: "damage", Label: "Damage", Kind: rules.KindAmount,
			Trait: rules.TraitHalvable, Required: true, Max: maxHP,
		},
		locationField,
		{Name: "bleed", Label: "Starts bleeding", Kind: rules.KindNumber, Max: 2, Placeholder: "0"},
		{
			Name: "red", Label: "Red", Kind: rules.KindNumber, Max: maxRed,
			Placeholder: "damage ÷ Shock", More: true, Help: "Before any is given up.",
		},
	}, knockoutBlowFields, ownFields(true)),
	Tailor: tailorHit,
	Run: func(t *rules.Table, c rules.Call) {
		args := rules.ArgsOf[hitArgs](c)
		b := blow{
			by: character(c.By), target: character(c.Target),
			damage: args.Damage, where: locationOf(args.Location), bleed: args.Bleed,
			knockout: args.Knockout, sacrificed: args.Sacrificed, ambush: args.Ambush, own: args.own(),
		}
		if args.Red != nil {
			b.red, b.redGiven = *args.Red, true
		}
		takeHit(t, b)
	},
}

// takeHit settles one blow. Which roll it calls for depends on the state before it,
// and that roll's modifiers on the state after it.
func takeHit(t *rules.Table, b blow) {
	c := b.target
	had := vitals{c.HP, c.shockNow(), c.Red}
	loseHitPoints(t, b)
	dealt, givenUp := dealRed(t, b, had)
	c.LastHit = Jolt{Red: dealt}
	if c.Status == dead {
		return
	}
	if b.damage+dealt > 0 {
		stopFightingOn(t, c)
	}
	startBleeding(t, c, b.bleed)
	if c.Status == doomed {
		return
	}
	due, why := callFor(b, had, dealt)
	meetCall(t, c, due, why, blowPenalties(b, givenUp), b.own)
}

func loseHitPoints(t *rules.Table, b blow) {
	c, before := b.target, b.target.HP
	c.HP = max(before-b.damage, 0)
	if c.Status != dead {
		rules.CountBlow(b.by, c, b.damage)
	}
	switch {
	case t.Quiet:
	case b.by != nil:
		t.Log("sheet", "%s hits %s in the %s for %d: %d → %d hp.", b.by, c, b.where, b.damage, before, c.HP).
			Public(c, "%s hits %s in the %s.", b.by, c, b.where).
			Numbers(c, "%s hits %s in the %s for %d.", b.by, c, b.where, b.damage)
	default:
		t.Log("sheet", "%s takes %d to the %s: %d → %d hp.", c, b.damage, b.where, before, c.HP).
			Public(c, "%s is hit in the %s.", c, b.where).Numbers(c, "%s takes %d to the %s.", c, b.damage, b.where)
	}
}

func tailorHit(_ *rules.Fight, call rules.Call, form *rules.Form) {
	if c := character(call.Target); c != nil {
		form.Hints = hitHints(c)
		if c.Status.worseThan(out) {
			form.Drop("ambush", "modifier", "reason")
		}
		if c.Status == dead {
			form.Drop("bleed", "knockout_blow", "sacrificed")
		}
	}
	if by := character(call.By); by != nil && by.hindrance() != "" {
		form.Hints = append(form.Hints, by.Name+" is "+by.hindrance())
	}
}

// hitHints says what the next hit would call for.
func hitHints(c *Character) []string {
	if c.Status.worseThan(dying) {
		return []string{c.Name + " is " + string(c.Status)}
	}
	if cause := c.doomCause(); cause != "" {
		return []string{"any hit dooms, at " + cause}
	}
	shock := c.shockNow()
	hints := []string{fmt.Sprintf("1 Red for each %d", shock)}
	hint := func(applies bool, format string, args ...any) {
		if applies {
			hints = append(hints, fmt.Sprintf(format, args...))
		}
	}
	hint(c.Status == dying, "dying: makes no roll")
	hint(c.Status != dying && c.atRedLimit(), "any hit: Resist Death")
	if c.Status != dying && !c.atRedLimit() {
		hint(c.conscious() &&
			(vitals{hp: c.HP, red: c.Red}).reeling() != "", "any damage to the head or chest: %s", c.knockoutOrDeath())
		hint(c.conscious() && c.Blood <= lowBlood, "a knockout blow: Resist Death")
		hint(c.Red[skull] >= gravelyHurt, "%d+ to the head: Resist Death", shock)
		hint(c.Red[chest] >= gravelyHurt, "%d+ to the chest: Resist Death", shock)
		hint(true, "%d+ reaches the Red Limit", shock*(c.RedLimit-c.Red.total()))
	}
	return append(hints, fmt.Sprintf("%d+ to the head or %d+ to the chest dooms",
		shock*(mortalRed-c.Red.head()), shock*(mortalRed-c.Red[chest])))
}
