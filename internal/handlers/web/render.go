package web

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/middleware"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Render draws everything before it sends anything, so that a failure is an error page and not half a page.
func Render(c echo.Context, status int, parts ...templ.Component) error {
	html, err := Draw(c, parts...)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(len(html)))
	return c.HTML(status, html)
}

// Draw returns the HTML of some parts.
func Draw(c echo.Context, parts ...templ.Component) (string, error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	err := templ.Join(parts...).Render(c.Request().Context(), buffer)
	return buffer.String(), err
}

// SeeOther sends the browser on to a page. If that is the page that htmx posted from, htmx follows the redirect and
// morphs the page in, so that its other drafts stay. Any other page the browser has to load itself.
func SeeOther(c echo.Context, path string) error {
	from := middleware.PostedFrom(c)
	to, err := url.Parse(path)
	if err != nil || from == "" || from == to.Path {
		return c.Redirect(http.StatusSeeOther, path)
	}
	c.Response().Header().Set("HX-Redirect", path)
	return c.NoContent(http.StatusNoContent)
}

// CanDraw reports whether a page with this status would be shown. htmx swaps in only a success or a form's own failure.
func CanDraw(c echo.Context, status int) bool {
	drawn := status == http.StatusOK || status == http.StatusConflict || status == http.StatusUnprocessableEntity
	return drawn || !middleware.FromScript(c)
}
