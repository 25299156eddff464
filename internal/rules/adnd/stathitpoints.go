package adnd

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const maxGroup = 100

var (
	leadingHD   = regexp.MustCompile(`^(1/[2-8]|[½¼]|\d+(d8)?( ?[+-] ?\d+)?)`)
	hitPointsHD = regexp.MustCompile(`(?i)^(\d+[-d]\d+|\d+) ?(hp|hit points?)$`)
	hpList      = regexp.MustCompile(`(?i)^\d+( ?(x|,? and|,|/|&| ) ?\d+)*`)
	hpItem      = regexp.MustCompile(`(\d+)(?: ?x ?(\d+))?`)
	hpRepeated  = regexp.MustCompile(`(\d+) ?\(x ?(\d{1,3})\)`)
	hpInHD      = regexp.MustCompile(`(?i)\** ?\((?:(\d[\d, ]*?) ?hp|hp (\d[\d, ]*))\)`)
	diceAsHD    = regexp.MustCompile(`^\d+d\d+([+-]\d+)?$`)
	rangeOfHD   = regexp.MustCompile(`^(\d+) ?- ?(\d+)`)
)

func (c *creature) readHitDice() {
	value := c.stats["hit_dice"]
	if parts := hitPointsHD.FindStringSubmatch(value); parts != nil {
		hitDice := hitDiceFor(parts[1])
		c.Warn("HD “%s” gives hit points, so its hit dice are taken to be %s", value, hitDice)
		c.Sheet["hit_dice"], c.Sheet["max_hp"] = rules.Text(hitDice), rules.Text(parts[1])
		return
	}
	if parts := hpInHD.FindStringSubmatch(value); parts != nil && c.stats["hp"] == "" {
		c.stats["hp"], value = parts[1]+parts[2], strings.Replace(value, parts[0], "", 1)
	}
	figure := leadingHD.FindString(value)
	// "4-7" is a range, where "1-1" and "3-1" take hit points off.
	if parts := rangeOfHD.FindStringSubmatch(value); parts != nil && number(parts[2]) > number(parts[1]) {
		figure = parts[1]
	}
	var hd HitDice
	if hd.UnmarshalText([]byte(strings.Replace(figure, "d8", "", 1))) != nil {
		if value != "" {
			c.Sheet["hit_dice"] = rules.Text(value)
		}
		return
	}
	if figure != strings.TrimRight(value, "*") {
		c.Warn("HD “%.40s” is read as %s", value, hd)
		c.Note("HD " + value)
	}
	c.Sheet["hit_dice"] = rules.Text(hd.String())
	switch {
	case diceAsHD.MatchString(value):
		c.Sheet["max_hp"] = rules.Text(value)
	case hd.Fraction != "":
		c.Sheet["max_hp"] = rules.Text(dice.New(1, 8/number(hd.Fraction[2:]), 0).String())
	case hd.Dice > 0:
		c.Sheet["max_hp"] = rules.Text(dice.New(hd.Dice, 8, hd.Plus).String())
	}
}

// hitDiceFor finds how many d8 come nearest to hit points such as "45-75". Less than one is half a hit die.
func hitDiceFor(hitPoints string) string {
	const averageD8 = 4.5
	roll, err := dice.Parse(hitPoints)
	if err != nil {
		return "1/2"
	}
	average := float64(roll.Min()+roll.Max()) / 2
	if average < averageD8 {
		return "1/2"
	}
	return fmt.Sprint(math.Round(average / averageD8))
}

// readHitPoints reads the hit points, and from them how many creatures there are.
// The sheet of a group has its hit dice for hit points, so that the bestiary can roll new ones.
func (c *creature) readHitPoints() {
	value := c.stats["hp"]
	each := c.listHitPoints(value)
	if len(each) == 2 && c.count < 2 && strings.Contains(value, "/") && each[0] <= each[1] {
		c.Warn("hp “%s” is read as %d left of %d", value, each[0], each[1])
		c.Sheet["hp"], c.Sheet["max_hp"] = rules.Int(each[0]), rules.Int(each[1])
		return
	}
	switch {
	case len(each) == 0 && value == "" && c.Sheet["max_hp"].Given():
		c.Warn("it gives no hp, so they come from its hit dice: %s", c.Sheet["max_hp"].Text())
	case len(each) > 1 && c.count > 0 && len(each) != c.count:
		c.Warn("it counts %d but lists hit points for %d, so %d are read", c.count, len(each), max(c.count, len(each)))
	}
	if len(each) == 1 || len(each) > 1 && !c.Sheet["max_hp"].Given() {
		c.Sheet["max_hp"] = rules.Int(slices.Max(each))
	}
	count := max(c.count, len(each))
	if count > maxGroup {
		c.Warn("only %d of the %d are read, which is the most in one group", maxGroup, count)
	}
	for i := 0; count > 1 && i < min(count, maxGroup); i++ {
		c.Each = append(c.Each, rules.Values{})
		if i < len(each) {
			c.Each[i]["max_hp"] = rules.Int(each[i])
		}
	}
}

// listHitPoints reads "5, 4 and 2", "21 each" or "3x7, 5". Dice go straight onto the sheet.
func (c *creature) listHitPoints(value string) (each []int) {
	value = hpRepeated.ReplaceAllStringFunc(value, func(item string) string {
		parts := hpRepeated.FindStringSubmatch(item)
		return strings.Join(slices.Repeat(parts[1:2], min(number(parts[2]), maxGroup+1)), ", ")
	})
	bare := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(value, " each"), " (each)"), " ea")
	list := hpList.FindString(bare)
	if _, err := dice.Parse(bare); value != "" && (list == "" || list != bare && err == nil) {
		c.Sheet["max_hp"] = rules.Text(bare)
		return nil
	}
	if list != bare {
		c.Warn("hp “%.40s” is read as %s", value, list)
		c.Note("hp " + value)
	}
	for _, item := range hpItem.FindAllStringSubmatch(list, maxGroup+1) {
		times, points := 1, number(item[1])
		if item[2] != "" {
			times, points = points, number(item[2])
			if points == c.count {
				times, points = points, times
			}
			c.Warn("hp “%s” is read as %d with %d each", item[0], times, points)
		}
		each = append(each, slices.Repeat([]int{points}, min(times, maxGroup))...)
	}
	return each
}
