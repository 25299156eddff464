package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) campaignRoutes(gm router) {
	gm.get("/", s.home)
	gm.post("/campaigns", s.createCampaign)
	gm.post("/demos/:system", s.createDemo)
	gm.get("/campaigns/:id", s.campaignPage)
	gm.get("/campaigns/:id/settings", s.settingsPage)
	gm.post("/campaigns/:id/settings", s.saveSettings)
	gm.post("/campaigns/:id/fights", s.createEncounter)
	gm.post("/fights/:id/rename", s.renameEncounter)
	gm.post("/fights/:id/copy", s.copyEncounter)
	gm.post("/fights/:id/archive", s.archiveEncounter(true))
	gm.post("/fights/:id/unarchive", s.archiveEncounter(false))

	gm.get("/campaigns/:id/players", s.playersPage)
	gm.post("/campaigns/:id/link", s.shareLink(true))
	gm.post("/campaigns/:id/link/revoke", s.shareLink(false))
	gm.post("/campaigns/:id/release", s.release)
	gm.get("/campaigns/:id/preview", s.previewPage)
	gm.get("/campaigns/:id/preview/stream", s.previewStream)

	gm.get("/bin", s.binPage)
	gm.post("/campaigns/:id/delete", s.binCampaign(true))
	gm.post("/campaigns/:id/restore", s.binCampaign(false))
	gm.post("/campaigns/:id/purge", s.purge(s.app.PurgeCampaign))
	gm.post("/fights/:id/delete", s.binEncounter(true))
	gm.post("/fights/:id/restore", s.binEncounter(false))
	gm.post("/fights/:id/purge", s.purge(s.app.PurgeEncounter))
}

// statusOf is the status of a page that shows a form.
func statusOf(form views.Form) int {
	if form.Problems != nil {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// done finishes a plain form: on to the next page, or back to the same one with what was typed and what is wrong.
func done(c echo.Context, err error, next string, fields rules.Fields, again func(echo.Context, views.Form) error) error {
	if problems := problemsOf(err); problems != nil {
		return again(c, views.Form{Values: formValues(c, fields), Problems: problems})
	}
	return goOn(c, err, next)
}

// goOn finishes a form that has no fields.
func goOn(c echo.Context, err error, next string) error {
	if err != nil {
		return err
	}
	return seeOther(c, next)
}

func (s *server) home(c echo.Context) error { return s.showHome(c, views.Form{}) }

func (s *server) showHome(c echo.Context, form views.Form) error {
	campaigns, err := s.app.Campaigns(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, statusOf(form), views.Home(campaigns, s.app.Systems, form))
}

func (s *server) createCampaign(c echo.Context) error {
	id, err := s.app.CreateCampaign(c.Request().Context(), onceOf(c), typed(c, "name"), typed(c, "system"))
	return done(c, err, views.CampaignPath(id, ""), views.NewCampaignFields(s.app.Systems), s.showHome)
}

func (s *server) createDemo(c echo.Context) error {
	id, err := s.app.CreateDemo(c.Request().Context(), onceOf(c), c.Param("system"))
	return goOn(c, err, views.FightPath(id, ""))
}

func (s *server) campaignPage(c echo.Context) error {
	return s.showCampaign(c, idOf(c), views.EncounterForms{})
}

func (s *server) showCampaign(c echo.Context, id int64, forms views.EncounterForms) error {
	campaign, err := s.app.Campaign(c.Request().Context(), id)
	if err != nil {
		return err
	}
	encounters, err := s.app.Encounters(c.Request().Context(), id)
	if err != nil {
		return err
	}
	return render(c, statusOf(forms.Form), views.Campaign(campaign, encounters, forms))
}

func (s *server) createEncounter(c echo.Context) error {
	id, err := s.app.CreateEncounter(c.Request().Context(), onceOf(c), idOf(c), typed(c, "name"))
	return done(c, err, views.FightPath(id, ""), rules.Fields{app.NameField}, func(c echo.Context, form views.Form) error {
		return s.showCampaign(c, idOf(c), views.EncounterForms{Form: form})
	})
}

func (s *server) renameEncounter(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	err = s.app.RenameEncounter(c.Request().Context(), f.ID, typed(c, "name"))
	return done(c, err, views.CampaignPath(f.CampaignID, ""), rules.Fields{app.NameField}, func(c echo.Context, form views.Form) error {
		return s.showCampaign(c, f.CampaignID, views.EncounterForms{Form: form, Renaming: f.ID})
	})
}

func (s *server) copyEncounter(c echo.Context) error {
	id, err := s.app.CopyEncounter(c.Request().Context(), onceOf(c), idOf(c))
	return goOn(c, err, views.FightPath(id, ""))
}

func (s *server) archiveEncounter(archived bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		f, err := s.app.Fight(c.Request().Context(), idOf(c))
		if err != nil {
			return err
		}
		return goOn(c, s.app.ArchiveEncounter(c.Request().Context(), f.ID, archived), views.CampaignPath(f.CampaignID, ""))
	}
}

func (s *server) settingsPage(c echo.Context) error { return s.showSettings(c, views.Form{}) }

func (s *server) showSettings(c echo.Context, form views.Form) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	form.Values = views.SettingsOf(campaign).With(form.Values)
	return render(c, statusOf(form), views.Settings(campaign, form, c.QueryParams().Has("saved")))
}

func (s *server) saveSettings(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	fields := app.CampaignFields(campaign.Rules)
	values := formValues(c, fields)
	if i := number(c.FormValue("preset")); c.FormValue("preset") != "" && i >= 0 && i < int64(len(campaign.Rules.Presets)) {
		values = values.With(campaign.Rules.Presets[i].Options)
	}
	err = s.app.Configure(c.Request().Context(), campaign.ID, values)
	return done(c, err, views.CampaignPath(campaign.ID, "/settings?saved"), fields, s.showSettings)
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
