package chaos

import (
	"slices"
	"strings"

	"stagger/internal/rules"
)

// maxRed is the most that one location keeps count of.
const maxRed = 999

// A location is an index into locationNames.
type location int

const (
	skull location = iota
	face
	neck
	chest
	abdomen
)

var locationNames = [...]string{
	skull: "skull", face: "face", neck: "neck", chest: "chest", abdomen: "abdomen",
	"left_arm", "right_arm", "left_leg", "right_leg",
}

var locationOptions = rules.Opts(locationNames[:]...)

// locationOf reads a value that has passed locationOptions.
func locationOf(name string) location { return location(slices.Index(locationNames[:], name)) }

func (l location) String() string { return strings.ReplaceAll(locationNames[l], "_", " ") }

func (l location) inHead() bool { return l == skull || l == face }

// Injuries is the Red in each location.
type Injuries [len(locationNames)]int

func (red Injuries) head() int { return red[skull] + red[face] }

func (red Injuries) total() int {
	total := 0
	for _, points := range red {
		total += points
	}
	return total
}

// worst is the location with the most Red.
func (red Injuries) worst() location { return location(slices.Index(red[:], slices.Max(red[:]))) }

// byName leaves out the locations that are unhurt.
func (red Injuries) byName() map[string]int {
	named := map[string]int{}
	for where, points := range red {
		if points > 0 {
			named[locationNames[where]] = points
		}
	}
	return named
}

// shockNow is the damage that makes one Red.
func (c *Character) shockNow() int {
	if c.HP == 0 {
		return (c.Shock + 1) / 2
	}
	return c.Shock
}

// dealRed turns a blow into real injury. It returns the Red dealt, and that given up for a knockout blow.
func dealRed(t *rules.Table, b blow, had vitals) (dealt, givenUp int) {
	c, red := b.target, b.damage/had.shock
	switch {
	case b.redGiven:
		red = b.red
		t.Log("red", "The GM gives this hit %d Red.", red)
	case had.hp == 0:
		t.Log("red", "At 0 hit points, Shock %d is halved: %d ÷ %d is %d Red.", c.Shock, b.damage, had.shock, red)
	default:
		t.Log("red", "%d ÷ Shock %d is %d Red.", b.damage, had.shock, red)
	}
	if b.knockout && b.sacrificed > 0 {
		givenUp = min(b.sacrificed, red)
		t.Log("knockout", "The knockout blow gives up Red: %d − %d leaves %d.", red, givenUp, red-givenUp)
	} else if !b.knockout && (b.sacrificed > 0 || b.ambush) {
		t.Log("knockout", "This is no knockout blow, so no Red is given up and an ambush does not count.")
	}
	dealt = t.HowMany("red", c, "Red taken", red-givenUp, maxRed)
	if dealt == 0 {
		return 0, givenUp
	}
	c.Red[b.where] = min(c.Red[b.where]+dealt, maxRed)
	if c.Status != dead {
		c.Tally.Wounds += dealt
	}
	t.Mark("deals Red")
	t.Log("red", "%s takes %d Red to the %s: %d there, and %d of %d in all.",
		c, dealt, b.where, c.Red[b.where], c.Red.total(), c.RedLimit).
		Tone(rules.ToneBlood).Public(c, "%s is injured in the %s.", c, b.where).
		Numbers(c, "%s takes %d Red to the %s.", c, dealt, b.where)
	if c.atRedLimit() && had.red.total() < c.RedLimit && c.Status != dead {
		t.Mark("reaches the Red Limit")
		t.Log("red", "%s has reached the Red Limit of %d, and is out of the fight.", c, c.RedLimit).
			Tone(rules.ToneDown).Public(c, "%s is too badly hurt to fight on.", c)
	}
	return dealt, givenUp
}
