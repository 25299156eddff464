package gurps

import "stagger/internal/rules"

// distanceOf is the map's distance, or else the one typed. With neither it is 0, and so in everyone's reach.
func distanceOf(f *rules.Fight, call rules.Call) int {
	if hexes, mapped := f.Distance(call.By, call.Target); mapped {
		return hexes
	}
	return rules.ArgsOf[attackArgs](call).Distance
}

// stride is how far the attacker can still go before the blow.
func (s swing) stride() int {
	if s.rushing {
		return max(0, s.by.allowance()-s.by.Moved)
	}
	return s.by.stepLeft()
}

// farthest is the greatest distance at which the attack can be made.
func (s swing) farthest() int {
	if s.with().ranged() {
		return s.with().maxRange()
	}
	return s.with().Reach + s.stride()
}

func mustReach(t *rules.Table, s swing) {
	w, pace := s.with(), "step"
	if s.rushing {
		pace = "Move"
	}
	if w.ranged() {
		mustBeInRange(t, s)
	} else if s.distance > s.farthest() {
		t.Forbid("ready", "%s is %s away, and %s's %s covers %d: reach %d, with %s of %s left.",
			s.target, yards(s.distance), s.by, w.Name, s.farthest(), w.Reach, yards(s.stride()), pace)
	}
}

// noteStep moves no token: which hex to step into is the attacker's choice.
func noteStep(t *rules.Table, s swing) {
	if w := s.with(); w.melee() && s.distance > w.Reach {
		t.Log("ready", "%s steps in: %s away − reach %d = %s.",
			s.by, yards(s.distance), w.Reach, yards(s.distance-w.Reach))
	}
}
