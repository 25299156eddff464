package app

import (
	"context"
	"fmt"
	"slices"

	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

// CreateDemo makes a campaign with the system's demo fight on the table, and returns that fight's id.
func (a *App) CreateDemo(ctx context.Context, once Once, systemID string) (int64, error) {
	system := a.Systems.Find(systemID)
	if system == nil {
		return 0, fail(NotFound, "There is no rule system called “%.40s”.", systemID)
	}
	demo, err := scenario.Read(system.Demo, a.Systems)
	if err != nil {
		return 0, fmt.Errorf("the demo of %s: %w", systemID, err)
	}
	return a.once(ctx, once, func(w *work) (int64, error) {
		c, err := w.createCampaign("Demo: "+system.Name, systemID, demo.Options)
		if err != nil {
			return 0, err
		}
		f, err := w.createFight(c, demo.Title, false)
		if err != nil {
			return 0, err
		}
		empty := f.State
		for _, step := range slices.Concat(demo.Setup, demo.Steps) {
			result, err := referee.Run(f.State, step.Command, a.Dice)
			if err == nil {
				err = w.record(f, result)
			}
			if err != nil {
				return 0, err
			}
		}
		return f.ID, w.settle(f, empty, byGM)
	})
}
