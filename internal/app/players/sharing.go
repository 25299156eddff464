package players

import (
	"context"

	"stagger/internal/app"
)

// ShareLink makes a new players' link, or with on false leaves the campaign without one. Either way
// the old link stops working, its streams close, and its phones lose their characters.
func ShareLink(ctx context.Context, a *app.App, campaignID int64, on bool) error {
	return a.ChangeCampaign(ctx, campaignID, func(tx *app.Tx, c *app.Campaign) error {
		c.Link = ""
		if on {
			c.Link = app.NewLink()
		}
		return tx.DB.ReleaseClaims(campaignID)
	})
}

// Release is the GM's freeing of the character with that key, for a player with a new phone.
func Release(ctx context.Context, a *app.App, campaignID int64, key string) error {
	return a.ChangeCampaign(ctx, campaignID, func(tx *app.Tx, c *app.Campaign) error {
		table, err := openTable(tx, *c, shownFight(*c))
		if err != nil {
			return err
		}
		for _, character := range table.Everyone() {
			if character.Key == key && character.Taken {
				return tx.DB.ReleaseClaim(campaignID, character.ID)
			}
		}
		return nil
	})
}
