package multiverser

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// Order implements rules.Game.
func (g *Game) Order(f *rules.Fight) []rules.Member { return g.Lineup.Order(f) }

// takesTurn keeps the stunned in the order, so that the table sees them lose the turn.
func takesTurn(m rules.Member) bool { return m.Fate() == rules.Able }

// Begin implements rules.Game.
func (g *Game) Begin(t *rules.Table) {
	g.Lineup.StartFirst(t, takesTurn)
	noteStun(t)
}

// Next implements rules.Game.
func (g *Game) Next(t *rules.Table) {
	if !g.Lineup.StartNext(t, takesTurn) {
		powers.EndRound(t)
		pass(t, rules.Minute)
		t.NewRound()
		newMinute(t.Fight)
		g.Lineup.StartFirst(t, takesTurn)
	}
	noteStun(t)
}

func noteStun(t *rules.Table) {
	if c := fighter(t.Fight.Member(t.Fight.Turn.Member)); c != nil && c.suffering().Kind == stunned && !t.Fight.Camp {
		t.Log("turns", "%s is %s, and cannot attack.", c, c.suffering().toGo())
	}
}

// Wait implements rules.Game. Each whole minute is a round that comes back to the one now acting.
func (g *Game) Wait(t *rules.Table, seconds int) {
	if g.Spare+seconds >= rules.Minute {
		powers.EndRound(t)
	}
	pass(t, seconds)
	g.Spare += seconds
	if g.Spare >= rules.Minute {
		t.Fight.Round += g.Spare / rules.Minute
		g.Spare %= rules.Minute
		newMinute(t.Fight)
		t.StartTurn(t.Fight.Turn)
	}
}
