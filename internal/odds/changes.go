package odds

import (
	"cmp"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// More returns the Plan.Changes that add so many more of a combatant's kind, such as the goblins of "Goblin 1".
// They join the side that most of that kind began on, whoever has gone over since.
func More(f *rules.Fight, like rules.Member, count int) []rules.Command {
	kind, _ := rules.SplitNumber(like.Who().Name)
	var series []rules.Member
	began, hasPlayers := map[string]int{}, map[string]bool{}
	for _, m := range f.Members {
		if m.Who().Player {
			hasPlayers[m.Who().Side] = true
		}
		if base, _ := rules.SplitNumber(m.Who().Name); base == kind {
			series = append(series, m)
			began[firstSide(m)]++
		}
	}
	// Between sides that had equally many, the players' side loses.
	claim := func(m rules.Member) int {
		if hasPlayers[firstSide(m)] {
			return 2 * began[firstSide(m)]
		}
		return 2*began[firstSide(m)] + 1
	}
	model := slices.MaxFunc(series, func(a, b rules.Member) int { return claim(a) - claim(b) })
	sheet := referee.FreshSheet(f.System, model)
	return []rules.Command{referee.AddCommand(sheet, referee.Adding{Count: count, Side: firstSide(model)})}
}

func firstSide(m rules.Member) string { return cmp.Or(m.Who().FirstSide, m.Who().Side) }

// Without returns the Plan.Changes that leave a combatant out.
func Without(m rules.Member) []rules.Command {
	return []rules.Command{referee.StandingCommand(rules.Removed, m.Who().ID)}
}
