package db

import (
	"encoding/json"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
)

func (tx *Tx) terrain(mapID int64) (*hex.Map, error) {
	data, err := one(tx, column[[]byte], `SELECT terrain FROM maps WHERE id = ?`, mapID)
	if err == nil {
		data, err = inflate(data)
	}
	if err != nil {
		return nil, err
	}
	var board hex.Map
	return &board, json.Unmarshal(data, &board)
}

// AddMap stores terrain and returns its id.
func (tx *Tx) AddMap(fightID int64, board *hex.Map) (int64, error) {
	packed, err := tx.pool.packer.packMap(board)
	if err != nil {
		return 0, err
	}
	return tx.insertMap(fightID, packed)
}

func (p *packer) packMap(board *hex.Map) ([]byte, error) {
	data, err := json.Marshal(board)
	if err != nil {
		return nil, err
	}
	return p.deflate(data), nil
}

func (tx *Tx) insertMap(fightID int64, packed []byte) (int64, error) {
	return tx.insert(`INSERT INTO maps (fight_id, terrain) VALUES (?, ?)`, fightID, packed)
}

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
