package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) loginRoutes(door, gm router, limited echo.MiddlewareFunc) {
	door.get("/setup", s.setupPage)
	door.get("/login", s.loginPage)
	door.get("/session", s.sessionState)
	door.with(limited).post("/setup", s.setUp)
	door.with(limited).post("/login", s.logIn)
	gm.post("/logout", s.logOut)
}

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
