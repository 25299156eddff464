package chaos

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

var initiativeAction = rules.Action{
	Do: "initiative", Label: "Roll initiative", Rule: "turns", Place: rules.PlaceStart,
	Check: rules.NeedTurns, Run: rollInitiative,
}

// rollInitiative starts the fight. In mid-fight it only changes the order.
func rollInitiative(t *rules.Table, _ rules.Call) {
	g := game(t.Fight)
	g.rollOrder(t, g.options.Ticks && !g.Underway)
	if !g.Underway {
		t.Begin()
	}
}

// rollOrder breaks a tie by the bonus, and then by the order added. The totals may also set each fighter's first tick.
func (g *Game) rollOrder(t *rules.Table, setTicks bool) {
	var order []*Character
	totals := map[*Character]int{}
	for c := range rules.All[*Character](t.Fight) {
		if c.Standing != rules.Present || c.Status == dead {
			continue
		}
		roll := t.Roll(rules.Question{Name: "initiative", Label: "Initiative", Owner: c, Rule: "turns", Dice: dice.D20})
		order, totals[c] = append(order, c), roll+c.Initiative
		t.Log("turns", "Initiative for %s: %d %s is %d.", c, roll, rules.Signed(c.Initiative), totals[c])
		if setTicks {
			c.Count = Count{Rolled: true, Next: max(totals[c], 0)}
		}
	}
	slices.SortStableFunc(order, func(a, b *Character) int {
		return cmp.Or(totals[b]-totals[a], b.Initiative-a.Initiative)
	})
	g.Lineup = rules.LineupOf(order)
}

// Order implements rules.Game.
func (g *Game) Order(f *rules.Fight) []rules.Member { return g.Lineup.Order(f) }

// takesTurn keeps the dying and the doomed in the order, since each has a choice waiting.
func takesTurn(m rules.Member) bool {
	c := character(m)
	return c.Status != out && c.Status != dead
}

// startNext starts the next turn of this round. It reports false when nobody has one left.
// Where turns go by ticks, those with no initiative yet have one turn each, after the count has run out.
func (g *Game) startNext(t *rules.Table) bool {
	g.Tick = 0
	if !g.options.Ticks {
		return g.Lineup.StartNext(t, takesTurn)
	}
	return g.startOnTick(t) ||
		g.Lineup.StartNext(t, func(m rules.Member) bool { return takesTurn(m) && !character(m).Count.Rolled })
}

// Begin implements rules.Game. When nobody can act, the round has one turn that is nobody's.
func (g *Game) Begin(t *rules.Table) {
	if !g.startNext(t) {
		t.StartTurn(rules.Turn{})
	}
	noteHindrance(t)
}

// Next implements rules.Game.
func (g *Game) Next(t *rules.Table) {
	g.Underway = true
	if g.startNext(t) {
		noteHindrance(t)
		return
	}
	g.pass(t, g.RoundSeconds())
	t.NewRound()
	for _, m := range t.Fight.Members {
		character(m).Count = Count{}
	}
	if g.options.Ticks {
		g.rollOrder(t, true)
	}
	g.Begin(t)
}

func noteHindrance(t *rules.Table) {
	if t.Quiet || t.Fight.Camp {
		return
	}
	if c := character(t.Fight.Member(t.Fight.Turn.Member)); c != nil && c.hindrance() != "" {
		t.Log("turns", "%s is %s, and cannot fight in this turn.", c, c.hindrance())
	}
}

// Wait implements rules.Game. Each whole round comes back to the one now acting.
func (g *Game) Wait(t *rules.Table, seconds int) {
	if rounds := g.pass(t, seconds); rounds > 0 {
		g.Underway = true
		t.Fight.Round += rounds
		t.StartTurn(t.Fight.Turn)
	}
}
