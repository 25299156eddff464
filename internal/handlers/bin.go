package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/views"
)

func (s *server) binRoutes(gm router) {
	gm.get("/bin", s.binPage)
	gm.post("/campaigns/:id/delete", s.binCampaign(true))
	gm.post("/campaigns/:id/restore", s.binCampaign(false))
	gm.post("/campaigns/:id/purge", s.purge(s.app.PurgeCampaign))
	gm.post("/fights/:id/delete", s.binEncounter(true))
	gm.post("/fights/:id/restore", s.binEncounter(false))
	gm.post("/fights/:id/purge", s.purge(s.app.PurgeEncounter))
}

func (s *server) binPage(c echo.Context) error {
	items, err := s.app.Bin(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Bin(items))
}

func (s *server) binCampaign(binned bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		return goOn(c, s.app.BinCampaign(c.Request().Context(), idOf(c), binned), "/")
	}
}

func (s *server) binEncounter(binned bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		campaignID, err := s.app.BinEncounter(c.Request().Context(), idOf(c), binned)
		return goOn(c, err, views.CampaignPath(campaignID, ""))
	}
}

func (s *server) purge(purge func(context.Context, int64) error) echo.HandlerFunc {
	return func(c echo.Context) error { return goOn(c, purge(c.Request().Context(), idOf(c)), "/bin") }
}
