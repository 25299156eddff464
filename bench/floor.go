package main

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/labstack/echo/v4"

	"stagger/internal/db"
)

// serveFloor is the least that any such server must do: a bare Echo handler that commits one row of
// 8 KB, with Stagger's SQLite settings.
func serveFloor(path string) error {
	database, err := sql.Open("sqlite", db.DSN(path)+"&_txlock=immediate")
	if err != nil {
		return err
	}
	database.SetMaxOpenConns(1)
	if _, err := database.Exec(`CREATE TABLE rows (id INTEGER PRIMARY KEY, data BLOB NOT NULL)`); err != nil {
		return err
	}
	insert, err := database.Prepare(`INSERT INTO rows (data) VALUES (?)`)
	if err != nil {
		return err
	}
	row := make([]byte, 8<<10)
	_, _ = rand.Read(row)
	e := echo.New()
	e.POST("/", func(c echo.Context) error {
		if _, err := insert.Exec(row); err != nil {
			return err
		}
		return c.NoContent(http.StatusOK)
	})
	e.GET("/", func(c echo.Context) error { return c.HTML(http.StatusOK, floorPage) })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s\n", listener.Addr())
	return http.Serve(listener, e)
}

func startFloor(path string) *process { return start(must(os.Executable()), "floor", path) }

func (p *process) commit() time.Duration {
	began := time.Now()
	p.send("/", url.Values{})
	return time.Since(began)
}
