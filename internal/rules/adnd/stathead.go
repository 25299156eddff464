package adnd

import (
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
)

var (
	countWords = []string{
		"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
	}
	countFirst = regexp.MustCompile(`(?i)(?:^|\s)(\d+|` + strings.Join(countWords, "|") + `)(?: ?x)? (\pL.*)$`)
	countLast  = regexp.MustCompile(`(?i)^(.*?)\s*(?:\(x?\s?(\d+)\)|\sx\s?(\d+))$`)
	countRange = regexp.MustCompile(`^\d+[-d]\d+ `)
	joiner     = regexp.MustCompile(`^(?i:and|with|plus|led by)\s+(an?\s+|their\s+)?|^[Aa]n?\s+`)
	headAside  = regexp.MustCompile(`^(.+?)\s*(?:[,:;] ?|\()([^()]+)\)?$`)
)

// edges is the punctuation around a name.
const edges = " :;,.-*_\t"

// takeClass reads the class of "Aldous (cleric 4)", and returns the name without it.
func (c *creature) takeClass(head string) string {
	if parts := headAside.FindStringSubmatch(head); parts != nil && c.readClass(strings.Trim(parts[2], edges)) {
		return parts[1]
	}
	return head
}

// readHead reads "4 orcs", "Orcs (4)" or "Aldous, 4th-level cleric". The count is 0 if there is none.
func (c *creature) readHead(head string) {
	head = c.takeClass(joiner.ReplaceAllString(strings.Trim(head, edges), ""))
	if dice := countRange.FindString(head); dice != "" {
		c.Warn("the number appearing, %s, is not rolled: one is read", strings.TrimSpace(dice))
		c.Note("Number appearing: " + dice)
		head = head[len(dice):]
	}
	if parts := countLast.FindStringSubmatch(head); parts != nil {
		head, c.count = parts[1], number(parts[2]+parts[3])
	} else if at := countFirst.FindStringSubmatchIndex(head); at != nil &&
		(at[0] == 0 || strings.Count(head[:at[0]], " ") > 1) {
		if at[0] > 0 {
			c.Warn("the name is taken from the end of “%.80s”", head)
		}
		word := strings.ToLower(head[at[2]:at[3]])
		head, c.count = head[at[4]:], max(number(word), slices.Index(countWords, word)+1)
	}
	c.Sheet["name"] = rules.Text(rules.Capital(strings.Trim(head, edges)))
}
