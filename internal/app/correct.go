package app

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A correction reaches at most this many actions back, which keeps its preview quick.
const maxCorrected = 2000

// Correction is a change to an action in a fight's past. Overruling a result is one too.
type Correction struct {
	ActionID int64
	Command  *rules.Command // what it becomes; nil removes it
	// Answers holds, by action id, the rolls that the changed past asks for and the old one did not.
	Answers map[int64][]rules.Answer
	// Dropped is how many later actions the GM has been told are now impossible.
	Dropped int
}

// Outlook is what a correction would come to.
type Outlook struct {
	*Fight
	Original Action
	Before   *rules.Fight   // the state that the corrected action is played on
	Result   referee.Result // of the corrected action
	Refusal  error          // why the corrected action itself cannot be done
	Later    int            // how many actions follow it

	Question    *rules.Question // the next roll that is now needed
	QuestionFor Action

	Impossible []Impossible
	Changes    []string // to the present state, in words
	Obstacle   string   // why the party cannot take the outcome

	replayed []referee.Result
	after    *rules.Fight // the corrected present, once every roll is in
}

// Impossible is a later action that the corrected past does not allow.
type Impossible struct{ Label, Reason string }

// Ready reports whether the correction can be applied.
func (o *Outlook) Ready() bool { return o.Refusal == nil && o.Question == nil && o.Obstacle == "" }

// Past finds one of a fight's actions, and the fight's rule system.
func (a *App) Past(ctx context.Context, fightID, actionID int64) (action Action, system *rules.System, err error) {
	err = a.read(ctx, func(w *work) error {
		f, err := w.open(fightID)
		if err != nil {
			return err
		}
		system = f.Campaign.Rules
		if action, err = w.Action(actionID); err == nil && action.FightID != fightID {
			return fail(NotFound, "That action is not part of this fight.")
		}
		return err
	})
	return action, system, err
}

// Foresee works a correction out, and stores nothing.
func (a *App) Foresee(ctx context.Context, fightID int64, c Correction) (o *Outlook, err error) {
	err = a.read(ctx, func(w *work) error {
		f, err := w.open(fightID)
		if err == nil {
			o, err = w.foresee(f, c)
		}
		return err
	})
	if err == nil && o.after != nil {
		o.Obstacle = a.partyObstacle(ctx, o.Fight, o.after)
	}
	return o, err
}

// storySince lists an action and all that follow it, the oldest first.
func (w *work) storySince(f *Fight, actionID int64) ([]Action, error) {
	for limit := 16; ; limit = min(limit*8, maxCorrected) {
		story, err := w.log(f.HeadID, limit)
		i := slices.IndexFunc(story, func(a Action) bool { return a.ID == actionID })
		switch {
		case err != nil:
			return nil, err
		case i >= 0:
			story = story[:i+1]
			slices.Reverse(story)
			return story, nil
		case len(story) < limit || story[len(story)-1].ID < actionID:
			return nil, fail(Conflict, "That action is no longer in the log: it has been undone or corrected.")
		case limit == maxCorrected:
			return nil, fail(Conflict, "Only the last %d actions can be corrected.", maxCorrected)
		}
	}
}

func (w *work) foresee(f *Fight, c Correction) (*Outlook, error) {
	story, err := w.storySince(f, c.ActionID)
	if err != nil {
		return nil, err
	}
	for _, action := range story {
		if err := fixedInCamp(action); err != nil {
			return nil, err
		}
	}
	parent, err := w.Action(story[0].ParentID)
	if err != nil {
		return nil, err
	}
	o := &Outlook{Fight: f, Original: story[0], Later: len(story) - 1}
	if o.Before, err = w.stateAfter(f.Campaign.Rules, parent); err != nil {
		return nil, err
	}
	state := o.Before
	for i, action := range story {
		command := action.Command
		if i == 0 && c.Command == nil {
			continue
		} else if i == 0 {
			command = *c.Command
		}
		command.Answers = slices.Concat(command.Answers, c.Answers[action.ID])
		result, err := referee.Rerun(state, command, noDice{})
		if i == 0 {
			o.Result, action.Label = result, result.Label
		}
		switch waiting, waits := errors.AsType[*rules.Waiting](err); {
		case waits:
			o.Question, o.QuestionFor = &waiting.Question, action
			return o, nil
		case err != nil && i == 0:
			o.Refusal = err
			return o, nil //nolint:nilerr // the refusal is part of the outlook
		case err != nil:
			o.Impossible = append(o.Impossible, Impossible{action.Label, err.Error()})
		default:
			state, o.replayed = result.Fight, append(o.replayed, result)
		}
	}
	o.Changes, o.after = describeChanges(f.State, state), state
	return o, nil
}

// Correct rewrites the past. The later actions are played again with the same dice, as a new branch
// of the story, and one Undo brings the old branch back.
func (a *App) Correct(ctx context.Context, ref Ref, c Correction) error {
	return a.change(ctx, ref, func(w *work, f *Fight) error {
		o, err := w.foresee(f, c)
		switch {
		case err != nil:
			return err
		case o.Refusal != nil:
			return o.Refusal
		case o.Question != nil:
			return fail(Conflict, "This needs another roll first.")
		case len(o.Impossible) != c.Dropped:
			return fail(Conflict, "Check the list of later actions that would be dropped, and then apply it.")
		}
		oldHead := f.HeadID
		if err := w.moveHead(f, o.Original.ParentID); err != nil {
			return err
		}
		f.State = o.Before // the same terrain as the replayed states, so that it is not stored again
		for _, result := range o.replayed {
			if err := w.record(f, result); err != nil {
				return err
			}
		}
		notes := o.notes(c.Command == nil)
		for i, text := range notes {
			undoID := f.HeadID
			if i == len(notes)-1 {
				undoID = oldHead
			}
			if err := w.recordNote(f, "Correction of "+o.Original.Label, text, undoID); err != nil {
				return err
			}
		}
		return nil
	})
}

// notes are the log's record of a correction.
func (o *Outlook) notes(removed bool) []string {
	var notes []string
	for _, lost := range o.Impossible {
		notes = append(notes, fmt.Sprintf("Dropped as now impossible: “%s”. %s", lost.Label, lost.Reason))
	}
	switch old := o.Original.Label; {
	case removed:
		return append(notes, fmt.Sprintf("The GM removed “%s”.", old))
	case old != o.Result.Label:
		return append(notes, fmt.Sprintf("The GM corrected “%s” to “%s”.", old, o.Result.Label))
	default:
		return append(notes, fmt.Sprintf("The GM changed the outcome of “%s”.", old))
	}
}
