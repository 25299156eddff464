package web

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// StreamFile is Attach for a file that is too large to hold.
func StreamFile(c echo.Context, title, extension, contentType string, write func(to io.Writer) error) error {
	response := c.Response()
	SaveAs(c, title, extension)
	response.Header().Set(echo.HeaderContentType, contentType)
	err := write(response)
	if err != nil && response.Committed {
		// Breaks the connection, so that the browser does not take half a file for a whole one.
		_ = http.NewResponseController(response).SetWriteDeadline(time.Now())
	} else if err != nil {
		response.Header().Del(echo.HeaderContentDisposition)
		response.Header().Del(echo.HeaderContentType)
	}
	return err
}
