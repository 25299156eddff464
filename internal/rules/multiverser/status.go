package multiverser

import (
	"fmt"

	"stagger/internal/rules"
)

// State implements rules.Game.
func (g *Game) State(_ *rules.Fight, m rules.Member) rules.Values {
	c := fighter(m)
	return rules.Values{
		"damage_value":          rules.Int(c.Left),
		"max_damage_value":      rules.Int(c.MaxDamageValue),
		"down":                  rules.Bool(c.down()),
		"stunned_seconds":       rules.Int(c.suffering().secondsOf(stunned)),
		"incapacitated_seconds": rules.Int(c.suffering().secondsOf(incapacitated)),
		"style":                 rules.Text(c.Style),
	}
}

// Status implements rules.Game.
func (g *Game) Status(f *rules.Fight, m rules.Member) rules.Status {
	c := fighter(m)
	status := rules.Status{
		Meters: []rules.Meter{{Label: "damage value", Value: c.Left, Max: c.MaxDamageValue}},
		Facts:  []string{fmt.Sprintf("Stamina %d", c.Stamina)},
		Guard:  rules.Guard{Label: "Stamina", Value: c.Stamina},
		Health: rules.HealthWord(c.Left, c.MaxDamageValue),
		Unable: c.hindrance() != "",
	}
	if c.Style != "" {
		status.Facts = append(status.Facts, "Style: "+c.Style)
	}
	if len(c.Styles) > 0 && !f.Camp {
		status.Facts = append(status.Facts, rules.Capital(c.attacksLeftText()))
	}
	if c.StunSkill != nil {
		status.Facts = append(status.Facts, fmt.Sprintf("Stun skill %d%%", c.StunSkill.Chance))
		status.Glance = c.stunReach()
	}
	if c.down() {
		status.Health, status.Glance = "down", ""
		status.Tags = append(status.Tags, rules.Tag{
			Label: "down", Seen: "down", Plain: "You are down, and cannot attack until you are healed.",
			Tone: rules.ToneDown, Rule: "damage",
		})
	}
	if e := c.suffering(); e.Kind != none {
		status.Tags = append(status.Tags, rules.Tag{
			Label: e.String(), Seen: string(e.Kind), Plain: "You are " + e.toGo() + ", and cannot attack.",
			Tone: e.Kind.tone(), Rule: "durations",
		})
	}
	return status
}

// stunReach says which attacks carry the stun skill in the style now active.
func (s *Stats) stunReach() string {
	var carriers []string
	for _, a := range s.attacks() {
		if s.carriesStun(a) {
			carriers = append(carriers, a.Name)
		}
	}
	switch len(carriers) {
	case 0:
		return "stun skill idle"
	case len(s.attacks()):
		return "stun skill on every attack"
	}
	return "stun skill on " + rules.And(carriers)
}
