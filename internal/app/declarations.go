package app

import (
	"crypto/rand"
	"errors"
	"slices"

	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// A declaration gathers its answers in its own row, and never becomes the fight's waiting action.
// So the GM can go on playing while a player is in the middle of a roll.

// Declarations lists what has been declared in a fight, the oldest first.
func (tx *Tx) Declarations(f *StoredFight) ([]rules.Declaration, error) {
	if !f.Campaign.PlayersDeclare() {
		return nil, nil
	}
	return tx.DB.DeclarationsIn(f.ID)
}

// RunDeclarations plays those of a fight's declarations whose time has come, in order, until one needs an answer.
// It returns to their players those that have become impossible. It follows every change to a fight or to them.
func (tx *Tx) RunDeclarations(f *StoredFight) error {
	stored, err := tx.Declarations(f)
	if err != nil || !slices.ContainsFunc(stored, func(d rules.Declaration) bool { return d.Open() }) {
		return err
	}
	q := queue{tx: tx, f: f}
	q.dice, err = tx.TableDice(f)
	if err != nil {
		return err
	}
	for _, d := range stored {
		q.all = append(q.all, &d)
	}
	for goOn := true; goOn; {
		q.returnImpossible()
		goOn, err = q.playNext()
		if err != nil {
			return err
		}
	}
	for i, d := range q.all {
		if rules.Encode(d) == rules.Encode(stored[i]) {
			continue
		}
		if err := tx.DB.SaveDeclaration(d); err != nil {
			return err
		}
	}
	return nil
}

// settleDeclarations follows a change that the GM has made, or an answer to the fight's waiting action.
func (tx *Tx) settleDeclarations(f *StoredFight, headWas int64) error {
	toldTurn := func(line rules.Line) bool { return line.Turn && line.Public != "" }
	if f.Head.ParentID == headWas && slices.ContainsFunc(f.Head.Lines, toldTurn) {
		if err := tx.forgetWhoIsDone(f); err != nil {
			return err
		}
	}
	return tx.RunDeclarations(f)
}

// forgetWhoIsDone is for the start of a turn, since one combatant can have two in a row in one round.
func (tx *Tx) forgetWhoIsDone(f *StoredFight) error {
	stored, err := tx.Declarations(f)
	for _, d := range stored {
		if d.Command.Do == rules.DoDone && d.Turn != "" {
			d.Turn = ""
			err = errors.Join(err, tx.DB.SaveDeclaration(&d))
		}
	}
	return err
}

// A queue is one fight's declarations, while they are being run.
type queue struct {
	tx   *Tx
	f    *StoredFight
	dice *TableDice
	all  []*rules.Declaration
}

// Follows reports whether a declaration must wait for an earlier one of its character, as a blow waits for a move.
func Follows(d, earlier *rules.Declaration) bool {
	alike := (d.Turn == rules.ForAnyTime) == (earlier.Turn == rules.ForAnyTime)
	return earlier.Open() && earlier.Character == d.Character && earlier.Number < d.Number && alike
}

func (q *queue) isFirst(d *rules.Declaration) bool {
	return !slices.ContainsFunc(q.all, func(earlier *rules.Declaration) bool { return Follows(d, earlier) })
}

func (q *queue) returnImpossible() {
	state := q.f.State
	for _, d := range q.all {
		if !d.Open() {
			continue
		}
		m := state.Member(d.Member)
		if m == nil || state.Ended {
			d.Return("The fight is over for you.")
			continue
		}
		// A turn that the GM has only gone back to, with Undo, is not the one that was meant.
		turn := playerview.TurnOf(state, m)
		if d.Turn == rules.ForNextTurn && turn != "" && q.f.Head.RedoID == 0 {
			d.Turn = turn
		}
		switch {
		case d.Turn == rules.ForNextTurn:
		case d.Turn != rules.ForAnyTime && d.Turn != turn:
			d.Return("Your turn ended before it could be played.")
		case q.isFirst(d) && !d.Command.Amended:
			command, err := playerview.Vet(state, d)
			d.Command = command
			if err != nil {
				d.Return(err.Error())
			}
		}
	}
}

// next is the declaration that is under way, or else the oldest whose time has come, or nil.
// A turn lasts for as long as its player has been told so. Holding it up while someone hidden acts would tell of that.
func (q *queue) next() (next *rules.Declaration) {
	for _, d := range slices.Backward(q.all) {
		if d.Stage != rules.Queued || d.Turn == rules.ForNextTurn || !q.isFirst(d) {
			continue
		}
		if d.Question != "" || d.Begun() {
			return d
		}
		next = d
	}
	return next
}

// playNext reports whether the queue has moved on.
func (q *queue) playNext() (moved bool, err error) {
	d, before := q.next(), q.f.State
	if d == nil {
		return false, nil
	}
	if !d.Approved && !d.Begun() && playerview.HasActed(before, before.Member(d.Member), d.Command) {
		d.Stage, d.Question = rules.Proposed, ""
		return true, nil
	}
	refusal, err := q.absence(d)
	if err != nil || refusal != nil {
		refer(d, refusal)
		return true, err
	}
	result, stopped := referee.Rerun(before, d.Command, q.dice)
	_, waits := errors.AsType[*rules.Waiting](stopped)
	if stopped != nil && !waits {
		refer(d, stopped)
		return true, nil
	}
	answered := len(result.Command.Answers) != len(d.Command.Answers)
	result.Command = playerview.NoteRolls(result, q.dice.OnPhone)
	d.Command = result.Command
	if waits {
		if d.Question == "" || answered {
			d.Question = rand.Text()
		}
		return false, nil
	}
	d.Question = ""
	if q.f.Pending != nil {
		return false, nil // it has its dice, and takes effect after the action that is waiting
	}
	d.Stage, d.Command = rules.Played, rules.Command{Do: d.Command.Do}
	if err := q.tx.Record(q.f, result); err != nil {
		return false, err
	}
	return true, q.tx.Settle(q.f, before, ByPlayer)
}

// absence refuses a deed in the camp that involves someone who is away in a fight.
func (q *queue) absence(d *rules.Declaration) (refusal, err error) {
	if !q.f.Camp {
		return nil, nil
	}
	_, party, err := q.tx.Party(q.f.Campaign)
	for _, id := range append(d.Command.Args["target"].List(), rules.Encode(d.Member)) {
		if hold, away := party.Away(rules.ID(id.Int())); away {
			name := q.f.State.Member(hold.Character).Who().Name
			return &rules.Refusal{Reason: name + " is away in “" + hold.Title + "”."}, err
		}
	}
	return nil, err
}

// refer hands the GM a declaration that the rules refuse for a reason that its player may not know.
func refer(d *rules.Declaration, refused error) {
	if refused == nil {
		return
	}
	refusal, _ := errors.AsType[*rules.Refusal](refused)
	d.Stage, d.Question, d.Binding = rules.Proposed, "", d.Binding || !d.Approved
	d.Obstacle, d.Overrulable = refused.Error(), refusal != nil && refusal.Overrulable
}
