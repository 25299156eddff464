package middleware

import "github.com/labstack/echo/v4"

// FromScript reports whether a page's script sent the request, and so wants no whole page back.
func FromScript(c echo.Context) bool { return c.Request().Header.Get("HX-Request") == "true" }
