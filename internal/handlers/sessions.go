package handlers

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"net/url"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/views"
)

const (
	sessionCookie = "stagger_session"
	sessionKey    = "session" // in the request's context

	tokenValue = "token" // names a row of the sessions table
	csrfValue  = "csrf"
)

// session loads the cookie, and gives a browser without one its CSRF token.
func (s *server) session(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		session, _ := s.sessions.New(c.Request(), sessionCookie) // an unreadable cookie gives a new session
		session.Options = &sessions.Options{
			Path: "/", MaxAge: int(app.SessionLife.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure(c),
		}
		c.Set(sessionKey, session)
		// A browser leaves its cookie out of another site's POST, and must not have it replaced for that.
		if sessionValue(c, csrfValue) == "" && c.Request().Method == http.MethodGet {
			if err := saveSession(c, ""); err != nil {
				return err
			}
		}
		c.SetRequest(c.Request().WithContext(views.WithCSRF(c.Request().Context(), sessionValue(c, csrfValue))))
		return next(c)
	}
}

func sessionValue(c echo.Context, name string) string {
	value, _ := c.Get(sessionKey).(*sessions.Session).Values[name].(string)
	return value
}

// saveSession sets the cookie's login, or clears it, with a new CSRF token either way.
func saveSession(c echo.Context, token string) error {
	session := c.Get(sessionKey).(*sessions.Session)
	session.Values[tokenValue], session.Values[csrfValue] = token, rand.Text()
	return session.Save(c.Request(), c.Response())
}

func (s *server) checkCSRF(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Request().Method == http.MethodGet {
			return next(c)
		}
		wanted := sessionValue(c, csrfValue)
		if wanted == "" || subtle.ConstantTimeCompare([]byte(c.FormValue("csrf")), []byte(wanted)) != 1 {
			return echo.NewHTTPError(http.StatusForbidden, "That page was out of date, so nothing was done. Go back, reload it, and try again.")
		}
		return next(c)
	}
}

func (s *server) loggedIn(c echo.Context) (bool, error) {
	return s.app.LoggedIn(c.Request().Context(), sessionValue(c, tokenValue))
}

// requireGM sends a stranger to the login page. A script gets a bare 401, so that a login page is never swapped into a panel.
func (s *server) requireGM(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch ok, err := s.loggedIn(c); {
		case err != nil:
			return err
		case ok:
			return next(c)
		case fromScript(c):
			return echo.NewHTTPError(http.StatusUnauthorized, "Your login has ended.")
		case c.Request().Method == http.MethodGet && c.Path() != "/":
			return seeOther(c, "/login?next="+url.QueryEscape(c.Request().URL.RequestURI()))
		}
		return seeOther(c, "/login")
	}
}

// sessionState lets a page whose login has ended pick up again without losing what was typed.
func (s *server) sessionState(c echo.Context) error {
	ok, err := s.loggedIn(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, struct {
		LoggedIn bool   `json:"loggedIn"`
		CSRF     string `json:"csrf"`
	}{ok, sessionValue(c, csrfValue)})
}
