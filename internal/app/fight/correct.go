package fight

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/playerview"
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
	// ToApply has the preview also pack the new story, so that Correct need not play it again.
	ToApply bool
	// Previewed is that preview. Correct makes its own if this is nil or out of date.
	Previewed *CorrectionPreview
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

	corrected rules.Command
	later     []db.Action
	latest    *rules.Fight // the state that the replay has reached; no earlier one is kept
	branch    *db.Branch   // nil unless it is to be applied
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

// PreviewCorrection works a correction out. It stores nothing, and holds no connection while it replays.
func PreviewCorrection(ctx context.Context, a *app.App, fightID int64, c Correction) (*CorrectionPreview, error) {
	p, err := app.ReadFight(ctx, a, fightID, func(tx *app.Tx, f *app.StoredFight) (*CorrectionPreview, error) {
		return begin(tx, f, c)
	})
	if err != nil {
		return nil, err
	}
	later := p.later
	p.later = nil
	if c.Command != nil {
		p.Result, p.Refusal = p.replay(p.corrected, c.Answers[c.ActionID])
		p.QuestionFor = LogEntry{ID: p.Original.ID, Label: p.Result.Label}
		err = p.keep(p.Result)
	}
	for i := 0; i < len(later) && p.Ready() && err == nil; i++ {
		err = cmp.Or(p.replayLater(later[i], c.Answers[later[i].ID]), ctx.Err())
	}
	if err != nil || !p.Ready() {
		return p, err
	}
	if err := p.noteDropped(); err != nil {
		return nil, err
	}
	p.Changes = describeChanges(p.State, p.latest)
	p.Obstacle, err = app.Read(ctx, a, func(tx *app.Tx) (string, error) { return tx.PartyObstacle(*p.Fight, p.latest) })
	return p, err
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

// begin reads all that a correction needs.
func begin(tx *app.Tx, f *app.StoredFight, c Correction) (*CorrectionPreview, error) {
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
	if slices.ContainsFunc(later, func(a db.Action) bool { return referee.TakesBack(a.Command, original.Command) }) {
		return nil, app.Fail(app.Conflict, "That deal has been taken back. To change it, first remove the step that took it back.")
	}
	parent, err := tx.DB.Action(original.ParentID)
	if err != nil {
		return nil, err
	}
	p := &CorrectionPreview{Fight: &f.Fight, Original: entryOf(original), Later: len(later), later: later}
	p.Before, err = tx.StateAfter(f.Campaign, parent)
	if err != nil {
		return nil, err
	}
	p.latest = p.Before
	if c.ToApply {
		p.branch = db.NewBranch(parent, p.Before)
	}
	if c.Command == nil {
		return p, nil
	}
	command := referee.WithKeptIDs(p.Before, original.Command, *c.Command, f.LastUsedID())
	command.EnteredBy, command.Amended = original.Command.EnteredBy, original.Command.EnteredBy != ""
	command.Answers = shownAsBefore(command.Answers, original.Command.Answers)
	p.corrected = command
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

// replay plays one more command of the new story. It sets Question if that lacks a roll, and returns any refusal.
func (p *CorrectionPreview) replay(
	command rules.Command, newRolls []rules.Answer,
) (result referee.Result, refusal error) {
	command.Answers = slices.Concat(command.Answers, newRolls)
	result, err := referee.Rerun(p.latest, command, app.NoDice{})
	if waiting, waits := errors.AsType[*rules.Waiting](err); waits {
		p.Question = &waiting.Question
		return result, nil
	}
	if err == nil {
		result.Command = playerview.NoteRollsAgain(result)
	}
	return result, err
}

// keep moves the replay on, if the command was played to its end.
func (p *CorrectionPreview) keep(result referee.Result) error {
	if result.Fight == nil {
		return nil
	}
	p.latest = result.Fight
	if p.branch == nil {
		return nil
	}
	return p.branch.Add(db.Action{Label: result.Label, Command: result.Command, Lines: result.Lines}, result.Fight)
}

func (p *CorrectionPreview) replayLater(action db.Action, newRolls []rules.Answer) error {
	result, refusal := p.replay(action.Command, newRolls)
	if refusal != nil {
		p.Impossible = append(p.Impossible, Impossible{action.Label, refusal.Error()})
	}
	p.QuestionFor = entryOf(action)
	return p.keep(result)
}

var errOvertaken = app.Fail(
	app.Stale, "The players acted while this was being worked out, so nothing was changed. Apply it again.",
)

// Correct rewrites the past. The later actions are played again with the same dice, as a new branch
// of the story, and one Undo brings the old branch back. Only storing that branch holds other changes up.
func Correct(ctx context.Context, a *app.App, form app.FightForm, c Correction) (err error) {
	const tries = 3
	c.ToApply = true
	p, unpreviewed := c.Previewed, error(nil)
	for range tries {
		if p == nil || p.branch == nil {
			p, unpreviewed = PreviewCorrection(ctx, a, form.FightID, c)
		}
		// Even an action that has left the log gets this far, since this may be a repeat of the form that took it out.
		err = a.ChangeFight(ctx, form, func(tx *app.Tx, f *app.StoredFight) error {
			if unpreviewed != nil {
				return unpreviewed
			}
			return p.apply(tx, f, c)
		})
		if !errors.Is(err, errOvertaken) {
			break
		}
		p = nil
	}
	return err
}

func (p *CorrectionPreview) apply(tx *app.Tx, f *app.StoredFight, c Correction) error {
	switch {
	case f.HeadID != p.HeadID:
		return errOvertaken
	case p.Refusal != nil:
		return p.Refusal
	case p.Question != nil:
		return app.Fail(app.Conflict, "This needs another roll first.")
	case len(p.Impossible) != c.Dropped:
		return app.Fail(app.Conflict, "Check the list of later actions that would be dropped, and then apply it.")
	}
	lastID, err := tx.DB.AddBranch(p.branch)
	if err != nil {
		return err
	}
	if err := tx.MoveHead(f, lastID); err != nil {
		return err
	}
	return tx.RecordNote(f, p.label(), p.closingNote(c.Command == nil), p.HeadID)
}

func (p *CorrectionPreview) label() string { return "Correction of " + p.Original.Label }

// noteDropped ends the new story with a line for each action that it has lost.
func (p *CorrectionPreview) noteDropped() error {
	for i := 0; i < len(p.Impossible) && p.branch != nil; i++ {
		text := fmt.Sprintf("Dropped as now impossible: “%s”. %s", p.Impossible[i].Label, p.Impossible[i].Reason)
		result, err := referee.Run(p.latest, referee.NoteCommand(text), nil)
		result.Label = p.label()
		if err := cmp.Or(err, p.keep(result)); err != nil {
			return err
		}
	}
	return nil
}

func (p *CorrectionPreview) closingNote(removed bool) string {
	switch old := p.Original.Label; {
	case removed:
		return fmt.Sprintf("The GM removed “%s”.", old)
	case old != p.Result.Label:
		return fmt.Sprintf("The GM corrected “%s” to “%s”.", old, p.Result.Label)
	default:
		return fmt.Sprintf("The GM changed the outcome of “%s”.", old)
	}
}
