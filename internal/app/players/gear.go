package players

import (
	"cmp"
	"context"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/app/purse"
	"stagger/internal/playerview"
)

// ReadGear reads the purse, and the gear of the characters that a phone holds and of no other.
func ReadGear(ctx context.Context, a *app.App, link, device string) (playerview.Gear, error) {
	return readByLink(ctx, a, link, func(tx *app.Tx, c app.Campaign) (gear playerview.Gear, err error) {
		roster, err := party.OpenRoster(tx, c)
		if err != nil {
			return gear, err
		}
		claims, err := tx.DB.Claims(c.ID)
		gear.Campaign = c.Name
		for _, character := range roster.Characters {
			atHome := roster.Party.Camp.Member(character.ID).Who()
			if atHome.Player && claims[character.ID] == app.Digest(device) {
				name := cmp.Or(atHome.Alias, atHome.Name)
				gear.Holdings = append(gear.Holdings, publicHolding(name, purse.Gear(roster, character)))
			}
		}
		gear.Holdings = append(gear.Holdings, publicHolding("The party's purse", purse.Purse(roster)))
		return gear, err
	})
}

func publicHolding(name string, h purse.Holding) playerview.Holding {
	public := playerview.Holding{Name: name, Value: h.Value}
	for _, item := range h.Items {
		public.Items = append(public.Items, playerview.Item{Label: item.Label(), Price: item.Price()})
	}
	return public
}
