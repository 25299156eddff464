package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/views"
)

func (s *server) health(c echo.Context) error {
	if err := s.app.Healthy(c.Request().Context()); err != nil {
		return echo.NewHTTPError(http.StatusServiceUnavailable, "The database does not answer.").SetInternal(err)
	}
	return c.String(http.StatusOK, "ok\n")
}

func (s *server) rulebook(c echo.Context) error {
	system := s.app.Systems.Find(c.Param("system"))
	if system == nil {
		return echo.ErrNotFound
	}
	return render(c, http.StatusOK, views.Rulebook(system))
}
