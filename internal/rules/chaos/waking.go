package chaos

import (
	"fmt"

	"stagger/internal/rules"
)

var wakeAction = rules.Action{
	Do: "wake", Label: "Wake", Aim: "wakes", Rule: "waking",
	Place: rules.PlaceWhenOK, Target: rules.One, Fields: ownFields(true),
	Args: rules.Takes[ownArgs](),
	Check: func(t *rules.Table, call rules.Call) {
		switch c := character(call.Target); {
		case c.conscious():
			t.Refuse("%s is already awake.", c)
		case c.Status != out:
			t.Forbid("waking", "%s is %s, and only someone who is out can try to wake.", c, c.Status)
		}
	},
	Tailor: func(f *rules.Fight, call rules.Call, form *rules.Form) {
		if c := character(call.Target); c != nil {
			game(f).waking(c).with(rules.ArgsOf[ownArgs](call).own()).show(form)
			form.Hints = append(form.Hints, "one try when someone revives them, or one an hour")
			if c.atRedLimit() {
				form.Hints = append(form.Hints, "at the Red Limit: stays out of the fight")
			}
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		_, passes := game(t.Fight).waking(c).with(rules.ArgsOf[ownArgs](call).own()).roll(t)
		if t.Whether("wakes", c, "wakes", passes) {
			t.Mark("wakes")
			comeRound(t, c)
			return
		}
		c.WakeTries++
		t.Log("waking", "%s does not wake. The next try is at %s.", c, rules.Signed(c.wakeBonus())).
			Public(c, "%s does not wake.", c)
	},
}

// wakeBonus counts the try about to be made.
func (c *Character) wakeBonus() int { return 10 * (c.WakeTries + 1) }

// waking is always Resist Knockout, however little blood is left.
func (g *Game) waking(c *Character) resist {
	r := g.knockout(c, rules.Sum{}.Plus(fmt.Sprintf("try %d at waking", c.WakeTries+1), c.wakeBonus()))
	r.rule = "waking"
	return r
}

func comeRound(t *rules.Table, c *Character) {
	c.become(up, 0)
	text := "%s comes round."
	if c.atRedLimit() {
		text = "%s comes round, but is still too badly hurt to fight."
	}
	t.Log("waking", text, c).Public(c, text, c).Tone(rules.ToneGood)
}
