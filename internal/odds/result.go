package odds

import (
	"math"
	"slices"

	"stagger/internal/rules"
)

// z is the normal quantile of a 95% interval.
const z = 1.959964

// Forecast is the counts from many fights. Its size does not depend on how many.
type Forecast struct {
	Runs       int
	Sides      []SideCount
	Nobody     int // everyone was out at the end
	Unfinished int // still going at the round limit
	Members    []MemberCount
	Rounds     [MaxRounds + 1]int // finished fights, by their length
}

// SideCount is how often a side won.
type SideCount struct {
	Name string
	Wins int
}

// MemberCount is how a combatant ended up. Out does not include Dead.
type MemberCount struct {
	ID        rules.ID
	Name      string
	Side      string
	Dead, Out int
}

func newForecast(cast *rules.Fight) *Forecast {
	r := &Forecast{}
	for _, side := range cast.Sides {
		r.Sides = append(r.Sides, SideCount{Name: side})
	}
	for m := range rules.All[rules.Member](cast) {
		r.Members = append(r.Members, MemberCount{ID: m.Who().ID, Name: m.Who().Name, Side: m.Who().Side})
	}
	return r
}

func (r *Forecast) count(end *rules.Fight, rounds int) {
	r.Runs++
	side, several := standing(end)
	switch {
	case several:
		r.Unfinished++
	case side == "":
		r.Nobody++
	default:
		r.Sides[slices.IndexFunc(r.Sides, func(s SideCount) bool { return s.Name == side })].Wins++
	}
	if !several {
		r.Rounds[min(rounds, MaxRounds)]++
	}
	i := 0
	for m := range rules.All[rules.Member](end) {
		switch m.Fate() {
		case rules.Dead:
			r.Members[i].Dead++
		case rules.Out:
			r.Members[i].Out++
		case rules.Able:
		}
		i++
	}
}

func (r *Forecast) merge(part *Forecast) {
	r.Runs, r.Nobody, r.Unfinished = r.Runs+part.Runs, r.Nobody+part.Nobody, r.Unfinished+part.Unfinished
	for i, side := range part.Sides {
		r.Sides[i].Wins += side.Wins
	}
	for i, m := range part.Members {
		r.Members[i].Dead += m.Dead
		r.Members[i].Out += m.Out
	}
	for i, n := range part.Rounds {
		r.Rounds[i] += n
	}
}

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

// Share is the chance of something that happened in so many of the runs, with Wilson's interval,
// which stays honest near 0 and 1.
func (r *Forecast) Share(count int) Estimate {
	n := float64(r.Runs)
	p, pull := float64(count)/n, z*z/n
	middle, half := (p+pull/2)/(1+pull), z*math.Sqrt(p*(1-p)/n+pull/(4*n))/(1+pull)
	return Estimate{p, min(p, max(0, middle-half)), max(p, min(1, middle+half))}
}

// MeanRounds is the average length of the fights that finished. It reports false if none did.
func (r *Forecast) MeanRounds() (Estimate, bool) {
	var n, sum, squares float64
	for rounds, count := range r.Rounds {
		n, sum, squares = n+float64(count), sum+float64(count*rounds), squares+float64(count)*float64(rounds*rounds)
	}
	if n == 0 {
		return Estimate{}, false
	}
	mean := sum / n
	half := z * math.Sqrt(max(0, squares-n*mean*mean)/max(n-1, 1)/n)
	return Estimate{mean, mean - half, mean + half}, true
}

// RoundsBy is the least number of rounds within which that share of the finished fights was over.
func (r *Forecast) RoundsBy(share float64) int {
	over := 0
	for rounds, count := range r.Rounds {
		over += count
		if over > 0 && float64(over) >= share*float64(r.Runs-r.Unfinished) {
			return rounds
		}
	}
	return 0
}
