package rules

import (
	"fmt"
	"math"
	"slices"

	"stagger/internal/rules/dice"
)

// Need is the total that a roll must reach or stay under. The zero Need means no target number.
type Need struct {
	Target int
	Way    int // +1: at least Target; -1: at most
}

// AtLeast is the Need of a roll that must be high.
func AtLeast(target int) Need { return Need{target, +1} }

// AtMost is the Need of a roll that must be low.
func AtMost(target int) Need { return Need{target, -1} }

// Met reports whether a total passes.
func (n Need) Met(total int) bool { return n.Way*(total-n.Target) >= 0 }

func (n Need) String() string {
	switch {
	case n.Way > 0:
		return fmt.Sprintf("%d or more", Number(n.Target))
	case n.Way < 0:
		return fmt.Sprintf("%d or less", Number(n.Target))
	}
	return ""
}

// Question is a roll or a choice that a rule needs.
type Question struct {
	Name  string // its name in scenario files
	Label string // "Wisdom check". Its owner's player may read it, so it names nobody
	Owner Member // whose roll or choice it is; nil for the GM's own
	Rule  string
	Help  func() string // more for the GM, worked out only if the question is shown

	Dice    dice.Expr
	Die     string // how to name the dice, when not as they are written: "d100 (00 to 99)"
	Need    Need
	Working Sum  // how Need came about
	Secret  bool // Need or Working would tell the owner's player something hidden
	// Limits, if set, turns a working into the Need and the working to show, where Need is not simply its total.
	Limits func(working Sum) (Need, Sum)
	Given  bool // the server rolls it even where dice are typed, as it does dice written into a form
	// Bands holds each total at which the outcome differs from that of the total below it. The odds
	// then try one total of each band. Leave it nil when every total matters.
	Bands []int

	Options []Option // for a choice
	Default Value    // taken by a scenario that gives no answer. Null lets a roll go unmade, and it then reads 0
}

// Check returns why a value cannot answer the question, or nil.
func (q *Question) Check(v Value) error {
	if q.Options != nil {
		if !slices.ContainsFunc(q.Options, func(o Option) bool { return o.Value == v }) {
			labels := make([]string, len(q.Options))
			for i, option := range q.Options {
				labels[i] = option.Value.Text()
			}
			return fmt.Errorf("%s is not on offer; the choices are %s", v.Text(), And(labels))
		}
		return nil
	}
	if v != Int(v.Int()) || !q.Dice.CanShow(v.Int()) {
		return fmt.Errorf("%s cannot show %s; it gives %d to %d",
			q.DiceName(), v.Say(), Number(q.Dice.Min()), Number(q.Dice.Max()))
	}
	return nil
}

// plain reads a stored answer as leniently as a field does, so that "15" and 15.0 are both 15.
func (q *Question) plain(v Value) Value {
	field := Field{Kind: KindNumber, Min: math.MinInt32, Max: math.MaxInt32}
	if q.Options != nil {
		field = Field{Kind: KindChoice, Options: q.Options}
	}
	if read, problems := field.Read(v); problems == nil {
		return read
	}
	return v
}

// DiceName is what to tell a person to roll.
func (q *Question) DiceName() string {
	if q.Die != "" {
		return q.Die
	}
	return q.Dice.String()
}

// OwnerID is the owner's id, or 0.
func (q *Question) OwnerID() ID {
	if q.Owner == nil {
		return 0
	}
	return q.Owner.Who().ID
}

// Origin is who gave an answer.
type Origin string

// The origins.
const (
	Typed      Origin = ""
	FromServer Origin = "server"
	FromPlayer Origin = "player"
)

// Answer is a question's answer, kept by name and owner. An Owner of 0 suits any owner.
type Answer struct {
	Name  string `json:"name"`
	Owner ID     `json:"owner,omitempty"`
	Value Value  `json:"value"`
	From  Origin `json:"from,omitempty"`
	Shown Shown  `json:"shown,omitzero"` // set for a roll that went to its owner's phone
}

// Shown is a roll as its player was asked for it. It is kept so that the phone can go on showing the result.
type Shown struct {
	Label string `json:"label"`
	Dice  string `json:"dice"`
	Need  string `json:"need,omitempty"`
}

// Source answers questions: from typed dice, the server's dice, a scenario or a record.
// It must not keep the pointer that it is given.
type Source interface {
	Answer(q *Question) (v Value, from Origin, ok bool)
}

// Dice is a Source that rolls with a function returning 0 to n-1. It takes a choice's default,
// and leaves any other choice open.
type Dice func(n int) int

// Answer implements Source.
func (intN Dice) Answer(q *Question) (Value, Origin, bool) {
	if q.Options != nil {
		return q.Default, FromServer, q.Default != ""
	}
	return Int(q.Dice.Roll(intN)), FromServer, true
}

// Asked is a question together with the answer that it got.
type Asked struct {
	Question Question
	Answer   Answer
}

// Roll asks for a roll and returns its total. Dice that can show only one total are not asked for.
func (t *Table) Roll(q Question) int {
	if q.Dice.Fixed() {
		return q.Dice.Min()
	}
	return t.ask(q).Int()
}

// Choose asks for one of the question's Options. A lone option is not asked for.
func (t *Table) Choose(q Question) Value {
	if len(q.Options) == 1 {
		return q.Options[0].Value
	}
	return t.ask(q)
}

func (t *Table) ask(question Question) Value {
	t.asking = question
	q := &t.asking
	v, from, ok := t.Source.Answer(q)
	if !ok {
		panic(stop{&Waiting{Question: *q}})
	}
	if v == Null && q.Default == Null {
		return v
	}
	if q.Check(v) != nil {
		v = q.plain(v)
		if err := q.Check(v); err != nil {
			t.Refuse("%s: %v.", q.Label, err)
		}
	}
	if !t.Quiet {
		t.Asked = append(t.Asked, Asked{*q, Answer{Name: q.Name, Owner: q.OwnerID(), Value: v, From: from}})
		// Dice that the GM wrote into a form and the server rolled are logged by their step.
		if q.Bonus() != 0 && (from != FromServer || !q.Given) {
			t.Log(q.Rule, "%s, %s: %s.", q.Label, q.Dice, q.Breakdown(v.Int()))
		}
	}
	return v
}
