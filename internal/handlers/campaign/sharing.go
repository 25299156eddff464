package campaign

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/players"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/layout"
)

func (s *server) sharingRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/players", s.playersPage)
	gm.Post("/campaigns/:id/players", s.setPlayersMay)
	gm.Post("/campaigns/:id/link", s.newLink)
	gm.Post("/campaigns/:id/link/revoke", s.revokeLink)
	gm.Post("/campaigns/:id/release", s.release)
}

func (s *server) playersPage(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	table, err := players.Preview(c.Request().Context(), s.App, campaign.ID, 0)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, campaignpage.Players(campaign, s.Link(c, campaign.Link), table.Everyone()))
}

func (s *server) setPlayersMay(c echo.Context) error {
	err := campaigns.Configure(c.Request().Context(), s.App, web.ID(c), web.Values(c, rules.Fields{app.PlayersMayField}))
	return web.GoOn(c, err, layout.CampaignPath(web.ID(c), "/players"))
}

// newLink keeps a link that another tab has made since this one was drawn.
func (s *server) newLink(c echo.Context) error {
	replace := c.FormValue("if") != "revoked"
	err := players.NewLink(c.Request().Context(), s.App, web.ID(c), replace)
	return web.GoOn(c, err, layout.CampaignPath(web.ID(c), "/players"))
}

func (s *server) revokeLink(c echo.Context) error {
	err := players.RevokeLink(c.Request().Context(), s.App, web.ID(c))
	return web.GoOn(c, err, layout.CampaignPath(web.ID(c), "/players"))
}

func (s *server) release(c echo.Context) error {
	return web.GoOn(
		c, players.Release(c.Request().Context(), s.App, web.ID(c), c.FormValue("character")),
		layout.CampaignPath(web.ID(c), "/players"),
	)
}
