package adnd

import "cmp"

// score reads an ability that the sheet may have left out.
func score(ability int) int { return cmp.Or(ability, 10) }

// strength is what Strength adds to a melee attack. The table's ends stand for all scores beyond them.
func (s *Stats) strength() (toHit, damage int) {
	switch str := score(s.Str); {
	case str <= 3:
		return -3, -2
	case str == 4:
		return -2, -1
	case str == 5:
		return -1, 0
	case str <= 15:
		return 0, 0
	case str == 16:
		return 0, +1
	case str == 17:
		return +1, +1
	case str == 18:
		return exceptionalStrength(s.StrPercent)
	}
	return +3, +7
}

func exceptionalStrength(percent int) (toHit, damage int) {
	switch {
	case percent == 0:
		return +1, +2
	case percent <= 50:
		return +1, +3
	case percent <= 75:
		return +2, +3
	case percent <= 90:
		return +2, +4
	case percent <= 99:
		return +2, +5
	}
	return +3, +6
}

// aim is what Dexterity adds to a missile's roll to hit.
func (s *Stats) aim() int {
	if s.Dex < 6 {
		return max(s.Dex-6, -3)
	}
	return min(max(s.Dex-15, 0), 3)
}
