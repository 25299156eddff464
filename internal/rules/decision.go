package rules

import (
	"strconv"
)

// Decision is one consequence that the rules settled and the GM may overrule.
type Decision struct {
	Name    string
	Key     string // "stun@3" for combatant 3, then "stun@3#2" if it comes up again
	Label   string
	Kind    Kind
	Max     int
	Options []Option
	Ruling  Value // what the rules said
	Value   Value // what stands
}

// Field is the input that overrules the decision.
func (d Decision) Field() Field {
	return Field{Name: d.Key, Label: d.Label, Kind: d.Kind, Max: d.Max, Options: d.Options, Default: d.Ruling}
}

// Whether settles a yes-or-no consequence for a combatant. The label follows the name: "Lion: is stunned".
func (t *Table) Whether(name string, subject Member, label string, ruling bool) bool {
	if t.Quiet && t.Overrule == nil {
		return ruling
	}
	return t.decide(Decision{Name: name, Label: label, Kind: KindFlag, Ruling: Bool(ruling)}, subject).Bool()
}

// HowMany settles a consequence that is a number from 0 to most.
func (t *Table) HowMany(name string, subject Member, label string, ruling, most int) int {
	if t.Quiet && t.Overrule == nil {
		return ruling
	}
	d := Decision{Name: name, Label: label, Kind: KindNumber, Max: max(most, ruling), Ruling: Int(ruling)}
	return t.decide(d, subject).Int()
}

// Which settles a consequence that is one of several words.
func (t *Table) Which(name string, subject Member, label, ruling string, options []Option) string {
	if t.Quiet && t.Overrule == nil {
		return ruling
	}
	d := Decision{Name: name, Label: label, Kind: KindChoice, Options: options, Ruling: Text(ruling)}
	return t.decide(d, subject).Text()
}

func (t *Table) decide(d Decision, subject Member) Value {
	kind := repeatKind{d.Name, subject.Who().ID}
	if t.decided == nil {
		t.decided = map[repeatKind]int{}
	}
	t.decided[kind]++
	count := t.decided[kind]
	// The rounds that the log leaves out are not offered for overruling either.
	folded := t.folds() && count > t.mostRepeats(subject.Who())
	if folded && len(t.Overrule) == 0 {
		return d.Ruling
	}
	d.Key = d.Name + "@" + strconv.Itoa(int(kind.subject))
	if count > 1 {
		d.Key += "#" + strconv.Itoa(count)
	}
	d.Label, d.Value = subject.Who().Name+": "+d.Label, d.Ruling

	wanted, ok := t.Overrule[d.Key]
	if !ok {
		wanted = t.Overrule[d.Name]
	}
	if wanted.Given() {
		field := d.Field()
		v, problems := field.Read(wanted)
		t.Reject(problems)
		if v.Given() && v != d.Ruling {
			d.Value = v
			t.Log("", "Overruled by the GM. %s: %s, where the rules say %s.",
				d.Label, field.Say(v), field.Say(d.Ruling)).Tone(ToneWarning)
		}
	}
	if !t.Quiet && (!folded || d.Value != d.Ruling) {
		t.Decisions = append(t.Decisions, d)
	}
	return d.Value
}
