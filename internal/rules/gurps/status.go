package gurps

import (
	"fmt"
	"slices"

	"stagger/internal/rules"
)

// State implements rules.Game.
func (g *Game) State(f *rules.Fight, m rules.Member) rules.Values {
	c := fighter(m)
	usable := []string{}
	for i, w := range c.Weapons {
		if c.Grips[i].usable() {
			usable = append(usable, w.Name)
		}
	}
	return rules.Values{
		"hp":          rules.Int(c.HP),
		"max_hp":      rules.Int(c.MaxHP),
		"dead":        rules.Bool(c.Dead),
		"unconscious": rules.Bool(c.Unconscious),
		"stunned":     rules.Bool(c.Stunned),
		"prone":       rules.Bool(c.Prone),
		"posture":     rules.Text(c.posture().name),
		"fp":          rules.Int(c.fp()),
		"max_fp":      rules.Int(c.maxFP()),
		"reeling":     rules.Bool(c.reeling()),
		"shock":       rules.Int(c.shock()),
		"move":        rules.Int(c.move()),
		"step":        rules.Int(c.step()),
		"dodge":       rules.Int(c.dodge()),
		"parry":       rules.Int(c.parry()),
		"acting":      rules.Bool(f.Turn.Includes(c.Who())),
		"ready":       rules.Encode(usable),
		"conditions":  rules.Encode(c.conditionNames()),
	}
}

// Status implements rules.Game.
func (g *Game) Status(f *rules.Fight, m rules.Member) rules.Status {
	c := fighter(m)
	hindrance, _ := c.hindrance()
	status := rules.Status{
		Unable: hindrance != "",
		Meters: []rules.Meter{{Label: "HP", Value: c.HP, Max: c.MaxHP}},
		Facts:  facts(c),
		Guard:  rules.Guard{Label: "DR", Value: c.armour(torso)},
		Health: rules.HealthWord(c.HP, c.MaxHP),
		Tags:   conditionTags(c),
	}
	if c.Dead {
		status.Health, status.Tags = "dead", status.Tags[:1]
		return status
	}
	if c.hasFP() {
		status.Meters = append(status.Meters, rules.Meter{Label: "FP", Value: c.fp(), Max: c.maxFP()})
	}
	status.Glance = fmt.Sprintf("major wound at %d", c.majorInjury())
	if injury, certain := c.injuryToRiskDeath(); injury <= c.majorInjury() || !c.conscious() {
		status.Glance = fmt.Sprintf("death roll at %d", injury)
		if certain {
			status.Glance = fmt.Sprintf("dies at %d", injury)
		}
	}
	if c.conscious() {
		status.Tags = slices.Concat(status.Tags, injuryTags(f, c), fatigueTags(c), stanceTags(c), manoeuvreTags(c))
	}
	status.Tags = slices.Concat(status.Tags, weaponTags(c), emptyTags(c))
	if c.Mortal {
		status.Alarm = c.Name + " is mortally wounded, and needs help to live."
	}
	return status
}

func facts(c *Fighter) []string {
	facts := []string{
		fmt.Sprintf("Speed %g", c.speed()), fmt.Sprintf("Move %d", c.move()), fmt.Sprintf("Dodge %d", c.dodge()),
	}
	if c.has(parry) {
		facts = append(facts, fmt.Sprintf("Parry %d", c.parry()))
	}
	if c.has(block) {
		facts = append(facts, fmt.Sprintf("Block %d", c.Block))
	}
	facts = append(facts, fmt.Sprintf("DR %d", c.armour(torso)), fmt.Sprintf("HT %d", c.HT))
	if c.DB > 0 {
		facts = append(facts, fmt.Sprintf("DB %d", c.DB))
	}
	if c.SM != 0 {
		facts = append(facts, fmt.Sprintf("SM %s", rules.Signed(c.SM)))
	}
	if c.Tolerance != "" {
		facts = append(facts, rules.Capital(string(c.Tolerance)))
	}
	for i := range c.Weapons {
		if w := &c.Weapons[i]; c.partlyLoaded(i) {
			facts = append(facts, fmt.Sprintf("%s %d of %d", w.Name, c.loaded(i), w.Capacity))
		}
	}
	if c.HighPain {
		facts = append(facts, "High Pain Threshold")
	}
	if c.Moved > 0 {
		facts = append(facts, fmt.Sprintf("moved %s", yards(c.Moved)))
	}
	return facts
}

