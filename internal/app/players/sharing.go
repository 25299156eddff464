package players

import (
	"context"

	"stagger/internal/app"
)

// NewLink gives a campaign a players' link. One that it has already is kept, or with replace is revoked first.
func NewLink(ctx context.Context, a *app.App, campaignID int64, replace bool) error {
	return a.ChangeCampaign(ctx, campaignID, func(tx *app.Tx, c *app.Campaign) error {
		if c.Link != "" && !replace {
			return nil
		}
		c.Link = app.NewLink()
		return tx.DB.ReleaseClaims(campaignID)
	})
}

// RevokeLink leaves a campaign without a link. Its streams close, and its phones lose their characters.
func RevokeLink(ctx context.Context, a *app.App, campaignID int64) error {
	return a.ChangeCampaign(ctx, campaignID, func(tx *app.Tx, c *app.Campaign) error {
		c.Link = ""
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
