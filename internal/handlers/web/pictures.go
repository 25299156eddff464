package web

import (
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/middleware"
	"stagger/internal/picture"
	"stagger/internal/rules"
)

const maxFieldBesideFile = 4 << 10 // bytes

// GMWithPicture is for a multipart form whose CSRF token comes first, and whose picture comes last.
func (s *Server) GMWithPicture() Router {
	return s.GMWithBody(picture.MaxBytes+64<<10, middleware.OpenUpload)
}

// UploadedFile gives the first file of a multipart form. The fields before it join the request's form.
func UploadedFile(c echo.Context, wanted string) (io.Reader, error) {
	for {
		part, err := middleware.Parts(c).NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is an upload that was cut short
			return nil, &rules.Refusal{Reason: "Pick " + wanted + " first."}
		} else if err != nil {
			return nil, middleware.ErrBrokenUpload
		}
		if part.FileName() != "" {
			return part, nil
		}
		value, err := io.ReadAll(io.LimitReader(part, maxFieldBesideFile))
		if err != nil {
			return nil, middleware.ErrBrokenUpload
		}
		c.Request().Form.Add(part.FormName(), string(value))
	}
}

// SendPicture sends a picture or a tile. The browser keeps it, so its address must change whenever it does.
func SendPicture(c echo.Context, data []byte, err error) error {
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "private, max-age=31536000, immutable")
	return c.Blob(http.StatusOK, http.DetectContentType(data), data)
}
