package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// MaxDrafts is the most rows, or combatants, that one file or one import may hold.
const MaxDrafts = 2000

// Imports is what a system knows of other people's files. Spreadsheets need none of it.
type Imports struct {
	// Synonyms lists other headers for a field, by its name. A field of a row or a group is "attacks.damage".
	Synonyms map[string][]string
	// Words lists other words for a choice's options, by the field's name and then the option's value.
	Words   map[string]map[string][]string
	Formats []Format
	// LooksPlayed, if set, reports whether a sheet has what only players' characters tend to have.
	LooksPlayed func(sheet Values) bool
	// CompleteRow, if set, works out what a spreadsheet's row implies, before the row is checked.
	CompleteRow func(d *Draft)
	// Review, if set, warns of anything in a checked draft that could be meant in two ways.
	Review     func(d *Draft)
	PowerWords []PowerWords
}

// PowerWords are the words in a sheet's notes for which an import offers an entry of the library.
type PowerWords struct {
	Entry string
	Words *regexp.Regexp
	// Carriers matches the names of the attacks that usually carry the power. It is nil if none does.
	Carriers *regexp.Regexp
}

// Format is a kind of file that only one system has.
type Format struct {
	Name    string // in the plural, as in "stat lines"
	Hint    string // a sentence or an example, for the import page
	MaxSize int    // in bytes; that of a spreadsheet if unset
	// Claims looks at the start of a file, and reports whether it is meant to be of this format.
	Claims func(start string) bool
	Read   func(fileName, text string) (Reading, error)
}

// Reading is what a file held.
type Reading struct {
	Drafts   []Draft  `json:"drafts,omitempty"`
	Warnings []string `json:"warnings,omitempty"` // of skipped rows, and of the file as a whole
}

// Warn adds a warning.
func (r *Reading) Warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// Draft is a sheet as a file gave it. A field that the file does not mention is left out, and one
// that it says is empty is Null, which clears it on a second import.
type Draft struct {
	Place string `json:"place,omitempty"` // such as "line 3"
	Sheet Values `json:"sheet"`
	// Each is set for a group, such as "4 orcs". It holds what differs for each member, such as hit points.
	Each     []Values `json:"each,omitempty"`
	Warnings []string `json:"warnings,omitempty"` // of guessed and unread fields
	Played   bool     `json:"played,omitempty"`   // the file names a player for it
	// XP and Gold are a character's totals, where the file gives them.
	XP   *int `json:"xp,omitempty"`
	Gold *int `json:"gold,omitempty"`
	// The next three come only from an exported roster.
	Things     []Thing       `json:"things,omitempty"`
	Carried    string        `json:"carried,omitempty"`   // the character with its wounds and effects, as JSON
	Conditions ConditionArgs `json:"conditions,omitzero"` // what the GM changed in that column
	// Portrait is a picture file that came with the sheet. It is not yet checked, and never goes to a browser.
	Portrait []byte `json:"-"`
}

// IsPlayers reports whether a draft looks like a player's character. What its sheet says outright comes first.
func (imports Imports) IsPlayers(d Draft) bool {
	switch {
	case d.Sheet["player"].Given():
		return d.Sheet["player"].Bool()
	case d.Played || Fold(d.Sheet["side"].Text()) == "party":
		return true
	}
	return !d.Sheet["side"].Given() && len(d.Each) < 2 && imports.LooksPlayed != nil && imports.LooksPlayed(d.Sheet)
}

// Name is the name on the sheet.
func (d *Draft) Name() string { return d.Sheet["name"].Text() }

// Warn adds a warning, unless the draft has it already.
func (d *Draft) Warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(d.Warnings, text) {
		d.Warnings = append(d.Warnings, text)
	}
}

// Note adds a line to the sheet's notes. It stops once they are too long to keep.
func (d *Draft) Note(line string) {
	if notes := d.Sheet["notes"].Text(); len(notes) <= 4*MaxNote {
		d.Sheet["notes"] = Text(strings.TrimSpace(notes + "\n" + line))
	}
}
