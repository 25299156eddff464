package app

import "stagger/internal/rules"

// TableDice answers the rules at a live table. It rolls what nobody wants to be asked for.
type TableDice struct {
	roll        rules.Dice
	serverRolls bool
	forPhones   bool              // the server rolls for the phones too
	onPhones    map[rules.ID]bool // the combatants whose players roll for themselves
}

// TableDice returns the dice of a fight, as its campaign's settings and claims have them.
func (tx *Tx) TableDice(f *StoredFight) (*TableDice, error) {
	dice := &TableDice{roll: tx.App.Dice, serverRolls: f.Campaign.Setting("server_rolls").Bool()}
	if f.Campaign.PlayersMay() == MayWatch || !f.Shown() {
		return dice, nil
	}
	var err error
	dice.onPhones, err = tx.ClaimedCombatants(f)
	return dice, err
}

// Answer implements rules.Source.
func (d *TableDice) Answer(q *rules.Question) (rules.Value, rules.Origin, bool) {
	if (d.OnPhone(q) && !d.forPhones) || (!d.serverRolls && !q.Given) {
		return "", "", false
	}
	return d.roll.Answer(q)
}

// OnPhone reports whether a question goes to a player's phone.
func (d *TableDice) OnPhone(q *rules.Question) bool { return d.onPhones[q.OwnerID()] }

// RollAll has the server roll from here on, for the phones too.
func (d *TableDice) RollAll() { d.serverRolls, d.forPhones = true, true }

// NoDice is the rules.Source that answers nothing, not even with a default.
type NoDice struct{}

// Answer implements rules.Source.
func (NoDice) Answer(*rules.Question) (rules.Value, rules.Origin, bool) { return "", "", false }

// LowestRolls is every die at its lowest. It stands in for the dice in a preview, which shows no rolled number.
var LowestRolls = rules.Dice(func(int) int { return 0 })
