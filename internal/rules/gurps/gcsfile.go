package gurps

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"stagger/internal/rules"
)

const (
	newestGCS  = 5
	maxNesting = 100 // of JSON's brackets; a container within a container takes two
	resave     = "open it in a current GURPS Character Sheet and save it again"
)

// gcsFile is the part of a .gcs file that is read. A field whose type drifts between versions is a rules.Value.
type gcsFile struct {
	Type    string
	Version rules.Value
	Profile struct {
		Name, Gender string
		Player       string `json:"player_name"`
		SM           rules.Value
		Portrait     string      // a picture file, in base 64
		TechLevel    rules.Value `json:"tech_level"`
	}

	Attributes []struct {
		ID     string `json:"attr_id"`
		Damage rules.Value
		Calc   struct{ Value, Current rules.Value }
	}
	Settings struct {
		HitLocations gcsBody `json:"hit_locations"`
		BodyType     gcsBody `json:"body_type"`
	}
	Advantages, Traits, Skills, Spells, Equipment []gcsRow

	Calc struct {
		Move, Dodge []rules.Value
		DodgeBonus  rules.Value `json:"dodge_bonus"`
		BasicLift   rules.Value `json:"basic_lift"`
	}
}

type gcsBody struct {
	Locations []struct {
		ID       string
		Calc     struct{ DR rules.Value }
		SubTable *gcsBody `json:"sub_table"`
	}
}

// A gcsRow is a trait, a modifier, a skill, a spell or a piece of equipment.
type gcsRow struct {
	Name, Description, Specialization string
	Disabled, Equipped                bool
	Quantity, Levels, Notes           rules.Value
	LocalNotes                        rules.Value `json:"local_notes"`
	Replacements                      map[string]string
	Weapons                           []gcsWeapon
	Children, Modifiers               []gcsRow
	Features                          []struct {
		Type, Attribute, Situation string
		Amount                     rules.Value
		PerLevel                   bool `json:"per_level"`
	}
	Calc struct {
		Level          rules.Value
		CurrentLevel   rules.Value `json:"current_level"`
		ExtendedWeight rules.Value `json:"extended_weight"`
	}
}

var (
	placeholder      = regexp.MustCompile(`@([^@]+)@`)
	placeholderAside = regexp.MustCompile(`\s*\(@[^@]+@\)`)
)

// fill replaces each "@key@". One that was never filled in is dropped with its brackets, or else reads as its key.
func (row *gcsRow) fill(text string) string {
	text = placeholder.ReplaceAllStringFunc(text, func(marked string) string {
		return cmp.Or(row.Replacements[strings.Trim(marked, "@")], marked)
	})
	return strings.TrimSpace(placeholder.ReplaceAllString(placeholderAside.ReplaceAllString(text, ""), "$1"))
}

func (row *gcsRow) label() string { return row.fill(cmp.Or(row.Name, row.Description)) }

// atHand is for equipment.
func (row *gcsRow) atHand() bool { return row.Equipped && row.Quantity != "0" }

// plainName makes a text fit to be a name on a sheet.
func plainName(text string, length int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == ';' })
	return strings.TrimSpace(fmt.Sprintf("%.*s", length, strings.Join(words, " ")))
}

type gcsWeapon struct {
	gcsRanged
	ID, Type, Usage string
	Hide            bool
	Reach, Parry    rules.Value
	Calc            struct {
		gcsRanged
		Level, Damage, Parry, Block, Reach rules.Value
	}
}

func looksLikeGCS(start string) bool {
	start = strings.TrimSpace(start)
	return strings.HasPrefix(start, "{") || strings.HasPrefix(start, "<") && strings.Contains(start, "<character")
}

func parseGCS(text string, draft *rules.Draft) (*gcsFile, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "<") && strings.Contains(text, "<gca5") {
		return nil, errors.New("this is a file of GURPS Character Assistant, which is not read; " +
			"export the character as text, and paste that")
	}
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return nil, errors.New("this is the old XML format of GURPS Character Sheet, from before release 4.20; " +
			resave)
	}
	if nesting(text) > maxNesting {
		return nil, fmt.Errorf("it is nested more than %d levels deep", maxNesting)
	}
	var file gcsFile
	err := json.Unmarshal([]byte(text), &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return nil, fmt.Errorf("line %d: the file is damaged or cut short: %w", line, err)
	}
	if odd, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		draft.Warn("“%s” holds an unexpected %s, and is left out", odd.Field, odd.Value)
	}
	switch version := whole(file.Version); {
	case version < 1:
		return nil, errors.New("this is JSON, but not a GURPS Character Sheet file: it has no version")
	case file.Type != "" && file.Type != "character":
		return nil, fmt.Errorf("this is a GURPS Character Sheet “%.40s” file, and not a character",
			strings.ReplaceAll(file.Type, "_", " "))
	case version == 1:
		return nil, errors.New("this is a GURPS Character Sheet file of version 1, which holds no computed values; " +
			resave)
	case len(file.Attributes) == 0:
		return nil, errors.New("there is nothing to import: it has no attributes, " +
			"so it is a template, a library or an empty sheet")
	case version > newestGCS:
		draft.Warn("the file is of version %d, and is read as version %d: check the numbers", version, newestGCS)
	}
	return &file, nil
}

// nesting measures how deep JSON's brackets go.
func nesting(text string) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}

var leadingNumber = regexp.MustCompile(`^[+-]?(\d[\d,]{0,12}(\.\d+)?|\.\d+)`)

func isNumber(v rules.Value) bool { return leadingNumber.MatchString(strings.TrimSpace(v.Text())) }

// measure reads the number that a value starts with, and returns what follows it: 11U, 8.3 lb.
func measure(v rules.Value) (n float64, unit string) {
	text := strings.TrimSpace(v.Text())
	figure := leadingNumber.FindString(text)
	n, _ = strconv.ParseFloat(strings.ReplaceAll(figure, ",", ""), 64)
	return n, strings.TrimSpace(text[len(figure):])
}

func whole(v rules.Value) int {
	n, _ := measure(v)
	return int(math.Floor(n))
}

// poundsIn has the game's own rates, by which a kilogram is two pounds.
var poundsIn = map[string]float64{
	"": 1, "lb": 1, "lbs": 1, "#": 1, "oz": 1.0 / 16, "tn": 2000, "t": 2000, "kg": 2, "g": 0.002,
}

func pounds(v rules.Value) (weight float64, known bool) {
	n, unit := measure(v)
	rate, known := poundsIn[strings.ToLower(unit)]
	return n * rate, known
}