// conditionTags puts the gravest first.
func conditionTags(c *Fighter) (tags []rules.Tag) {
	for _, k := range slices.Backward(conditions) {
		if !k.holds(c) {
			continue
		}
		tag := rules.Tag{Label: k.label, Plain: k.plain, Tone: k.tone, Rule: k.rule}
		if !k.unseen {
			tag.Seen = k.label
		}
		tags = append(tags, tag)
	}
	return tags
}

func injuryTags(f *rules.Fight, c *Fighter) (tags []rules.Tag) {
	if shock := rules.Signed(-c.shock()); shock != 0 {
		rolls, turn := "every success roll", "your next turn"
		if c.shockBeyondAttacks(f) == 0 {
			rolls = "attacks and other DX- and IQ-based rolls"
		}
		if c.ShockNext.Points == 0 {
			turn = "this turn"
		}
		tags = append(tags, rules.Tag{
			Label: "shock " + shock.String(), Tone: rules.ToneStun, Rule: "shock",
			Plain: fmt.Sprintf("Shock: %s to %s, until the end of %s.", shock, rolls, turn),
		})
	}
	if c.reeling() {
		tags = append(tags, rules.Tag{
			Label: "reeling", Seen: "reeling", Tone: rules.ToneWarning, Rule: "reeling",
			Plain: fmt.Sprintf("Reeling: your Move is halved to %d, and your Dodge to %d.", c.move(), c.dodge()),
		})
	}
	if c.HP <= 0 {
		tags = append(tags, rules.Tag{
			Label: "rolls to stay conscious", Tone: rules.ToneWarning, Rule: "consciousness",
			Plain: "At 0 HP or below: in a fight, roll HT at the start of each turn or pass out.",
		})
	}
	return tags
}

func stanceTags(c *Fighter) []rules.Tag {
	switch {
	case c.AllOut:
		return []rules.Tag{{
			Label: "All-Out Attack: no defence", Seen: "wide open", Tone: rules.ToneWarning, Rule: "all-out",
			Plain: "All-Out Attack: you have no defence until your next turn.",
		}}
	case c.Guard != "":
		raised := labelOf(guardOptions, c.Guard)
		return []rules.Tag{{
			Label: "All-Out Defence: " + raised + " +2", Seen: "on guard", Tone: rules.ToneGood, Rule: "all-out",
			Plain: "All-Out Defence: +2 to " + raised + " until your next turn.",
		}}
	}
	return nil
}

// weaponTags passes over weapons that the sheet has as stowed, of which there can be dozens.
func weaponTags(c *Fighter) (tags []rules.Tag) {
	var strained []string
	lost, longest := map[hold][]string{}, 0
	for i, w := range c.Weapons {
		grip := c.Grips[i]
		if grip.Hold != w.startingHold() {
			lost[grip.Hold] = append(lost[grip.Hold], w.Name)
		}
		if grip.Strain > 0 {
			strained, longest = append(strained, w.Name), max(longest, grip.Strain)
		}
	}
	for _, kind := range []struct {
		hold        hold
		plain, rule string
	}{
		{unready, "Not ready: %s. Readying takes a turn.", "ready"},
		{dropped, "Dropped: %s. Picking a weapon up takes a turn.", "ready"},
		{gone, "Thrown: %s.", "loading"},
		{broken, "Broken: %s.", "critical-misses"},
	} {
		if names := list(lost[kind.hold]); names != nil {
			tags = append(tags, rules.Tag{
				Label: fmt.Sprintf("%s: %s", kind.hold, names),
				Seen:  "weapon " + string(kind.hold), Tone: rules.ToneNote, Rule: kind.rule,
				Plain: fmt.Sprintf(kind.plain, names),
			})
		}
	}
	if strained != nil {
		tags = append(tags, rules.Tag{
			Label: fmt.Sprintf("arm useless for %s", rules.Seconds(longest)),
			Seen:  "strained arm", Tone: rules.ToneWarning, Rule: "critical-misses",
			Plain: fmt.Sprintf("Your arm is useless for %s: you cannot attack or parry with the %s.",
				rules.Seconds(longest), list(strained)),
		})
	}
	return tags
}
