package app

import (
	"stagger/internal/custody"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Register reads every character that a campaign knows.
func (tx *Tx) Register(c Campaign) (custody.Register, error) {
	camp, err := tx.OpenFightOf(c, c.CampID)
	if err != nil {
		return custody.Register{}, err
	}
	guests, err := tx.DB.Guests(c.ID)
	return custody.Register{Camp: camp.State, Guests: guests}, err
}

// RecordGuests gives an id to each of a fight's guests who lacks one, and notes their present names.
func (tx *Tx) RecordGuests(c Campaign, f custody.Fight) error {
	register, err := tx.Register(c)
	if err != nil {
		return err
	}
	for _, guest := range register.Unrecorded(f) {
		if guest.Character == 0 {
			guest.Character, err = tx.DB.ReserveID(c.CampID, register.Camp.LastID)
			if err != nil {
				return err
			}
		}
		if err := tx.DB.SaveGuest(c.ID, guest); err != nil {
			return err
		}
	}
	return nil
}

// settleGuests keeps the register up with a change to a fight. The earlier state goes first,
// so that a guest who was known only by name is recorded before that name changes.
func (tx *Tx) settleGuests(f *StoredFight, before *rules.Fight) error {
	if f.Camp || custody.SameGuests(before, f.State) {
		return nil
	}
	earlier := f.ForCustody()
	earlier.State = before
	if err := tx.RecordGuests(f.Campaign, earlier); err != nil {
		return err
	}
	return tx.RecordGuests(f.Campaign, f.ForCustody())
}

// withGuestsID lets a guest who is added to the camp by name keep its id, and so its phone.
func (tx *Tx) withGuestsID(f *StoredFight, command rules.Command) (rules.Command, error) {
	args := command.Args
	if !f.Camp || command.Do != referee.DoAdd || args["id"].Given() || args["count"].Int() > 1 {
		return command, nil
	}
	register, err := tx.Register(f.Campaign)
	if err != nil {
		return command, err
	}
	character := register.Named(rules.Fold(args["name"].Text()))
	if character != 0 && f.State.Member(character) == nil {
		command.Args = referee.AddCommand(args, referee.Adding{ID: character}).Args
	}
	return command, nil
}

// ClaimedCombatants finds those of a fight's combatants whose characters some phone holds.
func (tx *Tx) ClaimedCombatants(f *StoredFight) (map[rules.ID]bool, error) {
	claims, err := tx.DB.Claims(f.CampaignID)
	if err != nil {
		return nil, err
	}
	register, err := tx.Register(f.Campaign)
	if err != nil {
		return nil, err
	}
	claimed := map[rules.ID]bool{}
	for combatant, character := range register.Identify(f.ForCustody()) {
		claimed[combatant] = claims[character] != "" && f.State.Member(combatant).Who().Player
	}
	return claimed, nil
}
