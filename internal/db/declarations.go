package db

import "stagger/internal/rules"

// Of a character's declarations that are no longer open, this many are kept, so that a late retry is still known.
const closedDeclarationsKept = 4

const selectDeclarations = `SELECT id, fight_id, character, number, body FROM declarations `

func declarationColumns(d *rules.Declaration) []any {
	return []any{&d.ID, &d.FightID, &d.Character, &d.Number, jsonOf(d)}
}

// Declarations lists a campaign's declarations, the oldest first.
func (tx *Tx) Declarations(campaignID int64) ([]rules.Declaration, error) {
	return all(tx, declarationColumns, selectDeclarations+`WHERE campaign_id = ? ORDER BY id`, campaignID)
}

// DeclarationsIn lists those of one fight, the oldest first.
func (tx *Tx) DeclarationsIn(fightID int64) ([]rules.Declaration, error) {
	return all(tx, declarationColumns, selectDeclarations+`WHERE fight_id = ? ORDER BY id`, fightID)
}

// AddDeclaration stores a new declaration and sets its ID. It drops the character's oldest.
func (tx *Tx) AddDeclaration(campaignID int64, d *rules.Declaration) (err error) {
	d.ID, err = tx.insert(`
		INSERT INTO declarations (campaign_id, fight_id, character, number, open, body) VALUES (?, ?, ?, ?, ?, ?)`,
		campaignID, d.FightID, d.Character, d.Number, d.Open(), jsonOf(d))
	if err != nil {
		return err
	}
	return tx.exec(`
		DELETE FROM declarations WHERE id IN (
			SELECT id FROM declarations WHERE campaign_id = ? AND character = ? AND NOT open
			ORDER BY number DESC LIMIT -1 OFFSET ?
		)`, campaignID, d.Character, closedDeclarationsKept)
}

// SaveDeclaration stores changes to a declaration.
func (tx *Tx) SaveDeclaration(d *rules.Declaration) error {
	return tx.exec(`UPDATE declarations SET open = ?, body = ? WHERE id = ?`, d.Open(), jsonOf(d), d.ID)
}

// DropOpenDeclarations removes all of a campaign's that have yet to be played.
func (tx *Tx) DropOpenDeclarations(campaignID int64) error {
	return tx.exec(`DELETE FROM declarations WHERE campaign_id = ? AND open`, campaignID)
}
