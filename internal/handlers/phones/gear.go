package phones

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/players"
	"stagger/internal/handlers/web"
	"stagger/internal/views/player"
)

func (s reader) gear(c echo.Context) error {
	gear, err := players.ReadGear(c.Request().Context(), s.App, c.Param("link"), DeviceOf(c))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, player.Gear(gear, playerPath(c, "")))
}
