package adnd

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"stagger/internal/rules"
)

var (
	colonField = regexp.MustCompile(`^([%#A-Za-z][A-Za-z0 .%#/]{0,28}?) ?: ?(.*)$`)
	bareField  = regexp.MustCompile(`(?i)^(armou?r class|hit dice|hit points|no\. of attacks|damage/attack|` +
		`saving throws?|no\. appearing|number appearing|treasure type|save as|attacks|damage|movement|move|morale|` +
		`alignment|frequency|size|thac0|ac|hd|hp|xp) (.+)$`)
	laterLabel = regexp.MustCompile(`(?i)[,;]? (` + strings.Join(slices.Sorted(maps.Keys(statKeys)), "|") + `): ?`)
	markup     = strings.NewReplacer("|", " ", "__", "")
)

// A blockField is one line of a block, such as "HIT DICE: 4+1".
type blockField struct{ label, key, value string }

// A block is a creature printed with a field to a line. Its places count lines from 0.
type block struct {
	title, start, end int // the title is -1 if there is none
	fields            []blockField
}

func plainLine(line string) string {
	line = strings.TrimLeft(strings.Join(strings.Fields(markup.Replace(line)), " "), ">•")
	for _, mark := range []string{"- ", "* ", "# ", "## ", "### ", "#### "} {
		line = strings.TrimPrefix(line, mark)
	}
	if strings.Trim(line, "-: ") == "" {
		return ""
	}
	return strings.TrimSpace(line)
}

// isStatLine reports whether a line holds several statistics, and so is no part of a block.
func isStatLine(line string) bool {
	return armourClass.MatchString(line) && len(firstStat.FindAllString(line, 2)) > 1
}

func fieldOf(line string) (field blockField, found bool) {
	parts := colonField.FindStringSubmatch(line)
	if parts == nil && !strings.HasSuffix(line, ".") {
		parts = bareField.FindStringSubmatch(line)
	}
	if parts == nil || isStatLine(line) || strings.HasSuffix(line, ";") {
		return field, false
	}
	return blockField{label: parts[1], key: statKeys[strings.ToLower(parts[1])], value: parts[2]}, true
}

// apart separates the fields that share a line, as in "#AT: 1, D: 1-8".
// Saves stay whole, since their letters look like the labels of damage and Wisdom.
func (f blockField) apart() []blockField {
	if f.key == "" || f.key == "note" || f.key == "saves" {
		return []blockField{f}
	}
	at := laterLabel.FindStringSubmatchIndex(f.value)
	if at == nil {
		return []blockField{f}
	}
	label := f.value[at[2]:at[3]]
	next := blockField{label: label, key: statKeys[strings.ToLower(label)], value: f.value[at[1]:]}
	f.value = f.value[:at[0]]
	return append([]blockField{f}, next.apart()...)
}

// blockAt reads fields until prose begins, or a label comes again.
func blockAt(lines []string, start int) (b block, whole bool) {
	b = block{title: -1, start: start, end: start}
	labels, keys := map[string]bool{}, map[string]bool{}
	for i := start; i < len(lines); i++ {
		field, found := fieldOf(lines[i])
		if found && !labels[strings.ToLower(field.label)] {
			labels[strings.ToLower(field.label)], keys[field.key] = true, true
			b.fields, b.end = append(b.fields, field), i+1
			continue
		}
		if lines[i] == "" && b.fields != nil {
			continue
		}
		if found || b.fields == nil || lines[i-1] == "" || i+1 == len(lines) || isStatLine(lines[i]) {
			break
		}
		// A value has wrapped if more of the same block comes straight after it.
		last := &b.fields[len(b.fields)-1]
		next, more := fieldOf(lines[i+1])
		if last.value != "" && (!more || next.key == "" || labels[strings.ToLower(next.label)]) {
			break
		}
		last.value, b.end = strings.TrimSpace(joinValue(last.value, lines[i])), i+1
	}
	return b, keys["ac"] && (keys["hit_dice"] || keys["hp"])
}

func joinValue(value, more string) string {
	if strings.HasSuffix(value, "/") || strings.HasSuffix(value, "-") {
		return value + more
	}
	return value + " " + more
}

func isTitle(line string) bool {
	return len(line) <= 60 && !strings.HasSuffix(line, ".") && strings.ContainsFunc(line, unicode.IsLetter) &&
		!unicode.IsLower([]rune(line)[0])
}

func findBlocks(lines []string) (blocks []block) {
	floor := 0
	for i := 0; i < len(lines); i++ {
		b, whole := blockAt(lines, i)
		i = max(i, b.end-1)
		if !whole {
			continue
		}
		for above := b.start - 1; above >= floor && b.title < 0 && !isStatLine(lines[above]); above-- {
			if isTitle(lines[above]) {
				b.title = above
			}
		}
		if b.title < 0 && b.start > floor && !isStatLine(lines[b.start-1]) && lines[b.start-1] != "" {
			b.title = b.start - 1
		}
		blocks, floor = append(blocks, b), b.end
	}
	return blocks
}

func (b block) top() int {
	if b.title < 0 {
		return b.start
	}
	return b.title
}

// takeBlocks reads the blocks with the prose around them, and blanks their lines. The drafts are by line number.
func takeBlocks(raw []string) map[int][]rules.Draft {
	lines := make([]string, len(raw))
	for i := range raw {
		lines[i] = plainLine(raw[i])
	}
	drafts := map[int][]rules.Draft{}
	blocks := findBlocks(lines)
	for n, b := range blocks {
		limit, end := len(lines), b.end
		if n+1 < len(blocks) {
			limit = blocks[n+1].top()
		}
		for end < limit && !isStatLine(lines[end]) {
			end++
		}
		c := b.creature(lines)
		c.noteProse(lines[min(b.top()+1, b.start):b.start])
		c.noteProse(lines[b.end:end])
		drafts[b.top()+1] = []rules.Draft{c.Draft}
		clear(raw[b.top():end])
	}
	return drafts
}

func (b block) creature(lines []string) *creature {
	c := newCreature(b.top() + 1)
	if b.title >= 0 {
		c.Sheet["name"] = rules.Text(c.takeClass(strings.Trim(lines[b.title], " :*_")))
	}
	var fields []blockField
	for _, field := range b.fields {
		fields = append(fields, field.apart()...)
	}
	for _, field := range fields {
		_, repeated := c.stats[field.key]
		switch {
		case strings.EqualFold(field.label, "name"):
			c.Sheet["name"] = rules.Text(field.value)
		case strings.EqualFold(field.label, "class") && c.readClass(field.value):
		case field.key == "" || field.key == "note" || repeated:
			c.Note(field.label + ": " + field.value)
		default:
			c.stats[field.key] = field.value
		}
	}
	c.readStats()
	return c
}

// noteProse joins the lines of each paragraph.
func (c *creature) noteProse(lines []string) {
	for paragraph := range strings.SplitSeq(strings.Join(lines, "\n"), "\n\n") {
		c.Note(strings.Join(strings.Fields(paragraph), " "))
	}
}
