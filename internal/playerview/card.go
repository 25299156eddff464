package playerview

import (
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
)

// seenCard shows a combatant as far as the GM allows.
func seenCard(f *rules.Fight, m rules.Member, name string, acting bool) Card {
	return card(f, m, name, acting, false)
}

// ownCard shows a character to its own player, who knows its numbers even while it is hidden.
func ownCard(f *rules.Fight, m rules.Member, name string, acting bool) Card {
	return card(f, m, name, acting, true)
}

func card(f *rules.Fight, m rules.Member, name string, acting, own bool) Card {
	m = f.Apparent(m)
	c, status := m.Who(), f.Status(m)
	open := own || c.Open()
	card := Card{Key: keyOf(c), Name: name, Acting: acting}
	if c.Standing != rules.Present && c.Standing != rules.Removed {
		card.Out, card.Acting = true, false
		card.Tags = append(card.Tags, Tag{Label: string(c.Standing), Tone: string(rules.ToneNote)})
	}
	dead := m.Fate() == rules.Dead
	card.Out = card.Out || dead
	card.Acting = card.Acting && !card.Out
	onlyName := !open && c.Show == rules.ShowName
	if dead || !onlyName {
		card.Health = status.Health
	}
	if onlyName {
		return card
	}
	card.Unable = own && status.Unable
	for _, tag := range status.Tags {
		shown := Tag{Label: tag.Seen, Tone: string(tag.Tone)}
		if open {
			shown.Label = tag.Label
		}
		if own {
			shown.Plain = tag.Plain
		}
		if shown.Label != "" {
			card.Tags = append(card.Tags, shown)
		}
	}
	for _, effect := range c.Effects {
		shown := Tag{Label: effect.Name, Tone: string(rules.ToneNote)}
		if open {
			shown.Label += ", " + f.TimeLeft(effect)
		}
		if own {
			shown.Plain = powers.DescribeToBearer(f, effect)
		}
		card.Tags = append(card.Tags, shown)
	}
	if !open {
		return card
	}
	for _, meter := range status.Meters {
		card.Meters = append(card.Meters, Meter(meter))
	}
	if own {
		card.Facts, card.Body = status.Facts, status.Body
		for _, counter := range c.Kit().Counters {
			card.Counters = append(card.Counters, Meter{counter.Name, counter.Left, counter.Max})
		}
	}
	return card
}
