package referee

import (
	"errors"
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

func movesFreely(f *rules.Fight, m rules.Member) bool { return m.Who().At == nil || f.Round == 0 }

func move(t *rules.Table, c rules.Call) {
	f, m, walk := t.Fight, c.Target, rules.ArgsOf[Walk](c)
	if movesFreely(f, m) && !walk.ByPlayer {
		placeToken(t, m, walk.To)
		return
	}
	r := checkedRoute(t, m, walk)
	if r.jump && !jumps(t, m) {
		if r.straight || len(r.path) == 1 {
			t.Log("", "%s stays at the edge.", m)
			return
		}
		r = route{path: r.path[:len(r.path)-1], hexes: r.hexes - 1}
	}
	from := *m.Who().At
	walked, met := follow(f, m, r)
	if met == metObstacle && len(walked) == 0 {
		tellBlocked(t, m)
		return
	}
	to, hexes := walked[len(walked)-1], straightRoute(from, walked).hexes
	if len(walked) > 1 && !r.straight {
		from = walked[len(walked)-2]
	}
	charge(t, m, to, hexes)
	switch met {
	case metNothing:
		t.ShiftAlong(m, walked, false)
	case metObstacle:
		t.ShiftAlong(m, walked, false)
		tellBlocked(t, m)
	case metEdge:
		t.ShiftAlong(m, walked, false)
		t.Log("", "%s jumps down.", m).Public(m, "%s jumps down.", m)
		land(t, m, f.Map.Cell(from), f.Map.Cell(to))
	case metSecretDrop:
		stumble(t, m, f.Map.Cell(from), walked)
	}
}

// checkedRoute plans a move, and refuses it if the rules do. A player's move is judged on what the players know,
// as if nothing else were in the way, so that neither a refusal nor the lack of one tells a secret.
func checkedRoute(t *rules.Table, m rules.Member, walk Walk) route {
	if m.Who().At == nil {
		t.Refuse("%s is not on the map.", m)
	}
	var known *rules.Fight
	if walk.ByPlayer {
		known = t.Fight.AsKnown(m)
	} else {
		known = t.Fight.Clone()
	}
	trial := &rules.Table{Fight: known, Source: noAnswers{}, Anyway: t.Anyway, FromFile: t.FromFile, Quiet: true}
	twin := known.Member(m.Who().ID)
	var r route
	open := true
	t.Relay(trial.Play(func() {
		for _, stop := range walk.Via {
			checkStandable(trial, twin, stop)
		}
		checkStandable(trial, twin, walk.To)
		r, open = plan(known, twin, walk)
		if r.hexes == 0 {
			trial.Refuse("%s is already there.", m)
		}
		if open {
			charge(trial, twin, r.end(), r.hexes)
		}
	}))
	if !open {
		t.Forbid("", "%s has no open path to that hex.", m)
	}
	return r
}

type noAnswers struct{}

func (noAnswers) Answer(*rules.Question) (rules.Value, rules.Origin, bool) { return "", "", false }

// jumps asks before a jump. A scenario file that gives no answer jumps.
func jumps(t *rules.Table, m rules.Member) bool {
	q := rules.Question{
		Name: "jump", Label: "Jump into the drop?", Owner: m,
		Options: []rules.Option{rules.Opt("jump", "Jump"), rules.Opt("stop", "Stop at the edge")},
	}
	if t.FromFile || !t.Fight.System.Live {
		q.Default = q.Options[0].Value
	}
	return t.Choose(q) == q.Options[0].Value
}

// An encounter is what ends a walk.
type encounter int

const (
	metNothing    encounter = iota
	metObstacle             // something that the players did not know of; the walk ends before it
	metEdge                 // the jump that was meant
	metSecretDrop           // the walk ends on it
)

// follow takes a route over the ground as it really is.
func follow(f *rules.Fight, m rules.Member, r route) (walked []hex.Hex, met encounter) {
	w := walkerOf(f, m)
	here := w.start
	for i, h := range r.path {
		there, last := f.Map.Cell(h), i == len(r.path)-1
		switch {
		case !f.Map.Standable(h):
			return r.path[:i], metObstacle
		case !f.Map.HasPaths() || (r.straight && !last):
			continue
		case !r.straight && (w.closed(h) || here.Climbs(there)):
			return r.path[:i], metObstacle
		case !here.Falls(there):
		case r.jump && last:
			return r.path, metEdge
		case there.Secret:
			return r.path[:i+1], metSecretDrop
		default:
			return r.path[:i], metObstacle // a plain drop under the fog, which anyone would notice in time
		}
		here = there
	}
	return r.path, metNothing
}

// charge pays for a move. Before the fight begins, it is free.
func charge(t *rules.Table, m rules.Member, to hex.Hex, hexes int) {
	if mover, costs := t.Fight.Game.(rules.Mover); costs && t.Fight.Round > 0 {
		mover.Move(t, m, to, hexes)
	} else {
		t.Log("", "%s moves %s.", m, rules.Hexes(hexes))
	}
}

func tellBlocked(t *rules.Table, m rules.Member) {
	t.Log("", "%s stops short: something that the players did not know of is in the way.", m).
		Public(m, "%s stops short: something is in the way.", m).Tone(rules.ToneWarning)
}

// stumble reveals the secret drop at the end of a walk, and settles whether the walker goes in.
func stumble(t *rules.Table, m rules.Member, from hex.Cell, walked []hex.Hex) {
	f, before := t.Fight, walked[:len(walked)-1]
	drop := f.Map.Cell(walked[len(walked)-1])
	if f.Fog != nil && !m.Who().Player {
		f.Fog = f.Fog.Recalling(drop)
	}
	drop.Secret, drop.Guise = false, hex.Guise{}
	f.Map = f.Map.Painted(drop)
	if len(before) > 0 {
		t.ShiftAlong(m, before, false)
	}
	t.Log("", "%s walks onto a secret drop, which is revealed.", m).
		Public(m, "The ground gives way under %s.", m).Tone(rules.ToneWarning)
	if faller, ruled := f.Game.(rules.Faller); ruled && faller.KeepsFooting(t, m, from, drop) {
		return
	}
	t.Shift(m, drop.At, true)
	land(t, m, from, drop)
}

func land(t *rules.Table, m rules.Member, from, drop hex.Cell) {
	depth := drop.Sunk() - from.Sunk()
	if faller, ruled := t.Fight.Game.(rules.Faller); ruled {
		faller.Fall(t, m, depth)
		return
	}
	t.Log("", "That is a drop of %d ft. Rule on the fall, and enter any damage as a hit.", depth).Tone(rules.ToneWarning)
}

// Quote is what a move would come to.
type Quote struct {
	Text    string // its cost, or why it would be refused
	Refused bool
	Path    []hex.Hex // the hexes that it means to go through, without the start
}

// QuoteMove plays a move on a copy, so it cannot disagree with the step itself.
// A player's move is quoted from what the players know.
func QuoteMove(f *rules.Fight, m rules.Member, walk Walk) Quote {
	if walk.ByPlayer {
		f = f.AsKnown(m)
		m = f.Member(m.Who().ID)
	} else if movesFreely(f, m) {
		return QuotePlace(f, m, walk.To)
	}
	quote := quoteCommand(f, WalkCommand(m.Who().ID, walk))
	if f.Map == nil || m.Who().At == nil {
		return quote
	}
	r, open := plan(f, m, walk)
	if open {
		quote.Path = r.path
	}
	if quote.Refused {
		return quote
	}
	quote.Text = rules.Hexes(r.hexes).String()
	if mover, costs := f.Game.(rules.Mover); costs && f.Round > 0 {
		quote.Text = rules.Capital(mover.MoveCost(f, m, r.end(), r.hexes))
	}
	if r.jump {
		quote.Text += fmt.Sprintf("; a jump into a drop of %d ft", f.Map.Cell(r.end()).Public().Depth)
	}
	return quote
}

// QuotePlace is QuoteMove for the step "place".
func QuotePlace(f *rules.Fight, m rules.Member, to hex.Hex) Quote {
	quote := quoteCommand(f, PlaceCommand(m.Who().ID, to))
	if !quote.Refused {
		quote.Text = "Placed at no cost"
	}
	return quote
}

func quoteCommand(f *rules.Fight, command rules.Command) Quote {
	unfogged := *f
	unfogged.Fog = nil // it refuses nothing, and is slow to work out
	_, err := Run(&unfogged, command, nil)
	if _, waits := errors.AsType[*rules.Waiting](err); err != nil && !waits {
		return Quote{Text: err.Error(), Refused: true}
	}
	return Quote{}
}
