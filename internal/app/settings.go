package app

import (
	"context"
	"maps"
	"slices"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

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
		given := c.Rules.Options.Pick(values)
		if len(given) == 0 {
			return nil
		}
		c.Options = c.Rules.Options.WithDefaults(c.Options.With(given))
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
		if err := w.takeOptions(f); err != nil {
			return err
		}
	}
	return nil
}

// takeOptions brings an open fight into line with its campaign's options, as a step of its own.
func (w *work) takeOptions(f *Fight) error {
	if f.State.Ended || maps.Equal(f.State.Options, f.Campaign.Options) {
		return nil
	}
	before := f.State
	if err := w.run(f, "options", f.Campaign.Options); err != nil {
		return err
	}
	return w.settle(f, before, byGM)
}
