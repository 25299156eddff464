package chaos

import (
	"fmt"
	"strings"

	"stagger/internal/rules"
)

// State implements rules.Game.
func (g *Game) State(f *rules.Fight, m rules.Member) rules.Values {
	c := character(m)
	return rules.Values{
		"hp":             rules.Int(c.HP),
		"max_hp":         rules.Int(c.fullHP()),
		"blood":          rules.Int(c.Blood),
		"chakra":         rules.Int(c.Chakra),
		"red":            rules.Int(c.Red.total()),
		"red_at":         rules.Encode(c.Red.byName()),
		"bleeding":       rules.Int(c.Bleeding),
		"out_of_fight":   rules.Bool(c.outOfFight() || (f.Ended && c.atRedLimit())),
		"status":         rules.Text(string(c.Status)),
		"care":           careOptions[c.Care].Value,
		"kept_awake":     rules.Bool(c.KeptAwake),
		"chakra_seconds": rules.Int(c.Bought),
		"conditions":     rules.Encode(append([]string{}, c.Conditions...)),
	}
}

// Status implements rules.Game.
func (g *Game) Status(f *rules.Fight, m rules.Member) rules.Status {
	c := character(m)
	s := rules.Status{
		Meters: []rules.Meter{
			{Label: "hp", Value: c.HP, Max: c.fullHP()}, {Label: "blood", Value: c.Blood, Max: c.MaxBlood},
			{Label: "Chakra", Value: c.Chakra, Max: c.fullChakra()}, {
				Label: "Red", Value: c.Red.total(), Max: c.RedLimit,
			},
		},
		Facts:  []string{fmt.Sprintf("Shock %d", c.Shock), fmt.Sprintf("Resist %d%%", rules.Number(c.Resist))},
		Guard:  rules.Guard{Label: "Shock", Value: c.Shock},
		Health: c.healthWord(),
		Tags:   statusTags(c),
		Alarm:  alarm(f, c),
		Unable: c.hindrance() != "",
		Body:   make(map[string]int, len(locationNames)),
	}
	if c.Armor > 0 {
		s.Facts = append(s.Facts, fmt.Sprintf("Armour %d", c.Armor))
	}
	for where, name := range locationNames {
		s.Body[name] = c.Red[where]
	}
	if c.Status != dead {
		s.Tags = append(s.Tags, harmTags(f, c)...)
	}
	if !c.Status.worseThan(out) {
		s.Glance = fmt.Sprintf("Red at %d, resists on %02d", c.shockNow(), g.death(c).highestPass())
	}
	return s
}

// healthWord counts Red and lost blood, which outlast lost hit points.
func (c *Character) healthWord() string {
	word := rules.HealthWord(c.HP, c.fullHP())
	switch red := c.Red.total(); {
	case c.Status == dead:
		return "dead"
	case c.Status.worseThan(out):
		return "dying"
	case 2*red >= c.RedLimit || c.halfBled():
		return "badly hurt"
	case word == "unhurt" && (red > 0 || c.Blood < c.MaxBlood):
		return "hurt"
	}
	return word
}

func alarm(f *rules.Fight, c *Character) string {
	if c.Status == doomed {
		return fmt.Sprintf("%s is doomed by %s, and dies as soon as you confirm it. "+
			"Confirm the death, or spare them.", c.Name, c.doomedBy())
	}
	if c.Status != dying {
		return ""
	}
	var ways []string
	switch {
	case c.LeastRescue == noCare:
		ways = append(ways, "try a rescue")
	case c.LeastRescue <= emergencyCare:
		ways = append(ways, "try a rescue with at least "+c.LeastRescue.String())
	}
	if c.Chakra > 1 {
		ways = append(ways, fmt.Sprintf("spend one of their %d Chakra before then for an hour more", c.Chakra))
	}
	if ways == nil {
		ways = append(ways, "no rescue or spare Chakra is left, so only your ruling can save them")
	}
	text := fmt.Sprintf("%s is dying, and will be dead %s. %s.",
		c.Name, c.deadline(), rules.Capital(strings.Join(ways, ", or ")))
	if c.Bleeding > 0 {
		text += fmt.Sprintf(" Still bleeding %d %s, with %d blood left.", c.Bleeding, bleedSpan(f), c.Blood)
	}
	return text
}

