package db

import (
	"encoding/json"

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
