package handlers

import (
	"errors"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"stagger/internal/backups"
)

func (s *server) freshBackup(c echo.Context) error {
	return s.app.FreshBackup(c.Request().Context(), func(file io.ReadSeeker) error {
		c.Request().Header.Del("Range") // a resumed download would join the halves of two backups
		sendBackup(c, "stagger-"+s.app.Now().UTC().Format(backups.Stamp)+".db", file)
		return nil
	})
}

func (s *server) keptBackup(c echo.Context) error {
	file, err := s.app.Backups().Open(c.Param("name"))
	if errors.Is(err, fs.ErrNotExist) {
		return echo.ErrNotFound
	} else if err != nil {
		return err
	}
	sendBackup(c, "stagger-"+c.Param("name"), file)
	return file.Close()
}

func sendBackup(c echo.Context, name string, file io.ReadSeeker) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "application/vnd.sqlite3")
	header.Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	http.ServeContent(c.Response(), c.Request(), name, time.Time{}, file)
}
