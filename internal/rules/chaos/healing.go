package chaos

import (
	"fmt"

	"stagger/internal/rules"
)

type healArgs struct {
	Amount   int    `json:"amount"`
	Red      int    `json:"red"`
	Location string `json:"location"`
	Blood    int    `json:"blood"`
	Chakra   int    `json:"chakra"`
}

var healAction = rules.Action{
	Do: "heal", Label: "Heal", Rule: "healing", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[healArgs](),
	Fields: rules.Fields{
		{Name: "amount", Label: "Hit points", Kind: rules.KindAmount, Required: true, Max: maxHP},
		{Name: "red", Label: "Red", Kind: rules.KindNumber, Max: maxRed, Placeholder: "0", More: true},
		{
			Name: "location", Label: "Red from", Kind: rules.KindChoice,
			Options: locationOptions, Placeholder: "the worst", More: true,
		},
		{Name: "blood", Label: "Blood", Kind: rules.KindNumber, Max: maxBlood, Placeholder: "0", More: true},
		{Name: "chakra", Label: "Chakra", Kind: rules.KindNumber, Max: maxChakra, Placeholder: "0", More: true},
	},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		c := character(call.Target)
		if c == nil {
			return
		}
		form.Hints = []string{fmt.Sprintf("%d of %d hp", c.HP, c.fullHP())}
		if c.Bleeding > 0 || c.Status != up {
			form.Hints = append(form.Hints, "healing stops no bleeding, and neither wakes nor rescues")
		}
		if c.Red.total() == 0 {
			form.Drop("red", "location")
		}
		if c.Blood == c.MaxBlood {
			form.Drop("blood")
		}
		if c.Chakra == c.fullChakra() {
			form.Drop("chakra")
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := character(call.Target)
		if c.Status == dead {
			t.Log("healing", "%s is dead, and healing does not raise the dead.", c)
			return
		}
		args := rules.ArgsOf[healArgs](call)
		restore(t, c, "hp", &c.HP, args.Amount, c.fullHP())
		if args.Blood > 0 {
			restore(t, c, "blood", &c.Blood, args.Blood, c.MaxBlood)
		}
		if args.Chakra > 0 {
			restore(t, c, "Chakra", &c.Chakra, args.Chakra, c.fullChakra())
		}
		mendRed(t, c, args.Red, args.Location)
	},
}

func restore(t *rules.Table, c *Character, unit string, pool *int, points, most int) {
	before := *pool
	*pool = min(before+points, most)
	entry := t.Log("healing", "%s is healed for %d: %d → %d of %d %s.", c, points, before, *pool, most, unit).
		Tone(rules.ToneGood)
	if *pool > before {
		entry.Public(c, "%s looks better.", c).Numbers(c, "%s regains %d %s.", c, *pool-before, unit)
	}
}

// mendRed takes Red from the location named, or else each point from wherever is then worst.
func mendRed(t *rules.Table, c *Character, points int, named string) {
	before := c.Red
	for range points {
		where := c.Red.worst()
		if named != "" {
			where = locationOf(named)
		}
		c.Red[where] = max(c.Red[where]-1, 0)
	}
	for i, had := range before {
		if where, now := location(i), c.Red[i]; now < had {
			t.Log("healing", "%s's %s mends: %d → %d Red.", c, where, had, now).Tone(rules.ToneGood).
				Public(c, "%s's %s mends.", c, where).Numbers(c, "%s's %s mends by %d Red.", c, where, had-now)
		}
	}
	if before.total() >= c.RedLimit && !c.atRedLimit() {
		t.Log("red", "%s is under the Red Limit again: %d of %d.", c, c.Red.total(), c.RedLimit).Tone(rules.ToneGood)
	}
}

// Rest implements rules.Game. It mends no Red, and outlasts any knockout.
func (g *Game) Rest(t *rules.Table, m rules.Member, points int) {
	c := character(m)
	if c.Status.worseThan(out) {
		return
	}
	if c.HP < c.fullHP() {
		restore(t, c, "hp", &c.HP, points, c.fullHP())
	}
	if c.Status == out && t.Whether("wakes", c, "wakes", true) {
		comeRound(t, c)
	}
}
