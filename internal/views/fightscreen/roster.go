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
	key            int // the digit that makes it the actor, or 0
}

func (s *Screen) listRows() {
	f, keys := s.State, 0
	order := f.Game.Order(f)
	if order == nil {
		order = f.Members
	}
	for _, m := range order {
		c := m.Who()
		if c.Standing == rules.Removed {
			continue
		}
		r := row{Combatant: c, member: m, status: f.Game.Status(f, m), picked: slices.Contains(s.targets, m)}
		r.acting = f.Turn.Includes(c) && !f.Ended && !f.Camp && c.Standing == rules.Present && m.Fate() != rules.Dead
		if r.acting && f.Turn.Side != "" && keys < 9 {
			keys++
			r.key = keys
		}
		s.rows = append(s.rows, r)
	}
}

// A group is one block of the roster: a side, or everyone in turn order.
type group struct {
	name   string
	side   bool
	acting bool
	rows   []row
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

func (s *Screen) rowOf(m rules.Member) row {
	if i := slices.IndexFunc(s.rows, func(r row) bool { return r.member == m }); i >= 0 {
		return s.rows[i]
	}
	return row{Combatant: m.Who(), member: m, status: s.State.Game.Status(s.State, m)}
}

func (s *Screen) removed() []rules.Member {
	return slices.DeleteFunc(slices.Clone(s.State.Members), func(m rules.Member) bool { return m.Who().Standing != rules.Removed })
}
