package campaign

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/pictures"
	"stagger/internal/handlers/web"
	"stagger/internal/picture"
	"stagger/internal/rules"
)

func (s *server) pictureRoutes(gm web.Router) {
	s.GMWithPicture().Post("/campaigns/:id/pictures", s.addPicture)
	gm.Get("/campaigns/:id/pictures/:picture", s.wholePicture)
	gm.Get("/campaigns/:id/pictures/:picture/:level/:x/:y", s.pictureTile)
}

// addPicture answers with the picture's description, as JSON. Nothing refers to the picture yet.
func (s *server) addPicture(c echo.Context) error {
	file, err := web.UploadedFile(c, "a picture")
	if err != nil {
		return err
	}
	use := picture.Use(c.FormValue("use"))
	if !use.Known() {
		return &rules.Refusal{Reason: "Say whether the picture is for a map, a portrait or a page."}
	}
	added, err := pictures.Add(c.Request().Context(), s.App, web.ID(c), file, use)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, added)
}

func (s *server) wholePicture(c echo.Context) error {
	data, err := pictures.Whole(c.Request().Context(), s.App, web.ID(c), c.Param("picture"))
	return web.SendPicture(c, data, err)
}

func (s *server) pictureTile(c echo.Context) error {
	p, err := pictures.Find(c.Request().Context(), s.App, web.ID(c), c.Param("picture"))
	if err != nil {
		return err
	}
	var place [3]int
	for i, name := range []string{"level", "x", "y"} {
		if place[i], err = strconv.Atoi(c.Param(name)); err != nil {
			return echo.ErrNotFound
		}
	}
	data, err := pictures.Tile(c.Request().Context(), s.App, p, picture.Tile{Level: place[0], X: place[1], Y: place[2]}, nil)
	return web.SendPicture(c, data, err)
}
