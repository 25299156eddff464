package imports

import (
	"crypto/rand"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// bringing gives a new character its experience and belongings. An update never does, so no file pays twice.
func (r Row) bringing(f *app.Fight, d rules.Draft) Row {
	if d.XP != 0 {
		_, problems := referee.StartingXPField.Read(rules.Int(d.XP))
		if problems == nil {
			r.command.Args["xp"] = rules.Int(d.XP)
			r.Remarks = append(r.Remarks, fmt.Sprintf("Starts with %d experience.", d.XP))
		} else {
			r.Remarks = append(r.Remarks, "Its experience is left out: "+problems[0].Message+".")
		}
	}
	var brought []string
	for _, thing := range d.Things {
		if thing.Coin != "" && f.Campaign.Coinage().Value(rules.Thing{Count: 1, Worth: 1, Coin: thing.Coin}) == 0 {
			r.Remarks = append(r.Remarks,
				fmt.Sprintf("Left out: %d %s, since the campaign has no coin “%s”.", thing.Count, thing.Name, thing.Coin))
			continue
		}
		r.things, brought = append(r.things, thing), append(brought, fmt.Sprintf("%d %s", thing.Count, thing.Name))
	}
	if brought != nil {
		r.Remarks = append(r.Remarks, "Brings "+rules.And(brought)+".")
	}
	r.dropEarningsFromNotes()
	return r
}

// dropEarningsFromNotes leaves in the notes only the experience and gold that the character is not given.
func (r *Row) dropEarningsFromNotes() {
	notes := importer.WithoutEarnings(r.Sheet["notes"].Text(), r.command.Args["xp"].Int(), r.things)
	if notes == "" {
		delete(r.Sheet, "notes")
		delete(r.command.Args, "notes")
		return
	}
	r.Sheet["notes"] = rules.Text(notes)
	r.command.Args["notes"] = rules.Text(notes)
}

// handOver deals a character who has just been added what it brought.
func handOver(tx *app.Tx, f *app.StoredFight, row Row) error {
	if row.things == nil {
		return nil
	}
	name := row.Sheet["name"].Text()
	holder := f.State.Named(name)
	if holder == nil {
		return app.Fail(app.Conflict, "Nothing was imported, because %s could not be given its belongings.", name)
	}
	deal := referee.Deal{Reason: "Brought along", Moves: slices.Clone(row.things), Mark: rand.Text()[:10]}
	deal.Day = rules.Moment(f.State.Clock).Day()
	for i := range deal.Moves {
		deal.Moves[i].Holder = holder.Who().ID
	}
	result, err := tx.Try(f, referee.DealCommand(deal), tx.App.Dice)
	if err != nil {
		return app.Fail(app.Conflict, "Nothing was imported, because of what %s brings. %s",
			name, row.refused(err).Remarks[0])
	}
	return tx.Record(f, result)
}
