package web

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	echomiddleware "github.com/labstack/echo/v4/middleware"
)

// The usual level is slower, and makes the fight screen only one part in 25 smaller.
var compress = echomiddleware.GzipWithConfig(echomiddleware.GzipConfig{Level: 4})

// A body with fewer bytes than this arrives sooner as it is.
const worthCompressing = 4 << 10

// SendCompressed compresses a body if it is large. The middleware's own threshold would not do,
// since it clears a compressor for every reply, which takes longer than sending a small one.
func SendCompressed(c echo.Context, status int, contentType string, body []byte) error {
	send := func(c echo.Context) error { return c.Blob(status, contentType, body) }
	if len(body) >= worthCompressing {
		send = compress(send)
	}
	return send(c)
}

// RenderCompressed is Render by way of SendCompressed.
func RenderCompressed(c echo.Context, status int, parts ...templ.Component) error {
	html, err := Draw(c, parts...)
	if err != nil {
		return err
	}
	return SendCompressed(c, status, echo.MIMETextHTMLCharsetUTF8, []byte(html))
}
