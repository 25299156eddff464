package adnd

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

var (
	damageDice = regexp.MustCompile(`(?i)(\d*d\d+|\d+ ?- ?\d+|^\d+\b)((?: ?[+-] ?(?:\d*d\d+|\d+\b))*)`)
	// A rider is a number after the damage that is not more of it.
	rider = regexp.MustCompile(`(?i)\+ ?((?:\d*d)?\d+ (?:(?:points?|pts?\.?) (?:of )?)?` +
		`(?:str|dex|con|int|wis|cha(?:r|\b)|level|energy|drain|poison|per |rounds?|turns?|to hit))`)
	repeated   = regexp.MustCompile(`(?i)\(?\bx ?(\d+)\)?|^(\d+) ?x ?`)
	timesAfter = regexp.MustCompile(`(\d)x`)
	either     = regexp.MustCompile(`(?i),? or `)
	attackName = regexp.MustCompile(`^\(([\pL -]{1,30})\)$|^([\pL -]{1,30})$`)
	magicPlus  = regexp.MustCompile(`^\+\d | \+\d$`)
)

// readAttacks reads #AT and D together.
// Slashes separate the attacks of a routine, and "or" separates the weapons of one attack.
func (c *creature) readAttacks() {
	var routine, weapons []Attack
	damage := c.damageText()
	for _, part := range splitOutsideBrackets(damage, "/,") {
		var choices []Attack
		times := 1
		for i, choice := range alternatives(part) {
			if attack, n, ok := c.readAttack(strings.TrimSpace(choice)); ok {
				choices = append(choices, attack)
				if i == 0 {
					times = n
				} else if n != times {
					c.Warn("“%.40s” is read as a weapon for the same number of attacks", strings.TrimSpace(choice))
				}
			}
		}
		if len(choices) > 1 {
			weapons = append(weapons, choices...)
		}
		if len(choices) > 0 {
			routine = append(routine, slices.Repeat(choices[:1], times)...)
		}
	}
	if len(routine) == 0 {
		c.Warn("no damage could be read, so that is taken to be 1d6")
		if damage == "" && c.stats["#at"] == "" {
			return
		}
		routine = []Attack{{Damage: dice.D6}}
	}
	c.Sheet["attacks"] = named(c.withRanges(c.fitRoutine(routine)), "attack")
	if weapons != nil {
		c.Sheet["weapons"] = named(c.withRanges(weapons), "weapon")
	}
}

// fitRoutine repeats a lone attack as often as #AT says.
func (c *creature) fitRoutine(routine []Attack) []Attack {
	value := c.stats["#at"]
	if counted := countOut(value, routine); counted != nil {
		if len(alternatives(value)) > 1 {
			c.Warn("#AT “%.40s” is read as %s", value, rules.Count(len(counted), "attack"))
			c.Note("#AT " + value)
		}
		return counted
	}
	figure := leadingInt.FindString(value)
	count := number(figure)
	if parts := strings.Split(value, "/"); len(parts) == 2 && number(parts[1]) > 0 {
		count /= number(parts[1]) // 3/2 is three attacks in two rounds
	}
	if len(routine) == 1 && count > 1 && count <= maxAttacks {
		routine = slices.Repeat(routine, count)
	}
	if value != "" && (figure != value || count != len(routine)) {
		c.Warn("#AT “%.40s” is read as %s", value, rules.Count(len(routine), "attack"))
		c.Note("#AT " + value)
	}
	return routine
}

// readAttack reads "2-8", "1d6+1 (mace)" or "1-4 (x2)".
func (c *creature) readAttack(text string) (attack Attack, times int, ok bool) {
	if text == "" {
		return attack, 0, false
	}
	rest, times := timesAfter.ReplaceAllString(rider.ReplaceAllString(text, " plus $1"), "$1 x"), 1
	if parts := repeated.FindStringSubmatch(rest); parts != nil {
		rest = strings.TrimSpace(strings.Replace(rest, parts[0], "", 1))
		times = max(1, min(number(parts[1]+parts[2]), maxAttacks))
	}
	parts := damageDice.FindStringSubmatch(rest)
	var err error
	if parts != nil {
		attack.Damage, err = dice.Parse(parts[1])
		if err == nil && parts[2] != "" {
			attack.Damage, err = dice.Parse(attack.Damage.String() + strings.ReplaceAll(parts[2], " ", ""))
		}
	}
	if parts == nil || err != nil {
		c.Warn("damage “%.40s” is not dice, and is kept in the notes", text)
		c.Note("D " + text)
		return attack, 0, false
	}
	rest = strings.TrimSpace(strings.Replace(strings.Replace(rest, parts[0], "", 1), "()", "", 1))
	first, _, _ := strings.Cut(rest, " ")
	if name := attackName.FindStringSubmatch(rest); name != nil &&
		!slices.Contains([]string{"plus", "and", "each", "per"}, first) {
		attack.Name = name[1] + name[2]
	} else if rest != "" && rest != "each" {
		before, _, hasAside := strings.Cut(rest, " (")
		before = strings.TrimSpace(before)
		weapon := magicPlus.ReplaceAllString(before, "")
		if (hasAside || weapon != before) && attackName.MatchString(weapon) && first != "plus" {
			attack.Name = before
		}
		c.Warn("damage “%.40s” is read as %s, and kept in the notes", text, attack.Damage)
		c.Note("D " + text)
	}
	return attack, times, true
}

// A spear, a hand axe or a dagger is more often held than thrown, so its name alone does not make it a missile.
var (
	standardMissile = regexp.MustCompile(`(?i)^(?:(long|short) ?(bow)|(heavy|light) (crossbow)|(sling|javelin|dart))s?$`)
	otherMissile    = regexp.MustCompile(`(?i)\b((long|short|cross)?bow|arrow|sling|javelin|dart|thrown)s?\b`)
)

// withRanges gives each standard missile its range, and names any other that seems to need one.
func (c *creature) withRanges(attacks []Attack) []Attack {
	for i, attack := range attacks {
		if parts := standardMissile.FindStringSubmatch(magicPlus.ReplaceAllString(attack.Name, "")); parts != nil {
			words := slices.DeleteFunc(parts[1:], func(word string) bool { return word == "" })
			attacks[i].Range = standardRanges[rules.Fold(strings.Join(words, " "))]
		} else if otherMissile.MatchString(attack.Name) && !slices.Contains(c.rangeless, attack.Name) {
			c.rangeless = append(c.rangeless, attack.Name)
			c.Warn("“%s” has no standard range, so it is a melee attack until you give it one", attack.Name)
		}
	}
	return attacks
}

// named gives a name to each attack that the line left without one.
func named(attacks []Attack, noun string) rules.Value {
	for i := range attacks {
		usual := noun
		if len(attacks) > 1 {
			usual = fmt.Sprintf("%s %d", noun, i+1)
		}
		attacks[i].Name = cmp.Or(attacks[i].Name, usual)
	}
	return rules.Encode(attacks)
}
