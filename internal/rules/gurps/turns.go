package gurps

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

func (c *Fighter) speed() float64 {
	if c.Speed != nil {
		return *c.Speed
	}
	return float64(c.DX+c.HT) / 4
}

// bySpeed lists everyone, fastest first. Ties go to the higher DX, and then to the order added.
func bySpeed(f *rules.Fight) []*Fighter {
	order := make([]*Fighter, len(f.Members))
	for i, m := range f.Members {
		order[i] = fighter(m)
	}
	slices.SortStableFunc(order, func(a, b *Fighter) int {
		return cmp.Or(cmp.Compare(b.speed(), a.speed()), b.DX-a.DX)
	})
	return order
}

// Order implements rules.Game.
func (g *Game) Order(f *rules.Fight) []rules.Member {
	order := make([]rules.Member, 0, len(f.Members))
	for _, c := range bySpeed(f) {
		if c.Standing != rules.Removed {
			order = append(order, c)
		}
	}
	return order
}

// Begin implements rules.Game.
func (g *Game) Begin(t *rules.Table) {
	first, _ := rules.NextInOrder(bySpeed(t.Fight), takesTurn)
	startTurn(t, first)
}

// Next implements rules.Game.
func (g *Game) Next(t *rules.Table) { nextTurn(t, g.RoundSeconds()) }

// nextTurn passes the turn, and so many seconds if that ends the round.
func nextTurn(t *rules.Table, roundSeconds int) {
	f := t.Fight
	if c := fighter(f.Member(f.Turn.Member)); c != nil {
		endTurn(t, c)
	}
	order := bySpeed(f)
	c, found := rules.NextInOrder(order, takesTurn)
	if !found {
		for _, absent := range order {
			if absent.Standing != rules.Present {
				absent.sitOut()
			}
		}
		powers.EndRound(t)
		pass(t, roundSeconds)
		t.NewRound()
		c, _ = rules.NextInOrder(order, takesTurn)
	}
	startTurn(t, c)
	settleTurnStart(t, c)
}

// OpenFirstTurn implements rules.Opener.
func (g *Game) OpenFirstTurn(t *rules.Table) {
	settleTurnStart(t, fighter(t.Fight.Member(t.Fight.Turn.Member)))
}

// settleTurnStart takes nil for a turn that is nobody's.
func settleTurnStart(t *rules.Table, c *Fighter) {
	if c == nil || t.Fight.Camp {
		return
	}
	stayConscious(t, c)
	if c.Stunned {
		t.Log("stun", "%s is stunned, and loses this turn.", c).Public(c, "%s is stunned, and loses this turn.", c)
	}
}

// takesTurn skips the dead and the unconscious.
func takesTurn(c *Fighter) bool {
	if !c.conscious() {
		c.sitOut()
	}
	return c.conscious()
}

// sitOut ends what a turn would have ended. Ruling: a skipped turn wears shock off like any other.
func (c *Fighter) sitOut() {
	c.Bout = Bout{Prone: c.Prone, Low: c.Low, Stunned: c.Stunned, Grappled: c.Grappled, PaidForFight: c.PaidForFight}
}

// BeforeActing implements rules.Preparer. Any deed but shooting or aiming on ends an aim.
func (g *Game) BeforeActing(t *rules.Table, m rules.Member, do string) bool {
	c := fighter(m)
	if do != "aim" && do != "attack" {
		loseAim(t, c, "by doing something else")
	}
	return keepsGoing(t, c)
}

// startTurn takes nil when nobody can act, and the round is then an empty one.
func startTurn(t *rules.Table, c *Fighter) {
	if c == nil {
		t.StartTurn(rules.Turn{})
		return
	}
	t.StartTurn(rules.Turn{Member: c.ID})
	c.ShockNow, c.ShockNext = c.ShockNext, Shock{}
	c.BeganStunned, c.Moved, c.Stance = c.Stunned, 0, Stance{}
	c.ageEdges()
}

func endTurn(t *rules.Table, c *Fighter) {
	c.ShockNow, c.Moved = Shock{}, 0
	c.endEdges()
	if c.BeganStunned && c.Stunned && c.Standing == rules.Present {
		recoverFromStun(t, c)
	}
	c.BeganStunned = false
}
