package app

import (
	"context"

	"stagger/internal/calendar"
	"stagger/internal/rules"
	"stagger/internal/treasure"
)

// CoinFields are the settings that the Treasure page offers.
var CoinFields = rules.Fields{
	{
		Name: "coins", Label: "Coins", Max: 200, Default: rules.Text(treasure.UsualRates), Unlisted: true,
		Help: "Such as 1 gp = 10 sp = 100 cp, or just 1 $.",
	},
	{Name: "main_coin", Label: "Values are given in", Max: 20, Default: rules.Text("gp"), Unlisted: true},
	{
		Name: "xp_for_gold", Label: "Experience for each one that is split", Kind: rules.KindNumber, Max: 100,
		Default: rules.Int(0), Unlisted: true,
	},
}

// CalendarFields are the settings that name a campaign's dates.
var CalendarFields = rules.Fields{
	{
		Name: "months", Label: "The months, one to a line, each with its days", Kind: rules.KindLongText, Unlisted: true,
		Placeholder: "Thaw 30\nSowing 31\nMidsummer 1",
	},
	{Name: "first_day", Label: "The campaign began on", Placeholder: "1 Thaw 576", Max: 80, Unlisted: true},
}

// RestByLevelField is the setting for Smolensk's rate of healing.
var RestByLevelField = rules.Field{
	Name: "rest_by_level", Label: "Rest heals that much for each of a character's levels", Kind: rules.KindFlag,
	Default: rules.Bool(false),
}

// Coinage is the campaign's money. A setting that cannot be read counts as unset.
func (c Campaign) Coinage() treasure.Coinage {
	coinage, problems := treasure.ReadCoinage(c.Setting("coins").Text(), c.Setting("main_coin").Text())
	if problems != nil {
		coinage, _ = treasure.ReadCoinage(treasure.UsualRates, "gp")
	}
	return coinage
}

// Calendar names the campaign's days. Without months, it counts them.
func (c Campaign) Calendar() calendar.Calendar {
	read, _ := calendar.Read(c.Setting("months").Text(), c.Setting("first_day").Text())
	return read
}

// Date writes a moment by the campaign's calendar.
func (c Campaign) Date(at rules.Moment) string { return c.Calendar().Moment(at) }

// ChangeSettings stores the values of some settings, unless check finds that they do not go together.
func (a *App) ChangeSettings(
	ctx context.Context, campaignID int64, fields rules.Fields, values rules.Values, check func(Campaign) rules.Problems,
) error {
	values, problems := fields.Read(values)
	if problems != nil {
		return problems
	}
	return a.ChangeCampaign(ctx, campaignID, func(_ *Tx, c *Campaign) error {
		c.Settings = c.Settings.With(values)
		if problems := check(*c); problems != nil {
			return problems
		}
		return nil
	})
}
