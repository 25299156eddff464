package pages

import (
	"context"
	"errors"

	"stagger/internal/app"
	"stagger/internal/app/purse"
	"stagger/internal/rules"
	"stagger/internal/wiki"
)

// RoomFields are the form of an encounter's room.
var RoomFields = rules.Fields{
	{Name: "place", Label: "Place", Max: wiki.MaxTitle, Help: "A new name makes a private page for it."},
	{Name: "body", Label: "Room text, for you only", Kind: rules.KindLongText, Max: wiki.MaxText},
}

// Room is where an encounter is set, and what the GM has written for it.
type Room struct {
	Place    string // the title of a page, or ""
	Body     string
	Revision int64
}

// Values are what a room's form starts with.
func (r Room) Values() rules.Values {
	return rules.Values{"place": rules.Text(r.Place), "body": rules.Text(r.Body)}
}

// OpenRoom reads an encounter's room, which is zero until one is written.
func OpenRoom(tx *app.Tx, fightID int64) (Room, error) {
	row, err := tx.DB.Room(fightID)
	return Room{row.Place, row.Body, row.Revision}, err
}

// Preparation is an encounter with all that is prepared for it besides its combatants and its map.
type Preparation struct {
	*app.Fight
	Room  Room
	Text  wiki.Text
	Hoard purse.Hoard
}

// ReadPreparation reads an encounter's preparation.
func ReadPreparation(ctx context.Context, a *app.App, fightID int64) (Preparation, error) {
	return app.Read(ctx, a, func(tx *app.Tx) (p Preparation, err error) {
		f, err := tx.OpenEncounter(fightID)
		if err != nil {
			return p, err
		}
		p.Fight = &f.Fight
		p.Room, err = OpenRoom(tx, fightID)
		if err != nil {
			return p, err
		}
		p.Hoard, err = purse.OpenHoard(tx, p.Fight)
		if err != nil {
			return p, err
		}
		p.Text, err = tx.TextForGM(f.CampaignID, p.Room.Body)
		return p, err
	})
}

// SaveRoom stores an encounter's room, unless that has changed since its form was drawn.
func SaveRoom(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID, revision int64, values rules.Values) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenEncounter(fightID)
		if err != nil {
			return err
		}
		room, err := tx.DB.Room(fightID)
		if err != nil {
			return err
		}
		if room.Revision != revision {
			return errStale
		}
		if err := SetRoom(tx, f.Campaign, fightID, values); err != nil {
			return err
		}
		return tx.Store(f, app.ByNobody) // so that its open screens are drawn again
	})
}

// SetRoom is SaveRoom within a transaction. The values are those of RoomFields.
func SetRoom(tx *app.Tx, c app.Campaign, fightID int64, values rules.Values) error {
	values, problems := RoomFields.Read(values)
	if problems != nil {
		return problems
	}
	room, err := tx.DB.Room(fightID)
	if err != nil {
		return err
	}
	room.Body = values["body"].Text()
	// A place that is in the bin has no title here, and is kept for when it is restored.
	if place := wiki.Unlinked(values["place"].Text()); place != room.Place {
		room.PlaceID, err = findOrAddPlace(tx, c, place)
		if err != nil {
			return err
		}
	}
	return tx.DB.SaveRoom(fightID, room)
}

func findOrAddPlace(tx *app.Tx, c app.Campaign, title string) (int64, error) {
	id, err := named(tx, c.ID, title)
	if err != nil || id != 0 || title == "" {
		return id, err
	}
	id, err = Add(tx, c, rules.Values{"title": rules.Text(title), "kind": rules.Text(string(wiki.Place))})
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		return 0, rules.Invalid("place", problems[0].Message)
	}
	return id, err
}

// Beside is what a fight's screen shows of its room, and of what the players are being shown.
type Beside struct {
	Place   string
	HasText bool
	Text    wiki.Text // only until the fight begins; after that it is a click away
	Showing Showing
}

// OpenBeside reads what goes beside a fight.
func OpenBeside(tx *app.Tx, f *app.Fight) (Beside, error) {
	room, err := OpenRoom(tx, f.ID)
	if err != nil {
		return Beside{}, err
	}
	b := Beside{Place: room.Place, HasText: room.Body != ""}
	b.Showing, err = OpenShowing(tx, f.CampaignID)
	if err == nil && f.State.Round == 0 {
		b.Text, err = tx.TextForGM(f.CampaignID, room.Body)
	}
	return b, err
}
