package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) encounterRoutes(gm router) {
	gm.get("/campaigns/:id", s.campaignPage)
	gm.post("/campaigns/:id/fights", s.createEncounter)
	gm.post("/fights/:id/rename", s.renameEncounter)
	gm.post("/fights/:id/copy", s.copyEncounter)
	gm.post("/fights/:id/archive", s.archiveEncounter(true))
	gm.post("/fights/:id/unarchive", s.archiveEncounter(false))
}

func (s *server) campaignPage(c echo.Context) error {
	return s.showEncounters(idOf(c), 0)(c, http.StatusOK, views.Failed{})
}

// showEncounters draws a campaign's first page. A failure is that of the encounter being renamed, or with 0 of the new one.
func (s *server) showEncounters(campaignID, renaming int64) func(echo.Context, int, views.Failed) error {
	return func(c echo.Context, status int, failed views.Failed) error {
		campaign, err := s.app.Campaign(c.Request().Context(), campaignID)
		if err != nil {
			return err
		}
		encounters, err := s.app.Encounters(c.Request().Context(), campaignID)
		if err != nil {
			return err
		}
		return render(c, status, views.Campaign(campaign, encounters, views.EncounterForms{Failed: failed, Renaming: renaming}))
	}
}

func nameOf(c echo.Context) rules.Values { return formValues(c, rules.Fields{app.NameField}) }

func (s *server) createEncounter(c echo.Context) error {
	id, err := s.app.CreateEncounter(c.Request().Context(), onceOf(c), idOf(c), typed(c, "name"))
	return finish(c, err, views.FightPath(id, ""), "", nameOf(c), s.showEncounters(idOf(c), 0))
}

func (s *server) renameEncounter(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	err = s.app.RenameEncounter(c.Request().Context(), f.ID, typed(c, "name"))
	return finish(c, err, views.CampaignPath(f.CampaignID, ""), "", nameOf(c), s.showEncounters(f.CampaignID, f.ID))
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
		err = s.app.ArchiveEncounter(c.Request().Context(), f.ID, archived)
		return finish(c, err, views.CampaignPath(f.CampaignID, ""), "", nil, s.showEncounters(f.CampaignID, f.ID))
	}
}
