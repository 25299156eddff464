// Package bestiary keeps a campaign's reusable sheets for combatants.
package bestiary

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"stagger/internal/app"
	"stagger/internal/app/catalog"
	"stagger/internal/db"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Kind is the bestiary as a catalog. Its sheets have no side and no wounds.
var Kind = &catalog.Kind{
	Name: "bestiary", Item: "sheet", Most: 5000, Tables: db.Bestiary,
	Shipped: importer.Shipped, ReadSheet: readSheet, Summary: importer.Summary,
}

// Fields are what a bestiary's sheet holds.
func Fields(system *rules.System) rules.Fields {
	return slices.DeleteFunc(importer.Fields(system), func(f rules.Field) bool {
		return f.Current || slices.Contains([]string{"side", "player", "hidden"}, f.Name)
	})
}

// readSheet checks a sheet and returns it in its plain form.
func readSheet(system *rules.System, values rules.Values) (rules.Values, error) {
	fields := Fields(system)
	sheet, problems := fields.Read(fields.Pick(values))
	if problems == nil {
		problems = importer.Try(system, sheet)
	}
	if problems != nil {
		return nil, problems
	}
	maps.DeleteFunc(sheet, func(_ string, v rules.Value) bool { return len(v.List()) == 0 })
	return sheet, nil
}

// CreatureName is what a combatant is called in the bestiary, unless the GM says otherwise: Goblin 3 is a Goblin.
func CreatureName(m rules.Member) string {
	base, _ := rules.SplitNumber(m.Who().Name)
	return base
}

// Capturing says which combatant to save into the bestiary, and how.
type Capturing struct {
	FightID int64
	Member  rules.ID
	Name    string // its CreatureName if empty
	Replace bool   // a sheet of that name
}

// Capture saves a combatant's sheet into its campaign's bestiary, without its wounds.
func Capture(ctx context.Context, a *app.App, key app.IdempotencyKey, capture Capturing) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenFight(capture.FightID)
		if err != nil {
			return err
		}
		m := f.State.Member(capture.Member)
		if m == nil {
			return rules.Invalid("member", "pick a combatant")
		}
		b, err := Kind.Open(tx, f.CampaignID)
		if err != nil {
			return err
		}
		name := rules.Text(cmp.Or(strings.TrimSpace(capture.Name), CreatureName(m)))
		sheet, err := readSheet(f.Campaign.Rules, referee.FreshSheet(f.Campaign.Rules, m).With(rules.Values{"name": name}))
		if err != nil {
			return err
		}
		if other, taken := b.Named(name.Text()); taken && !capture.Replace {
			return rules.Invalid("name", "the bestiary already has “"+other.Name+"”: give another name, or tick Replace")
		}
		return b.Store(
			tx, "Save from a fight: "+sheet["name"].Text(), map[string]rules.Values{rules.Fold(name.Text()): sheet},
		)
	})
}
