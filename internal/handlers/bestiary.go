package handlers

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views"
)

func (s *server) bestiaryRoutes(gm router, upload func(limit int64) router) {
	gm.get("/campaigns/:id/bestiary", s.bestiaryPage)
	gm.get("/campaigns/:id/bestiary/sheet", s.creaturePage)
	gm.post("/campaigns/:id/bestiary/sheet", s.saveCreature)
	gm.post("/campaigns/:id/bestiary", s.changeBestiary)

	gm.get("/fights/:id/bestiary", s.searchBestiary)
	gm.post("/fights/:id/bestiary/add", s.addCreature)
	gm.post("/fights/:id/bestiary/save", s.captureCreature)

	s.importRoutes(gm, upload)
	s.transferRoutes(gm)
}

// formFailure is failureOf for a plain form. A status of 0 means that the error is no fault of the form's.
func formFailure(c echo.Context, err error, values rules.Values) (views.Failed, int) {
	failed, status, shown := failureOf(c, err, "", values)
	if !shown {
		return failed, 0
	}
	return failed, status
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
	if failed, status := formFailure(c, err, nil); status != 0 {
		return s.showBestiary(c, status, failed)
	}
	next := views.CampaignPath(id, "/bestiary")
	if query := c.FormValue("q"); query != "" {
		next += "?q=" + url.QueryEscape(query)
	}
	return goOn(c, err, next)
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
	if failed, status := formFailure(c, err, values); status != 0 {
		present, _ := b.Named(edited.Name)
		return render(c, status, views.Creature(b.Campaign, present, failed))
	}
	return goOn(c, err, views.CampaignPath(idOf(c), "/bestiary"))
}

func (s *server) bestiaryDialog(c echo.Context, screen *views.Screen, failed views.Failed) (templ.Component, error) {
	b, err := s.app.Bestiary(c.Request().Context(), screen.CampaignID)
	return views.BestiaryDialog(screen, b, typed(c, "q"), failed), err
}

func (s *server) bestiaryOfFight(c echo.Context) (*app.Bestiary, error) {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return nil, err
	}
	return s.app.Bestiary(c.Request().Context(), f.CampaignID)
}

func (s *server) searchBestiary(c echo.Context) error {
	b, err := s.bestiaryOfFight(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.CreaturesFound(b, typed(c, "q")))
}

// addCreature adds the creature that was clicked or, after Enter, the best match for what was typed.
func (s *server) addCreature(c echo.Context) error {
	b, err := s.bestiaryOfFight(c)
	if err != nil {
		return err
	}
	values := formValues(c, views.AddCreatureFields)
	more := values.With(rules.Values{"q": rules.Null})
	count, query := referee.ReadCount(typed(c, "q"))
	if count != 1 {
		more["count"] = rules.Int(count)
	}
	var creature app.Creature
	switch found := b.Search(query); {
	case c.FormValue("creature") != "":
		creature, err = b.Get(c.FormValue("creature"))
	case query == "":
		err = rules.Invalid("q", "type a name, or pick a sheet below")
	case len(found) == 0:
		err = rules.Invalid("q", "no sheet matches that")
	default:
		creature = found[0]
	}
	if err == nil {
		err = s.app.Act(c.Request().Context(), refOf(c), creature.Add(more))
	}
	return s.reply(c, err, "add", values)
}

func (s *server) captureCreature(c echo.Context) error {
	values := formValues(c, views.CaptureFields)
	capture := app.Capture{
		FightID: idOf(c), Member: rules.ID(number(typed(c, "member"))), Name: typed(c, "name"), Replace: values["replace"].Text() == "true",
	}
	if err := s.app.CaptureCreature(c.Request().Context(), onceOf(c), capture); err != nil {
		return s.reply(c, err, views.Capturing, values)
	}
	screen, err := s.screen(c, views.Failed{})
	if err != nil {
		return err
	}
	dialog, err := s.bestiaryDialog(c, screen, views.Failed{Do: views.Captured})
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ScreenPart(screen), dialog)
}
