package accounts

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/account"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/accountpage"
	"stagger/internal/views/forms"
)

func (s *server) loginRoutes(door, gm web.Router, limited echo.MiddlewareFunc) {
	door.Get("/setup", s.setupPage)
	door.Get("/login", s.loginPage)
	door.Get("/session", s.sessionState)
	door.With(limited).Post("/setup", s.setUp)
	door.With(limited).Post("/login", s.logIn)
	gm.Post("/logout", s.logOut)
}

func (s *server) setupPage(c echo.Context) error {
	code, err := account.SetupCode(c.Request().Context(), s.App)
	if err != nil {
		return err
	}
	if code == "" {
		return web.SeeOther(c, "/login")
	}
	return web.Render(c, http.StatusOK, accountpage.Setup(forms.Form{}))
}

func (s *server) setUp(c echo.Context) error {
	form := forms.Form{Values: rules.Values{"code": rules.Text(web.Typed(c, "code"))}, Problems: mistyped(c)}
	if form.Problems != nil {
		return web.Render(c, http.StatusUnprocessableEntity, accountpage.Setup(form))
	}
	token, err := account.SetUp(c.Request().Context(), s.App, web.Typed(c, "code"), web.Typed(c, "password"))
	s.logAttempt(c, "setup", err)
	if problems := web.Problems(err); problems != nil {
		form.Problems = problems
		return web.Render(c, http.StatusUnprocessableEntity, accountpage.Setup(form))
	}
	return enter(c, token, "/", err)
}

// mistyped compares a new password with its repeat. A program may leave the repeat out.
func mistyped(c echo.Context) rules.Problems {
	if c.Request().Form.Has(forms.InputPrefix+"again") && web.Typed(c, "again") != web.Typed(c, "password") {
		return rules.Invalid("again", "the two passwords differ, so nothing was changed")
	}
	return nil
}

func (s *server) loginPage(c echo.Context) error {
	code, err := account.SetupCode(c.Request().Context(), s.App)
	if err != nil {
		return err
	}
	if code != "" {
		return web.SeeOther(c, "/setup")
	}
	return web.Render(c, http.StatusOK, accountpage.Login(forms.Form{}, c.QueryParam("next")))
}

func (s *server) logIn(c echo.Context) error {
	token, err := account.LogIn(c.Request().Context(), s.App, web.Typed(c, "password"))
	s.logAttempt(c, "login", err)
	if problems := web.Problems(err); problems != nil && !middleware.FromScript(c) {
		return web.Render(
			c, http.StatusUnprocessableEntity, accountpage.Login(forms.Form{Problems: problems}, c.FormValue("next")),
		)
	}
	return enter(c, token, localPath(c.FormValue("next")), err)
}

func (s *server) logAttempt(c echo.Context, what string, err error) {
	s.Log.Info(what, "accepted", err == nil, "from", c.RealIP())
}

// enter finishes a login, unless it failed.
func enter(c echo.Context, token, next string, err error) error {
	if err == nil {
		err = middleware.SaveSession(c, token)
	}
	switch {
	case err != nil:
		return err
	case middleware.FromScript(c) && (c.Path() == "/login" || middleware.PostedFrom(c) == ""):
		return c.NoContent(http.StatusNoContent) // a page that asked for the password carries on where it is
	}
	return web.SeeOther(c, next)
}

// localPath keeps a redirect on this server. Browsers read a backslash as a slash, and skip tabs and line breaks.
func localPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return "/"
	}
	return path
}

func (s *server) logOut(c echo.Context) error {
	return enter(c, "", "/login", account.LogOut(c.Request().Context(), s.App, middleware.LoginToken(c)))
}

// sessionState lets a page whose login has ended pick up again without losing what was typed.
func (s *server) sessionState(c echo.Context) error {
	ok, err := s.Sessions.LoggedIn(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, struct {
		LoggedIn bool   `json:"loggedIn"`
		CSRF     string `json:"csrf"`
	}{ok, middleware.CSRFToken(c)})
}
