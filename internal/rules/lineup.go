package rules

import "slices"

// Lineup is a turn order that the GM can rearrange. Those whom it does not name come last, in the
// order added. It is replaced, never changed in place, so copies of a fight can share it.
type Lineup []ID

// LineupOf makes the lineup that puts these combatants first, in this order.
func LineupOf[M Member](order []M) Lineup {
	lineup := make(Lineup, len(order))
	for i, m := range order {
		lineup[i] = m.Who().ID
	}
	return lineup
}

// Order lists, in turn order, the combatants that have not been removed.
func (lineup Lineup) Order(f *Fight) []Member {
	order := make([]Member, len(lineup), len(lineup)+len(f.Members))
	for m := range All[Member](f) {
		if place := slices.Index(lineup, m.Who().ID); place >= 0 {
			order[place] = m
		} else {
			order = append(order, m)
		}
	}
	return slices.DeleteFunc(order, func(m Member) bool { return m == nil })
}

// StartNext starts the next turn of this round. It reports false when nobody has one left.
func (lineup Lineup) StartNext(t *Table, takesTurn func(Member) bool) bool {
	m, ok := NextInOrder(lineup.Order(t.Fight), takesTurn)
	if ok {
		t.StartTurn(Turn{Member: m.Who().ID})
	}
	return ok
}

// StartFirst starts the first turn of a round. When nobody can take it, the round has one turn that is nobody's.
func (lineup Lineup) StartFirst(t *Table, takesTurn func(Member) bool) {
	if !lineup.StartNext(t, takesTurn) {
		t.StartTurn(Turn{})
	}
}

type reorderArgs struct {
	Place int `json:"place"`
}

// Reorder makes the "reorder" action for a system whose Game keeps a Lineup. Its rules page needs the anchor "turns".
func Reorder(lineupOf func(*Fight) *Lineup) Action {
	others := func(f *Fight, moved Member) []Member {
		return slices.DeleteFunc(lineupOf(f).Order(f), func(m Member) bool { return m == moved })
	}
	return Action{
		Do: "reorder", Label: "Reorder", Rule: "turns", Place: PlaceWhenOK, Target: One, Check: NeedTurns,
		Fields: Fields{{Name: "place", Label: "Goes", Kind: KindNumber, Required: true, Min: 1, Max: MaxCombatants}},
		Args:   Takes[reorderArgs](),
		Tailor: func(f *Fight, c Call, form *Form) {
			form.Seldom = true
			places := []Option{{Int(1), "first"}}
			for i, m := range others(f, c.Target) {
				if i+2 <= MaxCombatants {
					places = append(places, Option{Int(i + 2), "after " + m.Who().Name})
				}
			}
			form.Offer("place", places)
			form.Hints = []string{"nobody gains or loses a turn in this round"}
		},
		Run: func(t *Table, c Call) {
			rest := others(t.Fight, c.Target)
			place := min(ArgsOf[reorderArgs](c).Place, len(rest)+1)
			*lineupOf(t.Fight) = LineupOf(slices.Insert(rest, place-1, c.Target))
			t.Log("turns", "%s moves to place %d of %d in the turn order.", c.Target, place, len(rest)+1)
		},
	}
}
