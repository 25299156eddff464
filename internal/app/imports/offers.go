package imports

import (
	"fmt"
	"maps"
	"slices"

	"stagger/internal/app/catalog"
	"stagger/internal/app/library"
	"stagger/internal/importer"
	"stagger/internal/rules"
)

// Offer is an entry of the campaign's library that a tick adds to a sheet, or to every sheet of a group.
type Offer struct {
	importer.Offer
	Key     string // what its tick sends
	Place   string // where it would go, such as "to its bite"
	Summary string
	Record  rules.Value
	Trait   bool
}

// offerPowers gives each row that would be stored the offers that the campaign's library can meet.
func offerPowers(powers *catalog.Catalog, rows []Row) {
	system := powers.Campaign.Rules
	for i, row := range rows {
		if !row.Importable() {
			continue
		}
		for _, found := range importer.Offers(system, row.Sheet) {
			entry, held := powers.Named(found.Entry)
			if !held {
				continue
			}
			offer := Offer{
				Offer: found, Key: fmt.Sprintf("%d %s", row.Draft, found.Entry), Place: "as a power to use",
				Summary: powers.Summary(entry), Record: library.Record(entry.Sheet), Trait: library.IsTrait(entry.Sheet),
			}
			if offer.Trait {
				offer.Place = "to its sheet"
			} else if found.Attacks != nil {
				offer.Place = "to its " + rules.And(found.Carriers(system, row.Sheet))
			}
			rows[i].Offers = append(rows[i].Offers, offer)
		}
	}
}

// withOffers returns the row with those of its offers that are ticked.
func (r Row) withOffers(system *rules.System, ticked []string) Row {
	for _, offer := range r.Offers {
		if !slices.Contains(ticked, offer.Key) {
			continue
		}
		changes := offer.Changes(system, r.Sheet, offer.Record, offer.Trait)
		r.Sheet = r.Sheet.With(changes)
		if r.command.Args != nil {
			maps.Copy(r.command.Args, changes)
		}
	}
	return r
}
