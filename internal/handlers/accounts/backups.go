package accounts

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/account"
	"stagger/internal/datadir/backups"
	"stagger/internal/handlers/web"
)

func (s *server) freshBackup(c echo.Context) error {
	return account.FreshBackup(c.Request().Context(), s.App, func(file io.ReadSeeker) error {
		c.Request().Header.Del("Range") // a resumed download would join the halves of two backups
		sendBackup(c, s.App.Now().UTC().Format(backups.Stamp), file)
		return nil
	})
}

func (s *server) keptBackup(c echo.Context) error {
	file, err := s.App.Backups().Open(c.Param("name"))
	if errors.Is(err, fs.ErrNotExist) {
		return echo.ErrNotFound
	} else if err != nil {
		return err
	}
	sendBackup(c, strings.TrimSuffix(c.Param("name"), ".db"), file)
	return file.Close()
}

func sendBackup(c echo.Context, name string, file io.ReadSeeker) {
	web.SaveAs(c, "stagger-"+name, ".db")
	c.Response().Header().Set(echo.HeaderContentType, "application/vnd.sqlite3")
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, file)
}
