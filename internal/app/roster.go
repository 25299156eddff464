package app

import (
	"context"

	"stagger/internal/db"
	"stagger/internal/rules"
)

// Character is one of the party as it is now, wherever that is.
type Character struct {
	rules.Member
	ID     rules.ID     // in the party
	In     *rules.Fight // the state that Member is part of
	AwayIn Encounter    // zero for one who is at home
	// XP is all that has been awarded, and Given the part of it that came between fights.
	XP, Given int
}

// Roster is the party with its experience.
type Roster struct {
	Party
	Characters []Character
	Endings    []db.Ending
	Unawarded  []Encounter // ended fights whose experience is still to be given
}

// Roster reads a campaign's party.
func (a *App) Roster(ctx context.Context, campaignID int64) (r Roster, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.campaign(campaignID)
		if err == nil {
			r, err = w.roster(c)
		}
		return err
	})
	return r, err
}

func (w *work) roster(c Campaign) (r Roster, err error) {
	if r.Party, err = w.party(c); err != nil {
		return r, err
	}
	if r.Endings, err = w.Endings(c.ID); err != nil {
		return r, err
	}
	fights, err := w.Fights(c.ID)
	if err != nil {
		return r, err
	}
	awarded, owing := map[rules.ID]int{}, map[int64]bool{}
	for _, ending := range r.Endings {
		for _, e := range ending.Earnings {
			if points := e.Total(); ending.Awarded {
				awarded[e.Character] += points
			} else if points != 0 {
				owing[ending.FightID] = true
			}
		}
	}
	for _, f := range fights {
		if owing[f.ID] && !f.Binned {
			r.Unawarded = append(r.Unawarded, f)
		}
	}
	for _, m := range r.Camp.State.Members {
		who := m.Who()
		character := Character{Member: m, ID: who.ID, In: r.Camp.State, XP: who.XP + awarded[who.ID], Given: who.XP}
		if err := w.follow(r.Party, &character); err != nil {
			return r, err
		}
		r.Characters = append(r.Characters, character)
	}
	return r, nil
}

// follow finds a character who is away in the fight that has it.
func (w *work) follow(p Party, character *Character) error {
	hold, away := p.Away(character.ID)
	if !away {
		return nil
	}
	f, err := w.open(hold.FightID)
	if err != nil {
		return err
	}
	for _, m := range f.tied() {
		if m.Who().Tie == hold.Tie {
			character.Member, character.In, character.AwayIn = m, f.State, f.Encounter
		}
	}
	return nil
}
