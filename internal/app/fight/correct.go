package fight

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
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

// CorrectionPreview is what a correction would come to.
type CorrectionPreview struct {
	*app.Fight
	Original LogEntry
	Before   *rules.Fight   // the state that the corrected action is played on
	Result   referee.Result // of the corrected action
	Refusal  error          // why the corrected action itself cannot be done
	Later    int            // how many actions follow it

	Question    *rules.Question // the next roll that is now needed
	QuestionFor LogEntry        // the action that needs it

	Impossible []Impossible
	Changes    []string // to the present state, in words
	Obstacle   string   // why the party cannot take the outcome

	parentID int64 // the action before the corrected one
	replayed []referee.Result
	after    *rules.Fight // the corrected present, once every roll is in
}

// Impossible is a later action that the corrected past does not allow.
type Impossible struct{ Label, Reason string }

// Ready reports whether the correction can be applied.
func (p *CorrectionPreview) Ready() bool {
	return p.Refusal == nil && p.Question == nil && p.Obstacle == ""
}

// FindAction finds one of a fight's actions, and the fight's rule system.
func FindAction(ctx context.Context, a *app.App, fightID, actionID int64) (LogEntry, *rules.System, error) {
	var system *rules.System
	action, err := app.ReadFight(ctx, a, fightID, func(tx *app.Tx, f *app.StoredFight) (db.Action, error) {
		system = f.Campaign.Rules
		action, err := tx.DB.Action(actionID)
		if err == nil && action.FightID != fightID {
			err = app.Fail(app.NotFound, "That action is not part of this fight.")
		}
		return action, err
	})
	return entryOf(action), system, err
}

// PreviewCorrection works a correction out. It stores nothing, and never takes the write connection.
func PreviewCorrection(ctx context.Context, a *app.App, fightID int64, c Correction) (*CorrectionPreview, error) {
	return app.ReadFight(ctx, a, fightID, func(tx *app.Tx, f *app.StoredFight) (*CorrectionPreview, error) {
		p, err := preview(tx, f, c)
		if err == nil && p.after != nil {
			p.Obstacle, err = tx.PartyObstacle(f.Fight, p.after)
		}
		return p, err
	})
}

// storySince lists an action and all that follow it, the oldest first.
func storySince(tx *app.Tx, f *app.StoredFight, actionID int64) ([]db.Action, error) {
	for limit := 16; ; limit = min(limit*8, maxCorrected) {
		story, err := tx.Log(f.HeadID, limit)
		i := slices.IndexFunc(story, func(a db.Action) bool { return a.ID == actionID })
		switch {
		case err != nil:
			return nil, err
		case i >= 0:
			story = story[:i+1]
			slices.Reverse(story)
			return story, nil
		case len(story) < limit || story[len(story)-1].ID < actionID:
			return nil, app.Fail(app.Conflict, "That action is no longer in the log: it has been undone or corrected.")
		case limit == maxCorrected:
			return nil, app.Fail(app.Conflict, "Only the last %d actions can be corrected.", maxCorrected)
		}
	}
}

func preview(tx *app.Tx, f *app.StoredFight, c Correction) (*CorrectionPreview, error) {
	story, err := storySince(tx, f, c.ActionID)
	if err != nil {
		return nil, err
	}
	for _, action := range story {
		if err := fixedInCamp(action); err != nil {
			return nil, err
		}
	}
	original, later := story[0], story[1:]
	parent, err := tx.DB.Action(original.ParentID)
	if err != nil {
		return nil, err
	}
	p := &CorrectionPreview{Fight: &f.Fight, Original: entryOf(original), Later: len(later), parentID: parent.ID}
	p.Before, err = tx.StateAfter(f.Campaign, parent)
	if err != nil {
		return nil, err
	}
	if c.Command != nil {
		command := referee.WithKeptIDs(p.Before, original.Command, *c.Command, f.LastUsedID())
		command.EnteredBy, command.Amended = original.Command.EnteredBy, original.Command.EnteredBy != ""
		command.Answers = shownAsBefore(command.Answers, original.Command.Answers)
		p.replayCorrected(command, c.Answers[original.ID])
	}
	for i := 0; i < len(later) && p.Ready(); i++ {
		p.replayLater(later[i], c.Answers[later[i].ID])
	}
	if p.Ready() {
		p.after = p.latest()
		p.Changes = describeChanges(f.State, p.after)
	}
	return p, nil
}

