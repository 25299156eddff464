// Package handlers is the HTTP side: each handler reads a form, calls a use case and renders a view.
// The handlers themselves are in the folders below it, and this package puts them together.
package handlers

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/handlers/accounts"
	"stagger/internal/handlers/campaign"
	"stagger/internal/handlers/fights"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/pages"
	"stagger/internal/handlers/phones"
	"stagger/internal/handlers/web"
)

// New returns the whole web application.
func New(a *app.App, config web.Config) *echo.Echo {
	e := echo.New()
	e.HideBanner, e.HidePort = true, true
	e.IPExtractor = config.Proxies.IPExtractor()
	e.HTTPErrorHandler = errorHandler(config.Log)
	e.Use(
		middleware.Recover(),
		config.Deadlines.DropSlowReaders,
		config.Proxies.Forwarded(config.Log),
		middleware.SecureHeaders,
		middleware.SameOrigin,
	)
	s := web.NewServer(e, a, config)
	publicRoutes(s)
	phones.Routes(s)
	phones.ReadingRoutes(s)
	accounts.Routes(s)
	campaign.Routes(s)
	fights.Routes(s)
	pages.Routes(s)
	return e
}
