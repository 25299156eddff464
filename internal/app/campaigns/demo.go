package campaigns

import (
	"context"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/scenario"
)

// CreateDemo makes a campaign with the system's demo fight on the table, and returns that fight's id.
func CreateDemo(ctx context.Context, a *app.App, key app.IdempotencyKey, systemID string) (int64, error) {
	system := a.Systems.Find(systemID)
	if system == nil {
		return 0, app.Fail(app.NotFound, "There is no rule system called “%.40s”.", systemID)
	}
	demo, err := scenario.Read(system.Demo, a.Systems)
	if err != nil {
		return 0, fmt.Errorf("the demo of %s: %w", systemID, err)
	}
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		c, err := createCampaign(tx, "Demo: "+system.Name, systemID, demo.Options)
		if err != nil {
			return 0, err
		}
		f, err := tx.CreateFight(c, demo.Title, false)
		if err != nil {
			return 0, err
		}
		empty := f.State
		for _, step := range slices.Concat(demo.Setup, demo.Steps) {
			if err := tx.Run(f, step.Command, a.Dice); err != nil {
				return 0, err
			}
		}
		return f.ID, tx.Settle(f, empty, app.ByGM)
	})
}
