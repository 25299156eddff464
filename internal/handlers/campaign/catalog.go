package campaign

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/catalog"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/ui"
)

// A catalogTab serves the list of a bestiary or of a library.
type catalogTab struct {
	*server
	kind *catalog.Kind
	tail string
	view func(c *catalog.Catalog, query string, failed forms.Failed) templ.Component
}

func (t catalogTab) routes(gm web.Router) {
	gm.Get("/campaigns/:id"+t.tail, func(c echo.Context) error { return t.show(c, http.StatusOK, forms.Failed{}) })
	gm.Post("/campaigns/:id"+t.tail, t.change)
}

func (t catalogTab) show(c echo.Context, status int, failed forms.Failed) error {
	list, err := t.kind.Read(c.Request().Context(), t.App, web.ID(c))
	if err != nil {
		return err
	}
	c.SetRequest(c.Request().WithContext(campaignpage.WithLeaf(c.Request().Context(), web.Leaf(c, "page"))))
	return web.Render(c, status, t.view(list, c.FormValue("q"), failed))
}

// change serves the list's buttons, which share one form.
func (t catalogTab) change(c echo.Context) (err error) {
	ctx, form, sent := c.Request().Context(), web.CatalogForm(c), c.Request().Form
	switch {
	case sent.Has("duplicate"):
		err = t.kind.Duplicate(ctx, t.App, form, sent.Get("duplicate"))
	case sent.Has("delete"):
		err = t.kind.Delete(ctx, t.App, form, sent.Get("delete"))
	default:
		err = t.kind.Reverse(ctx, t.App, form, web.Number(sent.Get("undo")+sent.Get("redo")), sent.Has("redo"))
	}
	list := ui.List{Path: layout.CampaignPath(form.CampaignID, t.tail), Query: url.Values{"q": {sent.Get("q")}}, Param: "page"}
	return web.Finish(c, err, list.At(web.Leaf(c, "page")), "", nil, t.show)
}

// openEntry finds the entry that a page is asked to edit, which is zero for a new one.
func (s *server) openEntry(c echo.Context, kind *catalog.Kind) (campaign app.Campaign, entry catalog.Entry, err error) {
	list, err := kind.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return campaign, entry, err
	}
	if name := c.FormValue("of"); name != "" {
		entry, err = list.Get(name)
	}
	return list.Campaign, entry, err
}

func editedOf(c echo.Context) catalog.Edited {
	return catalog.Edited{Name: c.FormValue("of"), Version: c.FormValue("version")}
}
