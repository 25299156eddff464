package calendar

import (
	"strings"
	"testing"

	"stagger/internal/rules"
)

func marches(t *testing.T) Calendar {
	c, problems := Read("Thaw 30\r\n\n  High Sun: 31 days\nMidsummer (1); Reaping, 28", "29th of thaw, 576")
	if problems != nil {
		t.Fatal(problems)
	}
	return c
}

func TestDaysAreNamedByTheMonthsAndReadBack(t *testing.T) {
	c := marches(t)
	for day, want := range map[int]string{1: "29 Thaw 576", 3: "1 High Sun 576", 34: "Midsummer 576", 62: "28 Reaping 576", 63: "1 Thaw 577"} {
		if got := c.Day(day); got != want {
			t.Errorf("day %d is %q, want %q", day, got, want)
		}
	}
	for day := 1; day < 400; day++ {
		want := rules.Moment(day-1)*rules.Day + 9*rules.Hour
		for _, c := range []Calendar{c, {}} {
			if got, err := c.When(c.Moment(want), 50*rules.Day); got != want || err != nil {
				t.Fatalf("%s reads as %v (%v)", c.Moment(want), got, err)
			}
		}
	}
}

func TestATimeIsReadAsAGMWouldSayIt(t *testing.T) {
	c, now := marches(t), rules.Moment(2*rules.Day+10*rules.Hour)
	for text, want := range map[string]string{
		"in 3 days": "4 High Sun 576, 10:00", "a week": "8 High Sun 576, 10:00", "In 90 minutes": "1 High Sun 576, 11:30",
		"tomorrow at 6:30": "2 High Sun 576, 06:30", "9:00": "2 High Sun 576, 09:00", "18:00": "1 High Sun 576, 18:00",
		"day 34": "Midsummer 576, 00:00", "midsummer": "Midsummer 576, 00:00", "Thaw 30": "30 Thaw 577, 00:00",
		"1 high sun": "1 High Sun 576, 00:00", "Reaping 2, 580": "2 Reaping 580, 00:00",
		"31 Thaw": "from 1 to 30", "Thaw": "from 1 to 30", "3 Frost": "not a date", "1 Thaw 576": "before the campaign",
		"12": "not a date", "day 3 25:00": "no time of day", "1 Thaw 999999": "a million days",
	} {
		at, err := c.When(text, now)
		got := c.Moment(at)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestMonthsThatCannotBeReadAreNamed(t *testing.T) {
	for months, want := range map[string]string{
		"Thaw": "“Thaw” is not", "Thaw 30, Sowing 31": "is not one month", "Thaw 0": "from 1 to 1000", "Thaw 3\nthaw 4": "two months",
	} {
		if _, problems := Read(months, ""); problems == nil || !strings.Contains(problems.Error(), want) {
			t.Errorf("%q: %v, want %q", months, problems, want)
		}
	}
}
