package multiverser

import "stagger/internal/rules"

// An affliction is what an effect does.
type affliction string

const (
	none          affliction = ""
	stunned       affliction = "stunned"
	incapacitated affliction = "incapacitated"
)

// Effect is a stun or an incapacitation. A fighter suffers one at a time, since they never add up.
type Effect struct {
	Kind    affliction `json:"kind"`
	Seconds int        `json:"seconds"` // left to run
}

// endless stands for the seconds of a condition that an effect with no end holds.
const endless = rules.MaxTimer

func (e Effect) String() string {
	if e.Seconds == endless {
		return string(e.Kind)
	}
	return string(e.Kind) + " for " + rules.Seconds(e.Seconds).String()
}

// toGo writes "stunned for 2 minutes more".
func (e Effect) toGo() string {
	if e.Seconds == endless {
		return e.String()
	}
	return e.String() + " more"
}

// outweighs prefers the greater effect, and of two alike the longer.
func (e Effect) outweighs(other Effect) bool {
	if e.Kind == other.Kind {
		return e.Seconds > other.Seconds
	}
	return e.Kind == incapacitated || other.Kind == none
}

func (e Effect) secondsOf(kind affliction) int {
	if e.Kind != kind {
		return 0
	}
	return e.Seconds
}

func inflict(t *rules.Table, c *Fighter, e Effect) {
	e.Seconds = t.HowMany("seconds", c, "seconds "+string(e.Kind), e.Seconds, longestEffect)
	if e.Seconds == 0 {
		return
	}
	if e.Kind == stunned {
		t.Mark("stuns")
	} else {
		t.Mark("incapacitates")
	}
	running := c.Suffers
	switch {
	case !e.outweighs(running):
		t.Log("durations", "Effects never add up: %s stays %s, and being %s adds nothing.", c, running, e)
		return
	case running.Kind == none:
		c.Tally.Stuns++
	default:
		t.Log("durations", "Effects never add up: this one replaces being %s.", running)
	}
	c.Suffers = e
	t.Log("durations", "%s is %s.", c, e).Tone(e.Kind.tone()).
		Public(c, "%s is %s.", c, e.Kind).Numbers(c, "%s is %s.", c, e)
}

func (kind affliction) tone() rules.Tone {
	if kind == stunned {
		return rules.ToneStun
	}
	return rules.ToneDown
}

func relieve(t *rules.Table, c *Fighter) {
	const text = "%s is no longer %s."
	if kind := c.Suffers.Kind; !c.Holds(string(kind)) {
		t.Log("durations", text, c, kind).Public(c, text, c, kind).Tone(rules.ToneGood)
	}
	c.Suffers = Effect{}
}

// pass runs the clock, and every effect with it.
func pass(t *rules.Table, seconds int) {
	t.Pass(seconds)
	for c := range rules.All[*Fighter](t.Fight) {
		if c.Suffers.Kind == none {
			continue
		}
		c.Suffers.Seconds -= seconds
		if c.Suffers.Seconds <= 0 {
			relieve(t, c)
		}
	}
}
