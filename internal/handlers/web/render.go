package web

import (
	"bytes"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Render draws everything before it sends anything, so that a failure is an error page and not half a page.
func Render(c echo.Context, status int, parts ...templ.Component) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	for _, part := range parts {
		if err := part.Render(c.Request().Context(), buffer); err != nil {
			return err
		}
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(buffer.Len()))
	return c.HTMLBlob(status, buffer.Bytes())
}

// SeeOther sends the browser on to a page.
func SeeOther(c echo.Context, path string) error { return c.Redirect(http.StatusSeeOther, path) }
