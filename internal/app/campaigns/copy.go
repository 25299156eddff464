package campaigns

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// CopyEncounter prepares a new fight as this one was prepared, with its latecomers unhurt and without
// the party. It returns the copy's id.
func CopyEncounter(ctx context.Context, a *app.App, key app.IdempotencyKey, id int64) (int64, error) {
	return a.CreateOnce(ctx, key, func(tx *app.Tx) (int64, error) {
		original, err := tx.OpenEncounter(id)
		if err != nil {
			return 0, err
		}
		title, err := copyTitle(tx, original.Encounter)
		if err != nil {
			return 0, err
		}
		f, err := tx.CreateFight(original.Campaign, title, false)
		if err != nil {
			return 0, err
		}
		empty := f.State
		commands, err := preparation(tx, original)
		if err != nil {
			return 0, err
		}
		for _, command := range commands {
			if err := repeat(tx, f, command); err != nil {
				return 0, err
			}
		}
		if err := tx.Settle(f, empty, app.ByGM); err != nil {
			return 0, err
		}
		if err := tx.DB.CopyHoard(original.ID, f.ID); err != nil {
			return 0, err
		}
		room, err := tx.DB.Room(original.ID)
		if err != nil {
			return 0, err
		}
		return f.ID, tx.DB.SaveRoom(f.ID, db.Room{PlaceID: room.PlaceID, Body: room.Body})
	})
}

var copySuffix = regexp.MustCompile(` \(copy(?: \d+)?\)$`)

// copyTitle is the first of "Cave (copy)", "Cave (copy 2)" and so on that no encounter of the campaign has.
func copyTitle(tx *app.Tx, original app.Encounter) (string, error) {
	encounters, err := tx.Encounters(original.CampaignID)
	base := copySuffix.ReplaceAllString(original.Title, "")
	for n, suffix := 2, " (copy)"; ; n++ {
		title := fmt.Sprintf("%.*s%s", app.NameField.Max-len(suffix), base, suffix)
		hasTitle := func(e app.Encounter) bool { return rules.Fold(e.Title) == rules.Fold(title) }
		if !slices.ContainsFunc(encounters, hasTitle) {
			return title, err
		}
		suffix = fmt.Sprintf(" (copy %d)", n)
	}
}

// preparation lists the commands that would set a fight up again.
func preparation(tx *app.Tx, f *app.StoredFight) (commands []rules.Command, err error) {
	story, err := tx.Log(f.HeadID, app.WholeLog)
	if err != nil {
		return nil, err
	}
	prepared := rules.NewFight(f.Campaign.Rules)
	var last db.Action
	for _, action := range slices.Backward(story) {
		if action.Round > 0 {
			break
		}
		last = action
		if step := f.Campaign.Rules.Action(action.Command.Do); step != nil && !step.NotCopied {
			commands = append(commands, action.Command)
		}
	}
	if last.ID != 0 {
		prepared, err = tx.StateAfter(f.Campaign, last)
		if err != nil {
			return nil, err
		}
	}
	for _, m := range f.State.Members {
		switch who := m.Who(); {
		case who.InParty():
			// This drops one that was typed in and then kept. One that joined is not in the copy at all.
			commands = append(commands, referee.StandingCommand(rules.Removed, who.ID))
		case prepared.Member(who.ID) == nil && who.Standing != rules.Removed:
			sheet := referee.FreshSheet(f.Campaign.Rules, m)
			commands = append(commands, referee.AddCommand(sheet, referee.Adding{ID: who.ID, Exact: true}))
		}
	}
	return commands, nil
}

// repeat plays as much of another fight's command as makes sense in this one.
func repeat(tx *app.Tx, f *app.StoredFight, command rules.Command) error {
	if targets := command.Args["target"]; targets.IsList() {
		here := slices.DeleteFunc(
			targets.List(),
			func(id rules.Value) bool { return f.State.Member(rules.ID(id.Int())) == nil },
		)
		command.Args = command.Args.With(rules.Values{"target": rules.Encode(here)})
	}
	if result, refused := referee.Rerun(f.State, command, tx.App.Dice); refused == nil {
		return tx.Record(f, result)
	}
	return nil
}
