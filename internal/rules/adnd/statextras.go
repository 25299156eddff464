package adnd

import (
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
)

const (
	worstAC       = 10
	ascendingBase = 20
)

var (
	wholeNumber  = regexp.MustCompile(`^\d+$`)
	fiveSaves    = regexp.MustCompile(`^D ?(\d+),? W ?(\d+),? P ?(\d+),? B ?(\d+),? S ?(\d+)`)
	exceptional  = regexp.MustCompile(`^18 ?[/(](\d\d)\)?$`)
	twoFigures   = regexp.MustCompile(`^(-?\d+) ?\[([+-]?\d+)\]$`)
	classDivider = regexp.MustCompile(`\s*[/,&+]\s*`)
)

// descend turns an ascending armour class into a descending one.
func descend(d *rules.Draft) {
	text := d.Sheet["ac"].Text()
	if ac := number(text); ac > worstAC && ac <= 2*ascendingBase {
		d.Warn("AC %d is taken to be ascending, and is read as %d", ac, ascendingBase-ac)
		d.Sheet["ac"] = rules.Int(ascendingBase - ac)
	}
}

// ascendingTwins reads a figure that is printed in both ways, descending and ascending: "AC 5 [14]", "THAC0 18 [+1]".
func ascendingTwins(value string) (first, second int, twins bool) {
	if parts := twoFigures.FindStringSubmatch(value); parts != nil {
		first, second = number(parts[1]), number(parts[2])
	}
	return first, second, first+second == ascendingBase-1
}

// readScores reads the abilities that most monsters lack. "Int Low" is a note.
func (c *creature) readScores() {
	// Printed damage already includes Strength, which the sheet would add again.
	if strength := c.stats["str"]; strength != "" && c.damageText() != "" {
		c.Note("S " + strength)
		delete(c.stats, "str")
	}
	if parts := exceptional.FindStringSubmatch(c.stats["str"]); parts != nil {
		c.stats["str"] = "18"
		c.Sheet["str_percent"] = rules.Int((number(parts[1])+99)%100 + 1) // 00 is 100
	}
	for _, name := range []string{"str", "int", "con", "cha"} {
		value := c.stats[name]
		if wholeNumber.MatchString(value) {
			c.Sheet[name] = rules.Text(value)
		} else if value != "" {
			c.Note(sheetFields.Find(name).Label + ": " + value)
		}
	}
}

// readMorale turns a score to roll under on 2d6 into the one to reach that has the same odds.
func (c *creature) readMorale() {
	value := c.stats["morale"]
	if value == "" {
		return
	}
	c.Note("Morale: " + value)
	if score := number(leadingInt.FindString(value)); score >= 2 && score <= 12 {
		c.Sheet["morale"] = rules.Int(14 - score)
		c.Warn("morale %d is taken as a score to roll under on 2d6, so it holds on %d or more", score, 14-score)
	} else {
		c.Warn("morale “%.40s” is not a score on 2d6, and is kept in the notes", value)
	}
}

// readSaves reads one number for every save, or "D12 W13 P14 B15 S16".
func (c *creature) readSaves() {
	value, saves := c.stats["saves"], map[string]int{}
	parts := fiveSaves.FindStringSubmatch(value)
	switch {
	case value == "":
		return
	case parts != nil:
		columns := map[string]int{
			"death": 1, "poison": 1, "wand": 2, "polymorph": 2, paralysis: 3, "petrification": 3, "breath": 4, "spell": 5,
		}
		for name, column := range columns {
			saves[name] = number(parts[column])
		}
	case wholeNumber.MatchString(value):
		for _, category := range categories {
			saves[category.name] = number(value)
		}
	default:
		c.Warn("its saves, “%.40s”, are kept in the notes: it saves by its own hit dice or level", value)
		c.Note("Save: " + value)
		return
	}
	c.Sheet["saves"] = rules.Encode(saves)
}

// guessUndead goes by the last word of a monster's name, so that a "Zombie hunter" stays alive.
func (c *creature) guessUndead() {
	words := strings.Fields(rules.Fold(c.Name()))
	if len(words) == 0 || c.Sheet["class"].Given() {
		return
	}
	kind := strings.NewReplacer("specter", "spectre", "mummie", "mummy").
		Replace(strings.TrimSuffix(words[len(words)-1], "s"))
	if slices.ContainsFunc(turningTable, func(row turningRow) bool { return row.kind == kind }) {
		c.Sheet["undead"], c.Sheet["bleeds"] = rules.Text(kind), rules.Bool(false)
		c.Warn("by its name it is undead: it is turned as a %s, and does not bleed", kind)
	}
}

// completeRow reads what a spreadsheet's cells say in the manner of a stat line.
func completeRow(d *rules.Draft) {
	c := &creature{Draft: *d, stats: map[string]string{"hit_dice": d.Sheet["hit_dice"].Text()}}
	descend(&c.Draft)
	c.settleClass()
	if !c.Sheet["hp"].Given() && !c.Sheet["max_hp"].Given() {
		c.readHitDice()
		if c.stats["hp"] != "" {
			c.Sheet["max_hp"] = rules.Text(c.stats["hp"])
		} else if c.Sheet["max_hp"].Given() {
			c.Warn("it gives no hp, so they come from its hit dice: %s", c.Sheet["max_hp"].Text())
		}
	}
	*d = c.Draft
}

// settleClass takes the first of several classes. A character whose class the sheet lacks is still levelled.
func (c *creature) settleClass() {
	class, level := c.Sheet["class"].Text(), c.Sheet["level"].Text()
	classes, levels := classDivider.Split(class, 2), classDivider.Split(level, 2)
	if len(classes) > 1 {
		c.Warn("“%.40s” is read as %.40s, since a sheet has one class", class, classes[0])
		c.Note(strings.TrimSpace("Classes: " + class + " " + level))
		c.Sheet["class"] = rules.Text(classes[0])
		if level != "" {
			c.Sheet["level"] = rules.Text(levels[0])
		}
	}
	if class == "" || rules.Fold(class) == monster || classNamed(classes[0]) != "" {
		return
	}
	if level == "" && c.readClass(classes[0]) {
		return
	}
	if !c.Sheet["kind"].Given() && (level != "" || !c.Sheet["hit_dice"].Given()) {
		c.Sheet["kind"] = rules.Text(levelled)
		c.Warn("the rules lack the class “%.40s”: it dies as the levelled do, but check its THAC0 and saves", classes[0])
		c.Note("Class: " + classes[0])
		delete(c.Sheet, "class")
	}
}
