package rules

import (
	"errors"
	"slices"
)

// Table is where one action is played out. Rules ask it for rolls and decisions, and write their log on it.
type Table struct {
	Fight    *Fight
	Source   Source
	Overrule Values
	Anyway   bool
	FromFile bool // the step is from a scenario file
	Quiet    bool // keep no log, answers or decisions

	Pace Pace // how effects work in the wait that is being played

	Lines     []Line
	Asked     []Asked
	Decisions []Decision
	Outcomes  []string

	asking  Question // the present one, kept here so that a roll allocates nothing for it
	scratch [6]Modifier
	hurried bool // turns go by unannounced
	repeats repeats
	decided map[repeatKind]int // how often each decision has come up
	shifted bool               // this action has replaced the arrows
}

// Pace is how closely the healing and damage of effects are played as time passes.
type Pace int

// The paces. A long wait goes through them in this order.
const (
	Rolling   Pace = iota
	Averaging      // dice give their average
	Leaping        // healing and damage cancel out, so neither is played
)

// Waiting is the error of an action that lacks an answer.
type Waiting struct{ Question Question }

func (w *Waiting) Error() string { return "waiting for " + w.Question.Name }

// Refusal is the error of an action that cannot be done.
type Refusal struct {
	Reason      string
	Rule        string
	Overrulable bool
}

func (r *Refusal) Error() string { return r.Reason }

// stop carries an error up through a rule's procedure, which is what lets rules be written without error returns.
type stop struct{ err error }

// Play runs a procedure. It returns *Waiting, *Refusal or Problems if the procedure was stopped,
// and the fight is then half changed and must be dropped.
func (t *Table) Play(procedure func()) (err error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case stop:
			err = caught.err
		default:
			panic(caught)
		}
	}()
	procedure()
	return nil
}

// Refuse stops an action that makes no sense. The arguments are those of Log.
func (t *Table) Refuse(format string, args ...any) {
	panic(stop{&Refusal{Reason: t.forGM(format, args)}})
}

// Forbid stops an action that the rules do not allow. If the GM says "anyway", it logs that and returns.
func (t *Table) Forbid(rule, format string, args ...any) {
	reason := t.forGM(format, args)
	if !t.Anyway {
		panic(stop{&Refusal{Reason: reason, Rule: rule, Overrulable: true}})
	}
	t.Log(rule, "Allowed by the GM, against the rules: %s", reason).Tone(ToneWarning)
}

// ForbidLive is Forbid at a live table, and does nothing in a scenario file.
// It is for a refusal that is newer than the format, and would stop old files from replaying.
func (t *Table) ForbidLive(rule, format string, args ...any) {
	if t.Fight.System.Live && !t.FromFile {
		t.Forbid(rule, format, args...)
	}
}

// Reject stops an action over its fields. It does nothing if there are no problems.
func (t *Table) Reject(problems Problems) {
	if problems != nil {
		panic(stop{problems})
	}
}

// Relay stops an action with the refusal that a trial of it met on another table. Any other outcome is passed over.
func (t *Table) Relay(err error) {
	if refusal, refused := errors.AsType[*Refusal](err); refused {
		panic(stop{refusal})
	}
}

// Mark notes that the action had an outcome that a GM would want the odds of, as a verb in the
// system's terms: "hits", "stuns", "kills".
func (t *Table) Mark(outcome string) {
	if !slices.Contains(t.Outcomes, outcome) {
		t.Outcomes = append(t.Outcomes, outcome)
	}
}

// Scratch returns an empty Sum for one roll's working. A quiet table keeps no working, so it lends out the
// same room each time, which spares a forecast an allocation for every attack.
func (t *Table) Scratch() Sum {
	if t.Quiet {
		return t.scratch[:0]
	}
	return nil
}
