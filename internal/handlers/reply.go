package handlers

import (
	"errors"
	"maps"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views"
)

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
