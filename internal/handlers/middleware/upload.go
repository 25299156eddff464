package middleware

import (
	"io"
	"mime/multipart"
	"net/http"

	"github.com/labstack/echo/v4"
)

const partsKey = "parts" // in the request's context

// ErrBrokenUpload is for a multipart form that cannot be read.
var ErrBrokenUpload = echo.NewHTTPError(
	http.StatusBadRequest, "That upload was cut short or could not be read, so nothing was done.",
)

// OpenUpload reads a multipart form's first part, which is its CSRF token, and leaves the rest to the handler.
func OpenUpload(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		parts, err := c.Request().MultipartReader()
		if err != nil {
			return ErrBrokenUpload
		}
		first, err := parts.NextPart()
		if err != nil {
			return ErrBrokenUpload
		}
		token, err := io.ReadAll(io.LimitReader(first, 1<<10))
		if err != nil {
			return ErrBrokenUpload
		}
		c.Request().Form.Set(first.FormName(), string(token))
		c.Set(partsKey, parts)
		return next(c)
	}
}

// Parts are what OpenUpload left of a multipart form.
func Parts(c echo.Context) *multipart.Reader { return c.Get(partsKey).(*multipart.Reader) }
