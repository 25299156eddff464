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

// Ending is one row of endings. The migration explains it.
type Ending struct {
	custody.Ending
	CampaignID   int64
	FightID      int64 // 0 once the fight has been deleted for good
	Title        string
	CampActionID int64
}

const endingFields = `campaign_id, coalesce(fight_id, 0), title, seconds, camp_action_id, awarded, earnings`

func endingColumns(e *Ending) []any {
	return []any{&e.CampaignID, &e.FightID, &e.Title, &e.Seconds, &e.CampActionID, &e.Awarded, jsonOf(&e.Earnings)}
}

// Ending finds what a fight has written into the camp.
func (tx *Tx) Ending(fightID int64) (Ending, error) {
	return one(tx, func(e *Ending) []any { return append(endingColumns(e), jsonOf(&e.Returns)) },
		`SELECT `+endingFields+`, returns FROM endings WHERE fight_id = ?`, fightID)
}

// Endings lists a campaign's endings in the order in which they came, without their Returns.
func (tx *Tx) Endings(campaignID int64) ([]Ending, error) {
	return all(tx, endingColumns, `SELECT `+endingFields+` FROM endings WHERE campaign_id = ? ORDER BY id`, campaignID)
}

// SaveEnding stores a fight's ending, in place of any that it had.
func (tx *Tx) SaveEnding(e Ending) error {
	return tx.exec(`
		INSERT INTO endings (campaign_id, fight_id, title, seconds, camp_action_id, awarded, earnings, returns)
		VALUES (?1, nullif(?2, 0), ?3, ?4, ?5, ?6, ?7, ?8)
		ON CONFLICT (fight_id) DO UPDATE SET title = ?3, seconds = ?4, camp_action_id = ?5, awarded = ?6, earnings = ?7, returns = ?8`,
		e.CampaignID, e.FightID, e.Title, e.Seconds, e.CampActionID, e.Awarded, jsonOf(&e.Earnings), jsonOf(&e.Returns))
}

// DeleteEnding forgets a fight's ending.
func (tx *Tx) DeleteEnding(fightID int64) error {
	return tx.exec(`DELETE FROM endings WHERE fight_id = ?`, fightID)
}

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

// Claims maps each claimed character of a campaign to the hash of the phone that holds it.
func (tx *Tx) Claims(campaignID int64) (map[rules.ID]string, error) {
	type claim struct {
		character rules.ID
		device    string
	}
	claims := map[rules.ID]string{}
	err := each(tx, func(c *claim) []any { return []any{&c.character, &c.device} },
		func(c *claim) error { claims[c.character] = c.device; return nil },
		`SELECT character, device FROM claims WHERE campaign_id = ?`, campaignID)
	return claims, err
}

// AddClaim stores a claim on a character that is free.
func (tx *Tx) AddClaim(campaignID int64, character rules.ID, device string) error {
	return tx.exec(`INSERT INTO claims (campaign_id, character, device) VALUES (?, ?, ?)`, campaignID, character, device)
}

// ReleaseClaim frees one character.
func (tx *Tx) ReleaseClaim(campaignID int64, character rules.ID) error {
	return tx.exec(`DELETE FROM claims WHERE campaign_id = ? AND character = ?`, campaignID, character)
}

// ReleaseClaims frees all of a campaign's characters.
func (tx *Tx) ReleaseClaims(campaignID int64) error {
	return tx.exec(`DELETE FROM claims WHERE campaign_id = ?`, campaignID)
}
