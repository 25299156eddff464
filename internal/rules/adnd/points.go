package adnd

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// Action points are shown and warned about, never enforced.
const (
	pointsATurn = 5
	routineCost = 2
)

type walkArgs struct {
	Hexes       int  `json:"hexes"`
	LeavesMelee bool `json:"leaves_melee"`
}

var walkAction = rules.Action{
	Do: "walk", Label: "Move", Rule: "turns", Place: rules.PlaceWhenOK, By: rules.One,
	Args: rules.Takes[walkArgs](),
	Fields: rules.Fields{
		{Name: "hexes", Label: "Hexes", Kind: rules.KindNumber, Required: true, Min: 1, Max: 100},
		{Name: "leaves_melee", Label: "Leaves melee", Kind: rules.KindFlag},
	},
	Tailor: func(_ *rules.Fight, c rules.Call, form *rules.Form) {
		form.Seldom = true
		if by := fighter(c.By); by != nil {
			form.Hints = []string{
				fmt.Sprintf("%d of %d action points left", max(0, pointsATurn-by.Points), pointsATurn),
			}
		}
	},
	Check: func(t *rules.Table, c rules.Call) {
		if c.By.Who().At != nil {
			t.Refuse("%s is on the map: move its token.", c.By)
		}
		mustBeAble(t, fighter(c.By), "stun", "move")
	},
	Run: func(t *rules.Table, c rules.Call) {
		args := rules.ArgsOf[walkArgs](c)
		walk(t, fighter(c.By), args.Hexes, args.LeavesMelee)
	},
}

func spend(t *rules.Table, c *Fighter, points int) {
	c.Points += points
	if c.Points > pointsATurn && !t.Fight.Camp {
		t.Log("turns", "%s has now spent %d action points, of %d.", c, c.Points, pointsATurn).Tone(rules.ToneWarning)
	}
}

// countSwing charges for the routine with its first attack, and again if the routine is gone through twice.
func countSwing(t *rules.Table, c *Fighter) {
	routine := max(1, c.outside(c.lost()))
	if c.Swings%routine == 0 {
		spend(t, c, routineCost)
	}
	c.Swings++
	if c.Swings > routine && !t.Fight.Camp {
		t.Log("attacking", "That makes %d attacks in a turn in which %s has %d.", c.Swings, c, routine).
			Tone(rules.ToneWarning)
	}
}

func moveCost(hexes int, leavesMelee bool) (points int, text string) {
	if leavesMelee {
		return hexes + 1, rules.Count(hexes+1, "action point") + ", with 1 for leaving melee"
	}
	return hexes, rules.Count(hexes, "action point")
}

func walk(t *rules.Table, c *Fighter, hexes int, leavesMelee bool) {
	points, cost := moveCost(hexes, leavesMelee)
	t.Log("turns", "%s moves %s: %s.", c, rules.Hexes(hexes), cost)
	spend(t, c, points)
}

// leavesMelee reports whether a move takes a combatant away from an adjacent enemy who is still fighting.
func leavesMelee(f *rules.Fight, c *Fighter, to hex.Hex) bool {
	for other := range rules.All[*Fighter](f) {
		distance, mapped := f.Distance(c, other)
		engaged := mapped && distance <= 1 && other.Side != c.Side && rules.Fighting(other)
		if engaged && other.At.Distance(to) > 1 {
			return true
		}
	}
	return false
}

// Move implements rules.Mover.
func (g *Game) Move(t *rules.Table, m rules.Member, to hex.Hex, hexes int) {
	c := fighter(m)
	mustBeAble(t, c, "stun", "move")
	walk(t, c, hexes, leavesMelee(t.Fight, c, to))
}

// MoveCost implements rules.Mover.
func (g *Game) MoveCost(f *rules.Fight, m rules.Member, to hex.Hex, hexes int) string {
	c := fighter(m)
	_, cost := moveCost(hexes, leavesMelee(f, c, to))
	return fmt.Sprintf("%s; %d left", cost, max(0, pointsATurn-c.Points))
}

// MoveLeft implements rules.Mover.
func (g *Game) MoveLeft(f *rules.Fight, m rules.Member) int {
	if g.Status(f, m).Unable {
		return 0
	}
	return max(0, pointsATurn-fighter(m).Points)
}
