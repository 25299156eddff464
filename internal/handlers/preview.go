package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"stagger/internal/views"
	"stagger/internal/views/player"
)

func (s *server) previewRoutes(gm router) {
	gm.get("/campaigns/:id/preview", s.previewPage)
	gm.get("/campaigns/:id/preview/stream", s.previewStream)
	gm.with(middleware.Gzip()).get("/campaigns/:id/preview/terrain", s.previewTerrain)
}

// previewBoard draws a phone's page for the GM, with the same code that draws the phones'.
func (s *server) previewBoard(c echo.Context) (board, error) {
	table, err := s.app.Preview(c.Request().Context(), idOf(c), number(c.QueryParam("fight")))
	if err != nil {
		return board{}, err
	}
	html, err := drawBoard(c.Request().Context(), player.Board, table.For(c.QueryParams()["as"]))
	return board{table.CampaignID, table.Campaign(), html}, err
}

func (s *server) previewPage(c echo.Context) error {
	b, err := s.previewBoard(c)
	if err != nil {
		return err
	}
	path, query := views.CampaignPath(b.campaignID, "/preview"), "?"+c.QueryParams().Encode()
	frame := player.Frame{Stream: path + "/stream" + query, Terrain: path + "/terrain" + query, Preview: true}
	return render(c, http.StatusOK, player.Page(b.campaign, frame, templ.Raw(b.html)))
}

func (s *server) previewStream(c echo.Context) error {
	return s.gmStream(c, idOf(c), func() (string, error) {
		b, err := s.previewBoard(c)
		return b.html, err
	})
}

func (s *server) previewTerrain(c echo.Context) error {
	table, err := s.app.Preview(c.Request().Context(), idOf(c), number(c.QueryParam("fight")))
	if err != nil {
		return err
	}
	terrain, current := table.Terrain(c.QueryParam("version"))
	if !current {
		return errOldTerrain
	}
	return render(c, http.StatusOK, player.Terrain(terrain))
}
