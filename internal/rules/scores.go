package rules

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// MaxScores is the most names that a KindScores field holds.
const MaxScores = 500

var (
	namedScore      = regexp.MustCompile(`^(.*?\S)[\s:=–-]+(\d+)$`)
	commaAfterScore = regexp.MustCompile(`(\d)\s*,`)
)

// Written is a value as it is typed into its field, or into a cell.
func (f Field) Written(v Value) string {
	var parts []string
	switch {
	case f.Kind == KindRange && len(v.List()) == 2:
		return v.List()[0].Text() + "/" + v.List()[1].Text()
	case f.Kind == KindScores && v.IsRecord():
		scores := v.Record()
		for _, name := range slices.Sorted(maps.Keys(scores)) {
			parts = append(parts, name+" "+scores[name].Text())
		}
		return strings.Join(parts, "; ")
	}
	return v.Text()
}

// readRange takes [20, 250] or "20/250". A lone number is the far one, with 0 for the near.
func (f Field) readRange(v Value) (Value, Problems) {
	const wanted = "a range such as 20/250"
	ends := typedList(v).List()
	if !typedList(v).IsList() {
		ends = nil
		for end := range strings.SplitSeq(v.Text(), "/") {
			ends = append(ends, Text(end))
		}
	}
	if len(ends) == 1 {
		ends = []Value{Int(0), ends[0]}
	}
	if len(ends) != 2 {
		return "", f.malformed(wanted, v)
	}
	near, badNear := f.readNumber(ends[0])
	far, badFar := f.readNumber(ends[1])
	switch problems := append(badNear, badFar...); {
	case problems != nil && problems[0].Malformed:
		return "", f.malformed(wanted, v)
	case problems != nil:
		return "", problems[:1]
	case far.Int() < max(near.Int(), 1):
		return "", f.wrong("the second number must be at least the first, and above 0")
	}
	return "[" + near + "," + far + "]", nil
}

// readScores takes a record, or a line such as "Stealth 12; Guns (Pistol) 14". Commas do for semicolons.
func (f Field) readScores(v Value) (Value, Problems) {
	pairs, problems := f.scorePairs(v)
	if problems != nil {
		return "", problems
	}
	if len(pairs) > MaxScores {
		return "", f.wrong("give at most %d", MaxScores)
	}
	scores, seen := Values{}, map[string]bool{}
	for _, pair := range pairs {
		// A semicolon in a name would split it when the line is read back.
		name, badName := Field{Required: true, Max: 2 * MaxName}.Read(Text(strings.ReplaceAll(pair.name, ";", ",")))
		score, badScore := f.readNumber(pair.score)
		if wrong := append(badName, badScore...); wrong != nil {
			return "", f.wrong("“%.40s”: %s", pair.name, wrong[0].Message)
		}
		if seen[Fold(name.Text())] {
			return "", f.wrong("“%.40s” is given twice", pair.name)
		}
		scores[name.Text()], seen[Fold(name.Text())] = score, true
	}
	return Encode(scores), nil
}

type scorePair struct {
	name  string
	score Value
}

func (f Field) scorePairs(v Value) (pairs []scorePair, problems Problems) {
	const wanted = "a name and a number, such as Stealth 12"
	if v.IsRecord() {
		record := v.Record()
		for _, name := range slices.Sorted(maps.Keys(record)) {
			pairs = append(pairs, scorePair{name, record[name]})
		}
		return pairs, nil
	}
	text := v.Text()
	if !strings.ContainsAny(text, ";\n") {
		text = commaAfterScore.ReplaceAllString(text, "$1;")
	}
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		item = strings.TrimSpace(item)
		if parts := namedScore.FindStringSubmatch(item); parts != nil {
			pairs = append(pairs, scorePair{parts[1], Text(parts[2])})
		} else if item != "" {
			return nil, f.malformed(wanted, Text(item))
		}
	}
	return pairs, nil
}
