// Package web is what all the handlers share: their routers, reading forms, rendering, errors and streams.
package web

import (
	"log/slog"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/handlers/middleware"
	"stagger/internal/lan"
)

// Config is what the server needs besides the app.
type Config struct {
	SessionKey []byte             // signs the GM's cookie
	BaseURL    string             // the address in join links; worked out for each request if empty
	LAN        func() lan.Network // this machine's addresses as they are now
	Proxies    middleware.Proxies // whose forwarded headers are believed
	Deadlines  middleware.Deadlines
	Log        *slog.Logger

	RestoreCommand string // as it must be typed to restore a backup into this server's data folder
}

// Server is what a handler works with. A route is added to the router for those who may use it.
type Server struct {
	Config
	App      *app.App
	Sessions *middleware.Sessions

	Anyone Router // needs no cookie
	Door   Router // has a session, but needs no login
	GM     Router // needs a login

	echo *echo.Echo
}

// NewServer makes the routers.
func NewServer(e *echo.Echo, a *app.App, config Config) *Server {
	s := &Server{Config: config, App: a, Sessions: middleware.NewSessions(a, config.SessionKey), echo: e}
	s.Anyone = Router{echo: e}.With(middleware.LimitBody(middleware.MaxForm))
	s.Door = s.Anyone.With(s.Sessions.Load, middleware.CheckCSRF)
	s.GM = s.Anyone.With(s.Sessions.Load, s.Sessions.RequireGM, middleware.CheckCSRF)
	return s
}

// GMWithBody is for the GM's large requests. Their bodies are read only once the login has been checked.
func (s *Server) GMWithBody(limit int64, read ...echo.MiddlewareFunc) Router {
	return Router{echo: s.echo}.
		With(s.Sessions.Load, s.Sessions.RequireGM, s.Deadlines.AllowUpload(limit), middleware.LimitBody(limit)).
		With(read...).
		With(middleware.CheckCSRF)
}
