package handlers

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/views"
)

func (s *server) adminRoutes(gm router, limited echo.MiddlewareFunc) {
	gm.get("/server", s.serverPage)
	gm.with(limited).post("/server/password", s.changePassword)
	gm.get("/server/backup", s.freshBackup)
	gm.get("/server/backups/:name", s.keptBackup)
}

func (s *server) serverPage(c echo.Context) error { return s.showServer(c, views.Form{}) }

func (s *server) showServer(c echo.Context, form views.Form) error {
	kept, err := s.app.Backups().List()
	if err != nil {
		return err
	}
	return render(c, statusOf(form), views.Server(form, c.QueryParams().Has("changed"), kept))
}

func (s *server) changePassword(c echo.Context) error {
	token, err := s.app.ChangePassword(c.Request().Context(), typed(c, "old"), typed(c, "password"))
	s.logAttempt(c, "password change", err)
	if problems := problemsOf(err); problems != nil {
		return s.showServer(c, views.Form{Problems: problems})
	}
	return enter(c, token, "/server?changed", err)
}
