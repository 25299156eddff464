package fight

import (
	"fmt"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// describeChanges says in words how two states of a fight differ, as far as the GM's screen shows.
func describeChanges(old, now *rules.Fight) (changes []string) {
	say := func(format string, args ...any) { changes = append(changes, fmt.Sprintf(format, args...)) }
	if old.Round != now.Round || old.Turn != now.Turn {
		say("It is now %s, and not %s.", turnOf(now), turnOf(old))
	}
	if now.Ended && !old.Ended {
		say("The fight is over.")
	} else if old.Ended && !now.Ended {
		say("The fight is no longer over.")
	}
	for _, m := range old.Members {
		if now.Member(m.Who().ID) == nil {
			say("%s is no longer in the fight.", m.Who().Name)
		}
	}
	for _, m := range now.Members {
		name, was := m.Who().Name, old.Member(m.Who().ID)
		if was == nil {
			say("%s is now in the fight.", name)
			continue
		}
		before, after := old.Game.Status(old, was), now.Game.Status(now, m)
		for i, meter := range after.Meters {
			if i < len(before.Meters) && before.Meters[i].Value != meter.Value {
				say(
					"%s has %d %s, and not %d.", name, rules.Number(meter.Value), meter.Label,
					rules.Number(before.Meters[i].Value),
				)
			}
		}
		had, has := marks(old, was, before), marks(now, m, after)
		for _, mark := range had {
			if !slices.Contains(has, mark) {
				say("%s is no longer %s.", name, mark)
			}
		}
		for _, mark := range has {
			if !slices.Contains(had, mark) {
				say("%s is now %s.", name, mark)
			}
		}
	}
	return changes
}

func marks(f *rules.Fight, m rules.Member, status rules.Status) []string {
	c := m.Who()
	marks := []string{"with " + c.Side}
	for _, tag := range status.Tags {
		marks = append(marks, stateOf(tag))
	}
	for _, effect := range c.Effects {
		marks = append(marks, fmt.Sprintf("under “%s” (%s)", effect.Name, f.TimeLeft(effect)))
	}
	if c.Standing != rules.Present {
		marks = append(marks, string(c.Standing))
	}
	if c.Hidden {
		marks = append(marks, "hidden")
	}
	if c.At != nil {
		marks = append(marks, "at "+c.At.String())
	}
	return marks
}

// stateOf words a tag so that it can follow "is". What onlookers see always can, and a label such as "bleeds 2" cannot.
func stateOf(tag rules.Tag) string {
	switch {
	case tag.Tone == rules.ToneDead || (tag.Seen != "" && strings.HasPrefix(tag.Label, tag.Seen)):
		return tag.Label
	case tag.Seen != "":
		return tag.Seen + " (" + tag.Label + ")"
	}
	return "marked “" + tag.Label + "”"
}

func turnOf(f *rules.Fight) string {
	if f.Round == 0 {
		return "before the fight"
	}
	who := f.Turn.Side
	if m := f.Member(f.Turn.Member); m != nil {
		who = m.Who().Name
	}
	return fmt.Sprintf("round %d (%s)", f.Round, who)
}
