package adnd

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// statKeys maps the labels in a stat line to sheet fields, or to "note" for those that the rules do not use.
var statKeys = func() map[string]string {
	keys := map[string]string{}
	for key, labels := range map[string]string{
		"ac": "ac,armor class,armour class", "hit_dice": "hd,hit dice", "hp": "hp,hps,hit points", "level": "level,lvl",
		"#at":    "#at,# at,#att,#atk,#attacks,at,att,atk,attacks,no. of attacks,attack",
		"damage": "d,dmg,dam,dg,damage,damage/attack",
		"size":   "sz,size", "thac0": "thac0,thaco", "dex": "dex,dx,dexterity", "wis": "w,wis,wisdom",
		"str": "str,strength", "int": "int,intelligence", "con": "con,cn,co,constitution", "cha": "cha,ch,charisma",
		"morale": "ml,morale", "saves": "save,sv,saves,save as,saving throw,saving throws",
		"note": "mv,move,sa,sd,sw,al,mr,xp,x.p,tt,na,movement,special,frequency,no. appearing,treasure type," +
			"special attacks,special defenses,alignment",
	} {
		for label := range strings.SplitSeq(labels, ",") {
			keys[label] = key
		}
	}
	return keys
}()

var (
	statLabel = regexp.MustCompile(`(?i)^(thac0|damage/attack|x\.p|(?:armou?r|hit|special|no\. of) [a-z]+` +
		`|#? ?[a-z]+)[\s:=.]*`)
	// A field that only a space or a full stop parts from the one before.
	runOn = regexp.MustCompile(`([\d"'’′½)\]][.:]?) ` +
		`((?:AC|MV|HD|hp|HP|#AT|Dmg|DMG|D|THAC0|SZ|ML):? ?(?:-?[\d½¼]|[SML]\b)|(?:SA|SD|AL|SV|Att|Atk):? )`)
	// The start of an attack such as "long sword +1 (1d8+1)".
	weaponWithDice = regexp.MustCompile(`^[^()]{1,40}\([^()]*\d ?[d-] ?\d`)
	classFirst     = regexp.MustCompile(`(?i)^([a-z][a-z -]*?)[ -]?(?:level |lvl )?(\d{1,2})(/.*)?$`)
	levelFirst     = regexp.MustCompile(`(?i)^(?:level |lvl |l)?(\d{1,2})(?:st|nd|rd|th)?` +
		`[ -](?:level |lvl )?([a-z][a-z -]*)(/.*)?$`)
	leadingInt = regexp.MustCompile(`^-? ?\d+`)
	abilityRun = regexp.MustCompile(`^[SIWDC] ?\d+(/\d+)?$`)
	afterRace  = regexp.MustCompile(`(?i)\b(?:half[ -]?)?(?:human|elf|elven|elvish|dwarf|dwarven|dwarvish|halfling|` +
		`hobbit|gnome|gnomish|orc|drow|male|female) `)
	otherClass = regexp.MustCompile(`(?i)^(?:(\d{1,2})(?:st|nd|rd|th)[ -]level [a-z -]+|` +
		`(?:bard|barbarian|cavalier|acrobat) (\d{1,2}))$`)

	abilityKeys = map[byte]string{'S': "str", 'I': "int", 'W': "wis", 'D': "dex", 'C': "con"}
)

// statKey reads the label that a field starts with.
func statKey(field string) (key, value string) {
	parts := statLabel.FindStringSubmatch(field)
	if parts == nil {
		return "", ""
	}
	label := parts[1]
	key, value = statKeys[strings.ToLower(label)], field[len(parts[0]):]
	if key == "" || !strings.Contains(parts[0], ":") && isProse(label, key, value) {
		return "", ""
	}
	return key, value
}

// isProse tells a word that only looks like a label, as in "at night" or "Attacks from ambush".
func isProse(label, key, value string) bool {
	startsWithFigure := value != "" && strings.ContainsRune("0123456789-½¼[", []rune(value)[0])
	switch {
	case startsWithFigure, label == strings.ToUpper(label), slices.Contains([]string{"Sv", "Save", "Att", "Atk"}, label):
		return false
	case label == strings.ToLower(label), label == "At":
		return true
	case key == "#at":
		return !weaponWithDice.MatchString(value)
	}
	return key != "damage" && key != "size"
}

// A creature is a stat line being read.
type creature struct {
	rules.Draft
	count     int
	stats     map[string]string
	rangeless []string // the missiles that a warning has named
}

func newCreature(line int) *creature {
	return &creature{
		Draft: rules.Draft{Place: fmt.Sprintf("line %d", line), Sheet: rules.Values{}}, stats: map[string]string{},
	}
}

func readCreature(line int, head, stats string) rules.Draft {
	c := newCreature(line)
	c.readHead(head)
	c.sortFields(splitFields(stats))
	c.readStats()
	return c.Draft
}

