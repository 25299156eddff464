package gurps

import "stagger/internal/rules"

// distanceOf is the map's distance, or else the one typed. With neither it is 0, and so in everyone's reach.
func distanceOf(f *rules.Fight, call rules.Call) int {
	if hexes, mapped := f.Distance(call.By, call.Target); mapped {
		return hexes
	}
	return rules.ArgsOf[attackArgs](call).Distance
}

func (c *Fighter) reaches(weapon, distance int) bool {
	return distance <= c.Weapons[weapon].Reach+c.stepLeft()
}

func mustReach(t *rules.Table, by, target *Fighter, weapon, distance int) {
	if w := by.Weapons[weapon]; !by.reaches(weapon, distance) {
		t.Forbid("ready", "%s is %s away, and %s's %s covers %d: reach %d, with %s of step left.",
			target, yards(distance), by, w.Name, w.Reach+by.stepLeft(), w.Reach, yards(by.stepLeft()))
	}
}

// noteStep moves no token: which hex to step into is the attacker's choice.
func noteStep(t *rules.Table, by *Fighter, weapon, distance int) {
	if reach := by.Weapons[weapon].Reach; distance > reach {
		t.Log("ready", "%s steps in: %s away − reach %d = %s.", by, yards(distance), reach, yards(distance-reach))
	}
}
