package gurps

import (
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// pushes reports whether a blow is of the sort that knocks back.
func (b blow) pushes() bool {
	stopped := b.kind == cutting && b.damage <= b.dr()
	return !b.inward && !b.backfired && (b.kind == crushing || stopped)
}

func knockBack(t *rules.Table, b blow) {
	c := b.target
	if !optionsOf(t.Fight).Knockback || !b.pushes() || c.Dead {
		return
	}
	perYard := max(1, c.ST-2)
	distance := t.HowMany("knockback", c, "yards of knockback", b.damage/perYard, maxHP)
	if distance == 0 {
		return
	}
	b.mark(t, "knocks back")
	t.Log("knockback", "%s is knocked back %s: %d damage, at a yard for each %d.", c, yards(distance), b.damage, perYard).
		Public(c, "%s is knocked back.", c)
	pushToken(t, b, distance)
	if c.conscious() && !c.Prone {
		keepFooting(t, b, distance)
	}
}

func keepFooting(t *rules.Table, b blow, distance int) {
	c := b.target
	target := c.scoreFor(t.Fight, "dx").Plus("further yards", 1-distance)
	roll, passed := successRoll(t, rules.Question{
		Name: "knockback", Label: "DX roll to keep your feet", Owner: c, Rule: "knockback", Working: target,
	}, passes)
	if t.Whether("keeps_feet", c, "stays up after the knockback", passed) {
		t.Log("knockback", "%s rolls %d against %s, and stays up.", c, roll, target)
		return
	}
	c.fall()
	c.AlsoSet("prone", true)
	b.mark(t, "knocks down")
	t.Log("knockback", "%s rolls %d against %s, and falls.", c, roll, target).Public(c, "%s falls.", c).Tone(rules.ToneDown)
}

// pushToken moves the victim straight back, as far as a closed hex or over the edge of a drop.
func pushToken(t *rules.Table, b blow, distance int) {
	f, c := t.Fight, b.target
	if f.Map == nil || c.At == nil {
		return
	}
	if b.by == nil || b.by.At == nil || *b.by.At == *c.At {
		t.Log("knockback", "No attacker on the map gives the direction: place %s's token.", c)
		return
	}
	at, direction := *c.At, b.by.At.Toward(*c.At)
	for moved := range distance {
		next := at.Step(direction)
		here, there := f.Map.Cell(at), f.Map.Cell(next)
		fall := there.Sunk() - here.Sunk()
		if closedTo(f, c, next) || here.Climbs(there) {
			t.Log("knockback", "%s stops after %s, since %s is closed.", c, yards(moved), next)
			break
		}
		at = next
		if fall > 0 {
			b.mark(t, "pushes over a drop")
			t.Log("knockback", "%s goes over a drop of %d ft at %s. Enter any damage as a hit.", c, fall, at).
				Tone(rules.ToneWarning)
			break
		}
	}
	if at != *c.At {
		t.Shift(c, at, true)
	}
}

// closedTo reports whether a hex is a wall, is off the map, or holds a living enemy.
func closedTo(f *rules.Fight, c *Fighter, at hex.Hex) bool {
	for other := range rules.All[*Fighter](f) {
		if other.Side != c.Side && !other.Dead && other.At != nil && *other.At == at {
			return true
		}
	}
	return !f.Map.Standable(at)
}
