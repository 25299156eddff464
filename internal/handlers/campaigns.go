package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/views"
)

func (s *server) campaignRoutes(gm router) {
	gm.get("/", s.home)
	gm.post("/campaigns", s.createCampaign)
	gm.post("/demos/:system", s.createDemo)
	gm.get("/campaigns/:id/settings", s.settingsPage)
	gm.post("/campaigns/:id/settings", s.saveSettings)
}

func (s *server) home(c echo.Context) error { return s.showHome(c, http.StatusOK, views.Failed{}) }

func (s *server) showHome(c echo.Context, status int, failed views.Failed) error {
	campaigns, err := s.app.Campaigns(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, status, views.Home(campaigns, s.app.Systems, failed))
}

func (s *server) createCampaign(c echo.Context) error {
	id, err := s.app.CreateCampaign(c.Request().Context(), onceOf(c), typed(c, "name"), typed(c, "system"))
	return finish(c, err, views.CampaignPath(id, ""), "", formValues(c, views.NewCampaignFields(s.app.Systems)), s.showHome)
}

func (s *server) createDemo(c echo.Context) error {
	id, err := s.app.CreateDemo(c.Request().Context(), onceOf(c), c.Param("system"))
	return goOn(c, err, views.FightPath(id, ""))
}

func (s *server) settingsPage(c echo.Context) error {
	return s.showSettings(c, http.StatusOK, views.Failed{})
}

func (s *server) showSettings(c echo.Context, status int, failed views.Failed) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	failed.Values = views.SettingsOf(campaign).With(failed.Values)
	return render(c, status, views.Settings(campaign, failed, c.QueryParams().Has("saved")))
}

func (s *server) saveSettings(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	values := formValues(c, app.CampaignFields(campaign.Rules))
	if i := number(c.FormValue("preset")); c.FormValue("preset") != "" && i >= 0 && i < int64(len(campaign.Rules.Presets)) {
		values = values.With(campaign.Rules.Presets[i].Options)
	}
	err = s.app.Configure(c.Request().Context(), campaign.ID, values)
	return finish(c, err, views.CampaignPath(campaign.ID, "/settings?saved"), "", values, s.showSettings)
}
