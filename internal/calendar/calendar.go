// Package calendar names a campaign's days by the GM's own months.
package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

const (
	maxMonths = 100
	maxDays   = 1000 // in a month
	// LastDay is the furthest day that can be named.
	LastDay = 1_000_000
)

type month struct {
	name string
	days int
}

// Calendar has years that are all alike. The zero Calendar has no months, and counts days from 1.
type Calendar struct {
	months     []month
	yearLength int
	firstYear  int
	before     int // the days of the first year that had passed when the campaign began
}

var monthLine = regexp.MustCompile(`(?i)^(.*?\pL.*?)[\s,:(–-]+(\d{1,4})(?: days?)?\)?$`)

// Read takes months such as "Thaw 30", one to a line, and the date of the campaign's first day.
func Read(months, firstDay string) (Calendar, rules.Problems) {
	c := Calendar{firstYear: 1}
	for line := range strings.FieldsFuncSeq(months, func(r rune) bool { return r == '\n' || r == ';' }) {
		line = strings.Join(strings.Fields(line), " ")
		if line == "" {
			continue
		}
		if err := c.addMonth(line); err != nil {
			return Calendar{}, rules.Invalid("months", err.Error())
		}
	}
	if c.months == nil || strings.TrimSpace(firstDay) == "" {
		return c, nil
	}
	date, err := c.parse(firstDay)
	if err != nil {
		return Calendar{}, rules.Invalid("first_day", err.Error())
	}
	c.before = date.dayOfYear
	if date.hasYear {
		c.firstYear = date.year
	}
	return c, nil
}

func (c *Calendar) addMonth(line string) error {
	parts := monthLine.FindStringSubmatch(line)
	if parts == nil || strings.ContainsAny(parts[1], "0123456789") {
		return fmt.Errorf("“%.40s” is not one month's name followed by its days, such as Thaw 30", line)
	}
	days, _ := strconv.Atoi(parts[2])
	switch {
	case days < 1 || days > maxDays:
		return fmt.Errorf("%.40s must have from 1 to %d days", parts[1], maxDays)
	case len(c.months) == maxMonths:
		return fmt.Errorf("a year has at most %d months", maxMonths)
	case c.find(parts[1]) >= 0:
		return fmt.Errorf("two months are called %.40s", parts[1])
	}
	c.months = append(c.months, month{parts[1], days})
	c.yearLength += days
	return nil
}

func (c Calendar) find(name string) int {
	return slices.IndexFunc(c.months, func(m month) bool { return rules.Fold(m.name) == rules.Fold(name) })
}

// Day writes a day of the campaign, as "Day 3" or "3 Thaw 576". A month of one day is a feast, and has no number.
func (c Calendar) Day(day int) string {
	if c.months == nil || day < 1 {
		return fmt.Sprint("Day ", day)
	}
	passed := c.before + day - 1
	year, left := c.firstYear+passed/c.yearLength, passed%c.yearLength
	i := 0
	for ; left >= c.months[i].days; i++ {
		left -= c.months[i].days
	}
	if c.months[i].days == 1 {
		return fmt.Sprintf("%s %d", c.months[i].name, year)
	}
	return fmt.Sprintf("%d %s %d", left+1, c.months[i].name, year)
}

// Moment writes a day with its time.
func (c Calendar) Moment(at rules.Moment) string { return c.Day(at.Day()) + ", " + at.Time() }

type date struct {
	dayOfYear int // from 0
	year      int
	hasYear   bool
}

// A date is "3 Thaw 576", "3rd of Thaw" or "Thaw 3, 576". A feast needs no day.
var dateShape = regexp.MustCompile(
	`(?i)^(?:(\d{1,4})(?:st|nd|rd|th|\.)? (?:of )?)?(\D+?)(?:,? (\d{1,6})(?:st|nd|rd|th)?)?(?:,? (\d{1,6}))?$`,
)

func (c Calendar) parse(text string) (date, error) {
	parts := dateShape.FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if parts == nil || c.find(parts[2]) < 0 {
		return date{}, fmt.Errorf("“%.40s” is not a date such as %s", text, c.Day(1))
	}
	i := c.find(parts[2])
	numbers := slices.DeleteFunc([]string{parts[1], parts[3], parts[4]}, func(s string) bool { return s == "" })
	if c.months[i].days == 1 && parts[1] == "" && len(numbers) < 2 {
		numbers = slices.Insert(numbers, 0, "1")
	}
	var day int
	if len(numbers) == 1 || len(numbers) == 2 {
		day, _ = strconv.Atoi(numbers[0])
	}
	if day < 1 || day > c.months[i].days {
		return date{}, fmt.Errorf("give one day of %s, from 1 to %d", c.months[i].name, c.months[i].days)
	}
	d := date{dayOfYear: day - 1, hasYear: len(numbers) == 2}
	for _, earlier := range c.months[:i] {
		d.dayOfYear += earlier.days
	}
	if d.hasYear {
		d.year, _ = strconv.Atoi(numbers[1])
	}
	return d, nil
}
