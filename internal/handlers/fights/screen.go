package fights

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/fight"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/forms"
)

func (s *server) fightRoutes(gm web.Router) {
	gm.Get("/fights/:id/stream", s.fightStream)
	gm.Get("/fights/:id", s.fightPage)
	gm.Get("/fights/:id/log", s.logPage)
	gm.Get("/fights/:id/dialogs/:name", s.openDialog)
	gm.Post("/fights/:id/act", s.act)
	gm.Get("/fights/:id/line", s.previewLine)
	gm.Post("/fights/:id/line", s.runLine)
	gm.Post("/fights/:id/answer", s.answer)
	gm.Post("/fights/:id/declarations", s.judge)
	gm.Post("/fights/:id/undo", s.undo)
	gm.Post("/fights/:id/redo", s.redo)
	gm.Post("/fights/:id/table", s.putOnTable)
	gm.Post("/fights/:id/dice", s.setDice)
	gm.Get("/fights/:id/actions/:action", s.previewCorrection)
	gm.Post("/fights/:id/actions/:action/preview", s.previewCorrection)
	gm.Post("/fights/:id/actions/:action", s.correct)
}

func pickOf(c echo.Context) fightscreen.Pick {
	return fightscreen.Pick{
		By: rules.ID(web.Number(c.FormValue("by"))), Targets: web.IDs(c.Request().Form["target"]),
		Tab: c.FormValue("tab"), Turn: c.FormValue("turn"), Head: web.Number(c.FormValue("head")),
	}
}

func (s *server) screen(c echo.Context, failed forms.Failed) (*fightscreen.Screen, error) {
	source, err := fight.ReadScreen(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return nil, err
	}
	pick := pickOf(c)
	if action := source.State.System.Action(c.QueryParam("do")); action != nil {
		pick.Typed = fightscreen.Typed{Do: action.Do, Values: web.Values(c, action.Fields)}
	}
	return fightscreen.New(source, pick, failed), nil
}

func (s *server) fightPage(c echo.Context) error {
	screen, err := s.screen(c, forms.Failed{})
	if err != nil {
		return err
	}
	return s.renderScreen(c, http.StatusOK, screen, nil)
}

func (s *server) logPage(c echo.Context) error {
	page, err := fight.ReadLog(c.Request().Context(), s.App, web.ID(c), web.Number(c.QueryParam("from")))
	if err != nil {
		return err
	}
	return web.RenderCompressed(c, http.StatusOK, fightscreen.Log(page))
}

// fightStream tells the GM's screen only how far the fight has got. The screen then asks for itself, with its own selection.
func (s *server) fightStream(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	return s.GMStream(c, f.CampaignID, func() (string, error) {
		f, err := s.App.Fight(c.Request().Context(), f.ID)
		if err != nil {
			return "", err
		}
		return strconv.FormatInt(f.Revision, 10), nil
	})
}
