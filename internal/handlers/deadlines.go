package handlers

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"
)

// ReceiveLimit is how long a request may take to arrive. It does not limit the reply, so streams outlive it.
const ReceiveLimit = 15 * time.Second

const (
	slowestUpload = 32 << 10 // bytes a second

	sendLimit = 20 * time.Second // a reader that takes longer over one piece is dropped
	sendPiece = 64 << 10         // bytes
)

// allowUpload gives a large body the time that it needs on a poor line.
func allowUpload(c echo.Context, limit int64) {
	size := c.Request().ContentLength
	if size == 0 {
		return
	} else if size < 0 {
		size = limit
	}
	deadline := time.Now().Add(ReceiveLimit + time.Duration(size/slowestUpload)*time.Second)
	_ = http.NewResponseController(c.Response()).SetReadDeadline(deadline)
}

// dropSlowReaders lets a reply take as long as it likes, provided that it keeps moving.
func dropSlowReaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Writer = pacedWriter{c.Response().Writer}
		return next(c)
	}
}

type pacedWriter struct{ http.ResponseWriter }

func (w pacedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w pacedWriter) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, sendPiece) {
		_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(sendLimit))
		n, err := w.ResponseWriter.Write(piece)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// untilShutdown is for long work that stores nothing, which the server need not wait for.
func (s *server) untilShutdown(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, cancel := context.WithCancel(c.Request().Context())
		defer cancel()
		go func() {
			select {
			case <-s.app.Live.Done():
				cancel()
			case <-ctx.Done():
			}
		}()
		request := c.Request()
		c.SetRequest(request.WithContext(ctx))
		err := next(c)
		if err != nil && ctx.Err() != nil {
			return echo.NewHTTPError(http.StatusServiceUnavailable, "The server is stopping.")
		}
		c.SetRequest(request) // the error handler logs nothing for a request whose context has ended
		return err
	}
}
