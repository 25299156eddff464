package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views"
)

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
