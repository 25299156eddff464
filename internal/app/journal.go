package app

import (
	"context"

	"stagger/internal/db"
	"stagger/internal/playerview"
	"stagger/internal/rules"
)

// Entry is one item of a journal: something written, loot, or a fight.
type Entry = db.Entry

// The kinds of entry.
const (
	KindEntry = db.KindEntry
	KindLoot  = db.KindLoot
	KindFight = db.KindFight
)

// Journal is a campaign's story, in game-time order.
type Journal struct {
	Campaign Campaign
	Now      rules.Moment
	Entries  []Entry
	Deleted  []Entry
	Earnings map[int64][]db.Earning // what has been awarded, by fight
}

// Journal reads a campaign's journal for the GM.
func (a *App) Journal(ctx context.Context, campaignID int64) (j Journal, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.campaign(campaignID)
		if err == nil {
			j, _, err = w.journal(c)
		}
		return err
	})
	return j, err
}

func (w *work) journal(c Campaign) (Journal, Roster, error) {
	r, err := w.roster(c)
	if err != nil {
		return Journal{}, r, err
	}
	j := Journal{Campaign: c, Now: rules.Moment(r.Camp.State.Clock), Earnings: map[int64][]db.Earning{}}
	for _, ending := range r.Endings {
		if ending.Awarded {
			j.Earnings[ending.FightID] = ending.Earnings
		}
	}
	entries, err := w.Journal(c.ID)
	for _, e := range entries {
		if e.Binned {
			j.Deleted = append(j.Deleted, e)
		} else {
			j.Entries = append(j.Entries, e)
		}
	}
	return j, r, err
}

// SharedJournal opens what the players may read of a journal, by their link.
func (a *App) SharedJournal(ctx context.Context, link string) (shared playerview.Journal, err error) {
	err = a.read(ctx, func(w *work) error {
		c, err := w.linked(link)
		if err != nil {
			return err
		}
		j, r, err := w.journal(c)
		if err != nil {
			return err
		}
		shared = playerview.Journal{Campaign: c.Name, Now: j.Now.String()}
		for _, e := range j.Entries {
			if e.Shared {
				shared.Entries = append(shared.Entries, playerview.Entry{
					When: rules.Moment(e.At).String(), Title: e.Title, Body: e.Body, Loot: e.Kind == KindLoot, Fight: e.Kind == KindFight,
				})
			}
		}
		for _, character := range r.Characters {
			if who := r.Camp.State.Member(character.ID).Who(); playerview.Key(who) != "" && character.XP != 0 {
				shared.Experience = append(shared.Experience, playerview.Experience{Name: r.Camp.State.PublicName(who), Points: character.XP})
			}
		}
		return nil
	})
	return shared, err
}
