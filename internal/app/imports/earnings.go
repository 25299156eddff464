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

// usable leaves out of a draft for the party what the campaign cannot give, and says why.
// What is left no longer needs its line in the notes.
func (r *Row) usable(c app.Campaign, d rules.Draft) rules.Draft {
	if d.XP != nil {
		if _, problems := referee.StartingXPField.Read(rules.Int(*d.XP)); problems != nil {
			r.Remarks = append(r.Remarks, "Its experience is left out: "+problems[0].Message+".")
			d.XP = nil
		}
	}
	refuses := func(thing rules.Thing) bool {
		unknown := thing.Coin != "" && c.Coinage().Value(rules.Thing{Count: 1, Worth: 1, Coin: thing.Coin}) == 0
		if unknown {
			r.Remarks = append(r.Remarks,
				fmt.Sprintf("Left out: %d %s, since the campaign has no coin “%s”.", thing.Count, thing.Name, thing.Coin))
		}
		return unknown
	}
	d.Things = slices.DeleteFunc(slices.Clone(d.Things), refuses)
	if d.Gold != nil && refuses(goldPieces(*d.Gold)) {
		d.Gold = nil
	}
	if r.Sheet["notes"].Given() {
		r.Sheet["notes"] = rules.Text(importer.WithoutEarnings(r.Sheet["notes"].Text(), d))
		if r.Sheet["notes"].Text() == "" {
			delete(r.Sheet, "notes")
		}
	}
	return d
}

func goldPieces(count int) rules.Thing {
	return rules.Thing{Name: "gp", Coin: "gp", Worth: 1, Count: count}
}

// bringing gives a new character its experience and belongings.
func (r Row) bringing(d rules.Draft) Row {
	if d.XP != nil && *d.XP > 0 {
		r.command.Args["xp"] = rules.Int(*d.XP)
		r.Remarks = append(r.Remarks, fmt.Sprintf("Starts with %d experience.", *d.XP))
	}
	r.things = d.Things
	if d.Gold != nil && *d.Gold > 0 {
		r.things = append(r.things, goldPieces(*d.Gold))
	}
	var brought []string
	for _, thing := range r.things {
		brought = append(brought, fmt.Sprintf("%d %s", thing.Count, thing.Name))
	}
	if brought != nil {
		r.Remarks = append(r.Remarks, "Brings "+rules.And(brought)+".")
	}
	return r
}

// catchingUp brings a character's experience and gold to the file's figures. Only the difference is paid,
// so no file pays twice.
func (r Row) catchingUp(camp *rules.Fight, character rules.ID, xp int, d rules.Draft) Row {
	change := func(label string, from, to int) {
		r.Verdict = Updates
		r.Changes = append(r.Changes, SheetChange{label, fmt.Sprint(from), fmt.Sprint(to)})
	}
	if d.XP != nil && *d.XP != xp {
		change("Experience", xp, *d.XP)
		r.points = *d.XP - xp
	}
	holds := func(thing rules.Thing) int {
		thing.Holder = character
		if i := slices.IndexFunc(camp.Home.Things, thing.Like); i >= 0 {
			return camp.Home.Things[i].Count
		}
		return 0
	}
	if gold := holds(goldPieces(0)); d.Gold != nil && *d.Gold != gold {
		change("Gold", gold, *d.Gold)
		r.things = []rules.Thing{goldPieces(*d.Gold - gold)}
	}
	if slices.ContainsFunc(d.Things, func(thing rules.Thing) bool { return holds(thing) != thing.Count }) {
		r.Remarks = append(r.Remarks, "Keeps its belongings, although the file lists others.")
	}
	return r
}

// payments are the steps that give a character, who is by now in the camp, its experience and belongings.
func (r Row) payments(camp *rules.Fight) (steps []rules.Command) {
	if r.points == 0 && len(r.things) == 0 {
		return nil
	}
	character := camp.Named(r.Sheet["name"].Text()).Who().ID
	reason := "As in the imported sheet"
	if r.Verdict == Adds {
		reason = "Brought along"
	}
	if r.points != 0 {
		steps = append(steps, referee.BonusCommand(rules.Bonus{Points: r.points, Reason: "as in the imported sheet"}, character))
	}
	if len(r.things) > 0 {
		deal := referee.Deal{Reason: reason, Moves: slices.Clone(r.things), Mark: rand.Text()[:10]}
		deal.Day = rules.Moment(camp.Clock).Day()
		for i := range deal.Moves {
			deal.Moves[i].Holder = character
		}
		steps = append(steps, referee.DealCommand(deal))
	}
	return steps
}
