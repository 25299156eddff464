package app

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Campaign is a campaign with its rule system.
type Campaign struct {
	ID       int64
	Name     string
	Rules    *rules.System
	Options  rules.Values // the rule system's
	Settings rules.Values // those of SettingFields that the GM has set
	Link     string       // the token in the players' link; empty while it is revoked
	OnTable  int64        // the fight that the phones follow, or 0
	CampID   int64
	Binned   bool
}

// NameField is the name of a campaign or the title of an encounter.
var NameField = rules.Field{Name: "name", Label: "Name", Required: true, Max: 80}

// ReadName checks what was typed into a NameField.
func ReadName(typed string) (string, error) {
	v, problems := NameField.Read(rules.Text(typed))
	if problems != nil {
		return "", problems
	}
	return v.Text(), nil
}

// What the players may do on their phones. Each takes in those before it.
const (
	MayWatch   = "watch"
	MayRoll    = "roll"
	MayPropose = "propose"
	MayAct     = "act"
)

// PlayersMayField is the setting for that.
var PlayersMayField = rules.Field{
	Name: "players_may", Label: "On their phones, players may", Kind: rules.KindChoice, Default: rules.Text(MayWatch),
	Options: []rules.Option{
		rules.Opt(MayWatch, "Watch: see their sheet and the fight"),
		rules.Opt(MayRoll, "Roll: also roll their own dice"),
		rules.Opt(MayPropose, "Propose: also choose actions, which you accept"),
		rules.Opt(MayAct, "Act: also take their own turns"),
	},
	Help: "You can always answer in their place, and undo or overrule what they do.",
}

// PlayersMay returns what the campaign lets players do.
func (c Campaign) PlayersMay() string {
	switch may := c.Setting(PlayersMayField.Name).Text(); {
	case !c.Setting("players_roll").Bool():
		return MayWatch
	case may == MayWatch:
		return MayRoll
	default:
		return may
	}
}

// PlayersDeclare reports whether players choose their own actions.
func (c Campaign) PlayersDeclare() bool {
	return c.PlayersMay() == MayPropose || c.PlayersMay() == MayAct
}

// SettingFields are how a table plays, whatever its rule system.
var SettingFields = slices.Concat(rules.Fields{
	{
		Name: "server_rolls", Label: "The server rolls the dice without asking", Kind: rules.KindFlag,
		Default: rules.Bool(false),
	},
	PlayersMayField,
	// Older forms and files have only this. It is set whenever players_may is, and is true for all but "watch".
	{
		Name: "players_roll", Label: "Players roll their own dice, on their phones", Kind: rules.KindFlag,
		Default: rules.Bool(false), Unlisted: true,
	},
	{
		Name: "rest_points", Label: "Rest heals, in hit points", Kind: rules.KindNumber,
		Max: referee.MaxRestPoints, Default: rules.Int(1),
	},
	{
		Name: "rest_hours", Label: "For so many hours of rest", Kind: rules.KindNumber,
		Min: 1, Max: referee.MaxRestHours, Default: rules.Int(24),
	},
	RestByLevelField,
}, CoinFields, CalendarFields)

// Setting returns one of SettingFields.
func (c Campaign) Setting(name string) rules.Value {
	if v := c.Settings[name]; v.Given() {
		return v
	}
	return SettingFields.Find(name).Default
}

// NewLink makes the token for a players' link.
func NewLink() string { return strings.ToLower(rand.Text()[:20]) }

func (c Campaign) row() db.Campaign {
	return db.Campaign{
		ID: c.ID, Name: c.Name, System: c.Rules.ID, Options: c.Options, Settings: c.Settings,
		Link: c.Link, OnTable: c.OnTable, Binned: c.Binned,
	}
}

func (tx *Tx) campaignOf(row db.Campaign) (Campaign, error) {
	system := tx.App.Systems.Find(row.System)
	if system == nil {
		return Campaign{}, Fail(
			Conflict, "“%s” uses the rule system “%s”, which this release does not have.", row.Name, row.System,
		)
	}
	return Campaign{
		ID: row.ID, Name: row.Name, Rules: system, Options: row.Options, Settings: row.Settings,
		Link: row.Link, OnTable: row.OnTable, CampID: row.CampID, Binned: row.Binned,
	}, nil
}

// Campaigns lists every campaign, those in the bin too, the newest first.
func (tx *Tx) Campaigns() ([]Campaign, error) {
	rows, err := tx.DB.Campaigns()
	campaigns := make([]Campaign, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		campaigns[i], err = tx.campaignOf(rows[i])
	}
	return campaigns, err
}

// CampaignEvenIfBinned finds any campaign.
func (tx *Tx) CampaignEvenIfBinned(id int64) (Campaign, error) {
	row, err := tx.DB.Campaign(id)
	if err != nil {
		return Campaign{}, err
	}
	return tx.campaignOf(row)
}

// Campaign finds a campaign that is not in the bin.
func (tx *Tx) Campaign(id int64) (Campaign, error) {
	c, err := tx.CampaignEvenIfBinned(id)
	if err == nil && c.Binned {
		err = Fail(NotFound, "“%s” is in the bin. Restore it to open it.", c.Name)
	}
	return c, err
}

// CampaignByLink finds the campaign that a players' link opens.
func (tx *Tx) CampaignByLink(link string) (Campaign, error) {
	row, err := tx.DB.CampaignByLink(link)
	if errors.Is(err, db.ErrNotFound) {
		return Campaign{}, Fail(NotFound, "This link does not work any more. Ask your GM for the new one.")
	} else if err != nil {
		return Campaign{}, err
	}
	return tx.campaignOf(row)
}

// AddCampaign stores a new campaign, and sets its ID.
func (tx *Tx) AddCampaign(c *Campaign) error {
	row := c.row()
	err := tx.DB.AddCampaign(&row)
	c.ID = row.ID
	return err
}

// SaveCampaign stores changes to a campaign.
func (tx *Tx) SaveCampaign(c Campaign) error {
	tx.Wake(c.ID)
	return tx.DB.SaveCampaign(c.row())
}

// ReadCampaign is Read for work that starts from one campaign.
func ReadCampaign[T any](ctx context.Context, a *App, id int64, work func(tx *Tx, c Campaign) (T, error)) (T, error) {
	return Read(ctx, a, func(tx *Tx) (none T, err error) {
		c, err := tx.Campaign(id)
		if err != nil {
			return none, err
		}
		return work(tx, c)
	})
}

// Campaign finds a campaign that is not in the bin.
func (a *App) Campaign(ctx context.Context, id int64) (Campaign, error) {
	return Read(ctx, a, func(tx *Tx) (Campaign, error) { return tx.Campaign(id) })
}

// ChangeCampaign stores what change does to a campaign.
func (a *App) ChangeCampaign(ctx context.Context, id int64, change func(tx *Tx, c *Campaign) error) error {
	return a.Write(ctx, func(tx *Tx) error {
		c, err := tx.Campaign(id)
		if err != nil {
			return err
		}
		if err := change(tx, &c); err != nil {
			return err
		}
		return tx.SaveCampaign(c)
	})
}
