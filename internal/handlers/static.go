package handlers

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"stagger/static"
)

// Windows can have these wrong in its registry, where the mime package looks.
var fileTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}

// serveStatic compresses each file once, when it is first asked for.
func serveStatic() echo.HandlerFunc {
	var mu sync.Mutex
	compressed := map[string][]byte{}
	return func(c echo.Context) error {
		name := c.Param("*")
		data, err := static.Files.ReadFile(name)
		if err != nil {
			return echo.ErrNotFound
		}
		header := c.Response().Header()
		header.Set(echo.HeaderVary, echo.HeaderAcceptEncoding)
		if c.Param("version") == static.Version() {
			header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
		}
		if strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip") {
			mu.Lock()
			if compressed[name] == nil {
				compressed[name] = compress(data)
			}
			data = compressed[name]
			mu.Unlock()
			header.Set(echo.HeaderContentEncoding, "gzip")
		}
		return c.Blob(http.StatusOK, fileTypes[path.Ext(name)], data)
	}
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(data) // a buffer cannot fail
	_ = writer.Close()
	return packed.Bytes()
}
