package app

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"stagger/internal/db"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Import is sheets that have been read, and where they are to go.
type Import struct {
	CampaignID int64
	Drafts     []rules.Draft
	FightID    int64  // the camp or an open encounter; 0 for the bestiary
	Side       string // in an encounter, for the sheets that name none
}

// Preview is what an import would come to.
type Preview struct {
	Campaign Campaign
	Fight    *Fight // nil for the bestiary
	Arrivals []Arrival

	bestiary *Bestiary
}

// Version changes whenever the import would come to something else.
func (p *Preview) Version() string { return Digest(string(rules.Encode(p.Arrivals))) }

// PreviewImport works an import out, and stores nothing.
func (a *App) PreviewImport(ctx context.Context, in Import) (p *Preview, err error) {
	err = a.read(ctx, func(w *work) error { p, err = w.preview(in); return err })
	return p, err
}

func (w *work) preview(in Import) (p *Preview, err error) {
	if n := importer.Count(in.Drafts); n > rules.MaxDrafts {
		return nil, fail(Conflict, "One import takes at most %d sheets, and these files hold %d.", rules.MaxDrafts, n)
	}
	drafts := slices.Clone(in.Drafts)
	for i, d := range drafts {
		drafts[i].Sheet, drafts[i].Warnings = rules.Values{}, slices.Clone(d.Warnings)
		if maps.Copy(drafts[i].Sheet, d.Sheet); in.FightID == 0 {
			drafts[i].Each = nil // a group is one sheet there
		}
	}
	importer.Distinguish(drafts)
	p = &Preview{}
	if in.FightID == 0 {
		if p.bestiary, err = w.bestiary(in.CampaignID); err != nil {
			return nil, err
		}
		p.Campaign = p.bestiary.Campaign
		for _, d := range drafts {
			p.Arrivals = append(p.Arrivals, p.bestiary.receive(d))
		}
		return p, nil
	}
	switch p.Fight, err = w.open(in.FightID); {
	case err != nil:
		return nil, err
	case p.Fight.CampaignID != in.CampaignID:
		return nil, fail(NotFound, "That encounter is not in this campaign.")
	case p.Fight.Ended:
		return nil, fail(Conflict, "“%s” has ended, so it takes no more sheets.", p.Fight.Title)
	}
	p.Campaign = p.Fight.Campaign
	p.Arrivals, err = w.receive(p.Fight, drafts, cmp.Or(in.Side, referee.Foes))
	return p, err
}

// receive lays a draft over the creature of its name, if there is one.
func (b *Bestiary) receive(d rules.Draft) Arrival {
	system := b.Campaign.Rules
	arrival := Arrival{Sheet: d.Sheet, Place: d.Place, Warnings: d.Warnings}
	old, found := b.Named(d.Name())
	given := keepNotes(old.Sheet, d.Sheet)
	if hp := given[system.HP]; !found && !given[system.MaxHP].Given() && hp.Int() > 0 {
		given[system.MaxHP] = hp
	}
	sheet, err := readCreature(system, old.Sheet.With(given))
	if err != nil {
		return arrival.refused(err)
	}
	if arrival.Sheet = sheet; found {
		arrival.compare(CreatureFields(system), old.Sheet, sheet)
	}
	return arrival
}

// ApplyImport imports the arrivals at these places in a preview of that version, as one change with one Undo.
func (a *App) ApplyImport(ctx context.Context, once Once, in Import, version string, taken []int) error {
	return a.doOnce(ctx, once, func(w *work) error {
		p, err := w.preview(in)
		if err != nil {
			return err
		}
		if p.Version() != version {
			return fail(Stale, "This would not have done what the preview showed, so nothing was imported. Check the preview as it is now, and import again.")
		}
		var arrivals []Arrival
		for i, arrival := range p.Arrivals {
			if arrival.Acts() && slices.Contains(taken, i) {
				arrivals = append(arrivals, arrival)
			}
		}
		if arrivals == nil {
			return fail(Conflict, "No sheet is ticked, so nothing was imported.")
		}
		label := "Import: " + rules.Count(len(arrivals), "sheet")
		if p.Fight != nil {
			return w.enlist(p.Fight, label, arrivals)
		}
		rows := db.BestiaryRows{}
		for _, arrival := range arrivals {
			rows[rules.Fold(arrival.Sheet["name"].Text())] = arrival.Sheet
		}
		return w.shelve(p.bestiary, label, rows)
	})
}
