package phones

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app/players"
	"stagger/internal/handlers/web"
	"stagger/internal/views/layout"
	"stagger/internal/views/player"
)

func (s *server) previewRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/preview", s.previewPage)
	gm.Get("/campaigns/:id/preview/stream", s.previewStream)
	gm.Compressed().Get("/campaigns/:id/preview/terrain", s.previewTerrain)
}

// previewPart draws a phone's page for the GM, with the same code that draws the phones'.
func (s *server) previewPart(c echo.Context) (livePart, error) {
	table, err := players.Preview(c.Request().Context(), s.App, web.ID(c), web.Number(c.QueryParam("fight")))
	if err != nil {
		return livePart{}, err
	}
	html, err := toHTML(c.Request().Context(), player.Phone(table.For(table.Named(c.QueryParams()["as"]))))
	return livePart{campaignID: table.CampaignID, campaign: table.Campaign(), html: html}, err
}

func (s *server) previewPage(c echo.Context) error {
	part, err := s.previewPart(c)
	if err != nil {
		return err
	}
	path, query := layout.CampaignPath(part.campaignID, "/preview"), "?"+c.QueryParams().Encode()
	frame := player.Frame{Stream: path + "/stream" + query, Terrain: path + "/terrain" + query, Preview: true}
	return web.Render(c, http.StatusOK, player.Page(part.campaign, frame, templ.Raw(part.html)))
}

func (s *server) previewStream(c echo.Context) error {
	return s.GMStream(c, web.ID(c), func() (string, error) {
		part, err := s.previewPart(c)
		return part.html, err
	})
}

func (s *server) previewTerrain(c echo.Context) error {
	table, err := players.Preview(c.Request().Context(), s.App, web.ID(c), web.Number(c.QueryParam("fight")))
	if err != nil {
		return err
	}
	terrain, err := drawTerrain(table, c.QueryParam("version"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, terrain)
}
