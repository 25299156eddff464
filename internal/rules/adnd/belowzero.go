package adnd

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const (
	monster  = "monster"
	levelled = "levelled"
)

// frailty is how one kind of creature fares at 0 hit points and below.
type frailty struct {
	deadAt, checksFrom int
	losses             []int // the percentage of its abilities lost at -1, -2 and so on
}

var frailties = map[string]frailty{
	monster:    {},
	"commoner": {-4, -2, []int{30, 50, 80}},
	"soldier":  {-6, -3, []int{20, 30, 50, 70, 90}},
	levelled:   {-10, -4, []int{10, 20, 30, 40, 50, 60, 70, 80, 90}},
}

func (s *Stats) frailty() frailty {
	if s.Kind == "" && s.classed() {
		return frailties[levelled]
	}
	return frailties[s.Kind]
}

func (c *Fighter) damageToKill() int { return max(1, c.HP-c.frailty().deadAt) }

// abilityLoss is the percentage of its abilities that a combatant below zero has lost.
func (c *Fighter) abilityLoss() int {
	losses := c.frailty().losses
	if c.HP >= 0 || losses == nil {
		return 0
	}
	return losses[min(-c.HP, len(losses))-1]
}

func dies(t *rules.Table, c *Fighter) bool {
	deadAt := c.frailty().deadAt
	if !t.Whether("death", c, "dies", c.HP <= deadAt) {
		return false
	}
	t.Log("below-zero", "%s is dead, at %d hp. Its kind dies at %d.", c, c.HP, deadAt).
		Public(c, "%s is dead.", c).Tone(rules.ToneDead)
	die(t, c)
	return true
}

func die(t *rules.Table, c *Fighter) {
	c.Dead, c.Wounds, c.Weak, c.StunRounds = true, nil, false, 0
	t.Mark("kills")
	interruptBinding(t, c)
}

func stayConscious(t *rules.Table, c *Fighter) {
	from := c.frailty().checksFrom
	if from == 0 || c.HP > from || c.is(unconscious) {
		return
	}
	loss := c.abilityLoss()
	wisdom := c.Wis * (100 - loss) / 100
	roll := t.Roll(rules.Question{
		Name: "wisdom", Label: "Wisdom, to stay conscious", Owner: c, Rule: "below-zero",
		Dice: dice.D20, Need: rules.AtMost(wisdom), Bands: []int{wisdom + 1},
		Working: rules.Sum{{Reason: "Wisdom", Amount: c.Wis}}.Plus("below zero", wisdom-c.Wis),
	})
	const working = "%s at %d hp: Wisdom %d less %d%% is %d, and rolls %d. "
	if !t.Whether("unconscious", c, "passes out", roll > wisdom) {
		t.Log("below-zero", working+"Stays conscious.", c, c.HP, c.Wis, loss, wisdom, roll).
			Numbers(c, "%s stays conscious.", c)
		return
	}
	c.set(unconscious, true)
	t.Mark("knocks out")
	t.Log("below-zero", working+"Unconscious.", c, c.HP, c.Wis, loss, wisdom, roll).
		Public(c, "%s passes out.", c).Tone(rules.ToneDown)
}
