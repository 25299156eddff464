package rules

// While time passes at a table, a combatant's lines of one kind stop after so many: fewer in a larger crowd.
const (
	repeatsInAll               = 600
	fewestRepeats, mostRepeats = 2, 100
)

// A lineKind is one wording about one combatant.
type lineKind struct {
	format  string
	subject ID
}

// repeats keeps a long wait's log short.
type repeats struct {
	counts  map[lineKind]int
	visible int // combatants, when the time began to pass
	leftOut int
}

// isRepeat counts a line, and reports whether it is one too many. A scenario file's steps keep all theirs.
func (t *Table) isRepeat(format string, args []any) bool {
	if !t.hurried || !t.Fight.System.Live || t.FromFile || len(args) == 0 {
		return false
	}
	subject, ok := args[0].(interface{ Who() *Combatant })
	if !ok {
		return false
	}
	r := &t.repeats
	if r.counts == nil {
		r.counts, r.visible = map[lineKind]int{}, len(t.Fight.Visible())
	}
	// The hidden must not change how much the players are told of the others.
	crowd := r.visible
	if subject.Who().Hidden {
		crowd = len(t.Fight.Members)
	}
	kind := lineKind{format, subject.Who().ID}
	r.counts[kind]++
	tooMany := r.counts[kind] > min(max(repeatsInAll/max(crowd, 1), fewestRepeats), mostRepeats)
	if tooMany {
		r.leftOut++
	}
	return tooMany
}

func (t *Table) tellOfRepeats() {
	if t.repeats.leftOut > 0 {
		t.Log("", "%s left out, since they only repeat those above with other figures.", Count(t.repeats.leftOut, "line"))
	}
	t.repeats = repeats{}
}
