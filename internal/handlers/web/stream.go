package web

import (
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"stagger/internal/live"
	"stagger/internal/patch"
)

const heartbeat = 10 * time.Second // static/js/stream.js gives up on a stream after missing two

// heartbeatEvent is empty. A comment would not do, since an EventSource does not pass comments on.
const heartbeatEvent = "event: heartbeat\ndata\n\n"

// Stream sends server-sent events: what current returns, at first and then whenever that has changed.
// A reader that asks with ?patches is sent only how each differs from the one before.
// It ends when current fails, as it does once the reader may no longer look.
func (s *Server) Stream(c echo.Context, campaignID int64, who live.Listener, current func() (string, error)) error {
	wake, stop, err := s.App.Live.Listen(campaignID, who)
	if err != nil {
		return echo.NewHTTPError(
			http.StatusTooManyRequests, "Too many pages are following this campaign. Close one, and try again.",
		)
	}
	defer stop()
	message, err := current()
	if err != nil {
		return err
	}
	w := c.Response()
	MarkAsEvents(w)
	control := http.NewResponseController(w.Writer)
	send := func(text string) bool {
		_, err := io.WriteString(w, text)
		return err == nil && control.Flush() == nil
	}
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()

	refresh := func() bool {
		last := message
		message, err = current()
		switch {
		case err != nil || message == last:
			return err == nil
		case c.QueryParams().Has("patches"):
			return send("event: patch\n" + Event(string(patch.HTML.Make(last, message))))
		}
		return send(Event(message))
	}

	for open := send(Event(message)); open; {
		select {
		case <-c.Request().Context().Done():
			open = false
		case <-ticker.C: // no wake-up comes when a login runs out, or when another process resets the password
			open = refresh() && send(heartbeatEvent)
		case _, serving := <-wake:
			open = serving && refresh()
		}
	}
	return nil
}

// MarkAsEvents sets the headers of a stream.
func MarkAsEvents(w *echo.Response) {
	w.Header().Set(echo.HeaderContentType, "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold the events back
}

var dataLines = strings.NewReplacer("\r", "", "\n", "\ndata: ")

// Event writes a message as one server-sent event.
func Event(message string) string { return "data: " + dataLines.Replace(message) + "\n\n" }

// GMStream is stream for as long as the GM stays logged in.
func (s *Server) GMStream(c echo.Context, campaignID int64, current func() (string, error)) error {
	return s.Stream(c, campaignID, live.Listener{Rank: live.GM}, func() (string, error) {
		if ok, err := s.Sessions.LoggedIn(c); err != nil || !ok {
			return "", echo.ErrUnauthorized
		}
		return current()
	})
}
