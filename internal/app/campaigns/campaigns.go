// Package campaigns makes, lists, tunes and bins campaigns and their encounters.
// What happens in a fight is package fight's.
package campaigns

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
)

// List lists the campaigns that are not in the bin.
func List(ctx context.Context, a *app.App) ([]app.Campaign, error) {
	campaigns, err := app.Read(ctx, a, (*app.Tx).Campaigns)
	return slices.DeleteFunc(campaigns, func(c app.Campaign) bool { return c.Binned }), err
}

// Create starts a campaign with its system's default options, and returns its id.
func Create(ctx context.Context, a *app.App, key app.IdempotencyKey, name, systemID string) (int64, error) {
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		c, err := Add(tx, name, systemID, nil)
		return c.ID, err
	})
}

// Add is Create within a transaction. The options are laid over those that the system starts with.
func Add(tx *app.Tx, name, systemID string, options rules.Values) (app.Campaign, error) {
	name, err := app.ReadName(name)
	if err != nil {
		return app.Campaign{}, err
	}
	system := tx.App.Systems.Find(systemID)
	if system == nil {
		return app.Campaign{}, rules.Invalid("system", "pick a rule system")
	}
	c := app.Campaign{
		Name: name, Rules: system, Link: app.NewLink(),
		Options: system.Options.WithDefaults(system.StartingOptions.With(options)), Settings: rules.Values{},
	}
	if err := tx.AddCampaign(&c); err != nil {
		return c, err
	}
	camp, err := tx.CreateFight(c, "Between fights", true)
	if err != nil {
		return c, err
	}
	c.CampID = camp.ID
	return c, nil
}
