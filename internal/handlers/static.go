package handlers

import (
	"net/http"
	"path"

	"github.com/labstack/echo/v4"

	"stagger/static"
)

// Windows can have these wrong in its registry, where the mime package looks.
var fileTypes = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml",
	".woff2": "font/woff2",
}

// serveStatic lets a browser keep a file for good, since its address changes with any of them.
func serveStatic(c echo.Context) error {
	name := c.Param("*")
	data, err := static.Files.ReadFile(name)
	if err != nil {
		return echo.ErrNotFound
	}
	if c.Param("version") == static.Version() {
		c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, fileTypes[path.Ext(name)], data)
}
