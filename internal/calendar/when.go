package calendar

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

var (
	spanShape  = regexp.MustCompile(`^(?:in )?(an?|\d{1,6}) ?(minute|hour|day|week)s?$`)
	dayShape   = regexp.MustCompile(`^day (\d{1,7})$`)
	endsInTime = regexp.MustCompile(`^(.*?)(?:^|,? )(?:at )?(\d{1,2}:\d\d)$`)

	secondsIn = map[string]rules.Moment{"minute": rules.Minute, "hour": rules.Hour, "day": rules.Day, "week": 7 * rules.Day}
)

// When reads "in 3 days", "tomorrow", "day 12" or a date. All but a span may end in a time such as 14:30.
// A date without a year, or a time alone, is the next one to come.
func (c Calendar) When(text string, now rules.Moment) (rules.Moment, error) {
	at, err := c.when(strings.ToLower(strings.Join(strings.Fields(text), " ")), now)
	switch {
	case err != nil:
		return 0, err
	case at < 0:
		return 0, errors.New("that is before the campaign began")
	case at >= LastDay*rules.Day:
		return 0, errors.New("that is more than a million days into the campaign")
	}
	return at, nil
}

func (c Calendar) when(text string, now rules.Moment) (rules.Moment, error) {
	if span := spanShape.FindStringSubmatch(text); span != nil {
		count, err := strconv.Atoi(span[1])
		if err != nil {
			count = 1 // "a week"
		}
		return now + rules.Moment(count)*secondsIn[span[2]], nil
	}
	day, time := text, "0:00"
	if parts := endsInTime.FindStringSubmatch(text); parts != nil {
		day, time = parts[1], parts[2]
	}
	sinceMidnight, ok := rules.ReadMoment(1, time)
	if !ok {
		return 0, fmt.Errorf("%s is no time of day", time)
	}
	today := now - now%rules.Day
	switch numbered := dayShape.FindStringSubmatch(day); {
	case day == "today" || (day == "" && today+sinceMidnight > now):
		return today + sinceMidnight, nil
	case day == "tomorrow" || day == "":
		return today + rules.Day + sinceMidnight, nil
	case numbered != nil:
		number, _ := strconv.Atoi(numbered[1])
		return rules.Moment(number-1)*rules.Day + sinceMidnight, nil
	case c.months == nil:
		return 0, fmt.Errorf("“%.40s” is not a time such as “in 3 days”, “tomorrow 9:00” or “day 12”", text)
	}
	d, err := c.parse(day)
	year := rules.Moment(c.yearLength) * rules.Day
	at := rules.Moment(d.dayOfYear-c.before) * rules.Day
	if d.hasYear {
		at += rules.Moment(d.year-c.firstYear) * year
	} else if at < today {
		at += (today - at + year - 1) / year * year
	}
	return at + sinceMidnight, err
}
