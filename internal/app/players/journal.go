package players

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/app/journal"
	"stagger/internal/app/party"
	"stagger/internal/playerview"
)

// SharedJournal reads what the players may know of a journal, by their link.
func SharedJournal(ctx context.Context, a *app.App, link string) (playerview.Journal, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (shared playerview.Journal, err error) {
		c, err := tx.CampaignByLink(link)
		if err != nil {
			return shared, err
		}
		roster, err := party.OpenRoster(tx, c)
		if err != nil {
			return shared, err
		}
		j, err := journal.Open(tx, roster)
		shared = playerview.Journal{Campaign: c.Name, Now: j.Now.String(), Experience: sharedExperience(roster)}
		for _, e := range j.Entries {
			if e.Shared {
				shared.Entries = append(shared.Entries, playerview.Entry{
					When: e.At.String(), Title: e.Title, Body: e.Body,
					Loot: e.Kind == journal.KindLoot, Fight: e.Kind == journal.KindFight,
				})
			}
		}
		return shared, err
	})
}

func sharedExperience(roster party.Roster) (list []playerview.Experience) {
	camp := roster.Party.Camp
	for _, character := range roster.Characters {
		if who := camp.Member(character.ID).Who(); who.Player && !who.Hidden && character.XP != 0 {
			list = append(list, playerview.Experience{Name: camp.PublicName(who), Points: character.XP})
		}
	}
	return list
}