// shownAsBefore lets a phone go on showing its rolls once they have been corrected.
func shownAsBefore(answers, before []rules.Answer) []rules.Answer {
	answers = slices.Clone(answers)
	for i, answer := range answers {
		same := func(old rules.Answer) bool { return old.Name == answer.Name && old.Owner == answer.Owner }
		if at := slices.IndexFunc(before, same); at >= 0 {
			answers[i].Shown = before[at].Shown
		}
	}
	return answers
}

// latest is the state that the replay has reached.
func (p *CorrectionPreview) latest() *rules.Fight {
	if len(p.replayed) == 0 {
		return p.Before
	}
	return p.replayed[len(p.replayed)-1].Fight
}

// replay plays one more command of the new story. It sets Question if that lacks a roll, and returns any refusal.
func (p *CorrectionPreview) replay(
	command rules.Command, newRolls []rules.Answer,
) (result referee.Result, refusal error) {
	command.Answers = slices.Concat(command.Answers, newRolls)
	result, err := referee.Rerun(p.latest(), command, app.NoDice{})
	if waiting, waits := errors.AsType[*rules.Waiting](err); waits {
		p.Question = &waiting.Question
		return result, nil
	}
	if err == nil {
		p.replayed = append(p.replayed, result)
	}
	return result, err
}

func (p *CorrectionPreview) replayCorrected(command rules.Command, newRolls []rules.Answer) {
	p.Result, p.Refusal = p.replay(command, newRolls)
	p.QuestionFor = LogEntry{ID: p.Original.ID, Label: p.Result.Label}
}

func (p *CorrectionPreview) replayLater(action db.Action, newRolls []rules.Answer) {
	if _, refusal := p.replay(action.Command, newRolls); refusal != nil {
		p.Impossible = append(p.Impossible, Impossible{action.Label, refusal.Error()})
	}
	p.QuestionFor = entryOf(action)
}

// Correct rewrites the past. The later actions are played again with the same dice, as a new branch
// of the story, and one Undo brings the old branch back.
func Correct(ctx context.Context, a *app.App, form app.FightForm, c Correction) error {
	return a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
		p, err := preview(tx, f, c)
		switch {
		case err != nil:
			return err
		case p.Refusal != nil:
			return p.Refusal
		case p.Question != nil:
			return app.Fail(app.Conflict, "This needs another roll first.")
		case len(p.Impossible) != c.Dropped:
			return app.Fail(app.Conflict, "Check the list of later actions that would be dropped, and then apply it.")
		}
		oldHead := f.HeadID
		if err := tx.MoveHead(f, p.parentID); err != nil {
			return err
		}
		f.State = p.Before // the same terrain as the replayed states, so that it is not stored again
		for _, result := range p.replayed {
			if err := tx.Record(f, result); err != nil {
				return err
			}
		}
		notes := p.notes(c.Command == nil)
		for i, text := range notes {
			undoID := f.HeadID
			if i == len(notes)-1 {
				undoID = oldHead
			}
			if err := tx.RecordNote(f, "Correction of "+p.Original.Label, text, undoID); err != nil {
				return err
			}
		}
		return nil
	})
}

// notes are the log's record of a correction.
func (p *CorrectionPreview) notes(removed bool) []string {
	var notes []string
	for _, lost := range p.Impossible {
		notes = append(notes, fmt.Sprintf("Dropped as now impossible: “%s”. %s", lost.Label, lost.Reason))
	}
	switch old := p.Original.Label; {
	case removed:
		return append(notes, fmt.Sprintf("The GM removed “%s”.", old))
	case old != p.Result.Label:
		return append(notes, fmt.Sprintf("The GM corrected “%s” to “%s”.", old, p.Result.Label))
	default:
		return append(notes, fmt.Sprintf("The GM changed the outcome of “%s”.", old))
	}
}
