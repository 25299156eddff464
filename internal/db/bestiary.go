package db

import "stagger/internal/rules"

const bestiaryChangesKept = 50

// BestiaryRows are a campaign's own sheets by key. An empty sheet hides a shipped one, and nil stands for no row.
type BestiaryRows map[string]rules.Values

// BestiaryChange is one change to a bestiary that can be undone, or redone.
type BestiaryChange struct {
	ID     int64
	Label  string
	Undone bool
}

// BestiaryRows reads a campaign's own sheets.
func (tx *Tx) BestiaryRows(campaignID int64) (BestiaryRows, error) {
	type row struct {
		key   string
		sheet rules.Values
	}
	found, err := all(tx, func(r *row) []any { return []any{&r.key, jsonOf(&r.sheet)} }, `SELECT key, sheet FROM bestiary WHERE campaign_id = ?`, campaignID)
	rows := make(BestiaryRows, len(found))
	for _, r := range found {
		rows[r.key] = r.sheet
	}
	return rows, err
}

// swapBestiaryRows stores rows, and returns those that they replace.
func (tx *Tx) swapBestiaryRows(campaignID int64, rows BestiaryRows) (BestiaryRows, error) {
	present, err := tx.BestiaryRows(campaignID)
	if err != nil {
		return nil, err
	}
	replaced := make(BestiaryRows, len(rows))
	for key, sheet := range rows {
		if replaced[key] = present[key]; sheet == nil {
			err = tx.exec(`DELETE FROM bestiary WHERE campaign_id = ? AND key = ?`, campaignID, key)
		} else {
			err = tx.saveSheet(campaignID, key, sheet)
		}
		if err != nil {
			return nil, err
		}
	}
	return replaced, nil
}

func (tx *Tx) saveSheet(campaignID int64, key string, sheet rules.Values) error {
	return tx.exec(`INSERT OR REPLACE INTO bestiary (campaign_id, key, sheet) VALUES (?, ?, ?)`, campaignID, key, jsonOf(&sheet))
}

// BestiaryChanges lists a bestiary's latest changes, the oldest first. The undone ones come last.
func (tx *Tx) BestiaryChanges(campaignID int64) ([]BestiaryChange, error) {
	return all(tx, func(c *BestiaryChange) []any { return []any{&c.ID, &c.Label, &c.Undone} },
		`SELECT id, label, undone FROM bestiary_changes WHERE campaign_id = ? ORDER BY id`, campaignID)
}

// ChangeBestiary stores rows as one change. What had been undone can then no longer be redone.
func (tx *Tx) ChangeBestiary(campaignID int64, label string, rows BestiaryRows) error {
	replaced, err := tx.swapBestiaryRows(campaignID, rows)
	if err != nil {
		return err
	}
	if err := tx.exec(`INSERT INTO bestiary_changes (campaign_id, label, other_rows) VALUES (?, ?, ?)`, campaignID, label, jsonOf(&replaced)); err != nil {
		return err
	}
	return tx.exec(`
		DELETE FROM bestiary_changes WHERE campaign_id = ?1 AND id NOT IN (
			SELECT id FROM bestiary_changes WHERE campaign_id = ?1 AND NOT undone ORDER BY id DESC LIMIT ?2)`, campaignID, bestiaryChangesKept)
}

// ReverseBestiaryChange undoes a change, or redoes one that is undone.
func (tx *Tx) ReverseBestiaryChange(campaignID, id int64) error {
	rows, err := one(tx, func(r *BestiaryRows) []any { return []any{jsonOf(r)} },
		`SELECT other_rows FROM bestiary_changes WHERE campaign_id = ? AND id = ?`, campaignID, id)
	if err == nil {
		rows, err = tx.swapBestiaryRows(campaignID, rows)
	}
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE bestiary_changes SET undone = NOT undone, other_rows = ? WHERE id = ?`, jsonOf(&rows), id)
}
