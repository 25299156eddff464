package chaos

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// A status is how near a character is to death.
type status string

const (
	up      status = "up"
	stunned status = "stunned"
	out     status = "out"
	dying   status = "dying"
	doomed  status = "doomed"
	dead    status = "dead"
)

var mildToGrave = []status{up, stunned, out, dying, doomed, dead}

func (s status) worseThan(other status) bool {
	return slices.Index(mildToGrave, s) > slices.Index(mildToGrave, other)
}

// Character is one combatant.
type Character struct {
	rules.Combatant `json:"who"`
	Stats           `json:"sheet"`
	Crisis          `json:"crisis,omitzero"`

	HP     int      `json:"hp"`
	Blood  int      `json:"blood"`
	Chakra int      `json:"chakra"`
	Red    Injuries `json:"red,omitzero"`
	Status status   `json:"status"`

	Bleeding   int `json:"bleeding,omitempty"`
	Dripping   int `json:"dripping,omitempty"`   // seconds bled toward the next minute, between fights
	Recovering int `json:"recovering,omitempty"` // seconds toward the next point of blood regained

	Care       careLevel `json:"care,omitempty"`
	KeptAwake  bool      `json:"kept_awake,omitempty"`
	Conditions []string  `json:"conditions,omitempty"` // sorted
	LastHit    Jolt      `json:"last_hit,omitzero"`
	FightingOn bool      `json:"fighting_on,omitempty"` // at the Red Limit, by Chakra
	Count      Count     `json:"count,omitzero"`
}

// Crisis is what belongs to the present status, and ends with it.
type Crisis struct {
	RoundEnds int `json:"round_ends,omitempty"` // until the status runs its course; 0 if rounds do not end it
	Bought    int `json:"bought,omitempty"`     // seconds of life left that Chakra paid for
	WakeTries int `json:"wake_tries,omitempty"` // that have failed
	// LeastRescue is the lowest care that still gives a re-roll. Once the best has failed, it is above them all.
	LeastRescue careLevel `json:"least_rescue,omitempty"`
}

// endOfNextRound is the count of round ends from the middle of a round to the end of the one after it.
const endOfNextRound = 2

// Clone implements rules.Member. The attacks are replaced whole, so they can be shared.
func (c *Character) Clone() rules.Member {
	twin := *c
	twin.Combatant, twin.Conditions = c.Copy(), slices.Clone(c.Conditions)
	return &twin
}

// A wait plays out each round that a status has left, so there must not be many.
const maxRoundEnds = 10_000

// Validate implements rules.Member.
func (c *Character) Validate() error {
	if !slices.Contains(mildToGrave, c.Status) {
		return fmt.Errorf("its status, “%.40s”, is unknown", c.Status)
	}
	return cmp.Or(
		rules.Bound("level of care", int(emergencyCare), int(c.Care)),
		rules.Bound("level of care for the next rescue", int(emergencyCare)+1, int(c.LeastRescue)),
		rules.Bound("time spent bleeding", rules.Minute-1, c.Dripping),
		rules.Bound("count of rounds left", maxRoundEnds, c.RoundEnds),
		rules.Bound("time regaining blood", rules.MaxTimer, c.Recovering),
		rules.Bound("time bought with Chakra", rules.MaxTimer, c.Bought),
		rules.Bound("count of tries at waking", rules.MaxTimer, c.WakeTries),
		rules.Bound("Red", maxRed, c.Red[:]...),
		rules.Bound("next tick", highestTick, c.Count.Next),
		rules.Bound("bleeding", maxBlood, c.Bleeding),
	)
}

// Fate implements rules.Member. Being out for a round or two passes, as a stun does.
func (c *Character) Fate() rules.Fate {
	switch {
	case c.Status == dead:
		return rules.Dead
	case c.outOfFight() || c.Status.worseThan(out) || c.outForTheFight():
		return rules.Out
	}
	return rules.Able
}

// HitPoints implements rules.Member.
func (c *Character) HitPoints() (now, most int) { return c.HP, c.fullHP() }

func (c *Character) become(s status, roundEnds int) {
	c.Status, c.Crisis = s, Crisis{RoundEnds: roundEnds}
	if s == dead {
		c.stopBleeding()
		c.Care, c.KeptAwake = noCare, false
	}
}

func (c *Character) conscious() bool { return c.Status == up || c.Status == stunned }

func (c *Character) outForTheFight() bool { return c.Status == out && c.RoundEnds == 0 }

func (c *Character) atRedLimit() bool { return c.Red.total() >= c.RedLimit }

// hindrance says why a character cannot fight now, or returns "".
func (c *Character) hindrance() string {
	switch {
	case c.Status != up:
		return string(c.Status)
	case c.outOfFight():
		return "at the Red Limit"
	}
	return ""
}
