package campaigns

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/rules"
)

// Fields are all that the GM can set on a campaign.
func Fields(system *rules.System) rules.Fields {
	return slices.Concat(rules.Fields{app.NameField}, app.SettingFields, system.Options).Optional()
}

// Configure changes those of a campaign's Fields that are given. New options reach each
// open fight as a step of its own, so past rulings stand.
func Configure(ctx context.Context, a *app.App, id int64, values rules.Values) error {
	return a.ChangeCampaign(ctx, id, func(tx *app.Tx, c *app.Campaign) error {
		values, problems := Fields(c.Rules).Read(values)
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
		c.Settings = c.Settings.With(app.SettingFields.Pick(values))
		if may := values[app.PlayersMayField.Name]; may.Given() {
			c.Settings["players_roll"] = rules.Bool(may.Text() != app.MayWatch)
		}
		if !c.PlayersDeclare() {
			if err := tx.DB.DropOpenDeclarations(c.ID); err != nil {
				return err
			}
		}
		given := c.Rules.Options.Pick(values)
		if len(given) == 0 {
			return nil
		}
		c.Options = c.Rules.Options.WithDefaults(c.Options.With(given))
		return tx.SpreadOptions(*c)
	})
}
