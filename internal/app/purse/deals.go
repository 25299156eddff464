package purse

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/treasure"
)

// Outside is where found things come from, and where spent ones go.
const Outside rules.ID = -1

func newMark() string { return rand.Text()[:10] }

// command dates a deal, and gives it its mark.
func command(camp *rules.Fight, d referee.Deal) rules.Command {
	d.Day, d.Mark = rules.Moment(camp.Clock).Day(), newMark()
	d.Reason = fmt.Sprintf("%.*s", referee.MaxReason, d.Reason)
	return referee.DealCommand(d)
}

// strike plays the deals that plan makes, as one change.
func strike(ctx context.Context, a *app.App, form party.Form, plan func(*app.Tx, party.Roster) ([]referee.Deal, error)) error {
	return party.ChangeCamp(ctx, a, form, func(tx *app.Tx, camp *app.StoredFight) error {
		roster, err := party.OpenRoster(tx, camp.Campaign)
		if err != nil {
			return err
		}
		deals, err := plan(tx, roster)
		if err != nil {
			return err
		}
		return play(tx, camp, deals...)
	})
}

func play(tx *app.Tx, camp *app.StoredFight, deals ...referee.Deal) error {
	commands := make([]rules.Command, len(deals))
	for i, d := range deals {
		commands[i] = command(camp.State, d)
	}
	return party.RunAsOne(tx, camp, commands...)
}

// passing is the deal in which things go from their holders to another. Either end may be Outside.
func passing(things []rules.Thing, to rules.ID) (d referee.Deal) {
	var given []rules.Thing
	for _, t := range things {
		if t.Holder != Outside {
			taken := t
			taken.Count = -t.Count
			d.Moves = append(d.Moves, taken)
		}
		d.Found = t.Holder == Outside
		t.Holder = to
		given = append(given, t)
	}
	switch {
	case to == Outside:
		d.Reason = "Spent"
		return d
	case d.Found:
		d.Reason = "Found"
	default:
		d.Reason = "Handed over"
	}
	d.Moves = append(d.Moves, given...)
	return d
}

// heldBy gives things a holder.
func heldBy(holder rules.ID, things []rules.Thing) []rules.Thing {
	things = slices.Clone(things)
	for i := range things {
		things[i].Holder = holder
	}
	return things
}

// MoveFields are the form for finding, handing over and spending. The page makes choices of "from" and "to".
var MoveFields = rules.Fields{
	{Name: "what", Label: "What", Required: true, Max: rules.MaxNote, Placeholder: "120 gp; silver torc (200 gp); 20 arrows"},
	{Name: "from", Label: "From", Kind: rules.KindNumber, Min: -1, Max: rules.MaxTimer, Default: rules.Int(int(Outside))},
	{Name: "to", Label: "To", Kind: rules.KindNumber, Min: -1, Max: rules.MaxTimer, Default: rules.Int(int(rules.Purse))},
	{Name: "reason", Label: "Why", Max: referee.MaxReason},
}

// Move carries out a form of MoveFields.
func Move(ctx context.Context, a *app.App, form party.Form, values rules.Values) error {
	values, problems := MoveFields.Read(values)
	if problems != nil {
		return problems
	}
	values = MoveFields.WithDefaults(values)
	from, to := rules.ID(values["from"].Int()), rules.ID(values["to"].Int())
	if from == to {
		return rules.Invalid("to", "pick another place than the one that it comes from")
	}
	return strike(ctx, a, form, func(_ *app.Tx, r party.Roster) ([]referee.Deal, error) {
		things, err := r.Camp.Campaign.Coinage().Read(values["what"].Text())
		if err == nil {
			things, err = asHeld(r, heldBy(from, things))
		}
		if err != nil || things == nil {
			return nil, rules.Invalid("what", cmp.Or(err, errNothing).Error())
		}
		d := passing(things, to)
		d.Reason = cmp.Or(values["reason"].Text(), d.Reason)
		return []referee.Deal{d}, nil
	})
}

var errNothing = errors.New("name some coins or gear")

