package app

import (
	"context"
	"errors"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Party is a campaign's lasting characters, as they stood when they were last between fights.
type Party struct {
	Camp  *Fight
	Holds []db.Hold
}

func (w *work) party(c Campaign) (p Party, err error) {
	row, err := w.Fight(c.CampID)
	if err != nil {
		return p, err
	}
	if p.Camp, err = w.openRow(c, row); err != nil {
		return p, err
	}
	p.Holds, err = w.Holds(c.ID)
	return p, err
}

// Away finds the open fight that has a character.
func (p Party) Away(character rules.ID) (hold db.Hold, away bool) {
	if i := slices.IndexFunc(p.Holds, func(h db.Hold) bool { return h.Character == character }); i >= 0 {
		return p.Holds[i], true
	}
	return hold, false
}

// Candidate is one of the party who is not in a fight yet.
type Candidate struct {
	rules.Member
	Obstacle string // why it cannot join, or ""
}

// Usual reports whether the character comes along when the whole party is brought in.
func (c Candidate) Usual() bool { return c.Obstacle == "" && c.Fate() != rules.Dead }

// Candidates lists those of the party whom a fight lacks.
func (p Party) Candidates(f *Fight) (candidates []Candidate) {
	for _, m := range p.Camp.State.Members {
		c := Candidate{Member: m}
		if hold, away := p.Away(m.Who().ID); away && hold.FightID == f.ID {
			continue
		} else if away {
			c.Obstacle = "is in “" + hold.Title + "”"
		} else if f.State.Named(m.Who().Name) != nil {
			c.Obstacle = "has the name of a combatant here"
		}
		candidates = append(candidates, c)
	}
	return candidates
}

// Keepable lists the players' characters that were typed straight into a fight, and that the party could take.
func (p Party) Keepable(f *Fight) (members []rules.Member) {
	for m := range rules.All[rules.Member](f.State) {
		if who := m.Who(); !f.Camp && who.Player && !who.InParty() {
			// A namesake in the very same state is this character, kept once before and then undone.
			twin := p.Camp.State.Named(who.Name)
			if twin == nil || p.obstacle(f, rules.Tie{Character: twin.Who().ID, Was: f.State.Fingerprint(m)}, who.Name) == "" {
				members = append(members, m)
			}
		}
	}
	return members
}

// Join brings characters of the party into a fight. With none named, it brings all the living who are free.
func (a *App) Join(ctx context.Context, ref Ref, characters []rules.ID) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		if f.Camp {
			return errNotAnEncounter
		}
		p, err := w.party(f.Campaign)
		if err != nil {
			return err
		}
		var travellers []referee.Traveller
		for _, c := range p.Candidates(f) {
			switch named := slices.Contains(characters, c.Who().ID); {
			case named && c.Obstacle != "":
				return fail(Conflict, "%s %s, and cannot join.", c.Who().Name, c.Obstacle)
			case named || (len(characters) == 0 && c.Usual()):
				travellers = append(travellers, referee.Traveller{Character: c.Who().ID, State: referee.Pack(p.Camp.State, c.Member)})
			}
		}
		if travellers == nil {
			return fail(Conflict, "Nobody in the party is free to join.")
		}
		return w.join(f, travellers)
	})
}

// join reports a state that the step will not take as a conflict, since no form has a field to show that beside.
func (w *work) join(f *Fight, travellers []referee.Traveller) error {
	err := w.run(f, "join", rules.Values{"characters": rules.Encode(travellers)})
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		return fail(Conflict, "One of these characters needs its sheet put right first: %s.", problems[0].Message)
	}
	return err
}

// Keep makes a fight's Keepable characters part of the party.
func (a *App) Keep(ctx context.Context, ref Ref) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		p, err := w.party(f.Campaign)
		if err != nil {
			return err
		}
		kept := p.Keepable(f)
		if kept == nil {
			return fail(Conflict, "There is no player's character here that the party lacks.")
		}
		if err := w.admit(p.Camp, f, kept); err != nil {
			return err
		}
		ties := make([]referee.Tying, len(kept))
		for i, m := range kept {
			twin := p.Camp.State.Named(m.Who().Name)
			ties[i] = referee.Tying{Member: m.Who().ID, Tie: rules.Tie{Character: twin.Who().ID, Was: p.Camp.State.Fingerprint(twin)}}
		}
		return w.run(f, "tie", rules.Values{"ties": rules.Encode(ties)})
	})
}

// admit adds to the camp those of a fight's members whom it lacks.
func (w *work) admit(camp, from *Fight, members []rules.Member) error {
	var newcomers []referee.Traveller
	for _, m := range members {
		if camp.State.Named(m.Who().Name) == nil {
			newcomers = append(newcomers, referee.Traveller{State: referee.Pack(from.State, m)})
		}
	}
	if newcomers == nil {
		return nil
	}
	if err := w.join(camp, newcomers); err != nil {
		return err
	}
	return w.store(camp, byGM)
}
