// Package diary is a campaign's dates: its months, its reminders, its sessions, and how things stand today.
package diary

import (
	"context"
	"errors"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/app/purse"
	"stagger/internal/calendar"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/wiki"
)

// Today is what a campaign's front page tells.
type Today struct {
	party.Roster
	Now     rules.Moment
	Due     []rules.Reminder
	Untaken []purse.Hoard
	Recap   Recap // the latest; zero until there is one
}

// Recap is a session's entry in the journal.
type Recap struct {
	ID     int64
	Title  string
	Text   wiki.Text
	Shared bool
}

// ReadToday reads how a campaign stands.
func ReadToday(ctx context.Context, a *app.App, campaignID int64) (Today, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (t Today, err error) {
		t.Roster, err = party.OpenRoster(tx, c)
		if err != nil {
			return t, err
		}
		t.Now = rules.Moment(t.Party.Camp.Clock)
		t.Due = t.Party.Camp.Home.Due(t.Now)
		t.Untaken, err = purse.Untaken(tx, t.Roster)
		if err != nil {
			return t, err
		}
		t.Recap, err = latestRecap(tx, c.ID)
		return t, err
	})
}

func latestRecap(tx *app.Tx, campaignID int64) (Recap, error) {
	e, err := tx.DB.LatestRecap(campaignID)
	if errors.Is(err, db.ErrNotFound) {
		return Recap{}, nil
	} else if err != nil {
		return Recap{}, err
	}
	text, err := tx.TextForGM(campaignID, e.Body)
	return Recap{e.ID, e.Title, text, e.Shared}, err
}

// SetMonths changes the settings of app.CalendarFields. The clock stays as it is, and only its days' names change.
func SetMonths(ctx context.Context, a *app.App, campaignID int64, values rules.Values) error {
	return a.ChangeSettings(ctx, campaignID, app.CalendarFields, values, func(c app.Campaign) rules.Problems {
		_, problems := calendar.Read(c.Setting("months").Text(), c.Setting("first_day").Text())
		return problems
	})
}

// ReminderFields are the form of a new reminder.
var ReminderFields = rules.Fields{
	referee.ReminderField,
	{Name: "when", Label: "When", Required: true, Max: 80, Placeholder: "in 3 days"},
}

// Remind sets a reminder.
func Remind(ctx context.Context, a *app.App, form party.Form, values rules.Values) error {
	values, problems := ReminderFields.Read(values)
	if problems != nil {
		return problems
	}
	return party.ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error {
		at, err := camp.Campaign.Calendar().When(values["when"].Text(), rules.Moment(camp.State.Clock))
		if err != nil {
			return rules.Invalid("when", err.Error())
		}
		return tx.Run(camp, referee.RemindCommand(camp.State, at, values["text"].Text()), nil)
	})
}

// TickOff marks a reminder as done, or brings it back.
func TickOff(ctx context.Context, a *app.App, form party.Form, number int, done bool) error {
	return party.ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error {
		return tx.Run(camp, referee.RemindedCommand(number, done), nil)
	})
}
