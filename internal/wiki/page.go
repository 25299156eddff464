package wiki

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is what a page is about.
type Kind string

// The kinds.
const (
	Person  Kind = "person"
	Place   Kind = "place"
	Faction Kind = "faction"
	Thing   Kind = "thing"
	Note    Kind = "note"
)

// Kinds lists them in the order in which they are offered.
var Kinds = []Kind{Person, Place, Faction, Thing, Note}

// Plural heads a list of pages of this kind.
func (k Kind) Plural() string {
	return map[Kind]string{Person: "People", Place: "Places", Faction: "Factions", Thing: "Things", Note: "Notes"}[k]
}

// The limits on pages. Lengths are in characters.
const (
	MaxTitle      = 80      // also of a tag or another name
	MaxText       = 100_000 // of a page, an entry or a room
	MaxNames      = 20      // tags, other names or former titles of one page
	MaxProperties = 10_000
	MaxNotes      = 20_000 // characters, in a player's own notes
	MaxPages      = 20_000 // in one campaign, with those in the bin
)

// A link could not name a title that held one of these.
var unlinkable = []string{"[", "]", "|", "#", `\`, secretMark}

// CheckTitle says why something cannot be a page's title or other name, if it cannot.
func CheckTitle(title string) error {
	for _, mark := range unlinkable {
		if strings.Contains(title, mark) {
			return fmt.Errorf("leave out “%s”, which would break the links to it", mark)
		}
	}
	return CheckTag(title)
}

// CheckTag says why something cannot be a tag, if it cannot.
func CheckTag(tag string) error {
	switch {
	case Key(tag) == "":
		return fmt.Errorf("“%s” has no letters", tag)
	case utf8.RuneCountInString(tag) > MaxTitle:
		return fmt.Errorf("“%.20s…” is longer than %d characters", tag, MaxTitle)
	case strings.ContainsFunc(tag, unicode.IsControl):
		return fmt.Errorf("%.20q holds a control character", tag)
	}
	return nil
}

var toLinkable = strings.NewReplacer("[", "(", "]", ")", "|", "-", "#", "", `\`, "-", "%", "％")

// AsTitle makes a title of any name, by changing what it cannot hold. It is empty if nothing is left.
func AsTitle(name string) string {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if CheckTitle(name) == nil {
		return name
	}
	name = strings.Join(strings.Fields(fmt.Sprintf("%.*s", MaxTitle, toLinkable.Replace(name))), " ")
	if Key(name) == "" {
		return ""
	}
	return name
}

// WithSuffix ends a title with something that tells it from another, within the limit.
func WithSuffix(title, suffix string) string {
	suffix = fmt.Sprintf(" (%.30s)", suffix)
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxTitle-utf8.RuneCountInString(suffix), title)) + suffix
}

// Distinct drops the names that are empty, or the same as an earlier one but for case and accents.
func Distinct(names []string) (kept []string) {
	seen := map[string]bool{"": true}
	for _, name := range names {
		key := Key(name)
		if !seen[key] {
			kept = append(kept, strings.Join(strings.Fields(name), " "))
		}
		seen[key] = true
	}
	return kept
}

// Valid reports whether this is one of Kinds.
func (k Kind) Valid() bool { return slices.Contains(Kinds, k) }
