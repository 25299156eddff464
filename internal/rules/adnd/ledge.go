package adnd

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/hex"
)

// A ledge is the edge of a drop. Its measures are in feet.
type ledge struct {
	depth, barrier int
	pole           bool
}

// ledgeFields let a GM without a map say what lies behind the target.
var ledgeFields = rules.Fields{
	{Name: "ledge", Label: "Ledge behind", Kind: rules.KindFlag, More: true},
	{Name: "depth", Label: "Its depth, ft", Kind: rules.KindNumber, Max: 10_000, Default: rules.Int(10), More: true},
	{Name: "barrier", Label: "Its barrier, ft", Kind: rules.KindNumber, Max: 100, Placeholder: "0", More: true},
	{Name: "pole", Label: "A pole to hold", Kind: rules.KindFlag, More: true},
}

type ledgeArgs struct {
	Ledge   bool `json:"ledge"`
	Depth   int  `json:"depth"`
	Barrier int  `json:"barrier"`
	Pole    bool `json:"pole"`
}

// ledge returns nil unless the GM has said that there is one.
func (args ledgeArgs) ledge() *ledge {
	if !args.Ledge {
		return nil
	}
	return &ledge{args.Depth, args.Barrier, args.Pole}
}

// ledgeBetween finds the edge, if any, on the way from one hex to the next.
// Someone already at the bottom of a drop falls only by as much as the next hex is deeper.
func ledgeBetween(terrain *hex.Map, from, to hex.Hex) (edge ledge, found bool) {
	here, there := terrain.Cell(from), terrain.Cell(to)
	return ledgeOf(here, there), here.Falls(there)
}

func ledgeOf(here, drop hex.Cell) ledge {
	return ledge{drop.Depth - here.Depth, drop.Barrier, drop.Pole}
}

// KeepsFooting implements rules.Faller.
func (g *Game) KeepsFooting(t *rules.Table, m rules.Member, from, drop hex.Cell) bool {
	return keepsFooting(t, fighter(m), "comes", ledgeOf(from, drop))
}

// Fall implements rules.Faller.
func (g *Game) Fall(t *rules.Table, m rules.Member, depth int) { fall(t, fighter(m), depth) }

func keepsFooting(t *rules.Table, c *Fighter, how string, edge ledge) bool {
	working := rules.Sum{{Reason: "Dexterity", Amount: c.Dex}}.Plus("barrier", max(edge.barrier-1, 0))
	if edge.pole {
		working = working.Plus("pole", 1)
	}
	need := working.Total()
	roll := t.Roll(rules.Question{
		Name: "dexterity", Label: "Dexterity, to keep from falling", Owner: c, Rule: "drops",
		Dice: dice.D20, Need: rules.AtMost(need), Working: working, Bands: []int{need + 1},
	})
	const line = "%s %s to a drop of %d ft, and rolls %d against %s. "
	if t.Whether("fall", c, "falls", roll > need) {
		t.Mark("sends over the edge")
		t.Log("drops", line+"Falls.", c, how, edge.depth, roll, working).
			Public(c, "%s falls over the edge.", c).Tone(rules.ToneDown)
		return false
	}
	t.Log("drops", line+"Holds on.", c, how, edge.depth, roll, working).Public(c, "%s keeps from falling.", c)
	return true
}

var fallDice = []struct {
	from int
	roll dice.Expr
}{
	{41, dice.New(15, 6, 0)}, {31, dice.New(10, 6, 0)}, {21, dice.New(6, 6, 0)},
	{13, dice.New(3, 6, 0)}, {7, dice.D6}, {4, dice.New(1, 4, 0)},
}

func fall(t *rules.Table, c *Fighter, depth int) {
	for _, row := range fallDice {
		if depth >= row.from {
			damage := t.Roll(rules.Question{
				Name: "fall_damage", Label: "Damage from the fall", Owner: c, Rule: "drops", Dice: row.roll,
			})
			t.Log("drops", "A fall of %d ft does %s: %d.", depth, row.roll, damage)
			takeHit(t, blow{target: c, damage: damage, noPush: true, fall: true})
			return
		}
	}
	t.Log("drops", "A fall of %d ft does no damage.", depth)
}
