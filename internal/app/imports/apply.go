package imports

import (
	"context"
	"errors"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/pictures"
	"stagger/internal/db"
	"stagger/internal/rules"
)

const maxAttempts = 3

var errOvertaken = app.Fail(
	app.Stale, "That place kept changing while the sheets were made ready, so nothing was imported. Import again.",
)

// A prepared import has had all its slow work done on a snapshot. Its write only inserts rows.
type prepared struct {
	*Preview
	rows   []Row      // those that are ticked
	branch *db.Branch // their steps; nil for the bestiary
}

// Apply imports the rows at these places in a preview of that version, as one change with one Undo.
func Apply(ctx context.Context, a *app.App, key app.IdempotencyKey, in Import, version string, taken []int) error {
	err := errOvertaken
	for attempt := 0; attempt < maxAttempts && errors.Is(err, errOvertaken); attempt++ {
		err = applyOnce(ctx, a, key, in, version, taken)
	}
	return err
}

func applyOnce(ctx context.Context, a *app.App, key app.IdempotencyKey, in Import, version string, taken []int) error {
	p, err := app.Read(ctx, a, func(tx *app.Tx) (*prepared, error) { return prepare(tx, in, version, taken) })
	if err != nil {
		return a.FailUnlessRepeated(ctx, key, err)
	}
	tiles := pictures.NewTileWriter(ctx, a)
	defer tiles.Close()
	if err := storeTiles(tiles, in.Portraits, p.rows); err != nil {
		return err
	}
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		if err := addPortraits(tx, in, p.rows); err != nil {
			return err
		}
		if p.Fight == nil {
			return p.storeInBestiary(tx)
		}
		return p.storeInFight(tx)
	})
}

func prepare(tx *app.Tx, in Import, version string, taken []int) (*prepared, error) {
	shown, err := preview(tx, in)
	if err != nil {
		return nil, err
	}
	if shown.Version() != version {
		return nil, app.Fail(app.Stale, "This would not have done what the preview showed, so nothing was imported. "+
			"Check the preview as it is now, and import again.")
	}
	p := &prepared{Preview: shown}
	for i, row := range p.Rows {
		if row.Importable() && slices.Contains(taken, i) {
			p.rows = append(p.rows, row.withOffers(p.Campaign.Rules, in.Ticked))
		}
	}
	switch {
	case p.rows == nil:
		return nil, app.Fail(app.Conflict, "No sheet is ticked, so nothing was imported.")
	case p.Fight == nil:
		return p, nil
	}
	if err := checkRoom(p.stored, p.rows); err != nil {
		return nil, err
	}
	p.branch, err = playRows(tx, *p.stored, p.rows)
	return p, err
}

func (p *prepared) label() string { return "Import: " + rules.Count(len(p.rows), "sheet") }

func (p *prepared) storeInBestiary(tx *app.Tx) error {
	version, err := bestiary.Kind.Version(tx, p.Campaign.ID)
	if err != nil {
		return err
	}
	if version != p.bestiary.Version {
		return errOvertaken
	}
	sheets := map[string]rules.Values{}
	for _, row := range p.rows {
		sheets[rules.Fold(row.Sheet["name"].Text())] = row.Sheet
	}
	return p.bestiary.Store(tx, p.label(), sheets)
}

func checkRoom(f *app.StoredFight, rows []Row) error {
	if f.Pending != nil {
		return app.Fail(
			app.Conflict, "An action in “%s” is waiting for an answer. Finish or cancel it, and import again.", f.Title,
		)
	}
	room := rules.MaxCombatants - len(f.State.Members)
	newcomers := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Verdict != Adds })
	if len(newcomers) > room {
		return app.Fail(
			app.Conflict,
			"There is room for %d more there, and %d new sheets are ticked. Leave some out, or send them to the bestiary.",
			room, len(newcomers),
		)
	}
	return nil
}

// playRows plays each row's steps on its own copy of the fight, and packs them for storing.
func playRows(tx *app.Tx, f app.StoredFight, rows []Row) (*db.Branch, error) {
	branch := db.NewBranch(f.Head, f.State)
	play := func(row Row, command rules.Command) error {
		result, err := tx.Try(&f, command, tx.App.Dice)
		if err != nil {
			return app.Fail(
				app.Conflict, "Nothing was imported, because of %s. %s", row.Sheet["name"].Text(), row.refused(err).Remarks[0],
			)
		}
		f.State = result.Fight
		return branch.Add(db.Action{Label: result.Label, Command: result.Command, Lines: result.Lines}, f.State)
	}
	for _, row := range rows {
		if err := play(row, row.command); err != nil {
			return nil, err
		}
		for _, command := range row.payments(f.State) {
			if err := play(row, command); err != nil {
				return nil, err
			}
		}
	}
	return branch, nil
}

// storeInFight closes with a note whose Undo goes back to before all the steps.
func (p *prepared) storeInFight(tx *app.Tx) error {
	f, err := tx.OpenFight(p.Fight.ID)
	if err != nil {
		return err
	}
	if f.HeadID != p.stored.HeadID || f.LastUsedID() != p.stored.LastUsedID() || f.Pending != nil {
		return errOvertaken
	}
	if f.Camp {
		_, party, err := tx.Party(f.Campaign)
		if err != nil {
			return err
		}
		if !maps.Equal(awayFrom(party), p.away) {
			return errOvertaken
		}
	}
	before, oldHead := f.State, f.HeadID
	lastID, err := tx.DB.AddBranch(p.branch)
	if err != nil {
		return err
	}
	if err := tx.MoveHead(f, lastID); err != nil {
		return err
	}
	if err := tx.RecordNote(f, p.label(), "The GM imported "+rules.Count(len(p.rows), "sheet")+".", oldHead); err != nil {
		return err
	}
	return tx.Settle(f, before, app.ByGM)
}
