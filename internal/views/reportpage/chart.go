package reportpage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/app/fight"
	"stagger/internal/rules"
)

// The plot's place in a chart's own units, and how much one report draws.
const (
	chartWidth, chartHeight = 440, 220
	plotLeft, plotRight     = 40, 424
	plotTop, plotBottom     = 12, 180

	linesInChart = 6 // the style sheet has this many pens
	linesInAll   = 36
)

// A chart is the hit points of a few combatants of one side, by round.
type chart struct {
	side      string
	lines     []chartLine
	rounds    []tick
	levels    []tick
	low, high int
}

type chartLine struct {
	member      rules.Member
	first, last int
	points      []chartPoint
}

type chartPoint struct{ x, y, round, hitPoints int }

type tick struct {
	at    int
	label string
}

// charts also returns how many combatants it left out. The players' characters and the most hurt come first.
func charts(r fight.Report) (all []chart, leftOut int) {
	members := slices.Clone(r.State.Members)
	slices.SortStableFunc(members, func(a, b rules.Member) int {
		switch first, second := a.Who().Player, b.Who().Player; {
		case first && !second:
			return -1
		case second && !first:
			return 1
		}
		return cmp.Compare(b.Who().Tally.Taken, a.Who().Tally.Taken)
	})
	leftOut = max(0, len(members)-linesInAll)
	members = members[:len(members)-leftOut]
	slices.SortFunc(members, func(a, b rules.Member) int { return cmp.Compare(a.Who().ID, b.Who().ID) })
	for _, side := range r.State.Sides {
		ofSide := slices.DeleteFunc(slices.Clone(members), func(m rules.Member) bool { return m.Who().Side != side })
		parts := slices.Collect(slices.Chunk(ofSide, linesInChart))
		for i, few := range parts {
			name := side
			if len(parts) > 1 {
				name = fmt.Sprintf("%s (%d of %d)", side, i+1, len(parts))
			}
			all = append(all, newChart(name, few, r.Rounds))
		}
	}
	return all, leftOut
}

func newChart(side string, members []rules.Member, rounds []fight.Round) chart {
	c := chart{side: rules.Capital(side), high: 1}
	for _, m := range members {
		for _, round := range rounds {
			hp := round.HitPoints[m.Who().ID]
			c.low, c.high = min(c.low, hp), max(c.high, hp)
		}
	}
	c.markLevels()
	x := func(i int) int { return plotLeft + i*(plotRight-plotLeft)/max(len(rounds)-1, 1) }
	for i, round := range rounds {
		if round.Number == 0 {
			c.rounds = append(c.rounds, tick{x(i), "start"})
		} else if i%((len(rounds)+9)/10) == 0 {
			c.rounds = append(c.rounds, tick{x(i), strconv.Itoa(round.Number)})
		}
	}
	for _, m := range members {
		line := chartLine{member: m}
		for i, round := range rounds {
			if hp, present := round.HitPoints[m.Who().ID]; present {
				line.points = append(line.points, chartPoint{x(i), c.y(hp), round.Number, hp})
			}
		}
		if n := len(line.points); n > 0 {
			line.first, line.last = line.points[0].hitPoints, line.points[n-1].hitPoints
			c.lines = append(c.lines, line)
		}
	}
	return c
}

// markLevels widens the scale to round numbers, and marks them.
func (c *chart) markLevels() {
	step := 1
	for i := 0; (c.high-c.low)/step > 5; i++ {
		step = step * []int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20, 50 and so on
	}
	c.low, c.high = -((-c.low+step-1)/step)*step, (c.high+step-1)/step*step
	for level := c.low; level <= c.high; level += step {
		c.levels = append(c.levels, tick{c.y(level), rules.Number(level).String()})
	}
}

func (c *chart) y(hitPoints int) int {
	return plotBottom - (hitPoints-c.low)*(plotBottom-plotTop)/(c.high-c.low)
}

func (line chartLine) path() string {
	parts := make([]string, len(line.points))
	for i, p := range line.points {
		parts[i] = fmt.Sprintf("%d,%d", p.x, p.y)
	}
	return strings.Join(parts, " ")
}

// description reads a chart out, for those who cannot see it.
func (c *chart) description() string {
	text := "Hit points of " + c.side + " by round."
	for _, line := range c.lines {
		values := make([]string, len(line.points))
		for i, p := range line.points {
			values[i] = rules.Number(p.hitPoints).String()
		}
		text += fmt.Sprintf(" %s: %s.", line.member.Who().Name, strings.Join(values, ", "))
	}
	return text
}

func pen(i int) string { return "pen pen-" + strconv.Itoa(i) }
