package accounts

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/account"
	"stagger/internal/handlers/web"
	"stagger/internal/views/accountpage"
	"stagger/internal/views/forms"
)

func (s *server) adminRoutes(gm web.Router, limited echo.MiddlewareFunc) {
	gm.Get("/server", s.serverPage)
	gm.With(limited).Post("/server/password", s.changePassword)
	gm.Get("/server/backup", s.freshBackup)
	gm.Get("/server/backups/:name", s.keptBackup)
}

func (s *server) serverPage(c echo.Context) error { return s.showServer(c, forms.Form{}) }

func (s *server) showServer(c echo.Context, form forms.Form) error {
	kept, err := s.App.Backups().List()
	if err != nil {
		return err
	}
	return web.Render(
		c, web.Status(form), accountpage.Server(form, c.QueryParams().Has("changed"), kept, s.RestoreCommand),
	)
}

func (s *server) changePassword(c echo.Context) error {
	if problems := mistyped(c); problems != nil {
		return s.showServer(c, forms.Form{Problems: problems})
	}
	token, err := account.ChangePassword(c.Request().Context(), s.App, web.Typed(c, "old"), web.Typed(c, "password"))
	s.logAttempt(c, "password change", err)
	if problems := web.Problems(err); problems != nil {
		return s.showServer(c, forms.Form{Problems: problems})
	}
	return enter(c, token, "/server?changed", err)
}
