package app

import (
	"context"
	"errors"
	"slices"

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

// waiting finds the open question by running the waiting action again. It returns nil when nothing waits.
func (f *Fight) waiting(dice *tableDice) *Waiting {
	if f.Pending == nil {
		return nil
	}
	result, err := referee.Rerun(f.State, f.Pending.Command, noDice{})
	waiting := &Waiting{Result: result, ID: f.Pending.Question}
	if open, ok := errors.AsType[*rules.Waiting](err); ok {
		waiting.Question, waiting.OnPhone = &open.Question, dice.onPhone(&open.Question)
	}
	return waiting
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

// Answer is the GM's reply to the open question. The question's id stands in for a revision.
func (a *App) Answer(ctx context.Context, once Once, fightID int64, reply Reply) error {
	return a.doOnce(ctx, once, func(w *work) error {
		f, err := w.open(fightID)
		if err != nil {
			return err
		}
		return w.answer(f, reply, byGM)
	})
}

func (w *work) answer(f *Fight, reply Reply, by author) error {
	dice, err := w.tableDice(f)
	if err != nil {
		return err
	}
	waiting, before := f.waiting(dice), f.State
	if waiting == nil || waiting.ID != reply.Question {
		return fail(Stale, "That roll has already been answered or cancelled.")
	}
	command := waiting.Command
	switch {
	case reply.Cancel:
		f.Pending = nil
	case reply.Back > 0 && reply.Back <= len(command.Answers):
		command.Answers = command.Answers[:reply.Back-1]
		err = w.play(f, command, noDice{})
	default:
		if waiting.Question != nil {
			answer, err := w.app.ReadAnswer(waiting.Question, reply.Typed)
			if err != nil {
				return err
			}
			if by == byPlayer && answer.From == rules.Typed {
				answer.From = rules.FromPlayer
			}
			command.Answers = append(command.Answers, answer)
		}
		if reply.Rest {
			dice.rollAll()
		}
		err = w.play(f, command, dice)
	}
	if err != nil {
		return err
	}
	return w.settle(f, before, by)
}

// ReadAnswer reads what was typed for a question, or rolls it if nothing was.
func (a *App) ReadAnswer(q *rules.Question, typed string) (rules.Answer, error) {
	field := rules.Field{Name: "answer", Kind: rules.KindNumber, Min: -1 << 30, Max: 1 << 30}
	if q.Options != nil {
		field.Kind, field.Options = rules.KindChoice, q.Options
		if i := slices.IndexFunc(q.Options, func(o rules.Option) bool { return string(o.Value) == typed }); i >= 0 {
			typed = q.Options[i].Value.Text()
		}
	}
	v, problems := field.Read(rules.Text(typed))
	if problems != nil {
		return rules.Answer{}, problems
	}
	answer := rules.Answer{Name: q.Name, Owner: q.OwnerID(), Value: v}
	if !v.Given() {
		var ok bool
		if answer.Value, answer.From, ok = a.Dice.Answer(q); !ok {
			return answer, rules.Invalid("answer", "pick one of the choices")
		}
	}
	if err := q.Check(answer.Value); err != nil {
		return answer, rules.Invalid("answer", err.Error())
	}
	return answer, nil
}
