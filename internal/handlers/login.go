package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) setupPage(c echo.Context) error {
	code, err := s.app.SetupCode(c.Request().Context())
	if err != nil {
		return err
	}
	if code == "" {
		return seeOther(c, "/login")
	}
	return render(c, http.StatusOK, views.Setup(views.Form{}))
}

func (s *server) setUp(c echo.Context) error {
	token, err := s.app.SetUp(c.Request().Context(), typed(c, "code"), typed(c, "password"))
	s.logAttempt(c, "setup", err)
	if problems := problemsOf(err); problems != nil {
		form := views.Form{Values: rules.Values{"code": rules.Text(typed(c, "code"))}, Problems: problems}
		return render(c, http.StatusUnprocessableEntity, views.Setup(form))
	}
	return enter(c, token, "/", err)
}

func (s *server) loginPage(c echo.Context) error {
	code, err := s.app.SetupCode(c.Request().Context())
	if err != nil {
		return err
	}
	if code != "" {
		return seeOther(c, "/setup")
	}
	return render(c, http.StatusOK, views.Login(views.Form{}, c.QueryParam("next")))
}

func (s *server) logIn(c echo.Context) error {
	token, err := s.app.LogIn(c.Request().Context(), typed(c, "password"))
	s.logAttempt(c, "login", err)
	if problems := problemsOf(err); problems != nil && !fromScript(c) {
		return render(c, http.StatusUnprocessableEntity, views.Login(views.Form{Problems: problems}, c.FormValue("next")))
	}
	return enter(c, token, localPath(c.FormValue("next")), err)
}

func (s *server) logAttempt(c echo.Context, what string, err error) {
	s.Log.Info(what, "accepted", err == nil, "from", c.RealIP())
}

// enter finishes a login, unless it failed.
func enter(c echo.Context, token, next string, err error) error {
	if err == nil {
		err = saveSession(c, token)
	}
	switch {
	case err != nil:
		return err
	case fromScript(c):
		return c.NoContent(http.StatusNoContent)
	}
	return seeOther(c, next)
}

// localPath keeps a redirect on this server. Browsers read a backslash as a slash, and skip tabs and line breaks.
func localPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return "/"
	}
	return path
}

func (s *server) logOut(c echo.Context) error {
	return enter(c, "", "/login", s.app.LogOut(c.Request().Context(), sessionValue(c, tokenValue)))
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
