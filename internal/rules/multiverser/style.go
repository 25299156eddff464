package multiverser

import (
	"cmp"
	"fmt"
	"slices"

	"stagger/internal/rules"
)

const (
	maxStyles          = 20
	mostAttacksAMinute = 3
)

// Style is a way of fighting that a sheet lists.
type Style struct {
	Name    string `json:"name"`
	Attacks int    `json:"attacks"`           // in a minute
	Offense int    `json:"offense,omitempty"` // added to the fighter's chance
	Defense int    `json:"defense,omitempty"` // taken off the chance of whoever attacks the fighter
}

var styleFields = rules.Fields{
	{Name: "name", Label: "Name", Required: true, Max: maxSkillName},
	{
		Name: "attacks", Label: "Attacks a minute", Kind: rules.KindNumber,
		Min: 1, Max: mostAttacksAMinute, Default: rules.Int(1),
	},
	{Name: "offense", Label: "Offence", Kind: rules.KindNumber, Min: -100, Max: 100, Placeholder: "+0"},
	{Name: "defense", Label: "Defence", Kind: rules.KindNumber, Min: -100, Max: 100, Placeholder: "+0"},
}

func (style Style) String() string {
	return fmt.Sprintf("%s: %s a minute, offence %s, defence %s",
		style.Name, rules.Count(style.Attacks, "attack"), rules.Signed(style.Offense), rules.Signed(style.Defense))
}

// activeStyle is the declared style. One that the sheet does not list gives one attack and no modifier.
func (s *Stats) activeStyle() Style {
	if i := slices.IndexFunc(s.Styles, func(style Style) bool { return sameName(style.Name, s.Style) }); i >= 0 {
		return s.Styles[i]
	}
	return Style{Name: s.Style, Attacks: 1}
}

// attacksLeft is how many more the active style gives in this minute.
func (c *Fighter) attacksLeft() int { return max(c.activeStyle().Attacks-c.AttacksMade, 0) }

// ActsAgain implements rules.Repeater.
func (c *Fighter) ActsAgain() bool { return c.AttacksMade > 0 && c.attacksLeft() > 0 }

// countAttack notes an attack, and warns of one too many. It never refuses.
func countAttack(t *rules.Table, c *Fighter) {
	if len(c.Styles) == 0 || t.Fight.Camp {
		return
	}
	if c.attacksLeft() == 0 {
		t.Log("styles", "%s has no attack left in this minute, and makes this one anyway.", c).Tone(rules.ToneWarning)
	}
	c.AttacksMade = min(c.AttacksMade+1, mostAttacksAMinute)
}

func newMinute(f *rules.Fight) {
	for _, m := range f.Members {
		fighter(m).AttacksMade = 0
	}
}

// styleOptions lists the sheet's styles, with the stun skill's own and no style at all.
func (s *Stats) styleOptions() (options []rules.Option) {
	offer := func(name, label string) {
		if name != "" && !slices.ContainsFunc(options, func(o rules.Option) bool { return sameName(o.Value.Text(), name) }) {
			options = append(options, rules.Opt(name, label))
		}
	}
	for _, style := range s.Styles {
		offer(style.Name, style.String())
	}
	if s.StunSkill != nil {
		offer(s.StunSkill.Style, s.StunSkill.Style)
	}
	offer("none", "none")
	return options
}

type styleArgs struct {
	Style string `json:"style"`
}

var styleAction = rules.Action{
	Do: "style", Label: "Style", Rule: "styles", By: rules.One,
	Args:   rules.Takes[styleArgs](),
	Fields: rules.Fields{{Name: "style", Label: "Style", Max: maxSkillName, Placeholder: "none"}},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		c := fighter(call.By)
		if c == nil {
			return
		}
		if len(c.Styles) > 0 {
			form.Offer("style", c.styleOptions())
		}
		form.Hints = []string{"active now: " + c.styleName()}
		if c.StunSkill != nil && c.StunSkill.Style != "" {
			form.Hints = append(form.Hints, "the stun skill rides on every attack in "+c.StunSkill.Style)
		}
	},
	Run: func(t *rules.Table, call rules.Call) {
		c := fighter(call.By)
		before := c.styleName()
		c.Style = rules.ArgsOf[styleArgs](call).Style
		t.Log("styles", "%s changes style: %s → %s.", c, before, c.styleName()).
			Public(c, "%s changes style.", c).Numbers(c, "%s changes style to %s.", c, c.styleName())
	},
}

func (s *Stats) styleName() string { return cmp.Or(s.Style, "none") }

func (c *Fighter) attacksLeftText() string {
	if c.attacksLeft() == 0 {
		return "no attack left in this minute"
	}
	return rules.Count(c.attacksLeft(), "attack") + " left in this minute"
}
