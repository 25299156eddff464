package phones

import (
	_ "embed"
	"net/http"

	"github.com/labstack/echo/v4"
)

// icon is static/icon.svg at 512 px, on a ground of its own. Home screens take no SVG.
//
//go:embed icon.png
var icon []byte

type manifest struct {
	Name       string         `json:"name"`
	StartURL   string         `json:"start_url"`
	Scope      string         `json:"scope"`
	Display    string         `json:"display"`
	Background string         `json:"background_color"`
	Icons      []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Source string `json:"src"`
	Sizes  string `json:"sizes"`
	Type   string `json:"type"`
}

// webManifest lets the page be added to a home screen. It does not ask to stand alone, since iOS would then
// give it cookies of its own, and it would lose its character.
func (s *server) webManifest(c echo.Context) error {
	part, err := s.pages.livePart(c.Request().Context(), c.Param("link"), "", true)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentType, "application/manifest+json")
	return c.JSON(http.StatusOK, manifest{
		Name: part.campaign, StartURL: playerPath(c, ""), Scope: playerPath(c, ""), Display: "minimal-ui",
		Background: "#14120f", Icons: []manifestIcon{{playerPath(c, "/icon.png"), "512x512", "image/png"}},
	})
}

func (s *server) homeIcon(c echo.Context) error {
	if err := s.pages.use(c.Request().Context(), c.Param("link"), func(*cachedTable) error { return nil }); err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, max-age=86400")
	return c.Blob(http.StatusOK, "image/png", icon)
}
