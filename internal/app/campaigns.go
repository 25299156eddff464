package app

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Campaign is a campaign with its rule system.
type Campaign struct {
	db.Campaign
	Rules *rules.System
}

// NameField is the name of a campaign or the title of an encounter.
var NameField = rules.Field{Name: "name", Label: "Name", Required: true, Max: 80}

// SettingFields are how a table plays, whatever its rule system.
var SettingFields = rules.Fields{
	{Name: "server_rolls", Label: "The server rolls the dice without asking", Kind: rules.KindFlag, Default: rules.Bool(false)},
	{
		Name: "players_roll", Label: "Players roll their own dice, on their phones", Kind: rules.KindFlag, Default: rules.Bool(false),
		Help: "You can always answer in their place.",
	},
	{Name: "rest_points", Label: "Rest heals, in hit points", Kind: rules.KindNumber, Max: referee.MaxRestPoints, Default: rules.Int(1)},
	{Name: "rest_hours", Label: "For so many hours of rest", Kind: rules.KindNumber, Min: 1, Max: referee.MaxRestHours, Default: rules.Int(24)},
}

// Setting returns one of SettingFields.
func (c Campaign) Setting(name string) rules.Value {
	if v := c.Settings[name]; v.Given() {
		return v
	}
	return SettingFields.Find(name).Default
}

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

func newLink() string { return strings.ToLower(rand.Text()[:20]) }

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

// CampaignFields are all that the GM can set on a campaign.
func CampaignFields(system *rules.System) rules.Fields {
	return slices.Concat(rules.Fields{NameField}, SettingFields, system.Options).Optional()
}

// Configure changes those of a campaign's CampaignFields that are given. New options reach each
// open fight as a step of its own, so past rulings stand.
func (a *App) Configure(ctx context.Context, id int64, values rules.Values) error {
	return a.changeCampaign(ctx, id, func(w *work, c *Campaign) error {
		values, problems := CampaignFields(c.Rules).Read(values)
		name, renamed := values["name"]
		if renamed && !name.Given() {
			problems = append(problems, rules.Invalid("name", "this is needed")...)
		}
		if problems != nil {
			return problems
		}
		if renamed {
			c.Name = name.Text()
		}
		c.Settings = c.Settings.With(SettingFields.Pick(values))
		options := c.Rules.Options.WithDefaults(c.Options.With(c.Rules.Options.Pick(values)))
		if len(c.Rules.Options.Pick(values)) == 0 {
			return nil
		}
		c.Options = options
		return w.spreadOptions(*c)
	})
}

func (w *work) spreadOptions(c Campaign) error {
	rows, err := w.Fights(c.ID)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row.Ended || row.Binned {
			continue
		}
		f, err := w.openRow(c, row)
		if err != nil {
			return err
		}
		if maps.Equal(f.State.Options, c.Options) {
			continue
		}
		before := f.State
		if err = w.run(f, "options", c.Options); err == nil {
			err = w.settle(f, before, byGM)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ShareLink makes a new players' link, or with on false leaves the campaign without one. Either way
// the old link stops working, its streams close, and its phones lose their characters.
func (a *App) ShareLink(ctx context.Context, id int64, on bool) error {
	return a.changeCampaign(ctx, id, func(w *work, c *Campaign) error {
		if c.Link = ""; on {
			c.Link = newLink()
		}
		return w.ReleaseClaims(id)
	})
}
