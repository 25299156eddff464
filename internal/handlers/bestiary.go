package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/views"
)

func (s *server) bestiaryRoutes(gm router) {
	gm.get("/campaigns/:id/bestiary", s.bestiaryPage)
	gm.get("/campaigns/:id/bestiary/sheet", s.creaturePage)
	gm.post("/campaigns/:id/bestiary/sheet", s.saveCreature)
	gm.post("/campaigns/:id/bestiary", s.changeBestiary)

	gm.get("/fights/:id/bestiary", s.searchBestiary)
	gm.post("/fights/:id/bestiary/add", s.addCreature)
	gm.post("/fights/:id/bestiary/save", s.captureCreature)

}

func (s *server) bestiaryPage(c echo.Context) error {
	return s.showBestiary(c, http.StatusOK, views.Failed{})
}

func (s *server) showBestiary(c echo.Context, status int, failed views.Failed) error {
	b, err := s.app.Bestiary(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return render(c, status, views.Bestiary(b, c.FormValue("q"), failed))
}

// changeBestiary serves the list's buttons, which share one form.
func (s *server) changeBestiary(c echo.Context) (err error) {
	ctx, once, id := c.Request().Context(), onceOf(c), idOf(c)
	switch form := c.Request().Form; {
	case form.Has("duplicate"):
		err = s.app.DuplicateCreature(ctx, once, id, form.Get("duplicate"))
	case form.Has("delete"):
		err = s.app.DeleteCreature(ctx, once, id, form.Get("delete"))
	default:
		err = s.app.ReverseBestiaryChange(ctx, once, id, number(form.Get("undo")+form.Get("redo")), form.Has("redo"))
	}
	next := views.CampaignPath(id, "/bestiary")
	if query := c.FormValue("q"); query != "" {
		next += "?q=" + url.QueryEscape(query)
	}
	return finish(c, err, next, "", nil, s.showBestiary)
}

func (s *server) creaturePage(c echo.Context) error {
	b, err := s.app.Bestiary(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	var creature app.Creature
	if name := c.FormValue("of"); name != "" {
		if creature, err = b.Get(name); err != nil {
			return err
		}
	}
	return render(c, http.StatusOK, views.Creature(b.Campaign, creature, views.Failed{Form: views.Form{Values: creature.Sheet}}))
}

func (s *server) saveCreature(c echo.Context) error {
	b, err := s.app.Bestiary(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	values, edited := formValues(c, app.CreatureFields(b.Campaign.Rules)), app.Edited{Name: c.FormValue("of"), Version: c.FormValue("version")}
	err = s.app.SaveCreature(c.Request().Context(), onceOf(c), idOf(c), edited, values)
	return finish(c, err, views.CampaignPath(idOf(c), "/bestiary"), "", values, func(c echo.Context, status int, failed views.Failed) error {
		present, _ := b.Named(edited.Name)
		return render(c, status, views.Creature(b.Campaign, present, failed))
	})
}
