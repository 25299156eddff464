package middleware

import (
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"
)

// Deadlines are how long the server waits for a client.
type Deadlines struct {
	Receive     time.Duration // for a request to arrive; a reply is not held to it, so streams outlive it
	UploadPiece time.Duration // on top of that, for each uploadPiece of the GM's uploads
	SendPiece   time.Duration // for a reader to take one sendPiece of a reply
	Idle        time.Duration // for a connection's next request
}

// UsualDeadlines allow for a phone on a poor line.
var UsualDeadlines = Deadlines{
	Receive: 15 * time.Second, UploadPiece: time.Second, SendPiece: 20 * time.Second, Idle: 2 * time.Minute,
}

// In bytes.
const (
	uploadPiece = 32 << 10
	sendPiece   = 64 << 10
)

// AllowUpload gives a large body the time that it needs. One of unknown size is taken to be as large as the limit.
func (d Deadlines) AllowUpload(limit int64) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			size := c.Request().ContentLength
			if size < 0 || size > limit {
				size = limit
			}
			// With no body to wait for, a deadline would only end the request's context.
			if size > 0 {
				allowed := d.Receive + time.Duration(size/uploadPiece)*d.UploadPiece
				_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(allowed))
			}
			return next(c)
		}
	}
}

// DropSlowReaders lets a reply take as long as it likes, provided that it keeps moving.
func (d Deadlines) DropSlowReaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Writer = pacedWriter{c.Response().Writer, d.SendPiece}
		return next(c)
	}
}

type pacedWriter struct {
	http.ResponseWriter
	eachPiece time.Duration
}

func (w pacedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w pacedWriter) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, sendPiece) {
		_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(w.eachPiece))
		n, err := w.ResponseWriter.Write(piece)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
