package rules

// While time passes at a table, a combatant's lines of one kind stop after so many: fewer in a larger crowd.
const (
	repeatsInAll               = 600
	fewestRepeats, mostRepeats = 2, 100
)

// A repeatKind is one wording, or one decision, about one combatant.
type repeatKind struct {
	what    string
	subject ID
}

// repeats keeps a long wait's log short.
type repeats struct {
	counts  map[repeatKind]int
	visible int // combatants, when this was first asked
	leftOut int
}

// folds reports whether repeats are being left out. A scenario file's steps keep all theirs.
func (t *Table) folds() bool { return t.hurried && t.Fight.System.Live && !t.FromFile }

// mostRepeats does not let the hidden change how much the players are told of the others.
func (t *Table) mostRepeats(subject *Combatant) int {
	if t.repeats.visible == 0 {
		t.repeats.visible = max(1, len(t.Fight.Visible()))
	}
	crowd := t.repeats.visible
	if subject.Hidden {
		crowd = len(t.Fight.Members)
	}
	return min(max(repeatsInAll/max(crowd, 1), fewestRepeats), mostRepeats)
}

// isRepeat counts a line, and reports whether it is one too many.
func (t *Table) isRepeat(format string, args []any) bool {
	if !t.folds() || len(args) == 0 {
		return false
	}
	subject, ok := args[0].(interface{ Who() *Combatant })
	if !ok {
		return false
	}
	if t.repeats.counts == nil {
		t.repeats.counts = map[repeatKind]int{}
	}
	kind := repeatKind{format, subject.Who().ID}
	t.repeats.counts[kind]++
	tooMany := t.repeats.counts[kind] > t.mostRepeats(subject.Who())
	if tooMany {
		t.repeats.leftOut++
	}
	return tooMany
}

func (t *Table) tellOfRepeats() {
	if t.repeats.leftOut > 0 {
		t.Log("", "%s left out, since they only repeat those above with other figures.", Count(t.repeats.leftOut, "line"))
	}
	t.repeats = repeats{}
}
