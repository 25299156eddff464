package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) fightRoutes(gm router) {
	gm.get("/fights/:id", s.fightPage)
	gm.get("/fights/:id/stream", s.fightStream)
	gm.get("/fights/:id/log", s.logPage)
	gm.get("/fights/:id/dialogs/:name", s.openDialog)
	gm.post("/fights/:id/act", s.act)
	gm.get("/fights/:id/line", s.previewLine)
	gm.post("/fights/:id/line", s.runLine)
	gm.post("/fights/:id/answer", s.answer)
	gm.post("/fights/:id/undo", s.undo)
	gm.post("/fights/:id/redo", s.redo)
	gm.post("/fights/:id/table", s.putOnTable)
	gm.post("/fights/:id/dice", s.setDice)
	gm.get("/fights/:id/actions/:action", s.previewCorrection)
	gm.post("/fights/:id/actions/:action/preview", s.previewCorrection)
	gm.post("/fights/:id/actions/:action", s.correct)
}

func pickOf(c echo.Context) views.Pick {
	return views.Pick{
		By: rules.ID(number(c.FormValue("by"))), Targets: idsOf(c.Request().Form["target"]),
		Tab: c.FormValue("tab"), Turn: c.FormValue("turn"),
	}
}

func (s *server) screen(c echo.Context, failed views.Failed) (*views.Screen, error) {
	source, err := s.app.Screen(c.Request().Context(), idOf(c))
	if err != nil {
		return nil, err
	}
	pick := pickOf(c)
	if action := source.State.System.Action(c.QueryParam("do")); action != nil {
		pick.Typed = views.Typed{Do: action.Do, Values: formValues(c, action.Fields)}
	}
	return views.NewScreen(source, pick, failed), nil
}

func (s *server) fightPage(c echo.Context) error {
	screen, err := s.screen(c, views.Failed{})
	switch {
	case err != nil:
		return err
	case fromScript(c):
		return render(c, http.StatusOK, views.ScreenPart(screen))
	}
	return render(c, http.StatusOK, views.FightPage(screen))
}

func (s *server) logPage(c echo.Context) error {
	page, err := s.app.Log(c.Request().Context(), idOf(c), number(c.QueryParam("from")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Log(page))
}
