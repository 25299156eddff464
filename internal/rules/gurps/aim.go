package gurps

import (
	"fmt"

	"stagger/internal/rules"
)

const mostAimTurns = 3

// Aim is a weapon held on a foe.
type Aim struct {
	Foe    rules.ID `json:"foe"`
	Weapon string   `json:"weapon"`
	Turns  int      `json:"turns"`
}

// aimTurns counts those that a swing's weapon has been held on its target.
func (s swing) aimTurns() int {
	if aim := s.by.Aim; aim.Foe == s.target.ID && aim.Weapon == s.with().Name {
		return aim.Turns
	}
	return 0
}

func (w *Weapon) aimBonus(turns int) int { return w.Acc + min(turns, mostAimTurns) - 1 }

// aimBonus is nothing on the run, which is a ruling.
func (s swing) aimBonus() int {
	if s.aimTurns() == 0 || s.rushing {
		return 0
	}
	return s.with().aimBonus(s.aimTurns())
}

// aimOf is the shot that an aim prepares.
func aimOf(f *rules.Fight, call rules.Call) swing {
	c := fighter(call.By)
	weapon := c.weaponThat(c.canShoot, rules.ArgsOf[weaponArgs](call).With)
	distance, _ := f.Distance(c, call.Target)
	return swing{by: c, target: fighter(call.Target), weapon: weapon, distance: distance}
}

func (c *Fighter) canShoot(weapon int) bool {
	return c.Weapons[weapon].ranged() && c.Grips[weapon].usable()
}

var aimAction = rules.Action{
	Do: "aim", Label: "Aim", Rule: "aim", By: rules.One, Target: rules.One, Acts: true, Refits: true,
	Args:    rules.Takes[weaponArgs](),
	Fields:  rules.Fields{withField},
	Applies: func(call rules.Call) bool { return call.By != nil && fighter(call.By).hasWeapon((*Weapon).ranged) },
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		c := fighter(call.By)
		if c == nil || call.Target == nil {
			form.Drop("with")
			return
		}
		form.Offer("with", c.weaponOptions(c.canShoot))
		if s := aimOf(f, call); s.weapon >= 0 && s.weapon < len(c.Weapons) {
			bonus := rules.Signed(s.with().aimBonus(s.aimTurns() + 1))
			form.Hints = []string{fmt.Sprintf("takes the turn, for %s to hit", bonus)}
		}
	},
	Check: func(t *rules.Table, call rules.Call) {
		mustBeAble(t, fighter(call.By), "aim")
		mustHaveWeapon(t, fighter(call.By), rules.ArgsOf[weaponArgs](call).With)
		s := aimOf(t.Fight, call)
		if !s.with().ranged() {
			t.Refuse("%s's %s is not a ranged weapon.", s.by, s.with().Name)
		}
		mustBeUsable(t, s.by, s.weapon)
		mustBeInRange(t, s)
	},
	Run: func(t *rules.Table, call rules.Call) {
		s := aimOf(t.Fight, call)
		c, w := s.by, s.with()
		c.Aim = Aim{Foe: s.target.ID, Weapon: w.Name, Turns: min(s.aimTurns()+1, mostAimTurns)}
		t.Log("aim", "%s aims the %s at %s: Acc %d, for %s in all after %s.",
			c, w.Name, s.target, w.Acc, rules.Signed(s.aimBonus()), rules.Count(c.Aim.Turns, "turn")).
			Public(c, "%s takes aim at %s.", c, s.target)
	},
}

func loseAim(t *rules.Table, c *Fighter, how string) {
	if c.Aim.Turns > 0 && t.Whether("loses_aim", c, "loses the aim", true) {
		c.Aim = Aim{}
		t.Log("aim", "%s loses the aim %s.", c, how).Public(c, "%s is no longer aiming.", c)
	}
}

// holdAim is the Will roll after an injury.
func holdAim(t *rules.Table, c *Fighter) {
	if c.Aim.Turns == 0 {
		return
	}
	target := c.willpower(t.Fight)
	roll, passed := successRoll(t, rules.Question{
		Name: "keep_aim", Label: "Will roll to keep your aim", Owner: c, Rule: "aim", Working: target,
	}, passes)
	if t.Whether("keep_aim", c, "keeps the aim", passed) {
		t.Log("aim", "%s rolls %d against %s, and keeps the aim.", c, roll, target)
		return
	}
	c.Aim = Aim{}
	t.Log("aim", "%s rolls %d against %s, and loses the aim.", c, roll, target).Public(c, "%s is no longer aiming.", c)
}
