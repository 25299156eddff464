package journal

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

const maxLoot = 20_000 // characters

var sharedField = rules.Field{Name: "shared", Label: "Share it with the players", Kind: rules.KindFlag}

// EntryFields are the form of a journal entry.
var EntryFields = rules.Fields{
	{Name: "title", Label: "Title", Max: wiki.MaxTitle},
	{Name: "day", Label: "Day", Kind: rules.KindNumber, Min: 1, Max: 1_000_000},
	{Name: "time", Label: "Time", Max: 8},
	{Name: "body", Label: "Text, in Markdown", Kind: rules.KindLongText, Required: true, Max: wiki.MaxText},
	sharedField,
}

// LootFields are the form of a fight's loot.
var LootFields = rules.Fields{
	{
		Name: "body", Label: "Loot, one thing to a line", Kind: rules.KindLongText, Required: true, Max: maxLoot,
		Placeholder: "40 gold pieces",
	},
	sharedField,
}

// fill reads a form into an entry. A day or time that is left out, or left as it was shown, keeps the entry's own.
func fill(e *db.Entry, values rules.Values) error {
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
		at, ok = rules.ReadMoment(day, time)
		if !ok {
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
func Write(
	ctx context.Context, a *app.App, key app.IdempotencyKey, campaignID int64, values rules.Values,
) (int64, error) {
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		c, err := tx.Campaign(campaignID)
		if err != nil {
			return 0, err
		}
		return Add(tx, c, values)
	})
}

// Add is Write within a transaction. The values are those of EntryFields.
func Add(tx *app.Tx, c app.Campaign, values rules.Values) (int64, error) {
	return addEntry(tx, c, db.Entry{Kind: db.KindEntry}, values)
}

func addEntry(tx *app.Tx, c app.Campaign, e db.Entry, values rules.Values) (int64, error) {
	camp, err := tx.OpenFightOf(c, c.CampID)
	if err != nil {
		return 0, err
	}
	e.CampaignID, e.At = c.ID, int64(camp.State.Clock)
	if err := fill(&e, values); err != nil {
		return 0, err
	}
	if e.Kind == db.KindLoot {
		e.At, err = endOf(tx, e.FightID, e.At)
		if err != nil {
			return 0, err
		}
	}
	return tx.DB.AddEntry(db.PrepareEntry(e))
}

// endOf is when a fight ended on the campaign's clock, or now for one that is open.
func endOf(tx *app.Tx, fightID, now int64) (int64, error) {
	entries, err := tx.DB.EntriesOf(fightID)
	i := slices.IndexFunc(entries, func(e db.Entry) bool { return e.Kind == db.KindFight })
	if i < 0 {
		return now, err
	}
	ending, err := tx.DB.Ending(fightID)
	return entries[i].At + int64(ending.Seconds), err
}

// AddLoot writes what a fight yielded into the journal.
func AddLoot(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID int64, values rules.Values) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenEncounter(fightID)
		if err != nil {
			return err
		}
		_, err = addEntry(
			tx, f.Campaign, db.Entry{Kind: db.KindLoot, FightID: f.ID},
			LootFields.Pick(values).With(rules.Values{"title": rules.Text("Loot")}),
		)
		return err
	})
}

// Find finds one entry of a campaign's journal.
func Find(ctx context.Context, a *app.App, campaignID, id int64) (Entry, error) {
	row, err := app.Read(ctx, a, func(tx *app.Tx) (db.Entry, error) { return findRow(tx, campaignID, id) })
	return entryOf(row), err
}

func findRow(tx *app.Tx, campaignID, id int64) (e db.Entry, err error) {
	if _, err = tx.Campaign(campaignID); err != nil {
		return e, err
	}
	e, err = tx.DB.Entry(id)
	if err == nil && e.CampaignID != campaignID {
		err = db.ErrNotFound
	}
	return e, err
}

// EntryForm says which entry a form is for.
type EntryForm struct {
	Key            app.IdempotencyKey
	CampaignID, ID int64
}

var errFightEntry = app.Fail(app.Conflict, "A fight is renamed or deleted among the encounters.")

func changeEntry(ctx context.Context, a *app.App, form EntryForm, change func(tx *app.Tx, e db.Entry) error) error {
	return a.WriteOnce(ctx, form.Key, func(tx *app.Tx) error {
		e, err := findRow(tx, form.CampaignID, form.ID)
		if err != nil {
			return err
		}
		return change(tx, e)
	})
}

// Edit rewrites an entry, unless it has changed since the revision that the form was drawn at.
func Edit(ctx context.Context, a *app.App, form EntryForm, revision int64, values rules.Values) error {
	return changeEntry(ctx, a, form, func(tx *app.Tx, e db.Entry) error {
		switch {
		case e.Kind == db.KindFight:
			return errFightEntry
		case e.Revision != revision:
			return app.Fail(
				app.Stale,
				"This entry changed in another tab, so nothing was saved. It now reads as shown below. Save again to replace that.",
			)
		}
		if err := fill(&e, values); err != nil {
			return err
		}
		return tx.DB.SaveEntry(e)
	})
}

// Share shows an entry to the players, or makes it private.
func Share(ctx context.Context, a *app.App, form EntryForm, shared bool) error {
	return changeEntry(ctx, a, form, func(tx *app.Tx, e db.Entry) error {
		e.Shared = shared
		return tx.DB.SaveEntry(e)
	})
}

// Bin deletes an entry so that it can be restored, or restores it.
func Bin(ctx context.Context, a *app.App, form EntryForm, binned bool) error {
	return changeEntry(ctx, a, form, func(tx *app.Tx, e db.Entry) error {
		if e.Kind == db.KindFight {
			return errFightEntry
		}
		e.Binned = binned
		return tx.DB.SaveEntry(e)
	})
}

// Purge removes a deleted entry for good.
func Purge(ctx context.Context, a *app.App, form EntryForm) error {
	return changeEntry(ctx, a, form, func(tx *app.Tx, e db.Entry) error {
		if !e.Binned {
			return app.ErrNotBinned
		}
		return tx.DB.DeleteEntry(e.ID)
	})
}
