package adnd

import (
	"fmt"
	"strings"

	"stagger/internal/rules"
)

// State implements rules.Game.
func (g *Game) State(_ *rules.Fight, m rules.Member) rules.Values {
	c := fighter(m)
	return rules.Values{
		"hp":                    rules.Int(c.HP),
		"max_hp":                rules.Int(c.MaxHP),
		"dead":                  rules.Bool(c.Dead),
		"stunned":               rules.Bool(c.stunned()),
		"attacks_left":          rules.Encode(c.namesOutside(c.lost())),
		"bleeding":              rules.Int(c.bleeding()),
		"weak":                  rules.Bool(c.Weak),
		"stun_rounds":           rules.Int(c.StunRounds),
		"incapacitated_seconds": rules.Int(c.Incapacitated),
		"conditions":            rules.Encode(append([]string{}, c.Conditions...)),
		"xp":                    rules.Int(c.xp()),
		"thac0":                 rules.Int(c.thac0()),
		"save":                  rules.Int(g.save(c, paralysis)),
		"casting":               c.Casting.state(),
		"points_spent":          rules.Int(c.Points),
	}
}

// Status implements rules.Game.
func (g *Game) Status(f *rules.Fight, m rules.Member) rules.Status {
	c := fighter(m)
	status := rules.Status{
		Meters: []rules.Meter{{Label: "hp", Value: c.HP, Max: c.MaxHP}},
		Facts: []string{
			fmt.Sprintf("AC %d", rules.Number(c.AC+c.Modifier("ac"))),
			fmt.Sprintf("THAC0 %d", rules.Number(c.thac0())), fmt.Sprintf("Save %d", g.save(c, paralysis)),
		},
		Guard:  rules.Guard{Label: "AC", Value: c.AC + c.Modifier("ac")},
		Health: rules.HealthWord(c.HP, c.MaxHP),
		Unable: c.hindrance() != "",
	}
	if c.Dead {
		status.Health = "dead"
		status.Tags = []rules.Tag{{Label: "dead", Plain: "You are dead.", Tone: rules.ToneDead, Rule: "below-zero"}}
		return status
	}
	if len(c.Attacks) > 1 && !c.stunned() {
		status.Facts = append(status.Facts, strings.Join(c.labelsOutside(c.lost()), ", "))
	}
	if f.Turn.Includes(c.Who()) && c.Points > 0 && !f.Camp {
		status.Facts = append(status.Facts, fmt.Sprintf("%d of %d action points spent", c.Points, pointsATurn))
	}
	if c.Morale > 0 && !c.Player {
		status.Facts = append(status.Facts, fmt.Sprintf("Morale %d", c.Morale))
	}
	status.Glance = g.glance(c)
	// A character added by name and hit points alone has no class, which is easily missed until it is too late.
	if c.Player && c.Class == "" && c.Kind == "" {
		status.Glance += " · no class, so dead at 0 hp"
	}
	status.Tags = append(stunTags(c), harmTags(f, c)...)
	status.Tags = append(status.Tags, c.Casting.tags()...)
	if loss := c.bleeding(); loss > 0 && c.Player && loss >= g.damageToKill(c) {
		status.Alarm = c.Name + " will bleed to death at the start of its next turn."
	}
	return status
}

func (g *Game) glance(c *Fighter) string {
	stuns := g.damageToStun(c)
	switch least := g.options.damageToLose(1, c.HP); {
	case stuns >= g.damageToKill(c):
		return fmt.Sprintf("dies at %d", g.damageToKill(c))
	case least < stuns && !c.stunned():
		return fmt.Sprintf("staggers at %d, stuns at %d", least, stuns)
	}
	return fmt.Sprintf("stuns at %d", stuns)
}

func stunTags(c *Fighter) []rules.Tag {
	tag := rules.Tag{Label: "stunned", Seen: "stunned", Tone: rules.ToneStun, Rule: "stun"}
	switch {
	case c.Weak:
		tag.Label, tag.Seen, tag.Rule = "too weak", "too weak", "wounds"
		tag.Plain = "Too weak: you cannot act until an ally stops the bleeding."
	case c.StunRounds > 0:
		tag.Label, tag.Rule = "stunned "+rules.Count(c.StunRounds, "round"), "martial-arts"
		tag.Plain = "Stunned: you miss " + rules.Count(c.StunRounds, "turn") + "."
	case c.outside(c.LostNext) == 0:
		tag.Plain = "Stunned: you miss your next turn."
	case c.stunned():
		tag.Plain = "Stunned: you miss this turn."
	case c.outside(c.lost()) < len(c.Attacks):
		lost := rules.And(c.labelsOutside(^c.lost()))
		tag.Label, tag.Seen, tag.Rule = "staggered: no "+lost, "staggered", "several-attacks"
		tag.Plain = "Staggered: you cannot use " + lost + "."
	default:
		return nil
	}
	return []rules.Tag{tag}
}

func harmTags(f *rules.Fight, c *Fighter) (tags []rules.Tag) {
	for _, condition := range c.Conditions {
		if condition == routed {
			tags = append(tags, rules.Tag{
				Label: routed, Seen: routed, Plain: "Routed: you are running away.", Tone: rules.ToneDown, Rule: "morale",
			})
			continue
		}
		tag := rules.Tag{Label: condition, Seen: condition, Tone: rules.ToneDown, Rule: "helpless"}
		if condition == incapacitated && c.Incapacitated > 0 {
			tag.Label += " for " + rules.Seconds(c.Incapacitated).String()
		} else if condition == charmed {
			tag.Seen = ""
		}
		tag.Plain = rules.Capital(tag.Label) + ": you are helpless."
		tag.Label = "helpless: " + tag.Label
		tags = append(tags, tag)
	}
	if loss := c.bleeding(); loss > 0 {
		tags = append(tags, rules.Tag{
			Label: fmt.Sprintf("bleeds %d", loss), Seen: "bleeding", Tone: rules.ToneBlood, Rule: "wounds",
			Plain: fmt.Sprintf("Bleeding %d a round. You cannot cast spells.", loss),
		})
	}
	if loss := c.abilityLoss(); loss > 0 {
		tags = append(tags, rules.Tag{
			Label: fmt.Sprintf("abilities −%d%%", loss), Tone: rules.ToneWarning, Rule: "below-zero",
			Plain: fmt.Sprintf("Below zero: your abilities are down by %d%%. You die at %d.",
				loss, rules.Number(game(f).deadAt(c))),
		})
	}
	for _, wound := range c.Wounds {
		if wound.Binder != 0 {
			left := rules.Count(wound.Rounds, "round")
			tags = append(tags, rules.Tag{
				Label: "being bound, " + left, Plain: "A wound is being bound: " + left + " to go.",
				Tone: rules.ToneGood, Rule: "binding",
			})
		}
	}
	if _, wound := patientOf(f, c); wound != nil {
		left := rules.Count(wound.Rounds, "round")
		tags = append(tags, rules.Tag{
			Label: "binding, " + left, Plain: "You are binding a wound: " + left + " to go.",
			Tone: rules.ToneNote, Rule: "binding",
		})
	}
	if c.Dropped != "" {
		tags = append(tags, rules.Tag{
			Label: "dropped " + c.Dropped, Plain: "You have dropped your " + c.Dropped + ".",
			Tone: rules.ToneNote, Rule: "criticals",
		})
	}
	return tags
}