// asHeld gives gear that was named without its worth the worth of its holder's pile.
func asHeld(r party.Roster, things []rules.Thing) ([]rules.Thing, error) {
	for i, t := range things {
		piles := slices.DeleteFunc(slices.Clone(r.Party.Camp.Home.Things), func(pile rules.Thing) bool {
			return pile.Holder != t.Holder || !rules.SameThing(pile.Name, t.Name)
		})
		switch {
		case t.Worth != 0 || len(piles) == 0 || slices.ContainsFunc(piles, t.Like):
		case len(piles) > 1:
			return nil, fmt.Errorf("there is more than one kind of %s: add its worth, as in “%s”", t.Name, piles[0])
		default:
			things[i].Name, things[i].Worth, things[i].Coin = piles[0].Name, piles[0].Worth, piles[0].Coin
		}
	}
	return things, nil
}

var errNoneTicked = &rules.Refusal{Reason: "Tick something first."}

// Give hands things that were ticked to someone, or with Outside spends them.
func Give(ctx context.Context, a *app.App, form party.Form, things []rules.Thing, to rules.ID) error {
	if things == nil {
		return errNoneTicked
	}
	return strike(ctx, a, form, func(*app.Tx, party.Roster) ([]referee.Deal, error) {
		return []referee.Deal{passing(things, to)}, nil
	})
}

// Sell turns gear into the coins that it is worth, for whoever held it.
func Sell(ctx context.Context, a *app.App, form party.Form, things []rules.Thing) error {
	if things == nil {
		return errNoneTicked
	}
	d := passing(things, Outside)
	d.Reason = "Sold"
	for _, t := range things {
		price := int64(t.Count) * int64(t.Worth)
		if t.IsCoin() || price < 1 || price > rules.MaxOfAThing {
			return &rules.Refusal{Reason: fmt.Sprintf("There is no price to sell %s at. Spend it, and add what it fetched.", t.Label())}
		}
		coins := treasure.Coins(int(price), t.Coin)
		coins.Holder = t.Holder
		d.Moves = append(d.Moves, coins)
	}
	return strike(ctx, a, form, func(*app.Tx, party.Roster) ([]referee.Deal, error) { return []referee.Deal{d}, nil })
}

// Splitting says who shares in a split, and whether it earns them experience at the campaign's rate.
type Splitting struct {
	Among      []rules.ID
	Experience bool
}

// Split shares out the purse's coins. Gear and odd coins stay in it.
func Split(ctx context.Context, a *app.App, form party.Form, how Splitting) error {
	return strike(ctx, a, form, func(_ *app.Tx, r party.Roster) ([]referee.Deal, error) {
		d, err := splitting(r.Camp.Campaign, Purse(r).Things(), how)
		return []referee.Deal{d}, err
	})
}

func splitting(c app.Campaign, things []rules.Thing, how Splitting) (referee.Deal, error) {
	among := slices.Compact(slices.Sorted(slices.Values(how.Among)))
	share := treasure.Share(things, len(among))
	switch {
	case len(among) == 0:
		return referee.Deal{}, &rules.Refusal{Reason: "Pick who shares in it first."}
	case share == nil:
		return referee.Deal{}, &rules.Refusal{Reason: "There are too few coins to split."}
	}
	d := referee.Deal{Reason: "Split " + rules.Count(len(among), "way")}
	for _, coins := range share {
		coins.Count *= -len(among)
		d.Moves = append(d.Moves, coins)
	}
	for _, id := range among {
		d.Moves = append(d.Moves, heldBy(id, share)...)
	}
	if how.Experience {
		const forRounding = 1e-6
		points := c.Coinage().Value(share...)*float64(c.Setting("xp_for_gold").Int()) + forRounding
		d.Points = int(min(points, rules.MaxOfAThing))
	}
	return d, nil
}

// TakeBack reverses an earlier deal, if those who got something still have it.
func TakeBack(ctx context.Context, a *app.App, form party.Form, mark string) error {
	return strike(ctx, a, form, func(tx *app.Tx, r party.Roster) ([]referee.Deal, error) {
		history, err := History(tx, r.Camp)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(history, func(p Past) bool { return p.Mark == mark && p.CanBeTakenBack() })
		if i < 0 {
			return nil, app.Fail(app.Conflict, "That has already been undone or taken back.")
		}
		d := history[i].Deal
		d.Reason, d.Undoes, d.Found = "Taken back: "+d.Reason, mark, false
		return []referee.Deal{d}, nil
	})
}

// CanBeTakenBack is false for a deal that has been, and for one that takes another back.
func (p Past) CanBeTakenBack() bool { return p.Mark != "" && p.Undoes == "" && !p.TakenBack }
