package db

import (
	"stagger/internal/custody"
	"stagger/internal/rules"
)

// Holds lists a campaign's holds, by character.
func (tx *Tx) Holds(campaignID int64) ([]custody.Hold, error) {
	return all(tx, func(h *custody.Hold) []any { return []any{&h.Character, &h.Was, &h.FightID, &h.Title} }, `
		SELECT h.character, h.was, h.fight_id, f.title FROM holds h JOIN fights f ON f.id = h.fight_id
		WHERE h.campaign_id = ? ORDER BY h.character`, campaignID)
}

// SetHolds replaces a fight's holds.
func (tx *Tx) SetHolds(campaignID, fightID int64, ties []rules.Tie) error {
	err := tx.exec(`DELETE FROM holds WHERE fight_id = ?`, fightID)
	for i := 0; i < len(ties) && err == nil; i++ {
		err = tx.addHold(campaignID, fightID, ties[i])
	}
	return err
}

func (tx *Tx) addHold(campaignID, fightID int64, tie rules.Tie) error {
	return tx.exec(
		`INSERT INTO holds (campaign_id, character, fight_id, was) VALUES (?, ?, ?, ?)`, campaignID, tie.Character, fightID,
		tie.Was,
	)
}
