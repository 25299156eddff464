package app

import (
	"context"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/scenario"
)

// Scenario writes a fight as a file that replays to its present state.
func (a *App) Scenario(ctx context.Context, id int64) (title string, file []byte, err error) {
	err = a.read(ctx, func(w *work) error {
		f, err := w.openEncounter(id)
		if err != nil {
			return err
		}
		story, err := w.Story(f.HeadID, -1)
		var commands []rules.Command
		for _, action := range slices.Backward(story) {
			commands = append(commands, action.Command)
		}
		title, file = f.Title, scenario.Write(f.Title, nil, commands, f.State)
		return err
	})
	return title, file, err
}
