package handlers

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/views"
)

func (s *server) partyRoutes(_ router) {}

func (s *server) partyDialog(echo.Context, *views.Screen, views.Failed) (templ.Component, error) {
	return nil, echo.ErrNotFound
}
