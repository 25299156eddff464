package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Seconds is a span of game time. It prints as "2 hours 24 minutes".
type Seconds int

// Spans of game time.
const (
	Minute = 60
	Hour   = 60 * Minute
	Day    = 24 * Hour
)

func (s Seconds) String() string {
	var parts []string
	left := int(s)
	for _, unit := range []struct {
		size int
		noun string
	}{{Day, "day"}, {Hour, "hour"}, {Minute, "minute"}, {1, "second"}} {
		if n := left / unit.size; n > 0 {
			parts, left = append(parts, Count(n, unit.noun)), left%unit.size
		}
	}
	if parts == nil {
		return "0 seconds"
	}
	return strings.Join(parts, " ")
}

// Moment is a time on a campaign's clock, in seconds from the start of day 1. It prints as "Day 3, 14:20".
type Moment int64

// Day counts from 1.
func (m Moment) Day() int { return int(m/Day) + 1 }

// Time is the time of day, to the minute.
func (m Moment) Time() string { return fmt.Sprintf("%02d:%02d", m%Day/Hour, m%Hour/Minute) }

func (m Moment) String() string { return fmt.Sprintf("Day %d, %s", m.Day(), m.Time()) }

var timeOfDay = regexp.MustCompile(`^([01]?\d|2[0-3])(?:[:.]([0-5]\d))?$`)

// ReadMoment reads a day and a time such as "14:30", "9.05" or "9".
func ReadMoment(day int, time string) (Moment, bool) {
	parts := timeOfDay.FindStringSubmatch(time)
	if parts == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(parts[1])
	minutes, _ := strconv.Atoi(parts[2]) // 0 when left out
	return Moment(day-1)*Day + Moment(hours*Hour+minutes*Minute), true
}
