package campaign

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/campaigns"
	"stagger/internal/app/diary"
	"stagger/internal/app/pages"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/ui"
)

func (s *server) encounterRoutes(gm web.Router) {
	gm.Get("/campaigns/:id", s.campaignPage)
	gm.Post("/campaigns/:id/fights", s.createEncounter)
	gm.Post("/fights/:id/rename", s.renameEncounter)
	gm.Post("/fights/:id/copy", s.copyEncounter)
	gm.Post("/fights/:id/archive", s.archiveEncounter(true))
	gm.Post("/fights/:id/unarchive", s.archiveEncounter(false))
}

func (s *server) campaignPage(c echo.Context) error {
	return s.showEncounters(web.ID(c), 0)(c, http.StatusOK, forms.Failed{})
}

// showEncounters draws a campaign's first page.
// A failure is that of the encounter being renamed, or with 0 of the new one.
func (s *server) showEncounters(campaignID, renaming int64) func(echo.Context, int, forms.Failed) error {
	return func(c echo.Context, status int, failed forms.Failed) error {
		list, err := s.encounterList(c, campaignID)
		if err != nil {
			return err
		}
		list.Failed, list.Renaming = failed, renaming
		showing, err := pages.ReadShowing(c.Request().Context(), s.App, campaignID)
		if err != nil {
			return err
		}
		today, err := diary.ReadToday(c.Request().Context(), s.App, campaignID)
		if err != nil {
			return err
		}
		return web.Render(c, status, campaignpage.Front(today, list, showing))
	}
}

// encounterList reads the leaves that the query asks for.
func (s *server) encounterList(c echo.Context, campaignID int64) (list campaignpage.EncounterList, err error) {
	ctx := c.Request().Context()
	list.Campaign, err = s.App.Campaign(ctx, campaignID)
	if err != nil {
		return list, err
	}
	list.Shelves, err = campaigns.ReadShelves(ctx, s.App, list.Campaign, web.Leaf(c, "page"), web.Leaf(c, "archived"))
	return list, err
}

// sameLeaves is the address of the encounters that a form was sent from.
func sameLeaves(c echo.Context, campaignID int64) string {
	query := campaignpage.LeavesQuery(web.Leaf(c, "page"), web.Leaf(c, "archived"))
	return ui.List{Path: layout.CampaignPath(campaignID, ""), Query: query}.At(1)
}

func (s *server) createEncounter(c echo.Context) error {
	id, err := campaigns.CreateEncounter(c.Request().Context(), s.App, web.Key(c), web.ID(c), web.Typed(c, "name"))
	return web.Finish(c, err, layout.FightPath(id, ""), "", web.NameValue(c), s.showEncounters(web.ID(c), 0))
}

func (s *server) renameEncounter(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	err = campaigns.RenameEncounter(c.Request().Context(), s.App, f.ID, web.Typed(c, "name"))
	return web.Finish(c, err, sameLeaves(c, f.CampaignID), "", web.NameValue(c), s.showEncounters(f.CampaignID, f.ID))
}

func (s *server) copyEncounter(c echo.Context) error {
	id, err := campaigns.CopyEncounter(c.Request().Context(), s.App, web.Key(c), web.ID(c))
	return web.GoOn(c, err, layout.FightPath(id, ""))
}

func (s *server) archiveEncounter(archived bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		f, err := s.App.Fight(c.Request().Context(), web.ID(c))
		if err != nil {
			return err
		}
		err = campaigns.ArchiveEncounter(c.Request().Context(), s.App, f.ID, archived)
		return web.Finish(c, err, sameLeaves(c, f.CampaignID), "", nil, s.showEncounters(f.CampaignID, f.ID))
	}
}
