package odds

import (
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

// One way of falling may ask for this many rolls. Ties that roll again would go on for ever.
const maxDepth = 64

// A walker is the Source that turns through every path like an odometer. Each play follows the
// present path, and takes the first band of any roll past its end.
type walker struct {
	path    []fork
	depth   int // how far along the path this play is
	tooDeep bool
	assumed []string
	sampler Unattended // settles the choices, and has dice once the walk is given up for sampling
	chances map[dice.Expr][]dice.Chance
	probe   rules.Dice // picks each band while the size of the walk is being estimated
}

// A fork is one roll on the path, with one total to stand for each of its bands.
type fork struct {
	bands []dice.Chance
	taken int
}

func (w *walker) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	switch {
	case q.Options != nil:
		if !slices.Contains(w.assumed, q.Name) {
			w.assumed = append(w.assumed, q.Name)
		}
		return w.sampler.Answer(q)
	case w.sampler != nil:
		return w.sampler.Answer(q)
	case w.depth == maxDepth:
		w.tooDeep = true
		return "", "", false
	case w.depth == len(w.path):
		next := fork{bands: w.bandsOf(q)}
		if w.probe != nil {
			next.taken = w.probe(len(next.bands))
		}
		w.path = append(w.path, next)
	}
	at := w.path[w.depth]
	w.depth++
	return rules.Int(at.bands[at.taken].Total), rules.FromServer, true
}

func (w *walker) bandsOf(q *rules.Question) []dice.Chance {
	chances, known := w.chances[q.Dice]
	if !known {
		chances = q.Dice.Chances()
		if w.chances == nil {
			w.chances = map[dice.Expr][]dice.Chance{}
		}
		w.chances[q.Dice] = chances
	}
	if q.Bands == nil {
		return chances
	}
	bands := slices.Clone(chances[:1])
	for i, chance := range chances[1:] {
		below := chances[i].Total
		if slices.ContainsFunc(q.Bands, func(start int) bool { return start > below && start <= chance.Total }) {
			bands = append(bands, chance)
		} else {
			bands[len(bands)-1].P += chance.P
		}
	}
	return bands
}

// estimate guesses how many paths there are, by Knuth's method: along a random path, multiply the widths of the forks.
func (w *walker) estimate(play func()) (paths float64) {
	const probes = 64
	w.probe = Seeded(1)
	for range probes {
		play()
		product := 1.0
		for _, at := range w.path {
			product *= float64(len(at.bands))
		}
		paths += product / probes
		w.path, w.depth = w.path[:0], 0
	}
	w.probe, w.assumed = nil, nil
	return paths
}

// chance is the probability of the path just played.
func (w *walker) chance() float64 {
	p := 1.0
	for _, at := range w.path {
		p *= at.bands[at.taken].P
	}
	return p
}

// advance moves to the next path, and reports false after the last.
func (w *walker) advance() bool {
	w.depth = 0
	for len(w.path) > 0 {
		last := &w.path[len(w.path)-1]
		last.taken++
		if last.taken < len(last.bands) {
			return true
		}
		w.path = w.path[:len(w.path)-1]
	}
	return false
}
