package powers

import (
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// The shapes of an area.
const (
	circle = "circle"
	line   = "line"
	cone   = "cone"
)

// CanAim reports whether a power can be aimed at a hex. A line or a cone starts from its user's token.
func CanAim(f *rules.Fight, by rules.Member, p *rules.Power) bool {
	return f.Map != nil && p.Area.Shape != "" && (p.Area.Shape == circle || by.Who().At != nil)
}

// Covered is the hexes of a power's area when it is aimed at one. It is empty unless CanAim.
func Covered(f *rules.Fight, by rules.Member, p *rules.Power, at hex.Hex) hex.Set {
	switch {
	case !CanAim(f, by, p):
		return nil
	case p.Area.Shape == line:
		return f.Map.Beam(*by.Who().At, at, p.Area.Size)
	case p.Area.Shape == cone:
		return f.Map.Cone(*by.Who().At, at, p.Area.Size)
	}
	return f.Map.Circle(at, p.Area.Size)
}

// Caught lists whoever is alive in an area, friend or foe.
func Caught(f *rules.Fight, area hex.Set) (caught []rules.Member) {
	for m := range rules.All[rules.Member](f) {
		if at := m.Who().At; at != nil && area.Has(*at) && m.Fate() != rules.Dead {
			caught = append(caught, m)
		}
	}
	return caught
}

// checkAim refuses a power with no named targets, unless it is properly aimed.
func checkAim(t *rules.Table, by rules.Member, p *rules.Power, at *hex.Hex) {
	switch f := t.Fight; {
	case at == nil:
		t.Refuse("Name the targets of %s.", title(p))
	case p.Area.Shape == "":
		t.Refuse("Name the targets of %s: it has no area to aim.", title(p))
	case f.Map == nil:
		t.Refuse("Name the targets of %s: this fight has no map.", title(p))
	case !CanAim(f, by, p):
		t.Refuse("%s is not on the map, and a %s starts from its user.", by, p.Area.Shape)
	case !f.Map.Holds(*at):
		t.Refuse("%s is off the map.", *at)
	case p.Area.Shape != circle && *at == *by.Who().At:
		t.Refuse("Aim the %s away from %s.", p.Area.Shape, by)
	}
}

// checkArea holds an aimed power to its range. Ruling: a line or a cone can always be aimed within its own length.
func checkArea(t *rules.Table, by rules.Member, p *rules.Power, at hex.Hex) {
	if from := by.Who().At; from != nil && p.Range != nil {
		reach := *p.Range
		if p.Area.Shape != circle {
			reach = max(reach, p.Area.Size)
		}
		if distance := from.Distance(at); distance > reach {
			t.Forbid("powers", "That is %s away, and %s reaches %s.", rules.Hexes(distance), title(p), rules.Hexes(reach))
		}
	}
	for _, m := range Caught(t.Fight, Covered(t.Fight, by, p, at)) {
		mustHaveSave(t, m, p.Save)
	}
}
