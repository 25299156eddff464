package fightscreen

import (
	"slices"

	"stagger/internal/rules"
)

// A row is one combatant of the roster.
type row struct {
	*rules.Combatant
	member         rules.Member
	status         rules.Status
	acting, picked bool
	key            int    // the digit that makes it the actor, or 0
	base           string // "Goblin" for Goblin 3
	number         int
}

func (s *Screen) newRow(m rules.Member) *row {
	r := &row{Combatant: m.Who(), member: m, status: s.State.Status(m), picked: slices.Contains(s.targets, m)}
	r.base, r.number = rules.SplitNumber(r.Name)
	return r
}

// out reports whether the combatant is dead or has left the fight.
func (r *row) out() bool { return r.Standing != rules.Present || r.member.Fate() == rules.Dead }

// able reports whether the combatant could act now, if it were its turn.
func (r *row) able() bool { return rules.Fighting(r.member) && !r.status.Unable }

// due reports whether the combatant has yet to act in this turn.
func (r *row) due() bool { return r.acting && !r.Acted && r.able() }

func (s *Screen) listRows() {
	f, keys := s.State, 0
	order := f.Game.Order(f)
	bySides := order == nil
	if bySides {
		order = f.Members
	}
	for _, m := range order {
		if m.Who().Standing == rules.Removed {
			continue
		}
		r := s.newRow(m)
		r.acting = f.Turn.Includes(r.Combatant) && !f.Ended && !f.Camp && !r.out()
		s.rows = append(s.rows, r)
	}
	if bySides {
		s.rows = inBands(s.rows)
	}
	for _, r := range s.rows {
		if r.acting && f.Turn.Side != "" && keys < 9 {
			keys++
			r.key = keys
		}
	}
}

// inBands moves each latecomer up to join its like.
func inBands(rows []*row) (sorted []*row) {
	for _, b := range bandsOf(rows) {
		sorted = append(sorted, b.rows...)
	}
	return sorted
}

// A group is one block of the roster: a side, or everyone in turn order.
type group struct {
	name   string
	side   bool
	acting bool
	rows   []*row
}

func (s *Screen) groups() []group {
	f := s.State
	if len(s.rows) > 0 && f.Game.Order(f) != nil && !f.Camp {
		return []group{{name: "Turn order", rows: s.rows}}
	}
	groups := make([]group, len(f.Sides))
	for i, side := range f.Sides {
		groups[i] = group{name: rules.Capital(side), side: true, acting: f.Turn.Side == side && !f.Ended && !f.Camp}
		for _, r := range s.rows {
			if r.Side == side {
				groups[i].rows = append(groups[i].rows, r)
			}
		}
	}
	return groups
}

// bands are a group's. In turn order, only neighbours can fold together.
func (g group) bands() (bands []band) {
	if g.side {
		return bandsOf(g.rows)
	}
	start := 0
	for i := range g.rows {
		last := i == len(g.rows)-1
		if last || g.rows[i+1].base != g.rows[i].base || g.rows[i+1].Side != g.rows[i].Side {
			bands = append(bands, bandsOf(g.rows[start:i+1])...)
			start = i + 1
		}
	}
	return bands
}

// guardLabel heads the column of armour classes, or their like.
func (s *Screen) guardLabel() string {
	if len(s.rows) == 0 {
		return ""
	}
	return s.rows[0].status.Guard.Label
}

func (s *Screen) rowOf(m rules.Member) *row {
	if i := slices.IndexFunc(s.rows, func(r *row) bool { return r.member == m }); i >= 0 {
		return s.rows[i]
	}
	return s.newRow(m)
}

func (s *Screen) removed() []rules.Member {
	return slices.DeleteFunc(slices.Clone(s.State.Members), func(m rules.Member) bool { return m.Who().Standing != rules.Removed })
}
