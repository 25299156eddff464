package adnd

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

const farthestShot = 1000

// Range is the last hex of point blank, short, medium and long range. It is zero for a melee attack.
type Range [4]int

var standardRanges = map[string]Range{
	"long bow":       {3, 22, 44, 66},
	"short bow":      {3, 16, 32, 48},
	"heavy crossbow": {2, 14, 28, 40},
	"light crossbow": {2, 10, 20, 30},
	"sling":          {0, 13, 25, 37},
	"javelin":        {2, 9, 18, 27},
	"spear":          {2, 6, 12, 18},
	"hand axe":       {2, 6, 9, 13},
	"dagger":         {2, 5, 9, 12},
	"dart":           {2, 5, 10, 15},
}

var rangeField = rules.Field{
	Name: "range", Label: "Range", Kind: rules.KindTags, More: true, Placeholder: "melee",
	Help: "A standard weapon, such as long bow, or the last hex of each band, such as 3/22/44/66.",
	Reader: func(field rules.Field, given rules.Value) (rules.Value, rules.Problems) {
		var r Range
		if err := r.UnmarshalText([]byte(given.Text())); err != nil {
			return "", rules.Invalid(field.Name, err.Error())
		}
		return rules.Encode(r), nil
	},
}

// MarshalText writes "3/22/44/66", which a spreadsheet's cell can hold as one word.
func (r Range) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d/%d/%d/%d", r[0], r[1], r[2], r[3]), nil
}

// UnmarshalText reads a standard weapon's name, or four numbers with commas, slashes or spaces, in brackets or not.
func (r *Range) UnmarshalText(text []byte) error {
	if standard, found := standardRanges[rules.Fold(string(text))]; found {
		*r = standard
		return nil
	}
	items := strings.FieldsFunc(string(text), func(c rune) bool { return strings.ContainsRune("[],/ ", c) })
	if len(items) != len(r) {
		return fmt.Errorf("give four rising numbers, such as 3/22/44/66, or one of: %s",
			strings.Join(slices.Sorted(maps.Keys(standardRanges)), ", "))
	}
	for i, item := range items {
		hexes, err := strconv.Atoi(item)
		if err != nil || !rules.Within(farthestShot, hexes) {
			return fmt.Errorf("“%.40s” is not a number of hexes from 0 to %d", item, farthestShot)
		}
		r[i] = hexes
	}
	if !slices.IsSorted(r[:]) || r.longest() == 0 {
		return errors.New("the numbers must rise, from point blank to long range")
	}
	return nil
}

func (a *Attack) missile() bool { return a.Range.longest() > 0 }

func (r Range) longest() int { return r[len(r)-1] }

// A band is a stretch of a missile's range.
type band struct {
	name  string
	toHit int
}

var bands = [...]band{{"point blank", +1}, {"short range", 0}, {"medium range", -2}, {"long range", -5}}

// band is short range when the distance is unknown, and long range for a shot that the GM allows beyond it.
func (r Range) band(distance int) band {
	if distance == unknownDistance {
		return bands[1]
	}
	for i, last := range r {
		if distance <= last {
			return bands[i]
		}
	}
	return bands[len(bands)-1]
}

const unknownDistance = -1

// distanceBetween is that on the map, else the one that the GM gave, which is 0 for none.
func distanceBetween(f *rules.Fight, by, target *Fighter, given int) int {
	if hexes, mapped := f.Distance(by, target); mapped {
		return hexes
	}
	if given > 0 {
		return given
	}
	return unknownDistance
}

// outOfShot says why a missile cannot be loosed at its target, or returns "".
func (s *swing) outOfShot(f *rules.Fight) string {
	_, mapped := f.Distance(s.by, s.target)
	switch {
	case s.distance == unknownDistance:
		return ""
	case s.distance <= 1:
		return "too close for a missile"
	case s.distance > s.with.Range.longest():
		return fmt.Sprintf("%s away, and long range ends at %d", rules.Hexes(s.distance), s.with.Range.longest())
	case mapped && !f.Map.Sees(*s.by.At, *s.target.At):
		return "behind a wall"
	}
	return ""
}

// reaches reports whether the attack can be made from where the attacker stands.
func (s *swing) reaches(f *rules.Fight) bool {
	if s.with.missile() {
		return s.outOfShot(f) == ""
	}
	return s.distance <= 1
}

var coverOptions = []rules.Option{
	{Value: rules.Int(25), Label: "25%, −2"}, {Value: rules.Int(50), Label: "50%, −4"},
	{Value: rules.Int(75), Label: "75%, −7"}, {Value: rules.Int(90), Label: "90%, −10"},
}

var coverPenalties = map[int]int{25: 2, 50: 4, 75: 7, 90: 10}
