package fight

import (
	"context"
	"errors"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Waiting is an action that lacks an answer.
type Waiting struct {
	referee.Result // as far as it has got
	ID             string
	// Question is nil if a change of options has left nothing to ask.
	Question *rules.Question
	OnPhone  bool // its owner's player has been asked too
}

// FindWaiting finds the open question by running the waiting action again. It returns nil when nothing waits.
func FindWaiting(tx *app.Tx, f *app.StoredFight) (waiting *Waiting, err error) {
	if f.Pending == nil {
		return waiting, nil
	}
	return waitingOf(tx, f, tx.ReplayPending(f))
}

// WaitingOn runs a command that lacks an answer again, to find its question.
func WaitingOn(tx *app.Tx, f *app.StoredFight, command rules.Command, question string) (*Waiting, error) {
	return waitingOf(tx, f, app.Replay(f, command, question))
}

func waitingOf(tx *app.Tx, f *app.StoredFight, played *app.Unfinished) (*Waiting, error) {
	dice, err := tx.TableDice(f)
	if err != nil {
		return nil, err
	}
	waiting := &Waiting{Result: played.Result, ID: played.QuestionID}
	if open, ok := errors.AsType[*rules.Waiting](played.Stopped); ok {
		waiting.Question, waiting.OnPhone = &open.Question, dice.OnPhone(&open.Question)
	}
	return waiting, nil
}

// Reply is what someone does about an open question. With nothing set, the server rolls it.
type Reply struct {
	Question string // its id
	Typed    string
	// These are the GM's alone.
	Rest   bool // the server rolls whatever else is needed
	Cancel bool
	Back   int // ask again from this earlier answer, counting from 1
}

var errAnswered = app.Fail(app.Stale, "That roll has already been answered or cancelled.")

func (r Reply) isForPending(f *app.StoredFight) bool {
	return f.Pending != nil && f.Pending.Question == r.Question
}

// Plan is how the reply plays the fight's waiting action on.
func (r Reply) Plan(by app.Author) app.Plan {
	return func(tx *app.Tx, f *app.StoredFight) (none rules.Command, _ rules.Source, _ error) {
		if !r.isForPending(f) || r.Cancel {
			return none, nil, errAnswered
		}
		waiting, err := FindWaiting(tx, f)
		if err != nil {
			return none, nil, err
		}
		if command := waiting.Command; r.Back > 0 && r.Back <= len(command.Answers) {
			command.Answers = slices.Clip(command.Answers[:r.Back-1])
			return command, app.NoDice{}, nil
		}
		dice, err := tx.TableDice(f)
		if err != nil {
			return none, nil, err
		}
		if r.Rest {
			dice.RollAll()
		}
		command, err := answered(tx.App, waiting, r.Typed, by)
		return command, dice, err
	}
}

// Answer is the GM's reply to the open question. The question's id stands in for a revision.
func Answer(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID int64, reply Reply) error {
	rehearsal := a.Rehearse(ctx, fightID, reply.Plan(app.ByGM))
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenFight(fightID)
		if err != nil {
			return err
		}
		return ApplyReply(tx, f, reply, app.ByGM, rehearsal)
	})
}

// ApplyReply carries out the GM's or a player's reply, and plays the waiting action or the declaration on.
// The rehearsal is that of the reply's plan.
func ApplyReply(tx *app.Tx, f *app.StoredFight, reply Reply, by app.Author, rehearsal app.Rehearsal) error {
	if !reply.isForPending(f) {
		return answerDeclared(tx, f, reply, by)
	}
	return tx.Change(f, by, func() error {
		if reply.Cancel {
			f.Pending = nil
			return nil
		}
		return tx.Perform(f, reply.Plan(by), rehearsal)
	})
}

// answered returns a waiting command with the answer to its question.
func answered(a *app.App, waiting *Waiting, typed string, by app.Author) (rules.Command, error) {
	command := waiting.Command
	if waiting.Question == nil {
		return command, nil
	}
	answer, err := ReadAnswer(a, waiting.Question, typed)
	if by == app.ByPlayer && answer.From == rules.Typed {
		answer.From = rules.FromPlayer
	}
	command.Answers = append(slices.Clip(command.Answers), answer)
	return command, err
}

// ReadAnswer reads what was typed for a question, or rolls it if nothing was.
func ReadAnswer(a *app.App, q *rules.Question, typed string) (rules.Answer, error) {
	answer := rules.Answer{Name: q.Name, Owner: q.OwnerID()}
	var err error
	answer.Value, err = q.Read(typed)
	if err != nil {
		return answer, rules.Invalid("answer", err.Error())
	}
	if answer.Value != "" {
		return answer, nil
	}
	var rolled bool
	answer.Value, answer.From, rolled = a.Dice.Answer(q)
	if !rolled || q.Check(answer.Value) != nil {
		return answer, rules.Invalid("answer", "pick one of the choices")
	}
	return answer, nil
}
