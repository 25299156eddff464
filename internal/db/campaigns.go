package db

import "stagger/internal/rules"

// Campaign is one row of campaigns, with the id of its camp.
type Campaign struct {
	ID       int64
	Name     string
	System   string
	Options  rules.Values
	Settings rules.Values
	Link     string // empty while revoked
	OnTable  int64  // the fight that the phones follow, or 0
	CampID   int64
	Binned   bool
}

// A campaign that has no camp is still being imported, and is passed over.
const selectCampaigns = `
	SELECT id, name, system, options, settings, coalesce(link, ''), coalesce(table_fight_id, 0), binned,
	       (SELECT id FROM fights WHERE campaign_id = campaigns.id AND camp = 1) AS camp_id
	FROM campaigns WHERE camp_id IS NOT NULL `

func campaignColumns(c *Campaign) []any {
	return []any{
		&c.ID, &c.Name, &c.System, jsonOf(&c.Options), jsonOf(&c.Settings), &c.Link, &c.OnTable, &c.Binned, &c.CampID,
	}
}

// Campaigns lists every campaign, the newest first.
func (tx *Tx) Campaigns() ([]Campaign, error) {
	return all(tx, campaignColumns, selectCampaigns+`ORDER BY id DESC`)
}

// Campaign finds one campaign, even in the bin.
func (tx *Tx) Campaign(id int64) (Campaign, error) {
	return one(tx, campaignColumns, selectCampaigns+`AND id = ?`, id)
}

// CampaignByLink finds the campaign that a players' link opens.
func (tx *Tx) CampaignByLink(link string) (Campaign, error) {
	return one(tx, campaignColumns, selectCampaigns+`AND link = ? AND NOT binned`, link)
}

// AddCampaign stores a new campaign and sets its ID.
func (tx *Tx) AddCampaign(c *Campaign) (err error) {
	c.ID, err = tx.insert(
		`INSERT INTO campaigns (name, system, options, settings, link) VALUES (?, ?, ?, ?, nullif(?, ''))`, c.Name,
		c.System, jsonOf(&c.Options), jsonOf(&c.Settings), c.Link,
	)
	return err
}

// SaveCampaign stores changes to a campaign.
func (tx *Tx) SaveCampaign(c Campaign) error {
	return tx.exec(
		`UPDATE campaigns SET name = ?, options = ?, settings = ?, link = nullif(?, ''), table_fight_id = nullif(?, 0), binned = ?
		WHERE id = ?`,
		c.Name, jsonOf(&c.Options), jsonOf(&c.Settings), c.Link, c.OnTable, c.Binned, c.ID,
	)
}

// DeleteCampaign removes a campaign and all that it holds, for good.
func (tx *Tx) DeleteCampaign(id int64) error {
	return tx.exec(`DELETE FROM campaigns WHERE id = ?`, id)
}
