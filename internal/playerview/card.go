package playerview

import "stagger/internal/rules"

// card shows a combatant as far as the GM allows. Own is for the character's own player.
func card(f *rules.Fight, m rules.Member, status rules.Status, name string, acting, own bool) Card {
	c := m.Who()
	card := Card{Key: Key(c), Name: name, Acting: acting}
	if c.Standing != rules.Present && c.Standing != rules.Removed {
		card.Out, card.Acting = true, false
		card.Tags = append(card.Tags, Tag{Label: string(c.Standing), Tone: string(rules.ToneNote)})
	}
	if !c.Open() && c.Show == rules.ShowName {
		return card
	}
	card.Health, card.Out = status.Health, card.Out || m.Fate() == rules.Dead
	card.Acting = card.Acting && !card.Out
	card.Unable = own && status.Unable
	for _, tag := range status.Tags {
		shown := Tag{Label: tag.Seen, Tone: string(tag.Tone)}
		if c.Open() {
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
		if effect.Secret {
			continue
		}
		shown := Tag{Label: effect.Name, Tone: string(rules.ToneNote)}
		if c.Open() {
			shown.Label += ", " + f.TimeLeft(effect)
		}
		card.Tags = append(card.Tags, shown)
	}
	if !c.Open() {
		return card
	}
	for _, meter := range status.Meters {
		card.Meters = append(card.Meters, Meter(meter))
	}
	if own {
		card.Facts, card.Body = status.Facts, status.Body
	}
	return card
}
