package phones

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/pictures"
	"stagger/internal/app/players"
	"stagger/internal/handlers/web"
	"stagger/internal/picture"
	"stagger/internal/playerview"
)

const tilesCached = 400 // of some 15 KB each

// tileServer serves the tiles of the players' map, with the fog already in them.
type tileServer struct {
	*server
	drawn   *lru.Cache[tileID, drawnTile]
	drawing sync.Mutex // one is drawn at a time: the phones all ask for the same ones, and the GM must not wait for them
}

type tileID struct {
	picture, address string
	tile             picture.Tile
}

type drawnTile struct {
	jpeg []byte
	etag string
}

// tileRoutes lie under the addresses of the terrain.
func (s *server) tileRoutes() {
	drawn, _ := lru.New[tileID, drawnTile](tilesCached) // fails only for a size below 1
	tiles := &tileServer{server: s, drawn: drawn}
	s.Anyone.Get("/p/:link/terrain/:level/:x/:y", tiles.playerTile)
	s.GM.Get("/campaigns/:id/preview/terrain/:level/:x/:y", tiles.previewTile)
}

func (s *tileServer) playerTile(c echo.Context) error {
	var table players.Table
	err := s.pages.use(c.Request().Context(), c.Param("link"), func(entry *cachedTable) error {
		table = entry.table
		return nil
	})
	if err != nil {
		return err
	}
	return s.sendTile(c, table)
}

func (s *tileServer) previewTile(c echo.Context) error {
	table, err := players.Preview(c.Request().Context(), s.App, web.ID(c), web.Number(c.QueryParam("fight")))
	if err != nil {
		return err
	}
	return s.sendTile(c, table)
}

// sendTile has the browser ask again each time, since under fog an address cannot say which picture it is of.
func (s *tileServer) sendTile(c echo.Context, table players.Table) error {
	level, badLevel := strconv.Atoi(c.Param("level"))
	x, badX := strconv.Atoi(c.Param("x"))
	y, badY := strconv.Atoi(c.Param("y"))
	if badLevel != nil || badX != nil || badY != nil {
		return echo.ErrNotFound
	}
	tile, address := picture.Tile{Level: level, X: x, Y: y}, c.QueryParam("tile")
	source, current := table.Tile(tile, address)
	if !current {
		return web.ErrOldTerrain
	}
	drawn, err := s.draw(c.Request().Context(), table.CampaignID, tileID{source.Picture, address, tile}, source)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, no-cache")
	c.Response().Header().Set("ETag", drawn.etag)
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, bytes.NewReader(drawn.jpeg))
	return nil
}

func (s *tileServer) draw(
	ctx context.Context, campaignID int64, id tileID, source playerview.TileSource,
) (drawnTile, error) {
	stored, err := pictures.Find(ctx, s.App, campaignID, source.Picture)
	if err != nil {
		return drawnTile{}, err
	}
	if drawn, found := s.drawn.Get(id); found {
		return drawn, nil
	}
	s.drawing.Lock()
	defer s.drawing.Unlock()
	if drawn, found := s.drawn.Get(id); found {
		return drawn, nil
	}
	jpeg, err := pictures.Tile(ctx, s.App, stored, id.tile, source.Mask)
	if err != nil {
		return drawnTile{}, err
	}
	drawn := drawnTile{jpeg, strconv.Quote(app.Digest(string(jpeg)))}
	s.drawn.Add(id, drawn)
	return drawn, nil
}
