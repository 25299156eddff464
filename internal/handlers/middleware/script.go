package middleware

import (
	"net/url"

	"github.com/labstack/echo/v4"
)

// FromScript reports whether a page's script sent the request, and so wants no whole page back.
func FromScript(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }

// PostedFrom is the path of the page on which htmx made the request, or "" if htmx did not.
func PostedFrom(c echo.Context) string {
	page, err := url.Parse(c.Request().Header.Get("HX-Current-URL"))
	if err != nil {
		return ""
	}
	return page.Path
}
