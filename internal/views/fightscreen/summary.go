package fightscreen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"stagger/internal/app/fight"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// mostOpenLines is the longest entry about several combatants that the log shows whole.
const mostOpenLines = 6

// summaryOf tells a big action in a line, or returns "" for one that is best read whole.
func summaryOf(entry fight.LogEntry) string {
	command := entry.Command
	several := len(command.Args["target"].List()) > 1 || command.Do == doGroupAttack
	if !several || len(entry.Lines) <= mostOpenLines {
		return ""
	}
	headline := entry.Label + "."
	if command.Do == doGroupAttack {
		headline = entry.Lines[0].Text
	}
	if command.Do == referee.DoPlace {
		headline = rules.Count(len(command.Args["target"].List()), "token") + " are placed on the map."
	}
	if tally := tallyOf(entry.Lines); tally != nil {
		headline += " " + strings.Join(tally, ", ") + "."
	}
	return headline
}

// verdicts are the last words of the lines that a summary counts, with what it says of one and of several.
var verdicts = []struct{ ending, one, many string }{
	{". Saves.", "saves", "save"}, {". Fails.", "fails to save", "fail to save"},
	{". Holds.", "holds", "hold"}, {". Breaks.", "breaks", "break"},
	{". Beaten.", "is beaten", "are beaten"}, {". Stands.", "stands", "stand"},
}

func tallyOf(lines []rules.Line) (tally []string) {
	count := func(one, many string, counts func(rules.Line) bool) {
		n := 0
		for _, line := range lines {
			if counts(line) {
				n++
			}
		}
		if n == 1 {
			many = one
		}
		if n > 0 {
			tally = append(tally, fmt.Sprint(n, " ", many))
		}
	}
	for _, v := range verdicts {
		count(v.one, v.many, func(line rules.Line) bool { return strings.HasSuffix(line.Text, v.ending) })
	}
	count("is passed over", "are passed over", func(line rules.Line) bool {
		return strings.Contains(line.Text, " is passed over")
	})
	count("dies", "die", func(line rules.Line) bool { return line.Tone == rules.ToneDead })
	return tally
}

// The rules name a hex by its coordinates, which scenario files use and a GM never sees.
var coordinates = regexp.MustCompile(`(placed at |stands? at |east to |west to |^)\[-?\d+, -?\d+\]( is off)?`)

var inPlaceOfCoordinates = map[string]string{
	"placed at ": "placed on the map", "stand at ": "stand there", "stands at ": "stands there",
	"east to ": "east", "west to ": "west",
}

// WithoutCoordinates rewords what the rules say of a hex.
func WithoutCoordinates(text string) string {
	if !strings.Contains(text, "[") {
		return text
	}
	return coordinates.ReplaceAllStringFunc(text, func(found string) string {
		before, rest, _ := strings.Cut(found, "[")
		_, after, _ := strings.Cut(rest, "]")
		switch {
		case before != "":
			return inPlaceOfCoordinates[before] + after
		case after != "":
			return "That hex" + after
		}
		return found
	})
}

// linesOf are an entry's lines as the GM reads them. A note is the GM's own text, and stays as it was written.
func linesOf(entry fight.LogEntry) []rules.Line {
	if entry.Command.Do == referee.DoNote {
		return entry.Lines
	}
	lines := slices.Clone(entry.Lines)
	for i := range lines {
		lines[i].Text = WithoutCoordinates(lines[i].Text)
	}
	return lines
}

// inWords is a question whose options name no coordinates.
func inWords(q *rules.Question) *rules.Question {
	plain := *q
	plain.Options = slices.Clone(q.Options)
	for i := range plain.Options {
		plain.Options[i].Label = WithoutCoordinates(plain.Options[i].Label)
	}
	return &plain
}
