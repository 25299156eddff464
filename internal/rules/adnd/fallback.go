package adnd

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

const (
	heavyWeight = 1000 // over this many pounds, a heavy blow pushes two hexes
	heavyBlow   = 11
	fullHex     = 6
)

var bulk = map[string]int{"small": 2, "medium": 3, "large": 6}

func (b blow) pushes() int {
	if b.by != nil && b.by.Weight > heavyWeight && b.damage >= heavyBlow {
		return 2
	}
	return 1
}

// pushDirection is away from the attack that first stunned the target since its last turn, else away from this one.
func pushDirection(f *rules.Fight, by, target *Fighter) (direction int, known bool) {
	if f.Map == nil || target.At == nil {
		return 0, false
	}
	if target.Push != nil {
		return *target.Push, true
	}
	if by == nil || by.At == nil || *by.At == *target.At {
		return 0, false
	}
	return by.At.Toward(*target.At), true
}

func fallBack(t *rules.Table, b blow) {
	c := b.target
	hexes := t.HowMany("push", c, "hexes fallen back", b.pushes(), 10)
	if hexes == 0 || t.Fight.Camp {
		return
	}
	if hexes == 2 && b.pushes() == 2 {
		t.Log("falling-back", "%s weighs %d lb, over 1,000, and did %d: the push is two hexes.",
			b.by, b.by.Weight, b.damage)
	}
	direction, known := pushDirection(t.Fight, b.by, c)
	switch {
	case b.ledge != nil:
		if !keepsFooting(t, c, "is pushed", *b.ledge) {
			fall(t, c, b.ledge.depth)
		}
	case known:
		c.Push = &direction
		for range hexes {
			if !stepBack(t, c, direction) {
				break
			}
		}
	case c.At != nil:
		t.Log("falling-back", "%s falls back %s, but no attacker on the map gives the direction: place its token.",
			c, rules.Hexes(hexes))
	default:
		t.Log("falling-back", "%s falls back %s.", c, rules.Hexes(hexes)).Public(c, "%s falls back.", c)
	}
}

// stepBack pushes one hex, and reports whether the push can go on.
func stepBack(t *rules.Table, c *Fighter, direction int) bool {
	f, from := t.Fight, *c.At
	open := openHexes(f, c, from, direction)
	if len(open) == 0 {
		t.Log("falling-back", "%s cannot fall back: all three hexes behind it are closed.", c)
		return false
	}
	options := make([]rules.Option, len(open))
	for i, h := range open {
		options[i] = rules.Option{Value: rules.Encode(h), Label: describeHex(f.Map.Cell(h), from.Toward(h))}
	}
	to := rules.As[hex.Hex](t.Choose(rules.Question{
		Name: "fall_to", Label: "Which way does " + c.Name + " fall back", Rule: "falling-back", Options: options,
	}))

	if edge, found := ledgeBetween(f.Map, from, to); found {
		if !keepsFooting(t, c, "is pushed", edge) {
			t.Shift(c, to, true)
			fall(t, c, edge.depth)
		}
		return false
	}
	t.Shift(c, to, true)
	way := "straight back"
	if to != from.Step(direction) {
		way = "60° aside, since the hex behind is closed"
	}
	t.Log("falling-back", "%s falls %s: %s.", c, way, describeHex(f.Map.Cell(to), from.Toward(to))).
		Public(c, "%s falls back.", c)
	if sharesHex(f, c) {
		t.Log("falling-back", "%s now shares a hex: attackers get +2.", c)
	}
	return true
}

var compass = [6]string{"east", "north-east", "north-west", "west", "south-west", "south-east"}

func describeHex(cell hex.Cell, direction int) string {
	text := compass[direction] + " to " + cell.At.String()
	text += map[hex.Terrain]string{
		hex.Water: ", into water", hex.Stairs: ", onto stairs", hex.Drop: ", at a drop",
		hex.Door: ", into the doorway",
	}[cell.Terrain]
	if cell.Label != "" {
		text += ", into “" + cell.Label + "”"
	}
	return text
}

// openHexes is the hex straight back if it is open, else those open at 60° to either side.
func openHexes(f *rules.Fight, c *Fighter, from hex.Hex, direction int) []hex.Hex {
	if back := from.Step(direction); !closed(f, c, from, back) {
		return []hex.Hex{back}
	}
	aside := []hex.Hex{from.Step(direction + 1), from.Step(direction - 1)}
	return slices.DeleteFunc(aside, func(h hex.Hex) bool { return closed(f, c, from, h) })
}

func closed(f *rules.Fight, c *Fighter, from, h hex.Hex) bool {
	if f.Map.HasPaths() && f.Map.Cell(from).Climbs(f.Map.Cell(h)) {
		return true
	}
	crowd := 0
	for other := range rules.All[*Fighter](f) {
		if other != c && other.livesAt(h) {
			if other.Side != c.Side {
				return true
			}
			crowd += bulk[other.Size]
		}
	}
	return crowd >= fullHex || !f.Map.Standable(h)
}

func (c *Fighter) livesAt(h hex.Hex) bool { return !c.Dead && c.At != nil && *c.At == h }

func sharesHex(f *rules.Fight, c *Fighter) bool {
	return c.At != nil && slices.ContainsFunc(f.Members, func(m rules.Member) bool {
		return m != rules.Member(c) && fighter(m).livesAt(*c.At)
	})
}

// previewPush marks where a stun would send the target. With the map to go by, the form needs no ledge.
func previewPush(f *rules.Fight, by, target *Fighter, form *rules.Form) {
	if target.At != nil || f.Camp {
		form.Drop("ledge", "depth", "barrier", "pole")
	}
	direction, known := pushDirection(f, by, target)
	if !known || target.Dead {
		return
	}
	form.Marks = openHexes(f, target, *target.At, direction)
	atLedge := false
	for _, first := range slices.Clone(form.Marks) {
		if _, found := ledgeBetween(f.Map, *target.At, first); found {
			atLedge = true
		} else if by != nil && by.Weight > heavyWeight {
			form.Marks = append(form.Marks, openHexes(f, target, first, direction)...)
		}
	}
	if atLedge {
		form.Hints = append(form.Hints, "a drop lies behind")
	}
}
