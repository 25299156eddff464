package rules

// Playable is a Game whose players can read their sheets and act from their phones.
type Playable interface {
	// Deeds lists the system's own steps that are open to players, the commonest first. One for a step
	// that all systems share takes the place of the usual one.
	Deeds() []Deed
	// PlayerSheet is the part of a character's sheet that only its system can lay out.
	PlayerSheet(f *Fight, m Member) []SheetPart
}

// Whom is who a player may name as a deed's target.
type Whom int

// The sorts of target. All but Self are in the players' sight, and neither dead nor gone.
const (
	Self    Whom = iota // there is nobody to pick
	Foes                // those of other sides
	Friends             // the character, and those of its side whose numbers the players know
	Anyone
)

// Timing says when a deed can be done.
type Timing int

// The timings.
const (
	OwnTurn       Timing = iota
	OwnTurnOrCamp        // and freely between fights
	AnyTime
)

// Deed opens one action to players. Its hooks are given only what the character's player may know.
type Deed struct {
	Do     string
	Label  string // if the action's own would not suit a player
	Whom   Whom
	Timing Timing
	Choice string   // the field that is drawn as a button for each of its options, if any
	Fields []string // the other fields that a player may set. The rest, such as modifiers, are the GM's
	AsksGM bool     // the GM must judge it, even where players act by themselves

	// The rest may be left out.

	Offered func(m Member) bool
	Suits   func(target Member) bool
	Tailor  func(f *Fight, m Member, form *Form)
	// Limit refuses what the rules only warn the GM about.
	Limit func(t *Table, c Call)
	// Completes reports whether the deed is the second half of what a character has already done in this turn.
	Completes func(m Member, args Values) bool
	// Overdone says why a character may not end up as the deed has left it, or returns "".
	Overdone func(before, after Member) string
}

// SheetPart is one group of figures on a player's sheet.
type SheetPart struct {
	Title   string
	Entries []SheetEntry
}

// SheetEntry is one figure. A trait that is merely had has no Value.
type SheetEntry struct{ Label, Value string }

// SheetEntries reads the named fields of a combatant's sheet, and passes over those that are empty.
// A record gives an entry for each of its fields.
func (f *Fight) SheetEntries(m Member, names ...string) (entries []SheetEntry) {
	sheet := f.System.Sheet.WithDefaults(m.Sheet())
	for _, name := range names {
		entries = append(entries, entriesOf(*f.System.Sheet.Find(name), sheet[name])...)
	}
	return entries
}

func entriesOf(field Field, v Value) (entries []SheetEntry) {
	switch {
	case !v.Given() || v == Bool(false) || field.Unlisted:
	case field.Kind == KindFlag:
		entries = append(entries, SheetEntry{Label: field.Label})
	case field.Kind == KindGroup:
		for _, part := range field.Fields {
			entries = append(entries, entriesOf(part, v.Record()[part.Name])...)
		}
	default:
		entries = append(entries, SheetEntry{field.Label, field.Say(v)})
	}
	return entries
}
