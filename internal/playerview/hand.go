package playerview

import (
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// DeclarationSource is a declaration, with the question that it has put to a phone, if any.
type DeclarationSource struct {
	rules.Declaration
	Asking *rules.Question
}

// Hand is what one character's player can do, and has chosen.
type Hand struct {
	Key, Name string
	Number    int  // that of its next declaration
	Proposing bool // what is chosen waits for the GM

	OnTurn bool
	Ahead  bool // it is someone else's turn, and what is chosen waits for the character's own
	Spent  bool // it has acted or cannot act, or its player has said "I'm done"
	Done   bool

	Deeds    []Deed // those that take the turn
	Anytime  []Deed
	Moves    bool // its token can be dragged
	Counters []Meter

	Declared []Declared
	Returned *Declared // the latest, if it came back
}

// Deed is one form of a Hand.
type Deed struct {
	Do, Label string
	Targets   []Target
	Several   bool   // more than one target can be picked
	Field     string // that which Choices are for
	Choices   []Choice
	Controls  []Control
}

// Target is someone whom a deed can name.
type Target struct {
	Name, Note string
	Self       bool
}

// Choice is a weapon, a power or the like. Picking one sends the deed.
type Choice struct {
	Value, Label, Note string
	Aimed              bool // it can be aimed at a place on the map
}

// Control is one more field of a deed: a tick box, a list of Options, or else a number.
type Control struct {
	Name, Label, Placeholder string
	Flag, Required           bool
	Options                  []Option
}

// Declared is something that has been chosen and not played.
type Declared struct {
	Number       int
	Label, State string
	Withdrawable bool
}

// Actor finds the combatant of the shown fight that a character's phone acts with, or nil.
func (t *Table) Actor(character rules.ID) rules.Member {
	for _, s := range t.seats {
		if s.ID == character && s.own != nil {
			return t.source.Fight.Member(s.combatant)
		}
	}
	return nil
}

func (t *Table) handOf(s seat) (hand Hand, plays bool) {
	f := t.source.Fight
	m := f.Member(s.combatant)
	if !t.source.Acting || m == nil || !timely(f, m, rules.AnyTime) {
		return hand, false
	}
	turn := TurnOf(f, m)
	hand = Hand{Key: s.Key, Name: s.own.Name, Number: 1, Proposing: t.source.Proposing, OnTurn: turn != ""}
	hand.Ahead = !hand.OnTurn && !f.Camp
	for _, d := range t.source.Declarations {
		if d.Character == s.ID {
			hand.note(d, turn)
		}
	}
	hand.Spent = hand.OnTurn && (hand.Done || s.own.Unable || HasActed(f, m, rules.Command{Do: doAttack}))
	names := publicNames(f, m)
	for _, deed := range deedsOf(f) {
		o, ok := open(f, m, deed)
		switch {
		case !ok || o.Do == referee.DoRoll:
		case o.Do == referee.DoMove:
			hand.Moves = hand.OnTurn
		case o.Do == powers.DoCount:
			hand.Counters = s.own.Counters
		case o.Timing == rules.AnyTime:
			hand.Anytime = append(hand.Anytime, o.form(f, m, names))
		default:
			hand.Deeds = append(hand.Deeds, o.form(f, m, names))
		}
	}
	return hand, true
}

// note takes in one of the character's declarations. They come oldest first.
func (hand *Hand) note(d DeclarationSource, turn string) {
	hand.Number, hand.Returned = d.Number+1, nil
	if d.Turn != rules.ForAnyTime {
		hand.Done = d.Command.Do == rules.DoDone && d.Turn == turn && turn != ""
	}
	declared := Declared{Number: d.Number, Label: d.Label, Withdrawable: d.CanBeWithdrawn()}
	switch {
	case d.Stage == rules.Returned:
		declared.State = d.Reason
		// By the character's next turn it is old news.
		if turn == "" || d.Turn == turn || d.Turn == rules.ForAnyTime || d.Turn == rules.ForNextTurn {
			hand.Returned = &declared
		}
		return
	case !d.Open():
		return
	case d.Stage == rules.Proposed:
		declared.State = "Waiting for the GM."
	case d.Turn == rules.ForNextTurn:
		declared.State = "Waiting for your turn."
	case d.Question != "" || d.Begun():
		declared.State = "Under way."
	default:
		declared.State = "Waiting in line."
	}
	hand.Declared = append(hand.Declared, declared)
}

func (o opening) form(f *rules.Fight, m rules.Member, names map[rules.ID]string) Deed {
	deed := Deed{Do: o.Do, Label: o.Label, Field: o.Choice, Several: o.action.Target == rules.Several}
	for _, member := range o.targets {
		target := Target{Name: names[member.Who().ID], Self: member == m}
		if hexes, mapped := f.Distance(m, member); mapped && !target.Self {
			target.Note = rules.Hexes(hexes).String()
		}
		deed.Targets = append(deed.Targets, target)
	}
	for _, field := range o.fields {
		if field.Name == o.Choice {
			for _, option := range field.Options {
				deed.Choices = append(deed.Choices, o.choice(f, m, option))
			}
		} else if !field.Unlisted {
			deed.Controls = append(deed.Controls, controlOf(field))
		}
	}
	return deed
}

func (o opening) choice(f *rules.Fight, m rules.Member, option rules.Option) Choice {
	choice := Choice{Value: option.Value.Text(), Label: option.Label}
	if p := m.Who().Kit().Power(choice.Value); p != nil && o.Choice == "power" {
		choice.Note, _, _ = strings.Cut(describe(f.System, *p), ". ")
		choice.Aimed = o.Do == powers.DoUse && powers.CanAim(f, m, p)
	}
	if o.Do == doAttack {
		for _, arm := range f.Arms(f.Apparent(m)) {
			if arm.With == choice.Value && choice.Note == "" {
				choice.Note = arm.Figures
			}
		}
	}
	return choice
}

func controlOf(field rules.Field) Control {
	control := Control{
		Name: field.Name, Label: field.Label, Placeholder: field.Placeholder,
		Flag: field.Kind == rules.KindFlag, Required: field.Required,
	}
	if field.Default.Given() {
		control.Placeholder = field.Say(field.Default)
	}
	if field.Kind == rules.KindNumber && field.Required {
		control.Placeholder = strconv.Itoa(field.Min) + " or more"
	}
	for _, option := range field.Options {
		if option.Value != field.Default {
			control.Options = append(control.Options, Option{option.Value.Text(), option.Label})
		}
	}
	return control
}
