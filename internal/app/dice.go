package app

import (
	"slices"

	"stagger/internal/playerview"
	"stagger/internal/rules"
)

// tableDice is the Source for a live table. It rolls what nobody wants to be asked for.
type tableDice struct {
	roll        rules.Dice
	serverRolls bool
	phones      []string // the characters whose players roll for themselves
}

func (d *tableDice) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	if d.onPhone(q) || (!d.serverRolls && !q.Given) {
		return "", "", false
	}
	return d.roll.Answer(q)
}

func (d *tableDice) onPhone(q *rules.Question) bool {
	return q.Owner != nil && slices.Contains(d.phones, playerview.Key(q.Owner.Who()))
}

// rollAll has the server roll from here on, for the phones too.
func (d *tableDice) rollAll() { d.serverRolls, d.phones = true, nil }

func (w *work) tableDice(f *Fight) (*tableDice, error) {
	dice := &tableDice{roll: w.app.Dice, serverRolls: f.Campaign.Setting("server_rolls").Bool()}
	if !f.Campaign.Setting("players_roll").Bool() || !f.Shown() {
		return dice, nil
	}
	claims, err := w.Claims(f.CampaignID)
	for _, claim := range claims {
		dice.phones = append(dice.phones, claim.Character)
	}
	return dice, err
}

// noDice is the Source that answers nothing, not even with a default.
type noDice struct{}

func (noDice) Answer(*rules.Question) (rules.Value, rules.Origin, bool) { return "", "", false }

// lowestRolls is every die at its lowest. It stands in for the dice in a preview, which shows no rolled number.
var lowestRolls = rules.Dice(func(int) int { return 0 })
