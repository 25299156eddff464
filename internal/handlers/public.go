package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
)

// public serves what anyone may read.
type public struct{ *web.Server }

func publicRoutes(server *web.Server) {
	s := public{server}
	s.Anyone.Get("/healthz", s.health)
	s.Anyone.Head("/healthz", s.health)
	s.Anyone.Compressed().Get("/static/:version/*", serveStatic)
	s.Anyone.Get("/rules/:system", s.rulebook)
}

func (s public) health(c echo.Context) error {
	if err := s.App.Healthy(c.Request().Context()); err != nil {
		return echo.NewHTTPError(http.StatusServiceUnavailable, "The database does not answer.").SetInternal(err)
	}
	return c.String(http.StatusOK, "ok\n")
}

func (s public) rulebook(c echo.Context) error {
	system := s.App.Systems.Find(c.Param("system"))
	if system == nil {
		return echo.ErrNotFound
	}
	given := rules.Values{}
	for _, field := range system.Options {
		given[field.Name] = rules.Text(c.QueryParam(field.Name))
	}
	options, problems := system.Options.Read(given)
	if problems != nil {
		return problems
	}
	return web.Render(c, http.StatusOK, campaignpage.Rulebook(system, system.Options.WithDefaults(options.With(nil))))
}
