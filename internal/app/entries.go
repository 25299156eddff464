package app

import (
	"context"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
)

const maxEntry = 20_000 // characters

var sharedField = rules.Field{Name: "shared", Label: "Share it with the players", Kind: rules.KindFlag}

// EntryFields are the form of a journal entry.
var EntryFields = rules.Fields{
	{Name: "title", Label: "Title", Max: 80},
	{Name: "day", Label: "Day", Kind: rules.KindNumber, Min: 1, Max: 1_000_000},
	{Name: "time", Label: "Time", Max: 8},
	{Name: "body", Label: "Text, in Markdown", Kind: rules.KindLongText, Required: true, Max: maxEntry},
	sharedField,
}

// LootFields are the form of a fight's loot.
var LootFields = rules.Fields{
	{Name: "body", Label: "Loot, one thing to a line", Kind: rules.KindLongText, Required: true, Max: maxEntry, Placeholder: "40 gold pieces"},
	sharedField,
}

// fill reads a form into an entry. A day or time that is left out, or left as it was shown, keeps the entry's own.
func fill(e *Entry, values rules.Values) error {
	values, problems := EntryFields.Read(values)
	at := rules.Moment(e.At)
	day, time := at.Day(), at.Time()
	if values["day"].Given() {
		day = values["day"].Int()
	}
	if values["time"].Given() {
		time = values["time"].Text()
	}
	if day != at.Day() || time != at.Time() {
		var ok bool
		if at, ok = rules.ReadMoment(day, time); !ok {
			problems = append(problems, rules.Invalid("time", "use a time such as 14:30")...)
		}
	}
	if problems != nil {
		return problems
	}
	e.At, e.Title, e.Body, e.Shared = int64(at), values["title"].Text(), values["body"].Text(), values["shared"].Bool()
	return nil
}

// Write adds an entry to a journal, by default at the present game time, and returns its id.
func (a *App) Write(ctx context.Context, once Once, campaignID int64, values rules.Values) (int64, error) {
	return a.once(ctx, once, func(w *work) (int64, error) {
		c, err := w.campaign(campaignID)
		if err != nil {
			return 0, err
		}
		return w.addEntry(c, Entry{Kind: KindEntry}, values)
	})
}

func (w *work) addEntry(c Campaign, e Entry, values rules.Values) (int64, error) {
	p, err := w.party(c)
	if err != nil {
		return 0, err
	}
	e.CampaignID, e.At = c.ID, int64(p.Camp.State.Clock)
	if err := fill(&e, values); err != nil {
		return 0, err
	}
	if e.Kind == KindLoot {
		if e.At, err = w.endOf(e.FightID, e.At); err != nil {
			return 0, err
		}
	}
	err = w.AddEntry(&e)
	return e.ID, err
}

// endOf is when a fight ended on the campaign's clock, or now for one that is open.
func (w *work) endOf(fightID, now int64) (int64, error) {
	entries, err := w.EntriesOf(fightID)
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.Kind == KindFight })
	if i < 0 {
		return now, err
	}
	ending, err := w.Ending(fightID)
	return entries[i].At + int64(ending.Seconds), err
}

// AddLoot writes what a fight yielded into the journal.
func (a *App) AddLoot(ctx context.Context, once Once, fightID int64, values rules.Values) error {
	return a.doOnce(ctx, once, func(w *work) error {
		f, err := w.openEncounter(fightID)
		if err != nil {
			return err
		}
		_, err = w.addEntry(f.Campaign, Entry{Kind: KindLoot, FightID: f.ID}, LootFields.Pick(values).With(rules.Values{"title": rules.Text("Loot")}))
		return err
	})
}

// Entry finds one entry of a campaign's journal.
func (a *App) Entry(ctx context.Context, campaignID, id int64) (e Entry, err error) {
	err = a.read(ctx, func(w *work) error { e, err = w.entry(campaignID, id); return err })
	return e, err
}

func (w *work) entry(campaignID, id int64) (e Entry, err error) {
	if _, err = w.campaign(campaignID); err != nil {
		return e, err
	}
	if e, err = w.Entry(id); err == nil && e.CampaignID != campaignID {
		err = db.ErrNotFound
	}
	return e, err
}

// EntryRef says which entry a form is for.
type EntryRef struct {
	Once
	CampaignID, ID int64
}

var errFightEntry = fail(Conflict, "A fight is renamed or deleted among the encounters.")

func (a *App) changeEntry(ctx context.Context, ref EntryRef, change func(w *work, e Entry) error) error {
	return a.doOnce(ctx, ref.Once, func(w *work) error {
		e, err := w.entry(ref.CampaignID, ref.ID)
		if err != nil {
			return err
		}
		return change(w, e)
	})
}

// EditEntry rewrites an entry, unless it has changed since the revision that the form was drawn at.
func (a *App) EditEntry(ctx context.Context, ref EntryRef, revision int64, values rules.Values) error {
	return a.changeEntry(ctx, ref, func(w *work, e Entry) error {
		switch {
		case e.Kind == KindFight:
			return errFightEntry
		case e.Revision != revision:
			return fail(Stale, "This entry changed in another tab, so nothing was saved. It now reads as shown below. Save again to replace that.")
		}
		if err := fill(&e, values); err != nil {
			return err
		}
		return w.SaveEntry(e)
	})
}

// ShareEntry shows an entry to the players, or makes it private.
func (a *App) ShareEntry(ctx context.Context, ref EntryRef, shared bool) error {
	return a.changeEntry(ctx, ref, func(w *work, e Entry) error {
		e.Shared = shared
		return w.SaveEntry(e)
	})
}

// BinEntry deletes an entry so that it can be restored, or restores it.
func (a *App) BinEntry(ctx context.Context, ref EntryRef, binned bool) error {
	return a.changeEntry(ctx, ref, func(w *work, e Entry) error {
		if e.Binned = binned; e.Kind == KindFight {
			return errFightEntry
		}
		return w.SaveEntry(e)
	})
}

// PurgeEntry removes a deleted entry for good.
func (a *App) PurgeEntry(ctx context.Context, ref EntryRef) error {
	return a.changeEntry(ctx, ref, func(w *work, e Entry) error {
		if !e.Binned {
			return errNotBinned
		}
		return w.DeleteEntry(e.ID)
	})
}
