package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const maxCell = 20_000 // bytes, of a cell that lists attacks

var (
	spacedSign   = regexp.MustCompile(`(\d[dD]\d*) ?([+−–-]) ?(\d+)\b( to hit)?`)
	hasFigure    = regexp.MustCompile(`\d`)
	repeats      = regexp.MustCompile(`^(\d{1,2}) ?[x×]? (\pL.*)$`)
	spacedDice   = regexp.MustCompile(`^(\d{1,2}) ([dD]\d)`)
	slashedRange = regexp.MustCompile(`(?i)\brange[ =]*\d+/\d`)
	rate         = regexp.MustCompile(`^([1-9]\d?) ?/ ?([1-9])$`)
)

// splitItems cuts a list at semicolons and line ends.
// With neither, it cuts at slashes or commas, provided that every piece then has dice.
func splitItems(cell string) []string {
	split := func(marks string) (items []string) {
		for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(marks, r) }) {
			item = strings.TrimSpace(item)
			if item != "" {
				items = append(items, spacedDice.ReplaceAllString(item, "$1$2"))
			}
		}
		return items
	}
	if items := split(";\n"); len(items) > 1 || strings.Contains(cell, ":") {
		return items
	}
	lacksDice := func(item string) bool { return !slices.ContainsFunc(strings.Fields(item), isDice) }
	if items := split(","); len(items) > 1 && (!slices.ContainsFunc(items, lacksDice) || !hasFigure.MatchString(cell)) {
		return items
	}
	if slashedRange.MatchString(cell) {
		return split(";")
	}
	return split("/")
}

func isDice(word string) bool {
	e, err := dice.Parse(strings.Trim(word, "(),"))
	return err == nil && !e.Fixed()
}

// readRows reads "2 x claw 1d4; bite: 1d10, to hit +1".
// A bare number, or a rate such as "3/2", gives that many rows with default values.
func (s *sheetRow) readRows(field rules.Field, cell string) (rows []rules.Values, ok bool) {
	cell = s.undate(field, cell)
	count, err := strconv.Atoi(zeroFraction.ReplaceAllString(cell, "$1"))
	switch parts := rate.FindStringSubmatch(cell); {
	case len(cell) > maxCell:
		s.Warn("%s: the cell is longer than %d bytes, and is left out", field.Label, maxCell)
		return nil, false
	case strings.HasPrefix(cell, "[{") && rules.As[[]rules.Values](rules.Value(cell)) != nil:
		return rules.As[[]rules.Values](rules.Value(cell)), true
	case parts != nil:
		times, _ := strconv.Atoi(parts[1])
		rounds, _ := strconv.Atoi(parts[2])
		count, err = max(1, times/rounds), nil
		s.Warn("%s “%s” is read as %d in each round", field.Label, cell, count)
		s.keep(field, cell)
	case err == nil && count > field.Max:
		s.Warn("%s is left out and kept in the notes: give at most %d", field.Label, field.Max)
		s.keep(field, cell)
		return nil, false
	}
	if err == nil && count >= 0 {
		for range count {
			rows = append(rows, rules.Values{})
		}
		return rows, true
	}
	for _, item := range splitItems(cell) {
		times := 1
		if parts := repeats.FindStringSubmatch(item); parts != nil {
			times, _ = strconv.Atoi(parts[1])
			item = parts[2]
		}
		for record := s.readRecord(field, item); times > 0 && len(rows) <= field.Max; times-- {
			rows = append(rows, record.With(nil))
		}
	}
	return rows, true
}

// A phrase is one row or group being read, word by word.
type phrase struct {
	*sheetRow
	field  rules.Field
	labels map[string]*rules.Field
	record rules.Values
}

// readRecord reads a name and then values, each either after its label or told by its shape:
// "Broadsword: skill 14, 2d cut, reach 1", or "Broadsword 14 2d cut".
func (s *sheetRow) readRecord(field rules.Field, text string) rules.Values {
	p := phrase{s, field, map[string]*rules.Field{}, rules.Values{}}
	for i, part := range field.Fields {
		for _, word := range wordsFor(s.system, field.Name+"."+part.Name, part) {
			if !part.Unlisted && part.Kind != rules.KindPower && part.Name != "name" && len(key(word)) > 1 {
				p.labels[key(word)] = &field.Fields[i]
			}
		}
	}
	rest, hasName := plainDamage(field, text[:min(len(text), maxCell)]), field.Fields.Find("name") != nil
	if name, after, found := strings.Cut(rest, ":"); found &&
		hasName && !slices.ContainsFunc(strings.Fields(name), isDice) {
		p.record["name"], rest, hasName = rules.Text(name), after, false
	}
	rest = spacedSign.ReplaceAllStringFunc(rest, func(sum string) string {
		if parts := spacedSign.FindStringSubmatch(sum); parts[4] == "" {
			return parts[1] + parts[2] + parts[3]
		}
		return sum
	})
	words := strings.Fields(strings.NewReplacer(",", ", ", ";", ", ", "=",
		" ", ":", " ").Replace(decimalComma.ReplaceAllString(rest, "$1.$2")))
	if hasName {
		words = p.takeName(words)
	}
	var strays []string
	for len(words) > 0 {
		taken := p.take(words)
		if taken == 0 && bare(words[0]) != "" {
			strays = append(strays, words[0])
		}
		words = words[max(taken, 1):]
	}
	if strays != nil {
		s.Warn("%s: “%.40s” is not understood, so “%.60s” is kept in the notes",
			field.Label, bare(strings.Join(strays, " ")), text)
		if p.record["name"].Given() {
			s.unread = append(s.unread, text)
		} else {
			s.keep(field, text)
		}
	}
	return p.record
}

