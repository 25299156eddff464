// Package handlers is the HTTP side: each handler reads a form, calls the app and renders a view.
package handlers

import (
	"bytes"
	"log/slog"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
)

// Config is what the server needs besides the app.
type Config struct {
	SessionKey []byte        // signs the GM's cookie
	BaseURL    string        // the address in join links; worked out for each request if empty
	LANHost    func() string // this machine's address on its network, or ""
	Proxies    Proxies       // whose forwarded headers are believed
	Deadlines  Deadlines
	Log        *slog.Logger
}

type server struct {
	Config
	app      *app.App
	sessions *sessions.CookieStore
	boards   boardCache
}

// New returns the whole web application.
func New(a *app.App, config Config) *echo.Echo {
	s := &server{Config: config, app: a, sessions: sessions.NewCookieStore(config.SessionKey)}
	s.sessions.MaxAge(int(app.SessionLife.Seconds()))
	e := echo.New()
	e.HideBanner, e.HidePort = true, true
	e.IPExtractor = echo.ExtractIPDirect()
	e.HTTPErrorHandler = s.handleError
	s.routes(e)
	return e
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render draws everything before it sends anything, so that a failure is an error page and not half a page.
func render(c echo.Context, status int, parts ...templ.Component) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	for _, part := range parts {
		if err := part.Render(c.Request().Context(), buffer); err != nil {
			return err
		}
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(buffer.Len()))
	return c.HTMLBlob(status, buffer.Bytes())
}

func seeOther(c echo.Context, path string) error { return c.Redirect(http.StatusSeeOther, path) }

// fromScript reports whether a page's script sent the request, and so wants no whole page back.
func fromScript(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// number reads an id. Anything else is 0, which is the id of nothing.
func number(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func idOf(c echo.Context) int64 { return number(c.Param("id")) }
