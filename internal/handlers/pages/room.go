package pages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/pages"
	"stagger/internal/handlers/web"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/pagesview"
)

func (s *server) roomRoutes(gm web.Router) {
	gm.Get("/fights/:id/room", func(c echo.Context) error { return s.showRoom(c, http.StatusOK, forms.Failed{}) })
	gm.Post("/fights/:id/room", s.saveRoom)
	gm.Post("/fights/:id/room/treasure", s.PrepareTreasure("/room", s.showRoom))
}

func (s *server) showRoom(c echo.Context, status int, failed forms.Failed) error {
	p, err := pages.ReadPreparation(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	showing, err := pages.ReadShowing(c.Request().Context(), s.App, p.CampaignID)
	if err != nil {
		return err
	}
	return web.Render(c, status, pagesview.Room(p, showing, failed))
}

func (s *server) saveRoom(c echo.Context) error {
	values, revision := web.Values(c, pages.RoomFields), web.Number(c.FormValue("revision"))
	err := pages.SaveRoom(c.Request().Context(), s.App, web.Key(c), web.ID(c), revision, values)
	return web.Finish(c, err, layout.FightPath(web.ID(c), "/room"), "", values, s.showRoom)
}
