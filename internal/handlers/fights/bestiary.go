package fights

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app/bestiary"
	"stagger/internal/app/catalog"
	"stagger/internal/app/fight"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/fightscreen/dialogs"
	"stagger/internal/views/forms"
)

func (s *server) bestiaryRoutes(gm web.Router) {
	gm.Get("/fights/:id/bestiary", s.searchBestiary)
	gm.Post("/fights/:id/bestiary/add", s.addCreature)
	gm.Post("/fights/:id/bestiary/save", s.captureCreature)
}

func (s *server) bestiaryDialog(c echo.Context, screen *fightscreen.Screen, failed forms.Failed) (templ.Component, error) {
	b, err := bestiary.Kind.Read(c.Request().Context(), s.App, screen.CampaignID)
	return dialogs.Bestiary(screen, b, web.Typed(c, "q"), failed), err
}

func (s *server) bestiaryOfFight(c echo.Context) (*catalog.Catalog, error) {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return nil, err
	}
	return bestiary.Kind.Read(c.Request().Context(), s.App, f.CampaignID)
}

func (s *server) searchBestiary(c echo.Context) error {
	b, err := s.bestiaryOfFight(c)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, dialogs.CreaturesFound(b, web.Typed(c, "q")))
}

// addCreature adds the creature that was clicked or, after Enter, the best match for what was typed.
func (s *server) addCreature(c echo.Context) error {
	b, err := s.bestiaryOfFight(c)
	if err != nil {
		return err
	}
	values := web.Values(c, dialogs.AddCreatureFields)
	more := values.With(rules.Values{"q": rules.Null})
	count, query := referee.ReadCount(web.Typed(c, "q"))
	if count != 1 {
		more["count"] = rules.Int(count)
	}
	var creature catalog.Entry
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
		err = fight.Act(c.Request().Context(), s.App, web.FightForm(c), referee.AddCommand(creature.Sheet.With(more), referee.Adding{}))
	}
	return s.reply(c, err, "add", values)
}

func (s *server) captureCreature(c echo.Context) error {
	values := web.Values(c, dialogs.CaptureFields)
	capture := bestiary.Capturing{
		FightID: web.ID(c), Member: rules.ID(web.Number(web.Typed(c, "member"))), Name: web.Typed(c, "name"), Replace: values["replace"].Text() == "true",
	}
	if err := bestiary.Capture(c.Request().Context(), s.App, web.Key(c), capture); err != nil {
		return s.reply(c, err, dialogs.Capturing, values)
	}
	screen, err := s.screen(c, forms.Failed{})
	if err != nil {
		return err
	}
	dialog, err := s.bestiaryDialog(c, screen, forms.Failed{Do: dialogs.Captured})
	if err != nil {
		return err
	}
	return s.renderScreen(c, http.StatusOK, screen, dialog)
}
