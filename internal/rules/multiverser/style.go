package multiverser

import (
	"cmp"

	"stagger/internal/rules"
)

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
