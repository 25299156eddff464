package gurps

import (
	"cmp"

	"stagger/internal/rules"
)

const (
	allOutShot   = +1
	shotOnTheRun = -2 // or the weapon's Bulk, if that is worse
	maxShots     = 1000
)

// A missile is what a ranged weapon sends, which decides the defences against it.
type missile string

const (
	arrow  missile = "arrow"
	thrown missile = "thrown"
	bullet missile = "bullet"
)

var missileOptions = []rules.Option{rules.Opt(arrow, "arrow"), rules.Opt(thrown, "thrown"), rules.Opt(bullet, "bullet")}

func (w *Weapon) ranged() bool { return w.maxRange() > 0 }

func (w *Weapon) halfRange() int { return w.Range[0] }

func (w *Weapon) maxRange() int { return w.Range[1] }

func (w *Weapon) rateOfFire() int { return max(w.RoF, 1) }

// missile is "" for a melee weapon.
func (w *Weapon) missile() missile {
	if !w.ranged() {
		return ""
	}
	return cmp.Or(w.Missile, arrow)
}

// rulesOut says why a defence is no use against this missile, or in melee, or returns "".
func (m missile) rulesOut(d *defence) string {
	switch {
	case m == "" && d == dodgeAndDrop:
		return "can Dodge and Drop only against a ranged attack"
	case m == "":
		return ""
	case d.retreats():
		return "cannot retreat from a ranged attack"
	case m == bullet && d.kind != dodge:
		return "can only dodge a bullet"
	case m == arrow && d.kind == parry:
		return "cannot parry an arrow"
	}
	return ""
}

// rangeColumns are the yards for 0, −1, −2 and so on. The table then repeats, ten times as far.
var rangeColumns = [...]int{2, 3, 5, 7, 10, 15}

// rangePenalty takes the worse of the two columns that a distance lies between.
func rangePenalty(distance int) int {
	penalty := 0
	for scale := 1; ; scale *= 10 {
		for _, column := range rangeColumns {
			if distance <= column*scale {
				return penalty
			}
			penalty--
		}
	}
}

// rapidFireBonus stays at +6 past the table's last row, which is a ruling.
func rapidFireBonus(shots int) (bonus int) {
	for _, least := range [...]int{5, 9, 13, 17, 25, 50} {
		if shots >= least {
			bonus++
		}
	}
	return bonus
}

// plusRangedTerms adds what only a ranged attack has. One's own posture is no hindrance.
func (s swing) plusRangedTerms(skill rules.Sum) rules.Sum {
	skill = skill.Plus("size", s.target.SM).Plus("range", rangePenalty(s.distance)).Plus("aim", s.aimBonus())
	if low := s.target.posture(); low.target != 0 {
		secret := s.target.secretly(low.name)
		skill = append(skill, rules.Modifier{Reason: "target " + low.name, Amount: low.target, Secret: secret})
	}
	if s.allOut == determined {
		skill = skill.Plus("All-Out Attack", allOutShot)
	}
	if s.rushing {
		bulk := s.with().Bulk
		skill = skill.Plus("Move and Attack", min(shotOnTheRun, bulk, -bulk))
	}
	return skill.Plus("rapid fire", rapidFireBonus(s.projectiles()))
}

// projectiles counts each of a shotgun's pellets as a shot.
func (s swing) projectiles() int {
	if s.with().ranged() {
		return s.shots * max(s.with().Pellets, 1)
	}
	return s.shots
}

// hits counts the shots that a roll lands, taking it to be a success.
func (s swing) hits(roll, skill int) int {
	return min(s.projectiles(), 1+max(0, margin(roll, skill))/max(s.with().Recoil, 1))
}

// afterRange halves the damage of a shot from its half-damage range on.
func afterRange(t *rules.Table, s swing, damage int) int {
	half := s.with().halfRange()
	if half == 0 || s.distance < half || !t.Whether("half_damage", s.target, "takes half damage at this range", true) {
		return damage
	}
	t.Log("ranged", "From %s on, damage is halved: %d becomes %d.", yards(half), damage, damage/2)
	return damage / 2
}

func inSight(f *rules.Fight, by, target *Fighter) bool {
	_, mapped := f.Distance(by, target)
	return !mapped || f.Map.Sees(*by.At, *target.At)
}

func mustBeInRange(t *rules.Table, s swing) {
	if w := s.with(); s.distance > w.maxRange() {
		t.Forbid("ranged", "%s is %s away, and %s's %s carries %s.",
			s.target, yards(s.distance), s.by, w.Name, yards(w.maxRange()))
	}
	if !inSight(t.Fight, s.by, s.target) {
		t.Forbid("ranged", "%s has no line of sight to %s.", s.by, s.target)
	}
}
