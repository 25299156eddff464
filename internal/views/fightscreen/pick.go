package fightscreen

import (
	"fmt"

	"stagger/internal/rules"
)

// Pick is what the GM has selected on the fight screen. It travels with every request.
type Pick struct {
	By      rules.ID
	Targets []rules.ID
	Tab     string // the chosen action
	Turn    string // the turn in which By was picked
	Head    int64  // the latest action when the screen was last drawn
	Typed   Typed
}

// Typed is what an action's form holds before it is sent. The hints follow it.
type Typed struct {
	Do     string
	Values rules.Values
}

// TurnKey tells one turn from the next.
func TurnKey(f *rules.Fight) string {
	return fmt.Sprintf("%d/%d/%s", f.Round, f.Turn.Member, f.Turn.Side)
}

// In looks the selection up in a fight. An actor picked in an earlier turn gives way to whoever is acting now.
func (pick Pick) In(f *rules.Fight) (by rules.Member, targets []rules.Member) {
	inPlay := func(id rules.ID) rules.Member {
		if m := f.Member(id); m != nil && m.Who().Standing != rules.Removed {
			return m
		}
		return nil
	}
	if pick.Turn != TurnKey(f) {
		pick.By = soleActor(f)
	}
	for _, id := range pick.Targets {
		if m := inPlay(id); m != nil {
			targets = append(targets, m)
		}
	}
	return inPlay(pick.By), targets
}

// soleActor is the actor that needs no picking: whoever has the turn, if that is only one.
func soleActor(f *rules.Fight) (id rules.ID) {
	for m := range rules.All[rules.Member](f) {
		if f.Turn.Includes(m.Who()) && rules.Fighting(m) && !f.Camp {
			if id != 0 {
				return 0
			}
			id = m.Who().ID
		}
	}
	return id
}
