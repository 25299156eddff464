package referee

import (
	"errors"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

var toField = rules.Field{Name: "to", Label: "To", Kind: rules.KindHex, Required: true}

type moveArgs struct {
	To hex.Hex `json:"to"`
}

var tokenSteps = []rules.Action{
	{
		Do: DoPlace, Label: "Place", Place: rules.PlaceOwn, Target: rules.Several, Together: true,
		Check: mapped, Fields: rules.Fields{toField}, Run: placeTokens,
		Args: rules.Takes[moveArgs](),
	},
	{
		Do: DoMove, Label: "Move", Place: rules.PlaceOwn, Target: rules.One,
		Check: mapped, Fields: rules.Fields{toField}, Run: move,
		Args: rules.Takes[moveArgs](),
	},
	{Do: DoLift, Label: "Take off the map", Place: rules.PlaceOwn, Target: rules.Several, Check: mapped, Run: lift},
}

func checkStandable(t *rules.Table, m rules.Member, at hex.Hex) {
	switch terrain := t.Fight.Map; {
	case terrain == nil:
		t.Refuse("%s cannot stand at %s: this fight has no map.", m, at)
	case !terrain.Holds(at):
		t.Refuse("%s cannot stand at %s: it is off the map, whose radius is %d.", m, at, terrain.Radius())
	case !terrain.Standable(at):
		t.Refuse("%s cannot stand at %s: it is a wall.", m, at)
	}
}

func place(t *rules.Table, m rules.Member, at hex.Hex) {
	checkStandable(t, m, at)
	m.Who().At = &at
}

// placeToken puts a token down at no cost, as the GM does when setting up or putting a mistake right.
func placeToken(t *rules.Table, m rules.Member, at hex.Hex) {
	place(t, m, at)
	t.Fight.DropArrows(m)
	t.Log("", "%s is placed at %s.", m, at)
}

// placeTokens puts one token on the hex, or a group on the free hexes nearest to it.
func placeTokens(t *rules.Table, c rules.Call) {
	at, waiting := rules.ArgsOf[moveArgs](c).To, c.Targets
	if len(waiting) == 1 {
		placeToken(t, c.Target, at)
		return
	}
	checkStandable(t, c.Target, at)
	taken := map[hex.Hex]bool{}
	for m := range rules.All[rules.Member](t.Fight) {
		if m.Who().At != nil && !slices.Contains(waiting, m) {
			taken[*m.Who().At] = true
		}
	}
	for h := range t.Fight.Map.Outward(at) {
		if !taken[h] {
			placeToken(t, waiting[0], h)
			waiting = waiting[1:]
		}
		if len(waiting) == 0 {
			return
		}
	}
	t.Refuse("There is room there for only %d of the %d.", len(c.Targets)-len(waiting), len(c.Targets))
}

func movesFreely(f *rules.Fight, m rules.Member) bool { return m.Who().At == nil || f.Round == 0 }

func move(t *rules.Table, c rules.Call) {
	f, m, to := t.Fight, c.Target, rules.ArgsOf[moveArgs](c).To
	if movesFreely(f, m) {
		placeToken(t, m, to)
		return
	}
	checkStandable(t, m, to)
	hexes := m.Who().At.Distance(to)
	if hexes == 0 {
		t.Refuse("%s is already there.", m)
	}
	if mover, ok := f.Game.(rules.Mover); ok {
		mover.Move(t, m, to, hexes)
	} else {
		t.Log("", "%s moves %s.", m, rules.Hexes(hexes))
	}
	t.Shift(m, to, false)
}

func lift(t *rules.Table, c rules.Call) {
	c.Target.Who().At = nil
	t.Fight.DropArrows(c.Target)
	t.Log("", "%s is taken off the map.", c.Target)
}

// Quote says what moving a token would cost, or why it would be refused. Free is for the step "place".
// It plays the step on a copy, so it cannot disagree with the step itself.
func Quote(f *rules.Fight, m rules.Member, to hex.Hex, free bool) (text string, refused bool) {
	command := MoveCommand(m.Who().ID, to)
	if free {
		command = PlaceCommand(m.Who().ID, to)
	}
	_, err := Run(f, command, nil)
	if _, waits := errors.AsType[*rules.Waiting](err); err != nil && !waits {
		return err.Error(), true
	}
	if free || movesFreely(f, m) {
		return "Placed at no cost", false
	}
	hexes := m.Who().At.Distance(to)
	if mover, ok := f.Game.(rules.Mover); ok {
		return rules.Capital(mover.MoveCost(f, m, to, hexes)), false
	}
	return rules.Hexes(hexes).String(), false
}
