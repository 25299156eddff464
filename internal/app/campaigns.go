package app

import (
	"context"
	"slices"

	"stagger/internal/db"
	"stagger/internal/rules"
)

// Campaign is a campaign with its rule system.
type Campaign struct {
	db.Campaign
	Rules *rules.System
}

// NameField is the name of a campaign or the title of an encounter.
var NameField = rules.Field{Name: "name", Label: "Name", Required: true, Max: 80}

func (w *work) withRules(row db.Campaign, err error) (Campaign, error) {
	c := Campaign{row, w.app.Systems.Find(row.System)}
	if err == nil && c.Rules == nil {
		err = fail(Conflict, "“%s” uses the rule system “%s”, which this release does not have.", row.Name, row.System)
	}
	return c, err
}

// campaign finds a campaign that is not in the bin.
func (w *work) campaign(id int64) (Campaign, error) {
	c, err := w.withRules(w.Campaign(id))
	if err == nil && c.Binned {
		err = fail(NotFound, "“%s” is in the bin. Restore it to open it.", c.Name)
	}
	return c, err
}

func (w *work) saveCampaign(c Campaign) error {
	w.wake(c.ID)
	return w.SaveCampaign(c.Campaign)
}

// changeCampaign stores what change does to a campaign.
func (a *App) changeCampaign(ctx context.Context, id int64, change func(w *work, c *Campaign) error) error {
	return a.write(ctx, func(w *work) error {
		c, err := w.campaign(id)
		if err != nil {
			return err
		}
		if err := change(w, &c); err != nil {
			return err
		}
		return w.saveCampaign(c)
	})
}

func (w *work) campaigns() ([]Campaign, error) {
	rows, err := w.Campaigns()
	campaigns := make([]Campaign, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		campaigns[i], err = w.withRules(rows[i], nil)
	}
	return campaigns, err
}

// Campaigns lists those that are not in the bin.
func (a *App) Campaigns(ctx context.Context) (campaigns []Campaign, err error) {
	err = a.read(ctx, func(w *work) error { campaigns, err = w.campaigns(); return err })
	return slices.DeleteFunc(campaigns, func(c Campaign) bool { return c.Binned }), err
}

// Campaign finds one campaign.
func (a *App) Campaign(ctx context.Context, id int64) (c Campaign, err error) {
	err = a.read(ctx, func(w *work) error { c, err = w.campaign(id); return err })
	return c, err
}

func readName(name string) (string, error) {
	v, problems := NameField.Read(rules.Text(name))
	if problems != nil {
		return "", problems
	}
	return v.Text(), nil
}

// CreateCampaign starts a campaign with its system's default options, and returns its id.
func (a *App) CreateCampaign(ctx context.Context, once Once, name, systemID string) (int64, error) {
	return a.once(ctx, once, func(w *work) (int64, error) {
		c, err := w.createCampaign(name, systemID, nil)
		return c.ID, err
	})
}

func (w *work) createCampaign(name, systemID string, options rules.Values) (c Campaign, err error) {
	if c.Name, err = readName(name); err != nil {
		return c, err
	}
	if c.Rules = w.app.Systems.Find(systemID); c.Rules == nil {
		return c, rules.Invalid("system", "pick a rule system")
	}
	c.System, c.Options, c.Settings, c.Link = systemID, c.Rules.Options.WithDefaults(options), rules.Values{}, newLink()
	if err := w.AddCampaign(&c.Campaign); err != nil {
		return c, err
	}
	camp, err := w.createFight(c, "Between fights", true)
	if err == nil {
		c.CampID = camp.ID
	}
	return c, err
}
