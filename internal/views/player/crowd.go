package player

import (
	"fmt"
	"regexp"
	"slices"

	"stagger/internal/playerview"
)

// Up to this many cards fit on the table display at full size.
const roomy = 10

var trailingNumber = regexp.MustCompile(` \d+$`)

func countCards(sides []playerview.Side) (n int) {
	for _, side := range sides {
		n += len(side.Cards)
	}
	return n
}

// condense gives one line to each set of foes who look alike, such as "12 × Goblin, unhurt", so that a
// crowd can still be read from across the room.
func condense(sides []playerview.Side) []playerview.Side {
	if countCards(sides) <= roomy {
		return sides
	}
	kind := func(card playerview.Card) string { return trailingNumber.ReplaceAllString(card.Name, "") }
	sides = slices.Clone(sides)
	for s, side := range sides {
		var lines []playerview.Card
		var counts []int
		for _, card := range side.Cards {
			i := slices.IndexFunc(lines, func(line playerview.Card) bool {
				return line.Meters == nil && card.Meters == nil && kind(line) == kind(card) && line.Health == card.Health &&
					line.Acting == card.Acting && line.Out == card.Out && slices.Equal(line.Tags, card.Tags)
			})
			if i < 0 {
				i, lines, counts = len(lines), append(lines, card), append(counts, 0)
			}
			counts[i]++
		}
		for i, count := range counts {
			if count > 1 {
				lines[i].Name = fmt.Sprintf("%d × %s", count, kind(lines[i]))
			}
		}
		sides[s].Cards = lines
	}
	return sides
}

// crowd is the class that makes so many cards fit.
func crowd(sides []playerview.Side) string {
	switch cards := countCards(sides); {
	case cards > 24:
		return "throng"
	case cards > roomy:
		return "crowd"
	}
	return ""
}

// length is the class of a side with so many cards that the table display gives it more columns.
func length(cards []playerview.Card) string {
	switch {
	case len(cards) > 24:
		return "long longer"
	case len(cards) > 8:
		return "long"
	}
	return ""
}
