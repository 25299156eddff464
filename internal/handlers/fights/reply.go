package fights

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/middleware"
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
	switch {
	case dialogName != "" && err != nil:
		dialog, err := s.dialog(c, screen, dialogName, failed)
		if err != nil {
			return err
		}
		return s.renderScreen(c, status, screen, dialog)
	case middleware.FromScript(c) && (c.FormValue("drawn") != "" || dialogName != ""):
		return s.sendScreen(c, status, fightscreen.Part(screen), fightscreen.DialogPart(nil))
	}
	return s.renderScreen(c, status, screen, nil)
}

// renderScreen draws the screen, and a dialog over it unless that is nil. A browser without scripts gets a whole page.
func (s *server) renderScreen(c echo.Context, status int, screen *fightscreen.Screen, dialog templ.Component) error {
	switch {
	case !middleware.FromScript(c):
		screen.Whole = true
		return web.RenderCompressed(c, status, fightscreen.Page(screen, dialog))
	case dialog == nil:
		return s.sendScreen(c, status, fightscreen.Part(screen))
	}
	return s.sendScreen(c, status, fightscreen.Part(screen), fightscreen.DialogPart(dialog))
}

// renderDialog draws a dialog, and leaves the screen behind it as it is. Screen is nil if it has not been read.
func (s *server) renderDialog(c echo.Context, status int, screen *fightscreen.Screen, dialog templ.Component) error {
	if middleware.FromScript(c) {
		c.Response().Header().Set("HX-Reswap", "none")
		return web.RenderCompressed(c, status, fightscreen.DialogPart(dialog))
	}
	if screen == nil {
		var err error
		screen, err = s.screen(c, forms.Failed{})
		if err != nil {
			return err
		}
	}
	return s.renderScreen(c, status, screen, dialog)
}
