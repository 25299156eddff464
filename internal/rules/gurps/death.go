package gurps

import "stagger/internal/rules"

// certainDeath is the multiple of −HP at which no roll helps.
const certainDeath = 5

type deathResult string

const (
	survives    deathResult = "survives"
	mortalWound deathResult = "mortal_wound"
	death       deathResult = "dies"
)

var deathResults = []rules.Option{
	rules.Opt(survives, "survives"), rules.Opt(mortalWound, "is mortally wounded"), rules.Opt(death, "dies"),
}

func (c *Fighter) pastSaving() bool { return c.HP <= -certainDeath*c.MaxHP }

func (o *options) judgeDeath(roll, target int) deathResult {
	switch margin := failedBy(roll, target); {
	case margin == 0:
		return survives
	case margin <= 2 && o.FailureMargins:
		return mortalWound
	}
	return death
}

// dies makes a death roll for each multiple of −HP that a blow has reached.
func dies(t *rules.Table, b blow, before int) bool {
	c := b.target
	if c.pastSaving() {
		if t.Whether("dead", c, "dies outright", true) {
			c.setDead(true)
			b.mark(t, "kills")
			t.Log("death", "%s dies with no roll: %d is at or below −%d × HP, which is %d.",
				c, c.HP, certainDeath, -certainDeath*c.MaxHP).
				Public(c, "%s dies.", c).Tone(rules.ToneDead)
		}
		return c.Dead
	}
	for multiple := 1; multiple < certainDeath && !c.Dead; multiple++ {
		if line := -multiple * c.MaxHP; before > line && c.HP <= line {
			rollDeath(t, b, multiple)
		}
	}
	return c.Dead
}

func rollDeath(t *rules.Table, b blow, multiple int) {
	c, o := b.target, optionsOf(t.Fight)
	target := c.health(t.Fight).Plus("Hard to Kill", c.HardToKill)
	if o.DeathPenalty {
		target = target.Plus("deep wounds", 1-multiple)
	}
	roll, result := successRoll(t, rules.Question{
		Name: "death", Label: "HT roll against death", Owner: c, Rule: "death", Working: target,
	}, o.judgeDeath)
	const line = "%s reaches −%d × HP, and rolls %d against %s: "
	switch which(t, "death", c, "the death roll", result, deathResults) {
	case survives:
		t.Log("death", line+"survives.", c, multiple, roll, target).Numbers(c, "%s passes a death roll.", c)
	case mortalWound:
		c.setMortal(true)
		b.mark(t, "wounds mortally")
		t.Log("death", line+"mortally wounded, and unconscious.", c, multiple, roll, target).Tone(rules.ToneDown).
			Public(c, "%s is unconscious.", c).Numbers(c, "%s is mortally wounded, and unconscious.", c)
	case death:
		c.setDead(true)
		b.mark(t, "kills")
		t.Log("death", line+"dies.", c, multiple, roll, target).Public(c, "%s dies.", c).Tone(rules.ToneDead)
	}
}

func (c *Fighter) setDead(dead bool) {
	c.Dead = dead
	if dead {
		c.Mortal, c.Bout = false, Bout{Prone: c.Prone}
	}
}

func (c *Fighter) setMortal(mortal bool) {
	c.Mortal = mortal
	if mortal {
		c.setUnconscious(true)
		c.AlsoSet("unconscious", true)
	}
}
