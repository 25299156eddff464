package referee

import (
	"errors"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

var toField = rules.Field{Name: "to", Label: "To", Kind: rules.KindHex, Required: true}

type moveArgs struct {
	To hex.Hex `json:"to"`
}

var tokenSteps = []rules.Action{
	{
		Do: DoPlace, Label: "Place", Place: rules.PlaceOwn, Target: rules.One,
		Check: mapped, Fields: rules.Fields{toField}, Run: placeToken,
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
func placeToken(t *rules.Table, c rules.Call) {
	at := rules.ArgsOf[moveArgs](c).To
	place(t, c.Target, at)
	t.Fight.DropArrows(c.Target)
	t.Log("", "%s is placed at %s.", c.Target, at)
}

func movesFreely(f *rules.Fight, m rules.Member) bool { return m.Who().At == nil || f.Round == 0 }

func move(t *rules.Table, c rules.Call) {
	f, m, to := t.Fight, c.Target, rules.ArgsOf[moveArgs](c).To
	if movesFreely(f, m) {
		placeToken(t, c)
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
