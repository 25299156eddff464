package referee

import (
	"slices"

	"stagger/internal/rules"
)

const maxSideName = 30

var sideField = rules.Field{Name: "side", Label: "Side", Required: true, Max: maxSideName}

type sideArgs struct {
	Side string `json:"side"`
}

type goOverArgs struct {
	sideArgs
	Disowned []rules.ID `json:"disowned"`
}

type standingArgs struct {
	As rules.Standing `json:"as"`
}

func namedSide(c rules.Call) string { return rules.ArgsOf[sideArgs](c).Side }

var sideSteps = []rules.Action{
	{
		Do: "add_side", Label: "Add a side", Place: rules.PlaceMenu, Fields: rules.Fields{sideField},
		Args:  rules.Takes[sideArgs](),
		Check: func(t *rules.Table, c rules.Call) { roomForSide(t, namedSide(c)) },
		Run: func(t *rules.Table, c rules.Call) {
			t.Log("", "%s is a side in this fight.", rules.Capital(joinSide(t, namedSide(c))))
		},
	},
	{
		Do: "remove_side", Label: "Remove an empty side", Place: rules.PlaceMenu, Fields: rules.Fields{sideField},
		Args: rules.Takes[sideArgs](),
		Tailor: func(f *rules.Fight, _ rules.Call, form *rules.Form) {
			form.Offer("side", rules.Opts(emptySides(f)...))
		},
		Check: func(t *rules.Table, c rules.Call) {
			if !slices.Contains(emptySides(t.Fight), t.Fight.SideNamed(namedSide(c))) {
				t.Refuse("Only a side that has no members and is not acting can be removed.")
			}
		},
		Run: func(t *rules.Table, c rules.Call) {
			side := t.Fight.SideNamed(namedSide(c))
			t.Fight.Sides = slices.DeleteFunc(t.Fight.Sides, func(s string) bool { return s == side })
			t.Log("", "%s is no longer a side in this fight.", rules.Capital(side))
		},
	},
	{
		Do: DoSide, Label: "Change sides", Place: rules.PlaceOwn, Target: rules.Several,
		Fields: rules.Fields{
			sideField, {Name: "disowned", Label: "No longer players' characters", Kind: rules.KindWho, Unlisted: true},
		},
		Args: rules.Takes[goOverArgs](), Run: goOver,
	},
	{
		Do: DoStanding, Label: "Mark", Place: rules.PlaceOwn,
		Target: rules.Several, ReachesRemoved: true, Run: setStanding,
		Args: rules.Takes[standingArgs](),
		Fields: rules.Fields{{
			Name: "as", Label: "As", Kind: rules.KindChoice, Required: true,
			Options: rules.Opts("present", rules.Fled, rules.Surrendered, rules.Removed),
		}},
	},
}

func roomForSide(t *rules.Table, name string) {
	if len(t.Fight.Sides) >= rules.MaxSides && t.Fight.SideNamed(name) == "" {
		t.Refuse("A fight has at most %d sides.", rules.MaxSides)
	}
}

// joinSide returns the fight's own spelling of a side. A new side goes last in the turn order.
func joinSide(t *rules.Table, name string) string {
	if side := t.Fight.SideNamed(name); side != "" {
		return side
	}
	roomForSide(t, name)
	t.Fight.Sides = append(t.Fight.Sides, name)
	return name
}

func emptySides(f *rules.Fight) []string {
	return slices.DeleteFunc(slices.Clone(f.Sides), func(side string) bool {
		return side == f.Turn.Side || slices.ContainsFunc(f.Members, func(m rules.Member) bool {
			return m.Who().Side == side || m.Who().TurnSide == side
		})
	})
}

func goOver(t *rules.Table, c rules.Call) {
	args, who := rules.ArgsOf[goOverArgs](c), c.Target.Who()
	if who.Player && slices.Contains(args.Disowned, who.ID) {
		who.Player = false
		t.Log("", "%s is no longer a player's character.", c.Target)
	}
	changeSide(t, c.Target, args.Side)
}

// changeSide moves a combatant at once, but where sides take turns it acts with its old side
// until the round ends. That gives it exactly one turn in the round, so it bleeds once and loses one turn to a stun.
func changeSide(t *rules.Table, m rules.Member, name string) {
	side := joinSide(t, name)
	who, before := m.Who(), m.Clone()
	if who.Side == side {
		return
	}
	if t.Fight.Round > 0 && !t.Fight.Camp && who.FirstSide == "" {
		who.FirstSide = who.Side
	}
	if t.Fight.Turn.Side != "" && who.TurnSide == "" {
		who.TurnSide = who.Side
	}
	who.Side = side
	if who.TurnSide == side {
		who.TurnSide = ""
	}
	t.Log("", "%s goes over to %s.", m, side).Public(m, "%s goes over to %s.", m, side)
	if who.TurnSide != "" {
		t.Log("turns", "Until this round ends, %s still takes its turn with %s.", m, who.TurnSide)
	}
	t.Fight.Game.Changed(t, m, before)
}

func setStanding(t *rules.Table, c rules.Call) {
	f, m, before := t.Fight, c.Target, c.Target.Clone()
	standing := rules.ArgsOf[standingArgs](c).As
	if standing == "present" {
		standing = rules.Present
	}
	if m.Who().Standing == standing {
		return
	}
	m.Who().Standing = standing
	switch {
	case standing == rules.Present && f.Camp:
		t.Log("", "%s is back with the party.", m).Public(m, "%s is back with the party.", m)
	case standing == rules.Present:
		t.Log("", "%s is back in the fight.", m).Public(m, "%s is back in the fight.", m)
	case standing == rules.Removed:
		t.Log("", "%s is removed from the fight.", m)
	default:
		t.Log("", "%s has %s.", m, standing).Public(m, "%s has %s.", m, standing)
	}
	if standing == rules.Fled || standing == rules.Removed {
		m.Who().At = nil
		f.DropArrows(m)
	}
	f.Game.Changed(t, m, before)
	// Before the fight there is no experience to keep, and the name should be free again.
	if standing == rules.Removed && (f.Round == 0 || f.Camp) {
		f.Members = slices.DeleteFunc(f.Members, func(other rules.Member) bool { return other == m })
	}
}
