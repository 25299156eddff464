package adnd

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// A blow is damage on its way to a target.
type blow struct {
	by, target *Fighter // by is nil when nobody struck it
	damage     int
	noWound    bool
	noPush     bool
	fall       bool   // from a drop: it earns experience even for the helpless
	ledge      *ledge // the GM's word that a drop lies behind the target
}

type hitArgs struct {
	ledgeArgs
	Damage  int  `json:"damage"`
	NoWound bool `json:"no_wound"`
}

var hitAction = rules.Action{
	Do: "hit", Label: "Hit", Rule: "stun", By: rules.Optional, Target: rules.Several, Acts: true,
	Args: rules.Takes[hitArgs](),
	Check: func(t *rules.Table, c rules.Call) {
		if by := fighter(c.By); by != nil && by.hindrance() != "" {
			t.ForbidLive("attacking", "%s is %s and cannot attack.", by, by.hindrance())
		}
	},
	Fields: slices.Concat(rules.Fields{
		{
			Name: "damage", Label: "Damage", Kind: rules.KindAmount,
			Trait: rules.TraitHalvable, Required: true, Max: maxHP,
		},
		{Name: "no_wound", Label: "Opens no wound (poison, cold)", Kind: rules.KindFlag, More: true},
	}, ledgeFields),
	Tailor: func(f *rules.Fight, c rules.Call, form *rules.Form) {
		if target := fighter(c.Target); target != nil {
			form.Hints = game(f).hitHints(target)
			previewPush(f, fighter(c.By), target, form)
		}
		if by := fighter(c.By); by != nil && by.hindrance() != "" {
			form.Hints = append(form.Hints, by.Name+" is "+by.hindrance())
		} else if by != nil {
			hintReopening(f, by, form)
		}
	},
	Run: func(t *rules.Table, c rules.Call) {
		by, target, args := fighter(c.By), fighter(c.Target), rules.ArgsOf[hitArgs](c)
		if by != nil && !by.Acted && by.Swings == 0 {
			by.Swings++
			spend(t, by, routineCost)
		}
		if by != nil {
			stopBinding(t, by, "to attack")
		}
		engage(by, target)
		takeHit(t, blow{by: by, target: target, damage: args.Damage, noWound: args.NoWound, ledge: args.ledge()})
	},
}

// takeHit settles one blow. Each step judges it against the hit points held before it.
func takeHit(t *rules.Table, b blow) {
	c, before := b.target, b.target.HP
	if b.damage == 0 {
		t.Log("stun", "%s takes no damage, so nothing happens.", c).Public(c, "%s is unharmed.", c)
		return
	}
	earn(t, b.by, c, b.damage, b.fall || !c.helpless())
	c.HP = max(c.HP-b.damage, minHP)
	logHit(t, b, before)
	ruinSpell(t, c, "hurt")
	if c.Dead || dies(t, c) {
		return
	}
	rouse(t, c)
	stunning := loseAttacks(t, b, before)
	openWound(t, b)
	stayConscious(t, c)
	interrupt(t, c)
	if stunning && c.stunned() && !b.noPush {
		fallBack(t, b)
	}
}

func logHit(t *rules.Table, b blow, before int) {
	switch c := b.target; {
	case t.Quiet:
	case b.by != nil:
		t.Log("", "%s hits %s for %d: %d → %d hp.", b.by, c, b.damage, before, c.HP).
			Public(c, "%s hits %s.", b.by, c).Numbers(c, "%s hits %s for %d.", b.by, c, b.damage)
	default:
		t.Log("", "%s takes %d: %d → %d hp.", c, b.damage, before, c.HP).
			Public(c, "%s is hurt.", c).Numbers(c, "%s takes %d damage.", c, b.damage)
	}
}

// A threshold is the least damage that has some effect.
type threshold struct {
	damage int
	effect string
}

// thresholds lists what each amount of damage would do to someone alive, from the least.
func (g *Game) thresholds(c *Fighter) []threshold {
	kills, stuns := g.damageToKill(c), g.damageToStun(c)
	steps := []threshold{{stuns, "stuns"}}
	if least := g.options.damageToLose(1, c.HP); least < stuns && !c.stunned() {
		steps = append(steps, threshold{least, "staggers"})
	}
	if c.Bleeds && g.options.WoundSize > 0 {
		steps = append(steps, threshold{g.options.WoundSize, "wounds"})
	}
	if frail := g.frailty(c); frail.checksFrom < 0 && !c.is(unconscious) {
		steps = append(steps, threshold{max(1, c.HP-frail.checksFrom), "checks Wisdom"})
	}
	steps = slices.DeleteFunc(steps, func(s threshold) bool { return s.damage >= kills })
	slices.SortStableFunc(steps, func(a, b threshold) int { return a.damage - b.damage })
	return append(steps, threshold{kills, "kills"})
}

// hitHints are the thresholds for a form whose only number is damage.
func (g *Game) hitHints(c *Fighter) []string {
	if c.Dead {
		return []string{c.Name + " is dead"}
	}
	var hints []string
	for _, step := range g.thresholds(c) {
		hints = append(hints, fmt.Sprintf("%d+ %s", step.damage, step.effect))
	}
	return append(hints, spellHints(c)...)
}

// damageHint is the thresholds in one phrase, so that none is mistaken for a number on the d20.
func (g *Game) damageHint(c *Fighter) string {
	if c.Dead {
		return c.Name + " is dead"
	}
	var parts []string
	for _, step := range g.thresholds(c) {
		parts = append(parts, fmt.Sprintf("%s at %d", step.effect, step.damage))
	}
	return "damage " + strings.Join(parts, ", ")
}
