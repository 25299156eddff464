package handlers

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/views"
)

func (s *server) bestiaryRoutes(_ router, _ func(limit int64) router) {}

func (s *server) bestiaryDialog(echo.Context, *views.Screen, views.Failed) (templ.Component, error) {
	return nil, echo.ErrNotFound
}
