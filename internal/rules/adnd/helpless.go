package adnd

import (
	"stagger/internal/rules"
	"stagger/internal/rules/dice"
)

const (
	backstab    = "backstab"
	assassinate = "assassinate"
)

func (s *Stats) sneaky() bool { return s.Class == "thief" || s.Class == "assassin" }

func checkHelplessBlow(t *rules.Table, by, target *Fighter, try string) {
	helpless := target.helpless()
	if try != "" && !helpless {
		t.Refuse("%s is not helpless, so nobody can try to %s it.", target, try)
	}
	if try != "" && !by.sneaky() {
		t.Forbid("helpless", "Only a thief or an assassin can try to %s.", try)
	}
	if helpless && by.Struck {
		t.Forbid("helpless", "%s has already struck a helpless defender in this round.", by)
	}
}

func percentFor(by *Fighter, roll int) int {
	if by.sneaky() {
		roll++
	}
	return 10 * roll
}

// percentOf is the damage of a blow on the helpless.
func percentOf(by, target *Fighter, roll int) int {
	return max(1, target.MaxHP*percentFor(by, roll)/100)
}

func strikeHelpless(t *rules.Table, s *swing) {
	by, target := s.by, s.target
	by.Struck = true
	if s.try == assassinate && assassinates(t, by, target) {
		return
	}
	stab := 0
	if s.try == backstab {
		if _, damage, hit := strike(t, s); hit {
			times := 2 + min(max(by.Level-1, 0)/4, 3)
			stab = damage * times
			t.Log("helpless", "A backstab at level %d does %d × %d = %d.", by.Level, damage, times, stab)
		}
	}
	roll := t.Roll(rules.Question{
		Name: "percent", Label: "Blow on the helpless, in tenths", Owner: by, Rule: "helpless", Dice: dice.D6,
	})
	damage := percentOf(by, target, roll)
	t.Mark("hits")
	t.Log("helpless", "%s is helpless. A d6 of %d is %d%% of its %d hp: %d. Nobody earns experience.",
		target, roll, percentFor(by, roll), target.MaxHP, damage)
	damage = t.HowMany("damage", target, "damage", max(damage, stab), maxHP)
	takeHit(t, blow{by: by, target: target, damage: damage, ledge: s.ledge})
}

func assassinates(t *rules.Table, by, target *Fighter) bool {
	need := target.rank() + 5 - by.Level
	roll := t.Roll(rules.Question{
		Name: assassinate, Label: "To assassinate", Owner: by, Rule: "helpless",
		Dice: dice.New(2, 4, 0), Need: rules.AtLeast(need), Bands: []int{need}, Secret: !target.Open(),
	})
	const working = "%s tries to assassinate %s: %d + level %d − 5 = %d, against %d. "
	if !t.Whether("assassination", target, "is assassinated", roll >= need) {
		t.Log("helpless", working+"It fails.", by, target, roll, by.Level, roll+by.Level-5, target.rank())
		return false
	}
	t.Mark("hits")
	t.Log("helpless", working+"Dead.", by, target, roll, by.Level, roll+by.Level-5, target.rank()).
		Public(target, "%s kills %s.", by, target).Tone(rules.ToneDead)
	slay(t, by, target)
	return true
}

// slay kills outright, which earns nobody experience.
func slay(t *rules.Table, by, target *Fighter) {
	g := game(t.Fight)
	earn(t, by, target, g.damageToKill(target), false)
	target.HP = min(target.HP, g.deadAt(target))
	die(t, target)
}
