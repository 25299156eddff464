package campaign

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
)

func (s *server) binRoutes(gm web.Router) {
	gm.Get("/bin", s.binPage)
	gm.Post("/campaigns/:id/delete", s.binCampaign(true))
	gm.Post("/campaigns/:id/restore", s.binCampaign(false))
	gm.Post("/campaigns/:id/purge", s.purge(campaigns.PurgeCampaign))
	gm.Post("/fights/:id/delete", s.binEncounter(true))
	gm.Post("/fights/:id/restore", s.binEncounter(false))
	gm.Post("/fights/:id/purge", s.purge(campaigns.PurgeEncounter))
}

func (s *server) binPage(c echo.Context) error {
	items, err := campaigns.Bin(c.Request().Context(), s.App, web.Leaf(c, "page"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, campaignpage.Bin(items))
}

func (s *server) binCampaign(binned bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		return web.GoOn(c, campaigns.BinCampaign(c.Request().Context(), s.App, web.ID(c), binned), "/")
	}
}

func (s *server) binEncounter(binned bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		campaignID, err := campaigns.BinEncounter(c.Request().Context(), s.App, web.ID(c), binned)
		return web.GoOn(c, err, sameLeaves(c, campaignID))
	}
}

func (s *server) purge(purge func(context.Context, *app.App, int64) error) echo.HandlerFunc {
	return func(c echo.Context) error { return web.GoOn(c, purge(c.Request().Context(), s.App, web.ID(c)), "/bin") }
}
