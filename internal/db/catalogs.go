package db

import (
	"errors"

	"stagger/internal/rules"
)

const catalogChangesKept = 50

// Catalog names the two tables of one sort of reusable sheet.
type Catalog struct{ sheets, changes string }

// The catalogs.
var (
	Bestiary = Catalog{"bestiary", "bestiary_changes"}
	Powers   = Catalog{"powers", "power_changes"}
)

// CatalogRows are a campaign's own sheets by key. An empty sheet hides a shipped one, and nil stands for no row.
type CatalogRows map[string]rules.Values

// CatalogChange is one change to a catalog that can be undone, or redone.
type CatalogChange struct {
	ID     int64
	Label  string
	Undone bool
}

// CatalogRows reads a campaign's own sheets.
func (tx *Tx) CatalogRows(c Catalog, campaignID int64) (CatalogRows, error) {
	rows := CatalogRows{}
	err := tx.eachSheet(c, campaignID, func(r *SheetRecord) error {
		rows[r.Key] = r.Sheet
		return nil
	})
	return rows, err
}

func (tx *Tx) eachSheet(c Catalog, campaignID int64, visit func(*SheetRecord) error) error {
	return each(tx, func(r *SheetRecord) []any { return []any{&r.Key, jsonOf(&r.Sheet)} }, visit,
		`SELECT key, sheet FROM `+c.sheets+` WHERE campaign_id = ? ORDER BY key`, campaignID)
}

// swapRows stores rows, and returns those that they replace.
func (tx *Tx) swapRows(c Catalog, campaignID int64, rows CatalogRows) (CatalogRows, error) {
	replaced := make(CatalogRows, len(rows))
	for key, sheet := range rows {
		present, err := one(tx, func(v *rules.Values) []any { return []any{jsonOf(v)} },
			`SELECT sheet FROM `+c.sheets+` WHERE campaign_id = ? AND key = ?`, campaignID, key)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		replaced[key] = present
		if sheet == nil {
			err = tx.exec(`DELETE FROM `+c.sheets+` WHERE campaign_id = ? AND key = ?`, campaignID, key)
		} else {
			err = tx.saveSheet(c, campaignID, SheetRecord{key, sheet})
		}
		if err != nil {
			return nil, err
		}
	}
	return replaced, nil
}

func (tx *Tx) saveSheet(c Catalog, campaignID int64, r SheetRecord) error {
	return tx.exec(`INSERT OR REPLACE INTO `+c.sheets+` (campaign_id, key, sheet) VALUES (?, ?, ?)`,
		campaignID, r.Key, jsonOf(&r.Sheet))
}

func (tx *Tx) addChange(c Catalog, campaignID int64, r ChangeRecord) error {
	return tx.exec(`INSERT INTO `+c.changes+` (campaign_id, label, undone, other_rows) VALUES (?, ?, ?, ?)`,
		campaignID, r.Label, r.Undone, jsonOf(&r.OtherRows))
}

// CatalogChanges lists a catalog's latest changes, the oldest first. The undone ones come last.
func (tx *Tx) CatalogChanges(c Catalog, campaignID int64) ([]CatalogChange, error) {
	return all(tx, func(change *CatalogChange) []any { return []any{&change.ID, &change.Label, &change.Undone} },
		`SELECT id, label, undone FROM `+c.changes+` WHERE campaign_id = ? ORDER BY id`, campaignID)
}

// ChangeCatalog stores rows as one change. What had been undone can then no longer be redone.
func (tx *Tx) ChangeCatalog(c Catalog, campaignID int64, label string, rows CatalogRows) error {
	replaced, err := tx.swapRows(c, campaignID, rows)
	if err != nil {
		return err
	}
	if err := tx.addChange(c, campaignID, ChangeRecord{Label: label, OtherRows: replaced}); err != nil {
		return err
	}
	return tx.exec(`
		DELETE FROM `+c.changes+` WHERE campaign_id = ?1 AND id NOT IN (
			SELECT id FROM `+c.changes+` WHERE campaign_id = ?1 AND NOT undone ORDER BY id DESC LIMIT ?2)`,
		campaignID, catalogChangesKept)
}

// ReverseCatalogChange undoes a change, or redoes one that is undone.
func (tx *Tx) ReverseCatalogChange(c Catalog, campaignID, id int64) error {
	rows, err := one(tx, func(r *CatalogRows) []any { return []any{jsonOf(r)} },
		`SELECT other_rows FROM `+c.changes+` WHERE campaign_id = ? AND id = ?`, campaignID, id)
	if err == nil {
		rows, err = tx.swapRows(c, campaignID, rows)
	}
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE `+c.changes+` SET undone = NOT undone, other_rows = ? WHERE id = ?`, jsonOf(&rows), id)
}
