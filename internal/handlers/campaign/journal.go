package campaign

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/journal"
	"stagger/internal/app/pages"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/parts"
)

func (s *server) journalRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/journal", s.journalPage)
	gm.Post("/campaigns/:id/journal", s.writeEntry)
	gm.Get("/campaigns/:id/journal/:entry", s.entryPage)
	gm.Post("/campaigns/:id/journal/:entry", s.editEntry)
	gm.Post("/campaigns/:id/journal/:entry/share", s.shareEntry(true))
	gm.Post("/campaigns/:id/journal/:entry/unshare", s.shareEntry(false))
	gm.Post("/campaigns/:id/journal/:entry/delete", s.binEntry(true))
	gm.Post("/campaigns/:id/journal/:entry/restore", s.binEntry(false))
	gm.Post("/campaigns/:id/journal/:entry/purge", s.purgeEntry)
}

func entryOf(c echo.Context) journal.EntryForm {
	return journal.EntryForm{Key: web.Key(c), CampaignID: web.ID(c), ID: web.Number(c.Param("entry"))}
}

// atEntry is an entry's address. It has no query while the journal opens at that entry's stretch anyway.
func (s *server) atEntry(c echo.Context, id int64) string {
	latest, _ := journal.Read(c.Request().Context(), s.App, web.ID(c), journal.Reading{}) // the long address always works
	if slices.ContainsFunc(latest.Entries, func(e journal.Entry) bool { return e.ID == id }) {
		return layout.CampaignPath(web.ID(c), fmt.Sprint("/journal#entry-", id))
	}
	return parts.InJournal(web.ID(c), id)
}

func (s *server) journalPage(c echo.Context) error {
	return s.showJournal(c, http.StatusOK, forms.Failed{})
}

func (s *server) showJournal(c echo.Context, status int, failed forms.Failed) error {
	reading := journal.Reading{
		Place: web.JournalPlace(c), InBin: c.QueryParam("bin") != "",
		EntryID: web.Number(cmp.Or(c.QueryParam("entry"), c.QueryParam("deleted"))),
	}
	j, err := journal.Read(c.Request().Context(), s.App, web.ID(c), reading)
	if err != nil {
		return err
	}
	showing, err := pages.ReadShowing(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Journal(j, showing, failed))
}

func (s *server) writeEntry(c echo.Context) error {
	values := web.Values(c, journal.EntryFields)
	id, err := journal.Write(c.Request().Context(), s.App, web.Key(c), web.ID(c), values)
	return web.Finish(c, err, s.atEntry(c, id), "entry", values, s.showJournal)
}

func (s *server) entryPage(c echo.Context) error {
	return s.showEntry(c, http.StatusOK, forms.Failed{})
}

func (s *server) showEntry(c echo.Context, status int, failed forms.Failed) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	entry, err := journal.Find(c.Request().Context(), s.App, campaign.ID, web.Number(c.Param("entry")))
	if err != nil {
		return err
	}
	if entry.Kind == journal.KindFight {
		return web.SeeOther(c, layout.FightPath(entry.FightID, "/report"))
	}
	return web.Render(c, status, campaignpage.EditEntry(campaign, entry, failed))
}

func (s *server) editEntry(c echo.Context) error {
	ref, values := entryOf(c), web.Values(c, journal.EntryFields)
	err := journal.Edit(c.Request().Context(), s.App, ref, web.Number(c.FormValue("revision")), values)
	return web.Finish(c, err, s.atEntry(c, ref.ID), "entry", values, s.showEntry)
}

func (s *server) shareEntry(shared bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		ref := entryOf(c)
		err := journal.Share(c.Request().Context(), s.App, ref, shared)
		return web.GoOn(c, err, s.atEntry(c, ref.ID))
	}
}

func (s *server) binEntry(binned bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		ref := entryOf(c)
		err := journal.Bin(c.Request().Context(), s.App, ref, binned)
		if binned {
			return web.GoOn(c, err, layout.CampaignPath(ref.CampaignID, fmt.Sprintf("/journal?deleted=%d", ref.ID)))
		}
		return web.GoOn(c, err, s.atEntry(c, ref.ID))
	}
}

func (s *server) purgeEntry(c echo.Context) error {
	return web.GoOn(
		c, journal.Purge(c.Request().Context(), s.App, entryOf(c)), layout.CampaignPath(web.ID(c), "/journal"),
	)
}