func statusTags(c *Character) []rules.Tag {
	tag := rules.Tag{Label: string(c.Status), Seen: string(c.Status), Tone: rules.ToneDown, Rule: "knockout"}
	switch {
	case c.Status == up:
		return nil
	case c.Status == stunned:
		tag.Plain, tag.Tone = "Stunned: you recover "+c.lastRound()+".", rules.ToneStun
	case c.Status == out && c.HeldOnlyByEffects(string(out)):
		tag.Seen, tag.Plain = "unconscious", "Knocked out: you come round when the effect ends."
	case c.outForTheFight():
		tag.Label, tag.Seen, tag.Rule = "out for the fight", "unconscious", "waking"
		tag.Plain = "Knocked out: you may try to wake when someone revives you, or once an hour."
	case c.Status == out:
		tag.Label, tag.Seen = "out, wakes "+c.lastRound(), "unconscious"
		tag.Plain = "Knocked out: you come round " + c.lastRound() + "."
	case c.Status == dying:
		tag.Label, tag.Tone, tag.Rule = "dying: dead "+c.deadline(), rules.ToneWarning, "dying"
		tag.Plain = "Dying: you will be dead " + c.deadline() + ", unless someone saves you"
		if c.Chakra > 1 {
			tag.Plain += " or you spend Chakra"
		}
		tag.Plain += "."
	case c.Status == doomed:
		tag.Seen, tag.Tone, tag.Rule = "dying", rules.ToneWarning, "doomed"
		tag.Plain = "Doomed: no roll can save you, and your fate is with the GM."
	default:
		tag.Plain, tag.Tone, tag.Rule = "You are dead.", rules.ToneDead, "dying"
	}
	return []rules.Tag{tag}
}

func harmTags(f *rules.Fight, c *Character) (tags []rules.Tag) {
	add := func(applies bool, tag rules.Tag) {
		if applies {
			tags = append(tags, tag)
		}
	}
	add(c.atRedLimit() && c.FightingOn, rules.Tag{
		Label: "fights on", Seen: "fighting on", Tone: rules.ToneWarning, Rule: "fight-on",
		Plain: "Chakra keeps you in the fight until you are hurt again, and any attack on you could kill you.",
	})
	add(c.outOfFight(), rules.Tag{
		Label: "Red Limit", Seen: "out of the fight", Tone: rules.ToneDown, Rule: "red",
		Plain: "At your Red Limit: you are out of the fight, and any attack on you could kill you.",
	})
	add(c.Bleeding > 0, rules.Tag{
		Label: fmt.Sprintf("bleeds %d", c.Bleeding), Seen: "bleeding", Tone: rules.ToneBlood, Rule: "blood",
		Plain: fmt.Sprintf("Bleeding %d %s, until you get medical care.", c.Bleeding, bleedSpan(f)),
	})
	add(c.halfBled(), rules.Tag{
		Label: "blood loss −30", Seen: "pale", Tone: rules.ToneBlood, Rule: "resist",
		Plain: "Half your blood or more is gone: −30 to resist knockout and death.",
	})
	add(c.Blood <= lowBlood, rules.Tag{
		Label: "low blood", Tone: rules.ToneWarning, Rule: "blood",
		Plain: "So little blood is left that each point lost, and any knockout, could kill you.",
	})
	add(c.Care != noCare, rules.Tag{
		Label: fmt.Sprintf("%s +%d", c.Care, c.Care.bonus()), Seen: "being treated", Tone: rules.ToneGood, Rule: "care",
		Plain: fmt.Sprintf("You have %s: +%d to resist knockout and death.", c.Care, c.Care.bonus()),
	})
	add(c.KeptAwake, rules.Tag{
		Label: "kept awake +10", Seen: "being helped", Tone: rules.ToneGood, Rule: "care",
		Plain: "Someone is keeping you awake: +10 to resist knockout and death.",
	})
	for _, condition := range c.Conditions {
		tag := rules.Tag{
			Label: condition, Plain: "You are " + condition + ".", Tone: rules.ToneNote, Rule: "conditions",
		}
		if shows(condition) {
			tag.Seen = condition
		}
		tags = append(tags, tag)
	}
	return tags
}
