package fight

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/scenario"
)

// ScenarioFile is a fight written as a file that replays to its present state.
type ScenarioFile struct {
	Title string
	JSON  []byte
}

// Scenario writes a fight's ScenarioFile.
func Scenario(ctx context.Context, a *app.App, id int64) (ScenarioFile, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (ScenarioFile, error) {
		f, err := tx.OpenEncounter(id)
		if err != nil {
			return ScenarioFile{}, err
		}
		story, err := tx.DB.Story(f.HeadID, app.WholeLog)
		var commands []rules.Command
		for _, action := range slices.Backward(story) {
			commands = append(commands, action.Command)
		}
		return ScenarioFile{f.Title, scenario.Write(f.Title, nil, commands, f.State)}, err
	})
}
