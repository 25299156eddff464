package app

import (
	"context"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// CopyEncounter prepares a new fight as this one was prepared, with its latecomers unhurt and without
// the party. It returns the copy's id.
func (a *App) CopyEncounter(ctx context.Context, once Once, id int64) (int64, error) {
	return a.once(ctx, once, func(w *work) (int64, error) {
		original, err := w.openEncounter(id)
		if err != nil {
			return 0, err
		}
		f, err := w.createFight(original.Campaign, fmt.Sprintf("%.*s (copy)", NameField.Max-len(" (copy)"), original.Title), false)
		if err != nil {
			return 0, err
		}
		empty := f.State
		commands, err := w.preparation(original)
		if err != nil {
			return 0, err
		}
		for _, command := range commands {
			if err := w.repeat(f, command); err != nil {
				return 0, err
			}
		}
		return f.ID, w.settle(f, empty, byGM)
	})
}

// preparation lists the commands that would set a fight up again.
func (w *work) preparation(f *Fight) (commands []rules.Command, err error) {
	story, err := w.log(f.HeadID, -1)
	if err != nil {
		return nil, err
	}
	prepared := rules.NewFight(f.Campaign.Rules)
	var last Action
	for _, action := range slices.Backward(story) {
		if action.Round > 0 {
			break
		}
		if last = action; !slices.Contains([]string{"options", "join", "tie", "untie", "bonus", "remove_bonus"}, action.Command.Do) {
			commands = append(commands, action.Command)
		}
	}
	if last.ID != 0 {
		if prepared, err = w.stateAfter(f.Campaign.Rules, last); err != nil {
			return nil, err
		}
	}
	for _, m := range f.State.Members {
		switch who := m.Who(); {
		case who.InParty():
			// This drops one that was typed in and then kept. One that joined is not in the copy at all.
			commands = append(commands, rules.Command{Do: "standing", Args: rules.Values{"target": rules.Int(int(who.ID)), "as": rules.Text(string(rules.Removed))}})
		case prepared.Member(who.ID) == nil && who.Standing != rules.Removed:
			sheet := referee.FreshSheet(f.Campaign.Rules, m).With(rules.Values{"id": rules.Int(int(who.ID)), "exact": rules.Bool(true)})
			commands = append(commands, rules.Command{Do: "add", Args: sheet})
		}
	}
	return commands, nil
}

// repeat plays as much of another fight's command as makes sense in this one.
func (w *work) repeat(f *Fight, command rules.Command) error {
	if targets := command.Args["target"]; targets.IsList() {
		here := slices.DeleteFunc(targets.List(), func(id rules.Value) bool { return f.State.Member(rules.ID(id.Int())) == nil })
		command.Args = command.Args.With(rules.Values{"target": rules.Encode(here)})
	}
	if result, refused := referee.Rerun(f.State, command, w.app.Dice); refused == nil {
		return w.record(f, result)
	}
	return nil
}
