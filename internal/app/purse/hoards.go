package purse

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/treasure"
)

// HoardField is the treasure that is prepared for an encounter.
var HoardField = rules.Field{
	Name: "treasure", Label: "Treasure, one thing to a line", Kind: rules.KindLongText,
	Placeholder: "300 gp\n3 garnets, 50 gp each\npotion of healing",
}

// Hoard is an encounter's prepared treasure.
type Hoard struct {
	FightID int64
	Title   string // of the fight
	Text    string
	Things  []rules.Thing
	Value   string
	Problem string // why the text cannot be read, as when the campaign's coins have changed since
	Taken   bool
	Sharers []rules.Member // the party's characters who were in the fight and are alive, as they are between fights

	mark string
}

func hoardOf(c app.Campaign, camp *rules.Fight, row db.Hoard, title string) Hoard {
	h := Hoard{FightID: row.Fight, Title: title, Text: row.Body, mark: row.Mark}
	h.Taken = slices.Contains(camp.Home.Hoards, row.Mark)
	things, err := c.Coinage().Read(row.Body)
	if err != nil {
		h.Problem = err.Error()
	}
	h.Things, h.Value = things, c.Coinage().SayValue(things...)
	return h
}

// OpenHoard reads an encounter's treasure, which is empty if none was prepared.
func OpenHoard(tx *app.Tx, f *app.Fight) (Hoard, error) {
	camp, err := tx.OpenFightOf(f.Campaign, f.Campaign.CampID)
	if err != nil {
		return Hoard{}, err
	}
	row, err := tx.DB.Hoard(f.ID)
	h := hoardOf(f.Campaign, camp.State, row, f.Title)
	for _, m := range f.ForCustody().Tied() {
		atHome := camp.State.Member(m.Who().Tie.Character)
		if atHome != nil && m.Fate() != rules.Dead && !referee.Retired(camp.State, atHome) {
			h.Sharers = append(h.Sharers, atHome)
		}
	}
	return h, err
}

// ReadHoard is OpenHoard by the encounter's id.
func ReadHoard(ctx context.Context, a *app.App, fightID int64) (Hoard, error) {
	return app.ReadFight(ctx, a, fightID, func(tx *app.Tx, f *app.StoredFight) (Hoard, error) { return OpenHoard(tx, &f.Fight) })
}

// CanSplit reports whether everyone who fought would get a coin.
func (h Hoard) CanSplit() bool { return treasure.Share(h.Things, len(h.Sharers)) != nil }

// Untaken lists the treasure that ended fights have left lying, with only its fight and its text.
func Untaken(tx *app.Tx, r party.Roster) (waiting []Hoard, err error) {
	rows, err := tx.DB.HoardsOfEndedFights(r.Camp.CampaignID)
	for _, row := range rows {
		if !slices.Contains(r.Party.Camp.Home.Hoards, row.Mark) {
			waiting = append(waiting, Hoard{FightID: row.Fight, Title: row.Title, Text: row.Body})
		}
	}
	return waiting, err
}

// Prepare sets an encounter's treasure.
func Prepare(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID int64, text rules.Value) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenEncounter(fightID)
		if err != nil {
			return err
		}
		return SetHoard(tx, &f.Fight, text)
	})
}

// SetHoard is Prepare within a transaction.
func SetHoard(tx *app.Tx, f *app.Fight, typed rules.Value) error {
	text, problems := HoardField.Read(typed)
	if problems != nil {
		return problems
	}
	if _, err := f.Campaign.Coinage().Read(text.Text()); err != nil {
		return rules.Invalid(HoardField.Name, err.Error())
	}
	old, err := OpenHoard(tx, f)
	switch {
	case err != nil || old.Text == text.Text():
		return err
	case old.Taken:
		return rules.Invalid(HoardField.Name, "the party has taken this treasure. Add to the purse on the Treasure page")
	}
	return tx.DB.SaveHoard(db.Hoard{Fight: f.ID, Mark: newMark(), Body: text.Text()})
}

// Take puts an encounter's treasure in the purse. With split, its coins go on to those who fought.
func Take(ctx context.Context, a *app.App, form party.Form, fightID int64, split bool) error {
	return party.ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error {
		return TakeHoard(tx, camp, fightID, split)
	})
}

// TakeHoard is Take within a change to the camp.
func TakeHoard(tx *app.Tx, camp *app.StoredFight, fightID int64, split bool) error {
	f, err := tx.OpenEncounter(fightID)
	if err != nil {
		return err
	}
	h, err := OpenHoard(tx, &f.Fight)
	if err != nil {
		return err
	}
	if h.Things == nil {
		return app.Fail(app.Conflict, "No treasure is prepared for this encounter.")
	}
	taking := passing(heldBy(Outside, h.Things), rules.Purse)
	taking.Reason, taking.Hoard = "Found in “"+f.Title+"”", h.mark
	if !split {
		return play(tx, camp, taking)
	}
	how := Splitting{Experience: true}
	for _, m := range h.Sharers {
		how.Among = append(how.Among, m.Who().ID)
	}
	sharing, err := splitting(f.Campaign, h.Things, how)
	if err != nil {
		return err
	}
	return play(tx, camp, taking, sharing)
}
