package chaos

import "stagger/internal/rules"

// A call is what a hit, or the GM, demands of a victim.
type call string

const (
	noRoll          call = "none"
	knockoutRoll    call = "knockout"
	deathRoll       call = "death"
	beyondResisting call = "doomed"
)

var callOptions = []rules.Option{
	rules.Opt(noRoll, noRoll.String()), rules.Opt(knockoutRoll, knockoutRoll.String()),
	rules.Opt(deathRoll, deathRoll.String()), rules.Opt(beyondResisting, beyondResisting.String()),
}

func (due call) String() string {
	switch due {
	case knockoutRoll:
		return "Resist Knockout"
	case deathRoll:
		return "Resist Death"
	case beyondResisting:
		return "doomed, with no roll"
	}
	return "no roll"
}

// The amounts of Red in the head or chest at which the rules change, and the same for blood.
const (
	gravelyHurt = 2
	reelingRed  = 3
	mortalRed   = 4
	lowBlood    = 5
)

// callFor finds the one roll that a hit calls for, and why. The graver outranks the milder.
func callFor(b blow, had vitals, dealt int) (due call, why string) {
	c := b.target
	switch {
	case c.doomCause() != "":
		return beyondResisting, "is at " + c.doomCause()
	case c.Status == dying:
		return noRoll, "is already dying"
	case had.red.total() >= c.RedLimit:
		return deathRoll, "had reached the Red Limit and is attacked again"
	case c.atRedLimit():
		return deathRoll, "reaches the Red Limit with this hit"
	case dealt > 0 && b.where.inHead() && had.red[skull] >= gravelyHurt:
		return deathRoll, "had 2 or more Red in the skull and takes Red to the head"
	case dealt > 0 && b.where == chest && had.red[chest] >= gravelyHurt:
		return deathRoll, "had 2 or more Red in the chest and takes more there"
	case !c.conscious():
		return noRoll, "is already out, and nothing here calls for Resist Death"
	case b.knockout:
		return c.knockoutFor("takes a knockout blow")
	case b.damage+dealt == 0:
		return noRoll, "takes no damage"
	case !b.where.inHead() && b.where != chest:
		return noRoll, "is under the Red Limit, and is hit in neither the head nor the chest"
	case had.reeling() != "":
		return c.knockoutFor("had " + had.reeling() + " and takes damage to the head or chest")
	}
	return noRoll, "had hit points left, and too little Red in the head or chest"
}

// reeling says why any damage to the head or chest could knock the victim out, or returns "".
func (had vitals) reeling() string {
	switch {
	case had.hp == 0:
		return "0 hit points"
	case had.red.head() >= reelingRed:
		return "3 Red in the head"
	case had.red[chest] >= reelingRed:
		return "3 Red in the chest"
	}
	return ""
}

// knockoutFor turns Resist Knockout into Resist Death for someone too far gone merely to faint.
func (c *Character) knockoutFor(cause string) (due call, why string) {
	switch {
	case c.Blood <= lowBlood:
		return deathRoll, cause + ", at 5 blood or less"
	case c.atRedLimit():
		return deathRoll, cause + ", at the Red Limit"
	}
	return knockoutRoll, cause
}

func (c *Character) knockoutOrDeath() call {
	due, _ := c.knockoutFor("")
	return due
}

// meetCall logs what the rules call for, and plays out what stands. The penalties are a knockout blow's.
func meetCall(t *rules.Table, c *Character, due call, why string, penalties rules.Sum, own rules.Modifier) {
	t.Log("which-roll", "%s %s: %s.", c, why, due)
	switch call(t.Which("resist", c, "what this calls for", string(due), callOptions)) {
	case beyondResisting:
		doom(t, c)
	case deathRoll:
		resistDeath(t, c, own, endOfNextRound)
	case knockoutRoll:
		resistKnockout(t, c, penalties, own)
	}
}
