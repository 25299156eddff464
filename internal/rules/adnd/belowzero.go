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

var (
	commonerLosses = []int{30, 50, 80}
	soldierLosses  = []int{20, 30, 50, 70, 90}
	levelledLosses = []int{10, 20, 30, 40, 50, 60, 70, 80, 90}
)

func (s *Stats) diesLevelled() bool { return s.Kind == levelled || (s.Kind == "" && s.classed()) }

// usualFrailty takes no notice of the campaign's options.
func (s *Stats) usualFrailty() frailty {
	switch {
	case s.diesLevelled():
		return frailty{-10, -4, levelledLosses}
	case s.Kind == "soldier":
		return frailty{-6, -3, soldierLosses}
	case s.Kind == "commoner":
		return frailty{-4, -2, commonerLosses}
	}
	return frailty{}
}

func (g *Game) frailty(c *Fighter) frailty {
	frail := c.usualFrailty()
	if g.options.DeathAt == byConstitution && c.diesLevelled() {
		frail.deadAt = -score(c.Con)
	}
	return frail
}

func (g *Game) deadAt(c *Fighter) int { return g.frailty(c).deadAt }

func (g *Game) damageToKill(c *Fighter) int { return max(1, c.HP-g.deadAt(c)) }

// judgeSheet settles death by the campaign's own rule, which a sheet does not know of, when its numbers are new.
func (g *Game) judgeSheet(c, was *Fighter) {
	if g.options.DeathAt != byConstitution {
		return
	}
	fresh := was == nil && !c.InParty() && c.Fights == 0
	edited := was != nil && (c.HP != was.HP || c.Dead != was.Dead || g.deadAt(c) != g.deadAt(was))
	if fresh || edited {
		c.Dead = c.HP <= g.deadAt(c)
	}
}

// abilityLoss is the percentage of its abilities that a combatant below zero has lost.
func (c *Fighter) abilityLoss() int {
	losses := c.usualFrailty().losses
	if c.HP >= 0 || losses == nil {
		return 0
	}
	return losses[min(-c.HP, len(losses))-1]
}

func dies(t *rules.Table, c *Fighter) bool {
	deadAt := game(t.Fight).deadAt(c)
	if !t.Whether("death", c, "dies", c.HP <= deadAt) {
		return false
	}
	if !t.Quiet {
		t.Log("below-zero", "%s is dead, at %d hp. Its kind dies at %d.", c, c.HP, deadAt).
			Public(c, "%s is dead.", c).Tone(rules.ToneDead)
	}
	die(t, c)
	return true
}

func die(t *rules.Table, c *Fighter) {
	c.Dead, c.Wounds, c.Weak, c.StunRounds = true, nil, false, 0
	t.Mark("kills")
	interrupt(t, c)
}

func stayConscious(t *rules.Table, c *Fighter) {
	from := c.usualFrailty().checksFrom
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
