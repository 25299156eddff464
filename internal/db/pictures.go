package db

import "stagger/internal/picture"

// TileRecord is one tile of a picture.
type TileRecord struct {
	Picture string `json:"picture"`
	Number  int    `json:"number,omitempty"`
	Data    []byte `json:"data"`
}

// PictureRow is a picture as one campaign has it.
type PictureRow struct {
	picture.Info
	UnusedSince int64 // Unix seconds; 0 while something refers to it
}

const (
	selectAllPictures = `SELECT name, use, width, height, bleed, unused_since FROM pictures`
	selectPictures    = selectAllPictures + ` WHERE campaign_id = ?`
)

func pictureColumns(p *PictureRow) []any {
	return []any{&p.Name, &p.Use, &p.Width, &p.Height, &p.Bleed, &p.UnusedSince}
}

// Picture finds one of a campaign's pictures.
func (tx *Tx) Picture(campaignID int64, name string) (picture.Info, error) {
	row, err := one(tx, pictureColumns, selectPictures+` AND name = ?`, campaignID, name)
	return row.Info, err
}

// PictureAnywhere finds a picture that any campaign has for that use.
func (tx *Tx) PictureAnywhere(name string, use picture.Use) (picture.Info, error) {
	row, err := one(tx, pictureColumns, selectAllPictures+` WHERE name = ? AND use = ? LIMIT 1`, name, use)
	return row.Info, err
}

// Pictures lists a campaign's pictures by name.
func (tx *Tx) Pictures(campaignID int64) ([]PictureRow, error) {
	return all(tx, pictureColumns, selectPictures+` ORDER BY name`, campaignID)
}

// PictureBytes is the size of all of a campaign's tiles.
func (tx *Tx) PictureBytes(campaignID int64) (int64, error) {
	return one(tx, column[int64], `
		SELECT coalesce(sum(length(data)), 0) FROM pictures JOIN tiles ON picture = name WHERE campaign_id = ?`, campaignID)
}

// Tile reads one tile.
func (tx *Tx) Tile(name string, number int) ([]byte, error) {
	return one(tx, column[[]byte], `SELECT data FROM tiles WHERE picture = ? AND number = ?`, name, number)
}

// AddTile stores a tile, unless it is there already.
func (tx *Tx) AddTile(t TileRecord) error {
	return tx.exec(`INSERT OR IGNORE INTO tiles (picture, number, data) VALUES (?, ?, ?)`, t.Picture, t.Number, t.Data)
}

// AddPicture gives a campaign a picture whose tiles are stored. If it has it already, it counts as used again.
func (tx *Tx) AddPicture(campaignID int64, p picture.Info) error {
	return tx.exec(`
		INSERT INTO pictures (campaign_id, name, use, width, height, bleed) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET unused_since = 0`, campaignID, p.Name, p.Use, p.Width, p.Height, p.Bleed)
}

// SetUnusedSince records when nothing was first found to refer to a picture.
func (tx *Tx) SetUnusedSince(campaignID int64, name string, since int64) error {
	return tx.exec(`UPDATE pictures SET unused_since = ? WHERE campaign_id = ? AND name = ?`, since, campaignID, name)
}

// DeleteUnusedPictures takes from a campaign the pictures that have been unused since before a time.
func (tx *Tx) DeleteUnusedPictures(campaignID, before int64) error {
	return tx.exec(`DELETE FROM pictures WHERE campaign_id = ? AND unused_since BETWEEN 1 AND ?`, campaignID, before)
}

// LoosePictures names the pictures that have tiles and are in no campaign.
func (tx *Tx) LoosePictures() ([]string, error) {
	return all(tx, column[string], `SELECT DISTINCT picture FROM tiles WHERE picture NOT IN (SELECT name FROM pictures)`)
}

// DeleteLooseTiles deletes a picture's tiles, unless a campaign has it.
func (tx *Tx) DeleteLooseTiles(name string) error {
	return tx.exec(`DELETE FROM tiles WHERE picture = ?1 AND NOT EXISTS (SELECT 1 FROM pictures WHERE name = ?1)`, name)
}

func (d dump) pictures() error {
	rows, err := d.Pictures(d.campaign.ID)
	for i := 0; i < len(rows) && err == nil; i++ {
		if err := d.emit(Record{Picture: &rows[i].Info}); err != nil {
			return err
		}
		err = each(d.Tx, func(t *TileRecord) []any { return []any{&t.Picture, &t.Number, &t.Data} },
			func(t *TileRecord) error { return d.emit(Record{Tile: t}) },
			`SELECT picture, number, data FROM tiles WHERE picture = ? ORDER BY number`, rows[i].Name)
	}
	return err
}
