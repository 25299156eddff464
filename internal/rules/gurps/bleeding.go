package gurps

import (
	"slices"

	"stagger/internal/rules"
)

const (
	passesToClot   = 3
	badBleed       = 3 // HP, on a critical failure
	hpForBleedStep = 5
	mostBleedRolls = 2000 // minutes in one wait; fair dice end it long before
)

// Bleed is an open wound.
type Bleed struct {
	Open    bool `json:"open,omitempty"`
	Seconds int  `json:"seconds,omitempty"` // of the present minute
	Passed  int  `json:"passed,omitempty"`  // HT rolls in a row
}

func (c *Fighter) setBleeding(on bool) {
	if on != c.Bleed.Open {
		c.Bleed = Bleed{Open: on}
	}
}

func (c *Fighter) bleeds() bool { return c.Bleed.Open && !c.Dead }

// openWound starts the bleeding. Ruling: a fresh wound restarts the count of successes, and not the minute.
func openWound(t *rules.Table, b blow) {
	c := b.target
	if !optionsOf(t.Fight).Bleeding || (b.kind != cutting && !b.kind.pierces()) {
		return
	}
	bloodless := c.NoBlood || slices.Contains(c.Kit().Immune, "bleeding")
	if !t.Whether("bleeding", c, "bleeds", !bloodless) {
		return
	}
	if !c.Bleed.Open {
		t.Log("bleeding", "%s is bleeding, and rolls HT each minute.", c).
			Public(c, "%s is bleeding.", c).Tone(rules.ToneBlood)
	}
	c.Bleed.Open, c.Bleed.Passed = true, 0
	c.AlsoSet("bleeding", true)
}

// bleedFor plays every roll that falls due in so many seconds.
func bleedFor(t *rules.Table, seconds int) {
	for minutes := 0; seconds > 0; minutes++ {
		span, anyone := min(seconds, rules.Minute), false
		for c := range rules.All[*Fighter](t.Fight) {
			if !c.bleeds() {
				continue
			}
			anyone = true
			c.Bleed.Seconds += span
			if c.Bleed.Seconds >= rules.Minute {
				c.Bleed.Seconds -= rules.Minute
				rollBleeding(t, c)
			}
		}
		if !anyone {
			return
		}
		if minutes == mostBleedRolls {
			t.Refuse("Someone is still bleeding after %d minutes. Let less time pass at once.", minutes)
		}
		seconds -= span
	}
}

var bleedingResults = []rules.Option{
	rules.Opt(criticalHit, "a critical success"), rules.Opt(plainHit, "a success"),
	rules.Opt(plainMiss, "a failure"), rules.Opt(criticalMiss, "a critical failure"),
}

func rollBleeding(t *rules.Table, c *Fighter) {
	target := c.health(t.Fight).Plus("HP lost", -(c.MaxHP-c.HP)/hpForBleedStep)
	q := rules.Question{Name: "bleeding", Label: "HT roll against bleeding", Owner: c, Rule: "bleeding", Working: target}
	if c.secretly("bleeding") {
		q.Owner, q.Label = nil, q.Label+" for "+c.Name
	}
	roll, result := successRoll(t, q, judgeAttack)
	result = which(t, "bleeding_roll", c, "the roll against bleeding is", result, bleedingResults)
	t.Log("bleeding", "%s is bleeding, and rolls %d against %s: %s.", c, roll, target, labelOf(bleedingResults, result))
	switch result {
	case criticalHit:
		stopBleeding(t, c)
	case plainHit:
		c.Bleed.Passed++
		if c.Bleed.Passed == passesToClot {
			stopBleeding(t, c)
		}
	case plainMiss:
		c.Bleed.Passed = 0
		waste(t, c, 1, "bleeding", "bleeding")
	case criticalMiss:
		c.Bleed.Passed = 0
		waste(t, c, badBleed, "bleeding", "bleeding")
	}
}

func stopBleeding(t *rules.Table, c *Fighter) {
	if c.Bleed.Open {
		t.Log("bleeding", "%s stops bleeding.", c).Public(c, "%s stops bleeding.", c).Tone(rules.ToneGood)
		c.setBleeding(false)
	}
}
