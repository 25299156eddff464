package middleware

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"net/url"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/account"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

const (
	sessionCookie = "stagger_session"
	sessionKey    = "session" // in the request's context

	tokenValue = "token" // names a row of the sessions table
	csrfValue  = "csrf"
)

// Sessions are the GM's logins, each named by a signed cookie.
type Sessions struct {
	app     *app.App
	cookies *sessions.CookieStore
}

// NewSessions signs its cookies with the key.
func NewSessions(a *app.App, key []byte) *Sessions {
	cookies := sessions.NewCookieStore(key)
	cookies.MaxAge(int(account.SessionLife.Seconds()))
	return &Sessions{a, cookies}
}

// Load reads the cookie, and gives a browser without one its CSRF token.
func (s *Sessions) Load(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		session, _ := s.cookies.New(c.Request(), sessionCookie) // an unreadable cookie gives a new session
		session.Options = &sessions.Options{
			Path: "/", MaxAge: int(account.SessionLife.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
			Secure: Secure(c),
		}
		c.Set(sessionKey, session)
		// A browser leaves its cookie out of another site's POST, and must not have it replaced for that.
		if CSRFToken(c) == "" && c.Request().Method == http.MethodGet {
			if err := SaveSession(c, ""); err != nil {
				return err
			}
		}
		c.SetRequest(c.Request().WithContext(forms.WithCSRF(c.Request().Context(), CSRFToken(c))))
		return next(c)
	}
}

func sessionValue(c echo.Context, name string) string {
	value, _ := c.Get(sessionKey).(*sessions.Session).Values[name].(string)
	return value
}

// SaveSession sets the cookie's login, or clears it. The CSRF token lasts as long as the cookie,
// so that a login in one tab does not spoil the forms of the others.
func SaveSession(c echo.Context, token string) error {
	session := c.Get(sessionKey).(*sessions.Session)
	session.Values[tokenValue] = token
	if CSRFToken(c) == "" {
		session.Values[csrfValue] = rand.Text()
	}
	return session.Save(c.Request(), c.Response())
}

// CheckCSRF refuses a form that lacks its session's token.
func CheckCSRF(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Request().Method == http.MethodGet {
			return next(c)
		}
		wanted := CSRFToken(c)
		if wanted == "" || subtle.ConstantTimeCompare([]byte(c.FormValue("csrf")), []byte(wanted)) != 1 {
			return echo.NewHTTPError(
				http.StatusForbidden, "That page was out of date, so nothing was done. Go back, reload it, and try again.",
			)
		}
		return next(c)
	}
}

// LoggedIn reports whether the request is the GM's.
func (s *Sessions) LoggedIn(c echo.Context) (bool, error) {
	return account.LoggedIn(c.Request().Context(), s.app, LoginToken(c))
}

// RequireGM sends a stranger to the login page.
// A script gets a bare 401, so that a login page is never swapped into a panel.
func (s *Sessions) RequireGM(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch ok, err := s.LoggedIn(c); {
		case err != nil:
			return err
		case ok:
			if s.app.Damaged() {
				c.SetRequest(c.Request().WithContext(layout.WithDamage(c.Request().Context())))
			}
			return next(c)
		case c.Path() == "/logout" && PostedFrom(c) != "": // nobody should have to log in to log out
			c.Response().Header().Set("HX-Redirect", "/login")
			return c.NoContent(http.StatusNoContent)
		case FromScript(c):
			return echo.NewHTTPError(http.StatusUnauthorized, "Your login has ended.")
		case c.Request().Method == http.MethodGet && c.Path() != "/":
			return c.Redirect(http.StatusSeeOther, "/login?next="+url.QueryEscape(c.Request().URL.RequestURI()))
		}
		return c.Redirect(http.StatusSeeOther, "/login")
	}
}

// LoginToken names the request's login, or is "".
func LoginToken(c echo.Context) string { return sessionValue(c, tokenValue) }

// CSRFToken is the token that the session's forms must carry.
func CSRFToken(c echo.Context) string { return sessionValue(c, csrfValue) }
