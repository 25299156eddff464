package pictures

import (
	"context"
	"sync"

	"stagger/internal/app"
	"stagger/internal/db"
	"stagger/internal/picture"
)

// batchBytes is how much one transaction stores. Other changes wait for no longer than that takes.
const batchBytes = 1 << 20

// looseTiles is held for reading while tiles are stored ahead of their picture's row, so that Sweep leaves them alone.
var looseTiles sync.RWMutex

// A TileWriter stores tiles a batch at a time. It is closed once their pictures are in a campaign.
type TileWriter struct {
	ctx   context.Context
	app   *app.App
	batch []db.TileRecord
	size  int
}

// NewTileWriter returns a writer, which must be closed.
func NewTileWriter(ctx context.Context, a *app.App) *TileWriter {
	looseTiles.RLock()
	return &TileWriter{ctx: ctx, app: a}
}

// Add stores a tile, now or at the next Flush.
func (w *TileWriter) Add(tile db.TileRecord) error {
	w.batch = append(w.batch, tile)
	w.size += len(tile.Data)
	if w.size < batchBytes {
		return nil
	}
	return w.Flush()
}

// AddAll stores every tile of a picture.
func (w *TileWriter) AddAll(p *picture.Picture) error {
	for number, data := range p.Tiles {
		if err := w.Add(db.TileRecord{Picture: p.Name, Number: number, Data: data}); err != nil {
			return err
		}
	}
	return w.Flush()
}

// Flush stores the tiles that are waiting.
func (w *TileWriter) Flush() error {
	batch := w.batch
	w.batch, w.size = nil, 0
	if len(batch) == 0 {
		return nil
	}
	return w.app.Write(w.ctx, func(tx *app.Tx) error {
		for _, tile := range batch {
			if err := tx.DB.AddTile(tile); err != nil {
				return err
			}
		}
		return nil
	})
}

// Close lets Sweep clear whatever no campaign has taken.
func (w *TileWriter) Close() { looseTiles.RUnlock() }