func bare(word string) string { return strings.Trim(word, "(),") }

// takeName takes the words before the first value. A signed number before the dice belongs to it, as in "sword +1 1d8".
func (p *phrase) takeName(words []string) (rest []string) {
	end := 0
	for ; end < len(words); end++ {
		word := bare(words[end])
		label, length := p.label(words[end:])
		enchanted := end > 0 && strings.HasPrefix(word, "+") && end+1 < len(words) && isDice(words[end+1])
		figureFollows := end+length < len(words) && hasFigure.MatchString(words[end+length])
		labelled := label != nil && figureFollows && (end > 0 || label.Kind != rules.KindDice)
		isFigure := isDice(word) || (bareNumber.MatchString(word) && !enchanted)
		isChoice := end > 0 && p.choice(word) != nil
		if isFigure || isChoice || (labelled && label.Kind != rules.KindFlag) {
			break
		}
	}
	if end > 0 {
		p.record["name"] = rules.Text(strings.TrimRight(strings.Join(words[:end], " "), ", "))
	}
	return words[end:]
}

// label finds the longest label that the words start with.
func (p *phrase) label(words []string) (field *rules.Field, length int) {
	for length = min(len(words), 3); length > 0; length-- {
		field = p.labels[key(strings.Join(words[:length], ""))]
		if field != nil && key(words[length-1]) != "" {
			return field, length
		}
	}
	return nil, 0
}

func (p *phrase) free(fits func(rules.Field) bool) *rules.Field {
	if i := slices.IndexFunc(p.field.Fields, func(f rules.Field) bool {
		return !p.record[f.Name].Given() && fits(f)
	}); i >= 0 {
		return &p.field.Fields[i]
	}
	return nil
}

func (p *phrase) choice(word string) *rules.Field {
	return p.free(func(f rules.Field) bool {
		_, problems := f.Read(rules.Text(word))
		return f.Kind == rules.KindChoice && word != "" && problems == nil
	})
}

// take reads one value from the start of the words, and returns how many it used.
func (p *phrase) take(words []string) int {
	word := bare(words[0])
	if label, length := p.label(words); label != nil {
		return length + p.takeLabelled(*label, words[length:])
	}
	next, length := p.label(words[1:])
	var field *rules.Field
	switch isNumber := bareNumber.MatchString(word); {
	case next != nil && next.Kind == rules.KindFlag && (word == "not" || word == "no"):
		p.record[next.Name] = rules.Bool(false)
		return 1 + length
	case isNumber && next != nil && next.Kind == rules.KindNumber && !strings.HasSuffix(words[0], ",") &&
		(len(words) == 1+length || !bareNumber.MatchString(bare(words[1+length]))):
		p.record[next.Name] = p.readValue(*next, word) // "+1 to hit"
		return 1 + length
	case isDice(word):
		field = p.free(func(f rules.Field) bool { return f.Kind == rules.KindDice && !f.More })
	case isNumber:
		field = p.unlabelled(words)
	default:
		field = p.choice(word)
	}
	if field == nil {
		return 0
	}
	p.record[field.Name] = p.readValue(*field, word)
	return 1
}

// unlabelled gives a bare number to the first free field.
// It does not guess in a group of many numbers, such as DR by location.
func (p *phrase) unlabelled(words []string) *rules.Field {
	fixedDamage := !strings.ContainsAny(words[0], "+−-") && !slices.ContainsFunc(words, isDice)
	fits := func(f rules.Field) bool {
		return !f.More && (f.Kind == rules.KindNumber || f.Kind == rules.KindDice && fixedDamage)
	}
	if p.field.Kind == rules.KindGroup && slices.ContainsFunc(p.field.Fields[1:], fits) {
		return nil
	}
	return p.free(fits)
}

func (p *phrase) takeLabelled(field rules.Field, words []string) (taken int) {
	switch {
	case field.Kind == rules.KindFlag:
		p.record[field.Name] = rules.Bool(true)
		if len(words) > 0 {
			if v, problems := field.Read(rules.Text(bare(words[0]))); problems == nil &&
				v.Given() && !bareNumber.MatchString(bare(words[0])) {
				p.record[field.Name], taken = v, 1
			}
		}
	case len(words) == 0:
	case field.Kind == rules.KindText:
		for taken = 1; taken < len(words); taken++ {
			if label, _ := p.label(words[taken:]); label != nil && strings.HasSuffix(words[taken-1], ",") {
				break
			}
		}
		p.record[field.Name] = rules.Text(strings.TrimSuffix(strings.Join(words[:taken], " "), ","))
	case field.Kind == rules.KindNumber && strings.EqualFold(bare(words[0]), "no"):
		p.record[field.Name], taken = rules.Int(0), 1
	case startsWithTwoWordValue(field, words):
		p.record[field.Name], taken = p.readValue(field, bare(words[0]+" "+words[1])), 2
	default:
		p.record[field.Name], taken = p.readValue(field, bare(words[0])), 1
	}
	return taken
}

// startsWithTwoWordValue finds a value such as the range "long bow", whose first word alone the field refuses.
func startsWithTwoWordValue(field rules.Field, words []string) bool {
	accepts := func(text string) bool {
		_, problems := field.Read(rules.Text(bare(text)))
		return problems == nil
	}
	return field.Kind == rules.KindTags && len(words) > 1 && !accepts(words[0]) && accepts(words[0]+" "+words[1])
}
