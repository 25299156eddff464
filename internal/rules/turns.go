package rules

// NeedTurns is the Check of an action that starts or orders the turns.
func NeedTurns(t *Table, _ Call) {
	switch {
	case t.Fight.Camp:
		t.Refuse("There are no turns between fights. Pass time instead.")
	case len(t.Fight.Members) == 0:
		t.Refuse("Add a combatant first.")
	}
}

// Begin starts round 1. A system's initiative action, checked by NeedTurns, calls it once the order is settled.
func (t *Table) Begin() {
	t.Fight.Round = 0
	t.NewRound()
	t.Fight.Game.Begin(t)
}

// OpenFirstTurn follows Begin with whatever falls due as any other turn starts.
func (t *Table) OpenFirstTurn() {
	if opener, ok := t.Fight.Game.(Opener); ok {
		opener.OpenFirstTurn(t)
	}
}

// StartTurn gives the turn to a side or a combatant, and announces it.
func (t *Table) StartTurn(turn Turn) {
	f := t.Fight
	f.Turn = turn
	for _, m := range f.Members {
		if c := m.Who(); turn.Includes(c) {
			c.Acted = false
		}
	}
	if !t.hurried {
		t.announceTurn()
	}
}

func (t *Table) announceTurn() {
	f := t.Fight
	if t.Quiet || f.Camp {
		return
	}
	var entry Entry
	if m := f.Member(f.Turn.Member); m != nil {
		entry = t.Log("", "Round %d: %s", f.Round, m).Public(m, "Round %d: %s", f.Round, m)
	} else if f.Turn.Side == "" {
		entry = t.Log("", "Round %d", f.Round)
	} else {
		entry = t.Log("", "Round %d: %s", f.Round, Capital(f.Turn.Side))
		if f.InSight(f.Turn) {
			entry.Public(nil, "Round %d: %s", f.Round, Capital(f.Turn.Side))
		}
	}
	t.Lines[entry.index].Turn = true
	f.TellTurn()
}

// Hurry runs through turns, and announces only the one that it ends on.
func (t *Table) Hurry(turns func()) {
	round, turn := t.Fight.Round, t.Fight.Turn
	t.hurried = true
	turns()
	t.hurried = false
	t.tellOfRepeats()
	if t.Fight.Round != round || t.Fight.Turn != turn {
		t.announceTurn()
	}
}

// Hurried reports whether turns are being run through, as in a wait.
func (t *Table) Hurried() bool { return t.hurried }

// NewRound counts a round. The system passes the round's time itself, with Pass.
func (t *Table) NewRound() {
	t.Fight.Round++
	for _, m := range t.Fight.Members {
		c := m.Who()
		c.HadTurn, c.TurnSide = false, ""
	}
}

// NextInOrder is for systems in which combatants take turns singly. It returns the first in order
// who has not had a turn in this round and can take one, and counts that turn as had. Those it passes
// over lose theirs. Since it keeps no position, the order may change freely between calls.
// It reports false when the round is over.
func NextInOrder[M Member](order []M, takesTurn func(M) bool) (next M, ok bool) {
	for _, m := range order {
		if c := m.Who(); !c.HadTurn {
			c.HadTurn = true
			if c.Standing == Present && takesTurn(m) {
				return m, true
			}
		}
	}
	return next, false
}
