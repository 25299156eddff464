package adnd

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	diceInAttacks = regexp.MustCompile(`\dd\d|\(\d+ ?- ?\d+`)
	countedAttack = regexp.MustCompile(`^(\d{1,2})(?: ?x)? (\pL[\pL -]{0,29})$`)
	countedDice   = regexp.MustCompile(`(^|[,/\[] ?| or )(\d{1,2}) (\pL{2})`)
	andBetween    = regexp.MustCompile(`\),? (?:and|\+|&) `)
	perRound      = regexp.MustCompile(`(?i) ?/ ?(round|rnd|rd|turn)\b`) // a slash that parts no attacks
	bracketed     = regexp.MustCompile(`\([^()]*\)`)
)

// alternatives cuts at each "or" that is outside brackets.
func alternatives(text string) []string {
	parts := splitOutsideBrackets(either.ReplaceAllString(text, "\x00"), "\x00")
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(part, "\x00", " or ")
	}
	return parts
}

// damageText finds the damage, which may be among the attacks, and keeps only the first of several routines.
func (c *creature) damageText() string {
	damage := c.stats["damage"]
	if attacks := c.stats["#at"]; damage == "" && diceInAttacks.MatchString(attacks) {
		damage = countedDice.ReplaceAllString(andBetween.ReplaceAllString(attacks, "), "), "$1$2 x $3")
		delete(c.stats, "#at")
	}
	damage = perRound.ReplaceAllString(damage, " per $1")
	routines := alternatives(damage)
	isRoutine := func(text string) bool {
		return len(splitOutsideBrackets(text, "/,")) > 1 || strings.HasPrefix(text, "[")
	}
	// With #AT 2, "1-6 or 1-8/1-4" is one routine, whose first attack has two weapons.
	counted := wholeNumber.MatchString(c.stats["#at"]) &&
		number(c.stats["#at"]) == len(splitOutsideBrackets(strings.Join(routines, " "), "/,"))
	if len(routines) > 1 && !counted && slices.ContainsFunc(routines, isRoutine) {
		c.Warn("of the routines in “%.60s” the first is read, and the rest are kept in the notes", damage)
		c.Note("D " + damage)
		routines = routines[:1]
	}
	damage = strings.Join(routines, " or ")
	if strings.HasPrefix(damage, "[") && strings.HasSuffix(damage, "]") {
		damage = damage[1 : len(damage)-1]
	}
	return damage
}

// countOut fits the damage to an #AT such as "2 claws, 1 bite". It returns nil if the two do not agree.
func countOut(counts string, routine []Attack) (counted []Attack) {
	items := splitOutsideBrackets(bracketed.ReplaceAllString(alternatives(counts)[0], ""), "/,")
	var names []string
	for i, item := range items {
		parts := countedAttack.FindStringSubmatch(strings.TrimSpace(item))
		if parts == nil {
			return nil
		}
		name, times := parts[2], number(parts[1])
		if times > 1 {
			name = strings.TrimSuffix(name, "s")
		}
		names = append(names, slices.Repeat([]string{name}, times)...)
		if len(items) == len(routine) {
			attack := routine[i]
			sameName := func(a Attack) bool { return a.Name != "" && strings.TrimSuffix(a.Name, "s") == name }
			if j := slices.IndexFunc(routine, sameName); j >= 0 {
				attack = routine[j]
			}
			counted = append(counted, slices.Repeat([]Attack{attack}, times)...)
		}
	}
	if counted == nil && len(names) == len(routine) {
		counted = routine
	}
	for i := range counted {
		counted[i].Name = cmp.Or(counted[i].Name, names[i])
	}
	return counted
}
