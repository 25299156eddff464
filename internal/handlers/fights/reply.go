package fights

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/forms"
)

// reply answers a change with the screen as it now stands, and with the failure if there was one.
func (s *server) reply(c echo.Context, err error, do string, values rules.Values) error {
	failed, status := forms.Failed{}, http.StatusOK
	if err != nil {
		var shown bool
		if failed, status, shown = web.Failure(c, err, do, values); !shown {
			return err
		}
	}
	dialogName, onScreen := c.FormValue("dialog"), failed
	if dialogName != "" {
		onScreen = forms.Failed{}
	}
	screen, readErr := s.screen(c, onScreen)
	if readErr != nil {
		return readErr
	}
	parts := []templ.Component{fightscreen.Part(screen)}
	switch {
	case dialogName != "" && err != nil:
		dialog, err := s.dialog(c, screen, dialogName, failed)
		if err != nil {
			return err
		}
		parts = append(parts, dialog)
	case c.FormValue("drawn") != "" || dialogName != "":
		parts = append(parts, fightscreen.NoDialog())
	}
	return web.Render(c, status, parts...)
}
