package campaign

import (
	"net/http"
	"net/url"

	"stagger/internal/app/bestiary"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"

	"github.com/labstack/echo/v4"
)

func (s *server) bestiaryRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/bestiary", s.bestiaryPage)
	gm.Get("/campaigns/:id/bestiary/sheet", s.creaturePage)
	gm.Post("/campaigns/:id/bestiary/sheet", s.saveCreature)
	gm.Post("/campaigns/:id/bestiary", s.changeBestiary)
}

func (s *server) bestiaryPage(c echo.Context) error {
	return s.showBestiary(c, http.StatusOK, forms.Failed{})
}

func (s *server) showBestiary(c echo.Context, status int, failed forms.Failed) error {
	b, err := bestiary.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Bestiary(b, c.FormValue("q"), failed))
}

// changeBestiary serves the list's buttons, which share one form.
func (s *server) changeBestiary(c echo.Context) (err error) {
	ctx, once, id := c.Request().Context(), web.Key(c), web.ID(c)
	switch form := c.Request().Form; {
	case form.Has("duplicate"):
		err = bestiary.Duplicate(ctx, s.App, once, id, form.Get("duplicate"))
	case form.Has("delete"):
		err = bestiary.Delete(ctx, s.App, once, id, form.Get("delete"))
	default:
		err = bestiary.Reverse(ctx, s.App, once, id, web.Number(form.Get("undo")+form.Get("redo")), form.Has("redo"))
	}
	next := layout.CampaignPath(id, "/bestiary")
	if query := c.FormValue("q"); query != "" {
		next += "?q=" + url.QueryEscape(query)
	}
	return web.Finish(c, err, next, "", nil, s.showBestiary)
}

func (s *server) creaturePage(c echo.Context) error {
	b, err := bestiary.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	var creature bestiary.Creature
	if name := c.FormValue("of"); name != "" {
		if creature, err = b.Get(name); err != nil {
			return err
		}
	}
	return web.Render(c, http.StatusOK, campaignpage.Creature(b.Campaign, creature, forms.Failed{Form: forms.Form{Values: creature.Sheet}}))
}

func (s *server) saveCreature(c echo.Context) error {
	b, err := bestiary.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	values, edited := web.Values(c, bestiary.Fields(b.Campaign.Rules)), bestiary.Edited{Name: c.FormValue("of"), Version: c.FormValue("version")}
	err = bestiary.Save(c.Request().Context(), s.App, web.Key(c), web.ID(c), edited, values)
	return web.Finish(c, err, layout.CampaignPath(web.ID(c), "/bestiary"), "", values, func(c echo.Context, status int, failed forms.Failed) error {
		present, _ := b.Named(edited.Name)
		return web.Render(c, status, campaignpage.Creature(b.Campaign, present, failed))
	})
}
