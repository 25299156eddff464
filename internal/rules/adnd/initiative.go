package adnd

import (
	"maps"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

type initiativeArgs struct {
	Surprised string `json:"surprised"`
	First     string `json:"first"`
	Opens     bool   `json:"opens_turn"`
}

var initiativeAction = rules.Action{
	Do: "initiative", Label: "Roll initiative", Rule: "turns", Place: rules.PlaceStart,
	Args: rules.Takes[initiativeArgs](),
	Fields: rules.Fields{
		{Name: "surprised", Label: "Surprised", Placeholder: "nobody"},
		{Name: "first", Label: "Goes first", Placeholder: "as rolled"},
		{
			Name: "opens_turn", Label: "Run the start of the first turn",
			Kind: rules.KindFlag, Trait: rules.TraitNewPlay, Unlisted: true,
		},
	},
	Tailor: func(f *rules.Fight, _ rules.Call, form *rules.Form) {
		for _, name := range []string{"surprised", "first"} {
			field := form.Fields.Find(name)
			field.Kind, field.Options = rules.KindChoice, rules.Opts(f.Sides...)
		}
	},
	Check: func(t *rules.Table, c rules.Call) {
		rules.NeedTurns(t, c)
		if game(t.Fight).Underway {
			t.Refuse("Initiative is rolled once, before the first turn ends.")
		}
		args := rules.ArgsOf[initiativeArgs](c)
		sideNamed(t, args.Surprised)
		sideNamed(t, args.First)
	},
	Run: func(t *rules.Table, c rules.Call) {
		f, args := t.Fight, rules.ArgsOf[initiativeArgs](c)
		rest, order := slices.Clone(f.Sides), []string(nil)
		if first := sideNamed(t, args.First); first != "" {
			rest, order = slices.DeleteFunc(rest, func(side string) bool { return side == first }), []string{first}
		}
		f.Sides = slices.Concat(order, rollOff(t, rest))
		t.Log("turns", "The order is %s.", rules.And(f.Sides))
		t.Begin()
		if side := sideNamed(t, args.Surprised); side != "" {
			surprise(t, side)
		}
		if args.Opens {
			t.OpenFirstTurn()
		}
	},
}

type surpriseArgs struct {
	Side string `json:"side"`
}

var surpriseAction = rules.Action{
	Do: "surprise", Label: "Surprise a side", Rule: "turns", Place: rules.PlaceMenu,
	Args:   rules.Takes[surpriseArgs](),
	Fields: rules.Fields{{Name: "side", Label: "Side", Required: true}},
	Tailor: func(f *rules.Fight, _ rules.Call, form *rules.Form) { form.Offer("side", rules.Opts(f.Sides...)) },
	Check: func(t *rules.Table, c rules.Call) {
		rules.NeedTurns(t, c)
		sideNamed(t, rules.ArgsOf[surpriseArgs](c).Side)
	},
	Run: func(t *rules.Table, c rules.Call) { surprise(t, sideNamed(t, rules.ArgsOf[surpriseArgs](c).Side)) },
}

// sideNamed returns the fight's spelling of a side, or "" if none was named.
func sideNamed(t *rules.Table, name string) string {
	side := t.Fight.SideNamed(name)
	if side == "" && name != "" {
		t.Refuse("There is no side called “%s”.", name)
	}
	return side
}

// rollOff puts sides in order of initiative. Those that tie roll again among themselves.
func rollOff(t *rules.Table, sides []string) []string {
	if len(sides) < 2 {
		return sides
	}
	byTotal := map[int][]string{}
	for _, side := range sides {
		best := 0
		for c := range rules.All[*Fighter](t.Fight) {
			if c.Side == side && c.Standing == rules.Present && !c.Dead {
				best = max(best, c.Dex)
			}
		}
		bonus := min(max(best-15, 0), 3)
		roll := t.Roll(rules.Question{
			Name: "initiative", Label: "Initiative for " + side, Rule: "turns", Dice: dice.D6,
		})
		t.Log("turns", "Initiative for %s: %d, %s for a best Dexterity of %d, is %d.",
			side, roll, rules.Signed(bonus), best, roll+bonus)
		byTotal[roll+bonus] = append(byTotal[roll+bonus], side)
	}
	var order []string
	for _, total := range slices.Backward(slices.Sorted(maps.Keys(byTotal))) {
		order = append(order, rollOff(t, byTotal[total])...)
	}
	return order
}

// surprise stuns a side, without falling back. At the very start, the turn lost is its first.
func surprise(t *rules.Table, side string) {
	f := t.Fight
	for c := range rules.All[*Fighter](f) {
		if c.Side != side || c.Dead || !t.Whether("surprised", c, "is surprised", true) {
			continue
		}
		if f.Turn.Includes(c.Who()) && !game(f).Underway {
			c.LostNow = allAttacks
		} else {
			c.LostNext = allAttacks
		}
		t.Log("turns", "%s is surprised, and so stunned.", c).Public(c, "%s is surprised.", c).Tone(rules.ToneStun)
		interrupt(t, c)
	}
}
