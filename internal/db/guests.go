package db

import (
	"stagger/internal/custody"
	"stagger/internal/rules"
)

// Guests lists a campaign's guests, the one last saved first.
func (tx *Tx) Guests(campaignID int64) ([]custody.Guest, error) {
	return all(
		tx,
		func(g *custody.Guest) []any { return []any{&g.Character, &g.FightID, &g.Member, &g.Name} },
		`SELECT character, coalesce(fight_id, 0), member, name FROM guests WHERE campaign_id = ? ORDER BY id DESC`,
		campaignID,
	)
}

// SaveGuest stores a guest, in place of any row for the same combatant.
func (tx *Tx) SaveGuest(campaignID int64, g custody.Guest) error {
	return tx.exec(`
		INSERT OR REPLACE INTO guests (campaign_id, character, fight_id, member, name) VALUES (?, ?, nullif(?, 0), ?, ?)`,
		campaignID, g.Character, g.FightID, g.Member, g.Name)
}

// ReserveID takes the next id of a fight's combatants, which is also above the given one.
func (tx *Tx) ReserveID(fightID int64, above rules.ID) (rules.ID, error) {
	return one(
		tx, column[rules.ID], `UPDATE fights SET last_id = max(last_id, ?) + 1 WHERE id = ? RETURNING last_id`, above,
		fightID,
	)
}
