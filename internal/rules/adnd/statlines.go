package adnd

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"stagger/internal/rules"
)

const maxStatLine = 4000 // bytes, once its wrapped lines are joined

var (
	plainPrint = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐",
		"-", "×", "x", "”", `"`, "″", `"`, "\u00a0", " ", "\u00ad", "", "***", "", "**", "")

	armourClass = regexp.MustCompile(`(?i)\b(AC|armou?r class)[ \t|:=.]*-? ?\d`)
	firstStat   = regexp.MustCompile(`(?i)\b(AC|armou?r class|HD|hit dice|hp|hit points|MV)[ \t|:=.]*-? ?[\d½¼]` +
		`|\bAL:? [LNC][GNE]?[;,]`)
	lastLabel = regexp.MustCompile(`\b(AC|HD|hp|MV)$`)
	listMark  = regexp.MustCompile(`^([-*•>▶]|\d+[a-z]?[.)])\s+`)
)

// holdsStats passes over JSON and XML, whose descriptions may well mention hit points.
func holdsStats(text string) bool {
	text = strings.TrimSpace(text)
	return strings.IndexAny(text, "{<") != 0 && firstStat.MatchString(plainPrint.Replace(text))
}

// A passage is a line of print together with those that it wraps onto.
type passage struct {
	line  int
	text  string
	under bool // no empty line parts it from the passage above
}

func readStatLines(_, text string) (reading rules.Reading, err error) {
	lines := strings.Split(plainPrint.Replace(text), "\n")
	if len(lines) > 5*rules.MaxDrafts {
		return reading, fmt.Errorf("it has more than %d lines", 5*rules.MaxDrafts)
	}
	byLine := takeBlocks(lines)
	passages, err := unwrap(lines)
	count := len(byLine)
	var above *rules.Draft // the creature that the last passage belongs to
	for _, p := range passages {
		if p.under && above != nil && describes(p.text) {
			above.Warn("line %d has no statistics, and is kept in its notes", p.line)
			above.Note(p.text)
			continue
		}
		above = nil
		for rest := p.text; strings.ContainsFunc(rest, unicode.IsLetter); {
			head, stats, after := cutCreature(rest)
			if stats == "" {
				reading.Warn("line %d: skipped, since it has no AC, HD or hp: “%.60s”",
					p.line, strings.Trim(rest, " .,;"))
				break
			}
			if count >= rules.MaxDrafts {
				return reading, fmt.Errorf("it has more than %d stat lines", rules.MaxDrafts)
			}
			byLine[p.line], rest = append(byLine[p.line], readCreature(p.line, head, stats)), after
			above = &byLine[p.line][len(byLine[p.line])-1]
			count++
		}
	}
	for line := range len(lines) {
		reading.Drafts = append(reading.Drafts, byLine[line+1]...)
	}
	return reading, err
}

// describes reports whether a passage is a sentence, or a remark such as "Equipment: a rope", with no statistics.
func describes(text string) bool {
	return !firstStat.MatchString(text) && (strings.HasSuffix(text, ".") || colonField.MatchString(text))
}

func unwrap(lines []string) (passages []passage, err error) {
	open := false
	for i, raw := range lines {
		line := strings.Join(strings.Fields(raw), " ")
		switch last := len(passages) - 1; {
		case line == "":
			open = open && unfinished(passages[last].text)
			continue
		case open && wraps(passages[last].text, line, raw[0] == ' ' || raw[0] == '\t'):
			passages[last].text = joinWrapped(passages[last].text, line)
		default:
			passages, open = append(passages, passage{i + 1, listMark.ReplaceAllString(line, ""), open}), true
		}
		if p := passages[len(passages)-1]; len(p.text) > maxStatLine {
			return nil, fmt.Errorf("line %d runs to more than %d characters, which is too long for a stat line",
				p.line, maxStatLine)
		}
	}
	return passages, nil
}

func unfinished(text string) bool {
	return strings.Count(text, "(") > strings.Count(text, ")") || strings.ContainsAny(text[len(text)-1:], ";,:/-+")
}

// wraps reports whether a line carries on from the passage before it.
func wraps(before, line string, indented bool) bool {
	key, _ := statKey(line)
	startsWithStat := key != "" || firstStat.MatchString(line) && line[0] == '('
	switch first, _ := utf8.DecodeRuneInString(line); {
	case lastLabel.MatchString(before):
		return true
	case !firstStat.MatchString(before):
		return startsWithStat ||
			strings.Count(before, "(") > strings.Count(before, ")") // the name has a line of its own
	case armourClass.MatchString(line) && armourClass.MatchString(before):
		closes := strings.Index(line, ")")
		startsWithStat := key != "" && key != "ac" && startsWithCapitals(line)
		closesBracket := closes >= 0 && !strings.Contains(line[:closes], "(")
		return startsWithStat || (unfinished(before) && closesBracket)
	case strings.HasSuffix(before, ")") && !startsWithStat && !indented:
		return false
	default:
		named := !startsWithStat && firstStat.MatchString(line) &&
			strings.ContainsAny(line[:firstStat.FindStringIndex(line)[0]], ":(")
		return unfinished(before) || !named && (startsWithStat || indented || !unicode.IsUpper(first))
	}
}

func startsWithCapitals(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return word == strings.ToUpper(word)
}

// joinWrapped keeps "2-" and "8" together, and parts two fields that only the line break parted.
func joinWrapped(before, line string) string {
	if key, _ := statKey(line); key != "" && !unfinished(before) && firstStat.MatchString(before) {
		return before + "; " + line
	}
	if strings.ContainsAny(before[len(before)-1:], "-/") {
		return before + line
	}
	return before + " " + line
}

// cutCreature finds the first creature in a passage. Its statistics run to their closing bracket, or else to the end.
func cutCreature(text string) (head, stats, rest string) {
	at := firstStat.FindStringIndex(text)
	if at == nil {
		return "", "", text
	}
	head = text[:at[0]]
	opening := strings.LastIndexAny(head, "([")
	if opening < 0 || opening < strings.LastIndexAny(head, ")]") {
		return head, text[at[0]:], ""
	}
	depth := 0
	for i := opening; i < len(text); i++ {
		switch text[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
			if depth == 0 {
				return text[:opening], text[opening+1 : i], text[i+1:]
			}
		}
	}
	return text[:opening], text[opening+1:], ""
}

// number reads digits. Too many of them give a number that every limit refuses.
func number(digits string) int {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0
	}
	return int(n)
}
