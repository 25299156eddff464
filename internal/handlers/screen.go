package handlers

import (
	"errors"
	"maps"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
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

// refOf says how the fight stood when the form was drawn. A dialog keeps its own count, since it is not redrawn.
func refOf(c echo.Context) app.Ref {
	ref := app.Ref{Once: onceOf(c), FightID: idOf(c), Revision: number(c.FormValue("revision"))}
	if drawn := c.FormValue("drawn"); drawn != "" {
		ref.Revision = number(drawn)
	}
	return ref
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

// failureOf turns an error into what a form shows. It reports false for one that is no fault of the form's,
// which the page's script then treats as not confirmed.
func failureOf(c echo.Context, err error, do string, values rules.Values) (failed views.Failed, status int, ok bool) {
	status, message := explain(err)
	failed = views.Failed{Do: do, Form: views.Form{Values: values, Problems: problemsOf(err)}}
	if failed.Problems == nil {
		failed.Message = message
	}
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		if failed.Rule = refusal.Rule; refusal.Overrulable {
			failed.Path, failed.Anyway = c.Request().URL.Path, maps.Clone(c.Request().Form)
			for _, fresh := range []string{"csrf", "key", "revision", "drawn"} {
				failed.Anyway.Del(fresh)
			}
			failed.Anyway.Set("anyway", "true")
		}
	}
	return failed, status, status == http.StatusConflict || status == http.StatusUnprocessableEntity
}

// reply answers a change with the screen as it now stands, and with the failure if there was one.
func (s *server) reply(c echo.Context, err error, do string, values rules.Values) error {
	failed, status := views.Failed{}, http.StatusOK
	if err != nil {
		var shown bool
		if failed, status, shown = failureOf(c, err, do, values); !shown {
			return err
		}
	}
	dialogName, onScreen := c.FormValue("dialog"), failed
	if dialogName != "" {
		onScreen = views.Failed{}
	}
	screen, readErr := s.screen(c, onScreen)
	if readErr != nil {
		return readErr
	}
	parts := []templ.Component{views.ScreenPart(screen)}
	switch {
	case dialogName != "" && err != nil:
		dialog, err := s.dialog(c, screen, dialogName, failed)
		if err != nil {
			return err
		}
		parts = append(parts, dialog)
	case c.FormValue("drawn") != "" || dialogName != "":
		parts = append(parts, views.NoDialog())
	}
	return render(c, status, parts...)
}

func (s *server) logPage(c echo.Context) error {
	page, err := s.app.Log(c.Request().Context(), idOf(c), number(c.QueryParam("from")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Log(page))
}
