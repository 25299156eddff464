// Package imports previews and stores sheets that have been read from files, in a bestiary, the party or an encounter.
package imports

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/catalog"
	"stagger/internal/app/library"
	"stagger/internal/app/party"
	"stagger/internal/importer"
	"stagger/internal/picture"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Import is sheets that have been read, and where they are to go.
type Import struct {
	CampaignID int64
	Drafts     []rules.Draft
	FightID    int64              // the camp or an open encounter; 0 for the bestiary
	Side       string             // in an encounter, for the sheets that name none
	Portraits  []*picture.Picture // that the drafts name
	Ticked     []string           // the keys of the offers to take
}

// Preview is what an import would come to.
type Preview struct {
	Campaign app.Campaign
	Fight    *app.Fight // nil for the bestiary
	Rows     []Row

	bestiary *catalog.Catalog
	stored   *app.StoredFight
	away     map[rules.ID]string // see awayFrom
}

// Version changes whenever the import would come to something else.
func (p *Preview) Version() string { return app.Digest(string(rules.Encode(p.Rows))) }

// Check works an import out, and stores nothing.
func Check(ctx context.Context, a *app.App, in Import) (*Preview, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (*Preview, error) { return preview(tx, in) })
}

func preview(tx *app.Tx, in Import) (*Preview, error) {
	p, err := compareSheets(tx, in)
	if err != nil {
		return nil, err
	}
	powers, err := library.Kind.Open(tx, in.CampaignID)
	if err != nil {
		return nil, err
	}
	offerPowers(powers, p.Rows)
	return p, nil
}

func compareSheets(tx *app.Tx, in Import) (p *Preview, err error) {
	if n := importer.Count(in.Drafts); n > rules.MaxDrafts {
		return nil, app.Fail(
			app.Conflict, "One import takes at most %d sheets, and these files hold %d.", rules.MaxDrafts, n,
		)
	}
	drafts := slices.Clone(in.Drafts)
	for i, d := range drafts {
		drafts[i].Sheet, drafts[i].Warnings = rules.Values{}, slices.Clone(d.Warnings)
		maps.Copy(drafts[i].Sheet, d.Sheet)
		if in.FightID == 0 {
			drafts[i].Each = nil // a group is one sheet there
		}
	}
	importer.Distinguish(drafts)
	if err := dropLostPortraits(tx, in, drafts); err != nil {
		return nil, err
	}
	p = &Preview{}
	if in.FightID == 0 {
		p.bestiary, err = bestiary.Kind.Open(tx, in.CampaignID)
		if err != nil {
			return nil, err
		}
		p.Campaign = p.bestiary.Campaign
		for i, d := range drafts {
			p.Rows = append(p.Rows, bestiaryRow(p.bestiary, d))
			p.Rows[i].Draft = i
		}
		return p, nil
	}
	p.stored, err = tx.OpenFight(in.FightID)
	if err != nil {
		return nil, err
	}
	p.Fight = &p.stored.Fight
	switch {
	case p.Fight.CampaignID != in.CampaignID:
		return nil, app.Fail(app.NotFound, "That encounter is not in this campaign.")
	case p.Fight.Ended:
		return nil, app.Fail(app.Conflict, "“%s” has ended, so it takes no more sheets.", p.Fight.Title)
	}
	p.Campaign = p.Fight.Campaign
	if !p.Fight.Camp {
		p.Rows = encounterRows(p.Fight.State, drafts, cmp.Or(in.Side, referee.Foes))
		return p, nil
	}
	roster, err := party.OpenRoster(tx, p.Campaign)
	if err != nil {
		return nil, err
	}
	p.away = awayFrom(roster.Party)
	p.Rows = partyRows(roster, p.away, drafts)
	return p, nil
}

// bestiaryRow lays a draft over the creature of its name, if there is one.
func bestiaryRow(b *catalog.Catalog, d rules.Draft) Row {
	system := b.Campaign.Rules
	row := Row{Sheet: d.Sheet, Place: d.Place, Warnings: d.Warnings}
	old, found := b.Named(d.Name())
	given := keepNotes(old.Sheet, importer.KeepOnHit(system, old.Sheet, d.Sheet))
	if hp := given[system.HP]; !found && !given[system.MaxHP].Given() && hp.Int() > 0 {
		given[system.MaxHP] = hp
	}
	sheet, err := bestiary.Kind.ReadSheet(system, old.Sheet.With(given))
	if err != nil {
		return row.refused(err)
	}
	row.Sheet = sheet
	if found {
		row.compare(bestiary.Fields(system), old.Sheet, sheet)
	}
	return row
}
