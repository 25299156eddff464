// Package purse is the party's treasure: what it holds, what changes hands, and what is prepared for its encounters.
// Each change is a step between fights, so it is undone, corrected and exported like any other.
package purse

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/treasure"
)

// Holding is what the purse or one character has.
type Holding struct {
	Holder rules.ID
	Name   string
	Items  []Item // the coins first
	Value  string
}

// Item is one line of a holding.
type Item struct {
	rules.Thing
	Counted bool // a counter on the sheet holds it, so fights use it up
}

// Things are the items without what is said of them.
func (h Holding) Things() []rules.Thing {
	things := make([]rules.Thing, len(h.Items))
	for i, item := range h.Items {
		things[i] = item.Thing
	}
	return things
}

// Purse is what the party holds in common.
func Purse(r party.Roster) Holding { return holding(r, rules.Purse, nil) }

// Gear is what a character holds, with its counters as they are now, even in a fight.
func Gear(r party.Roster, c party.Character) Holding { return holding(r, c.ID, c.Member) }

func holding(r party.Roster, holder rules.ID, m rules.Member) Holding {
	camp, coinage := r.Party.Camp, r.Camp.Campaign.Coinage()
	h := Holding{Holder: holder, Name: referee.HolderName(camp, holder)}
	piles := slices.DeleteFunc(slices.Clone(camp.Home.Things), func(t rules.Thing) bool { return t.Holder != holder })
	for _, pile := range coinage.Sorted(piles) {
		if pile.Count > 0 {
			h.Items = append(h.Items, Item{Thing: pile})
		}
	}
	if m != nil {
		h.Name = m.Who().Name
		h.Items = append(h.Items, counted(holder, m, piles)...)
	}
	h.Value = coinage.SayValue(h.Things()...)
	return h
}

func counted(holder rules.ID, m rules.Member, piles []rules.Thing) (items []Item) {
	for _, counter := range m.Who().Kit().Counters {
		if counter.Refill != rules.RefillNever || counter.Left == 0 {
			continue
		}
		t := rules.Thing{Holder: holder, Name: counter.Name, Count: counter.Left}
		i := slices.IndexFunc(piles, func(pile rules.Thing) bool { return !pile.IsCoin() && rules.SameThing(pile.Name, t.Name) })
		if i >= 0 {
			t.Worth, t.Coin = piles[i].Worth, piles[i].Coin
		}
		items = append(items, Item{t, true})
	}
	return items
}

// Holdings are the purse and each character's gear. A retired character is listed while it has any.
func Holdings(r party.Roster) []Holding {
	holdings := []Holding{Purse(r)}
	for _, c := range r.Characters {
		holdings = append(holdings, Gear(r, c))
	}
	for _, c := range r.Retired {
		if gear := Gear(r, c); gear.Items != nil {
			holdings = append(holdings, gear)
		}
	}
	return holdings
}

// Past is a deal as the history tells it.
type Past struct {
	referee.Deal
	ActionID  int64
	TakenBack bool
}

// History lists the deals, the newest first.
func History(tx *app.Tx, camp *app.Fight) ([]Past, error) {
	steps, err := tx.DB.Steps(camp.HeadID, referee.DoTreasure)
	history, undone := make([]Past, len(steps)), map[string]bool{}
	for i, step := range steps {
		d := rules.Unpack[referee.Deal](step.Command.Args)
		history[i] = Past{d, step.ActionID, d.Mark != "" && undone[d.Mark]}
		undone[d.Undoes] = true
	}
	return history, err
}

// Books are all of a party's treasure.
type Books struct {
	party.Roster
	History []Past
	Waiting []Hoard // of ended fights, and not yet taken
}

// Read reads a campaign's treasure.
func Read(ctx context.Context, a *app.App, campaignID int64) (Books, error) {
	return app.ReadCampaign(ctx, a, campaignID, func(tx *app.Tx, c app.Campaign) (b Books, err error) {
		b.Roster, err = party.OpenRoster(tx, c)
		if err != nil {
			return b, err
		}
		b.Waiting, err = Untaken(tx, b.Roster)
		if err != nil {
			return b, err
		}
		b.History, err = History(tx, b.Camp)
		return b, err
	})
}

// SetCoins changes the settings of app.CoinFields.
func SetCoins(ctx context.Context, a *app.App, campaignID int64, values rules.Values) error {
	return a.ChangeSettings(ctx, campaignID, app.CoinFields, values, func(c app.Campaign) rules.Problems {
		_, problems := treasure.ReadCoinage(c.Setting("coins").Text(), c.Setting("main_coin").Text())
		return problems
	})
}