// readStats gives each field that was found to its own reader.
func (c *creature) readStats() {
	for _, name := range []string{"ac", "level", "thac0", "dex", "wis"} {
		c.readNumber(name)
	}
	if c.stats["ac"] == "" {
		c.Warn("it gives no AC, so that is taken to be 10")
	}
	if size := c.stats["size"]; size != "" {
		word, more, _ := strings.Cut(size, " ")
		c.Sheet["size"] = rules.Text(word)
		if more != "" {
			c.Note("SZ " + size)
		}
	}
	c.readHitDice()
	c.readHitPoints()
	c.readAttacks()
	c.readScores()
	c.readMorale()
	c.readSaves()
	c.guessUndead()
	descend(&c.Draft)
}

// splitFields cuts at semicolons, and at those commas that come before a label or a class.
func splitFields(stats string) (fields []string) {
	for range 2 { // a match uses up the figure that the next one would start with
		stats = runOn.ReplaceAllString(stats, "$1; $2")
	}
	for _, clause := range splitOutsideBrackets(stats, ";") {
		for i, part := range splitOutsideBrackets(clause, ",") {
			part = strings.Trim(part, " .")
			_, _, _, isClass := findClass(part)
			key, _ := statKey(part)
			if i == 0 || key != "" || isClass || abilityRun.MatchString(part) || len(fields) == 0 {
				fields = append(fields, part)
			} else if part != "" {
				fields[len(fields)-1] += ", " + part
			}
		}
	}
	return slices.DeleteFunc(fields, func(field string) bool { return field == "" })
}

func splitOutsideBrackets(text, marks string) (parts []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth = max(0, depth-1)
		case depth == 0 && strings.ContainsRune(marks, r):
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

// sortFields files each field under its key. Once Strength has been listed, D, C and I are ability scores too.
func (c *creature) sortFields(fields []string) {
	abilities := false
	for _, field := range fields {
		key, value := statKey(field)
		abilities = abilityRun.MatchString(field) && (abilities || field[0] == 'S')
		switch {
		case abilities:
			key, value = abilityKeys[field[0]], strings.TrimSpace(field[1:])
		case (key != "damage" || !strings.Contains(field, " ") && c.stats["#at"] == "") && c.readClass(field):
			continue
		}
		if _, repeated := c.stats[key]; key == "" || key == "note" || repeated {
			c.Note(field)
		} else {
			c.stats[key] = value
		}
	}
}

func findClass(text string) (class string, level int, others string, found bool) {
	var word, digits string
	text = afterRace.ReplaceAllString(text, "")
	if parts := levelFirst.FindStringSubmatch(text); parts != nil {
		digits, word, others = parts[1], parts[2], parts[3]
	} else if parts := classFirst.FindStringSubmatch(text); parts != nil {
		word, digits, others = parts[1], parts[2], parts[3]
	}
	class = classNamed(word)
	return class, number(digits), others, class != ""
}

// classNamed returns "" for a word that names no class of the sheet.
func classNamed(word string) string {
	word = strings.ReplaceAll(rules.Fold(word), "-", " ")
	for class, words := range classWords {
		if word == class || slices.Contains(words, word) || slices.Contains(words, strings.ReplaceAll(word, " ", "")) {
			return class
		}
	}
	return ""
}

// readClass takes "C4", "cleric 4" or "4th-level cleric", and reports whether the text was that.
func (c *creature) readClass(text string) bool {
	class, level, others, found := findClass(text)
	if c.Sheet["class"].Given() && classNamed(c.Sheet["class"].Text()) != "" {
		return false
	}
	if parts := otherClass.FindStringSubmatch(text); !found && parts != nil {
		delete(c.Sheet, "class")
		c.Sheet["kind"], c.Sheet["level"] = rules.Text(levelled), rules.Int(number(parts[1]+parts[2]))
		c.Warn("the rules lack the class in “%.40s”: it dies as the levelled do, but check its THAC0 and saves", text)
		c.Note(text)
		return true
	}
	if !found {
		return false
	}
	c.Sheet["class"], c.Sheet["level"] = rules.Text(class), rules.Int(level)
	if others != "" {
		c.Warn("“%s” is read as a level %d %s, since a sheet has one class", text, level, class)
		c.Note(text)
	}
	return true
}

func (c *creature) readNumber(name string) {
	value, given := c.stats[name]
	if !given {
		return
	}
	figure := leadingInt.FindString(value)
	c.Sheet[name] = rules.Text(cmp.Or(strings.ReplaceAll(figure, " ", ""), value))
	if first, second, twins := ascendingTwins(value); twins {
		if name == "ac" {
			c.Sheet[name] = rules.Int(min(first, second))
		}
		return
	}
	if label := sheetFields.Find(name).Label; figure != "" && figure != value {
		c.Warn("%s “%.40s” is read as %s", label, value, figure)
		c.Note(label + " " + value)
	}
}
