package db

import (
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

// SavedMap is a map that has been put by. The JSON names are the campaign file's.
type SavedMap struct {
	Name   string   `json:"name"`
	Sight  *int     `json:"sight,omitempty"` // nil without fog
	Layout *hex.Map `json:"layout"`
}

const selectSavedMaps = `SELECT name, sight, layout FROM saved_maps WHERE campaign_id = ?`

func savedMapColumns(m *SavedMap) []any { return []any{&m.Name, &m.Sight, jsonOf(&m.Layout)} }

// SavedMap finds a map by its name, whatever its case and accents.
func (tx *Tx) SavedMap(campaignID int64, name string) (SavedMap, error) {
	return one(tx, savedMapColumns, selectSavedMaps+` AND key = ?`, campaignID, rules.Fold(name))
}

// SavedMapNames lists a campaign's saved maps in order.
func (tx *Tx) SavedMapNames(campaignID int64) ([]string, error) {
	return all(tx, column[string], `SELECT name FROM saved_maps WHERE campaign_id = ? ORDER BY key`, campaignID)
}

// SaveMap replaces any map of the same name.
func (tx *Tx) SaveMap(campaignID int64, m SavedMap) error {
	return tx.exec(`INSERT OR REPLACE INTO saved_maps (campaign_id, key, name, sight, layout) VALUES (?, ?, ?, ?, ?)`,
		campaignID, rules.Fold(m.Name), m.Name, m.Sight, jsonOf(&m.Layout))
}

// DeleteSavedMap does nothing if there is none of that name.
func (tx *Tx) DeleteSavedMap(campaignID int64, name string) error {
	return tx.exec(`DELETE FROM saved_maps WHERE campaign_id = ? AND key = ?`, campaignID, rules.Fold(name))
}

func (d dump) savedMaps() error {
	return each(d.Tx, savedMapColumns, func(m *SavedMap) error { return d.emit(Record{SavedMap: m}) },
		selectSavedMaps+` ORDER BY key`, d.campaign.ID)
}
