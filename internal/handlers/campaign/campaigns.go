package campaign

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/campaigns"
	"stagger/internal/app/demo"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

func (s *server) campaignRoutes(gm web.Router) {
	gm.Get("/", s.home)
	gm.Post("/campaigns", s.createCampaign)
	gm.Post("/demos/:system", s.createDemo)
	gm.Get("/campaigns/:id/settings", s.settingsPage)
	gm.Post("/campaigns/:id/settings", s.saveSettings)
}

func (s *server) home(c echo.Context) error { return s.showHome(c, http.StatusOK, forms.Failed{}) }

func (s *server) showHome(c echo.Context, status int, failed forms.Failed) error {
	list, err := campaigns.List(c.Request().Context(), s.App)
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Home(list, s.App.Systems, failed))
}

func (s *server) createCampaign(c echo.Context) error {
	id, err := campaigns.Create(c.Request().Context(), s.App, web.Key(c), web.Typed(c, "name"), web.Typed(c, "system"))
	return web.Finish(
		c, err, layout.CampaignPath(id, ""), "", web.Values(c, campaignpage.NewCampaignFields(s.App.Systems)), s.showHome,
	)
}

func (s *server) createDemo(c echo.Context) error {
	fightOnly := c.FormValue("fight_only") == "true"
	id, err := demo.Create(c.Request().Context(), s.App, web.Key(c), c.Param("system"), fightOnly)
	return web.GoOn(c, err, layout.FightPath(id, ""))
}

func (s *server) settingsPage(c echo.Context) error {
	return s.showSettings(c, http.StatusOK, forms.Failed{})
}

func (s *server) showSettings(c echo.Context, status int, failed forms.Failed) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	failed.Values = campaignpage.SettingsOf(campaign).With(failed.Values)
	return web.Render(c, status, campaignpage.Settings(campaign, failed, c.QueryParams().Has("saved")))
}

func (s *server) saveSettings(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	values := web.Values(c, campaigns.Fields(campaign.Rules))
	i := web.Number(c.FormValue("preset"))
	if c.FormValue("preset") != "" && i >= 0 && i < int64(len(campaign.Rules.Presets)) {
		values = values.With(campaign.Rules.Presets[i].Options)
	}
	for _, upgrade := range campaign.Rules.Upgrades {
		if upgrade.Name == c.FormValue("upgrade") {
			values = upgrade.Options
		}
	}
	err = campaigns.Configure(c.Request().Context(), s.App, campaign.ID, values)
	return web.Finish(c, err, layout.CampaignPath(campaign.ID, "/settings?saved"), "", values, s.showSettings)
}
