package pages

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/campaigns"
	"stagger/internal/app/pages"
	"stagger/internal/handlers/web"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/pagesview"
	"stagger/internal/views/parts"
	"stagger/internal/wiki"
)

func (s *server) pageRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/pages", s.list)
	gm.Post("/campaigns/:id/pages", s.create)
	gm.Get("/campaigns/:id/pages/new", func(c echo.Context) error { return s.showNew(c, http.StatusOK, forms.Failed{}) })
	gm.Get("/campaigns/:id/page", s.followLink)

	const page = "/campaigns/:id/pages/:page"
	gm.Get(page, func(c echo.Context) error { return s.showPage(c, http.StatusOK, forms.Failed{}) })
	gm.Get(page+"/edit", func(c echo.Context) error { return s.showEdit(c, http.StatusOK, forms.Failed{}) })
	gm.Post(page, s.edit)
	gm.Post(page+"/share", s.share(true))
	gm.Post(page+"/unshare", s.share(false))
	gm.Post(page+"/delete", s.bin)
	gm.Post(page+"/restore", s.restore)
	gm.Post(page+"/purge", s.purge)
	gm.Post(page+"/fights", s.createEncounter)
	s.GMWithPicture().Post(page+"/picture", s.addPicture)
}

func formOf(c echo.Context) pages.Form {
	return pages.Form{
		Key: web.Key(c), CampaignID: web.ID(c), ID: web.Number(c.Param("page")), Revision: web.Number(c.FormValue("revision")),
	}
}

func pagePath(c echo.Context) string {
	return parts.PagePath(web.ID(c), web.Number(c.Param("page")), "")
}

func (s *server) list(c echo.Context) error {
	ctx, filter := c.Request().Context(), pages.Filter{Kind: wiki.Kind(c.QueryParam("kind")), Tag: c.QueryParam("tag")}
	list, err := pages.ReadList(ctx, s.App, web.ID(c), filter, web.Leaf(c, "page"))
	if err != nil {
		return err
	}
	showing, err := pages.ReadShowing(ctx, s.App, web.ID(c))
	if err != nil {
		return err
	}
	var deleted pages.Page
	if id := web.Number(c.QueryParam("deleted")); id != 0 {
		_, deleted, _ = pages.Find(ctx, s.App, web.ID(c), id) // it may be gone for good by now
	}
	return web.Render(c, http.StatusOK, pagesview.List(list, showing, deleted))
}

// followLink opens the page that a title leads to, or else the form for a new page with that title.
func (s *server) followLink(c echo.Context) error {
	title := c.QueryParam("title")
	id, err := pages.Named(c.Request().Context(), s.App, web.ID(c), title)
	if id == 0 {
		return web.GoOn(c, err, layout.CampaignPath(web.ID(c), "/pages/new?title="+url.QueryEscape(title)))
	}
	return web.GoOn(c, err, parts.PagePath(web.ID(c), id, ""))
}

func (s *server) showPage(c echo.Context, status int, failed forms.Failed) (err error) {
	ctx, form, r := c.Request().Context(), formOf(c), pagesview.Reading{Failed: failed}
	r.Reading, err = pages.Read(ctx, s.App, form.CampaignID, form.ID, web.Leaf(c, "fights"))
	if err != nil {
		return err
	}
	r.Mentions, err = s.finder.Mentions(ctx, form.CampaignID, form.ID, web.Leaf(c, "mentions"))
	if err != nil {
		return err
	}
	r.Showing, err = pages.ReadShowing(ctx, s.App, form.CampaignID)
	if err != nil {
		return err
	}
	return web.Render(c, status, pagesview.Page(r))
}

func (s *server) showNew(c echo.Context, status int, failed forms.Failed) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	p := pages.Page{Title: c.QueryParam("title"), Kind: wiki.Kind(c.QueryParam("kind")), Tags: c.QueryParams()["tag"]}
	return web.Render(c, status, pagesview.Edit(campaign, p, failed))
}

func (s *server) create(c echo.Context) error {
	values := web.Values(c, pages.Fields)
	id, err := pages.Create(c.Request().Context(), s.App, web.Key(c), web.ID(c), values)
	return web.Finish(c, err, parts.PagePath(web.ID(c), id, ""), "", values, s.showNew)
}

func (s *server) showEdit(c echo.Context, status int, failed forms.Failed) error {
	campaign, p, err := pages.Find(c.Request().Context(), s.App, web.ID(c), formOf(c).ID)
	if err != nil {
		return err
	}
	return web.Render(c, status, pagesview.Edit(campaign, p, failed))
}

func (s *server) edit(c echo.Context) error {
	values := web.Values(c, pages.Fields)
	return web.Finish(c, pages.Edit(c.Request().Context(), s.App, formOf(c), values), pagePath(c), "", values, s.showEdit)
}

func (s *server) share(shared bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		return web.GoOn(c, pages.Share(c.Request().Context(), s.App, formOf(c), shared), pagePath(c))
	}
}

func (s *server) bin(c echo.Context) error {
	form := formOf(c)
	next := layout.CampaignPath(form.CampaignID, fmt.Sprint("/pages?deleted=", form.ID))
	return web.GoOn(c, pages.Bin(c.Request().Context(), s.App, form, true), next)
}

func (s *server) restore(c echo.Context) error {
	return web.GoOn(c, pages.Bin(c.Request().Context(), s.App, formOf(c), false), pagePath(c))
}

func (s *server) purge(c echo.Context) error {
	return web.GoOn(c, pages.Purge(c.Request().Context(), s.App, formOf(c)), "/bin")
}

func (s *server) createEncounter(c echo.Context) error {
	form := formOf(c)
	id, err := campaigns.CreateEncounterAt(c.Request().Context(), s.App, form.Key, form.CampaignID, form.ID, web.Typed(c, "name"))
	return web.Finish(c, err, layout.FightPath(id, "/room"), "", web.NameValue(c), s.showPage)
}

func (s *server) addPicture(c echo.Context) error {
	file, err := web.UploadedFile(c, "a picture")
	if err == nil {
		err = pages.AddPicture(c.Request().Context(), s.App, formOf(c), file)
	}
	return web.Finish(c, err, pagePath(c), "", nil, s.showPage)
}
