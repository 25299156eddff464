package players

import (
	"context"

	"stagger/internal/app"
	"stagger/internal/app/journal"
	"stagger/internal/app/party"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// ReadJournal reads what the players may know of a stretch of a journal, by their link.
func ReadJournal(ctx context.Context, a *app.App, link string, place journal.Place) (playerview.Journal, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (shared playerview.Journal, err error) {
		roster, err := party.OpenRoster(tx, c)
		if err != nil {
			return shared, err
		}
		w, err := journal.SharedWindow(tx, c.ID, place)
		if err != nil {
			return shared, err
		}
		shared = playerview.Journal{
			Campaign: c.Name, Now: c.Date(rules.Moment(roster.Camp.State.Clock)), Experience: sharedExperience(roster),
		}
		if w.Earlier != nil {
			shared.Earlier = w.Earlier.Skip
		}
		if w.Later != nil {
			shared.Later = w.Later.Skip
		}
		titles, err := tx.SharedTitles(c.ID, w.Bodies()...)
		for _, e := range w.Entries {
			shared.Entries = append(shared.Entries, playerview.Entry{
				When: c.Date(e.At), Title: e.Title, Text: wiki.ForPlayers(e.Body, titles),
				Loot: e.Kind == journal.KindLoot, Fight: e.Kind == journal.KindFight,
			})
		}
		return shared, err
	})
}

// readByLink is app.ReadCampaign for a players' link.
func readByLink[T any](
	ctx context.Context, a *app.App, link string, work func(tx *app.Tx, c app.Campaign) (T, error),
) (T, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (none T, err error) {
		c, err := tx.CampaignByLink(link)
		if err != nil {
			return none, err
		}
		return work(tx, c)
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
