package handlers

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/views"
)

func (s *server) journalRoutes(gm router) {
	gm.get("/campaigns/:id/journal", s.journalPage)
	gm.post("/campaigns/:id/journal", s.writeEntry)
	gm.get("/campaigns/:id/journal/:entry", s.entryPage)
	gm.post("/campaigns/:id/journal/:entry", s.editEntry)
	gm.post("/campaigns/:id/journal/:entry/share", s.shareEntry(true))
	gm.post("/campaigns/:id/journal/:entry/unshare", s.shareEntry(false))
	gm.post("/campaigns/:id/journal/:entry/delete", s.binEntry(true))
	gm.post("/campaigns/:id/journal/:entry/restore", s.binEntry(false))
	gm.post("/campaigns/:id/journal/:entry/purge", s.purgeEntry)
}

func entryOf(c echo.Context) app.EntryRef {
	return app.EntryRef{Once: onceOf(c), CampaignID: idOf(c), ID: number(c.Param("entry"))}
}

func atEntry(c echo.Context, id int64) string {
	return views.CampaignPath(idOf(c), fmt.Sprintf("/journal#entry-%d", id))
}

func (s *server) journalPage(c echo.Context) error {
	return s.showJournal(c, http.StatusOK, views.Failed{})
}

func (s *server) showJournal(c echo.Context, status int, failed views.Failed) error {
	journal, err := s.app.Journal(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return render(c, status, views.Journal(journal, failed, number(c.QueryParam("deleted"))))
}

func (s *server) writeEntry(c echo.Context) error {
	values := formValues(c, app.EntryFields)
	id, err := s.app.Write(c.Request().Context(), onceOf(c), idOf(c), values)
	return finish(c, err, atEntry(c, id), "entry", values, s.showJournal)
}

func (s *server) entryPage(c echo.Context) error {
	return s.showEntry(c, http.StatusOK, views.Failed{})
}

func (s *server) showEntry(c echo.Context, status int, failed views.Failed) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	entry, err := s.app.Entry(c.Request().Context(), campaign.ID, number(c.Param("entry")))
	if err != nil {
		return err
	}
	if entry.Kind == app.KindFight {
		return seeOther(c, views.FightPath(entry.FightID, "/report"))
	}
	return render(c, status, views.EditEntry(campaign, entry, failed))
}

func (s *server) editEntry(c echo.Context) error {
	ref, values := entryOf(c), formValues(c, app.EntryFields)
	err := s.app.EditEntry(c.Request().Context(), ref, number(c.FormValue("revision")), values)
	return finish(c, err, atEntry(c, ref.ID), "entry", values, s.showEntry)
}

func (s *server) shareEntry(shared bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		ref := entryOf(c)
		return goOn(c, s.app.ShareEntry(c.Request().Context(), ref, shared), atEntry(c, ref.ID))
	}
}

func (s *server) binEntry(binned bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		ref := entryOf(c)
		next := atEntry(c, ref.ID)
		if binned {
			next = views.CampaignPath(ref.CampaignID, fmt.Sprintf("/journal?deleted=%d", ref.ID))
		}
		return goOn(c, s.app.BinEntry(c.Request().Context(), ref, binned), next)
	}
}

func (s *server) purgeEntry(c echo.Context) error {
	return goOn(c, s.app.PurgeEntry(c.Request().Context(), entryOf(c)), views.CampaignPath(idOf(c), "/journal"))
}
