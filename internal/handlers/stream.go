package handlers

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"stagger/internal/live"
)

const heartbeat = 10 * time.Second // static/js/stream.js gives up on a stream after missing two

// stream sends server-sent events: what current returns, at first and then whenever that has changed.
// It ends when current fails, as it does once the reader may no longer look.
func (s *server) stream(c echo.Context, campaignID int64, limit int, current func() (string, error)) error {
	wake, stop, err := s.app.Live.Listen(campaignID, limit)
	if err != nil {
		return echo.NewHTTPError(http.StatusTooManyRequests, "Too many pages are following this campaign. Close one, and try again.")
	}
	defer stop()
	message, err := current()
	if err != nil {
		return err
	}
	w := c.Response()
	markAsEvents(w)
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
		return err == nil && (message == last || send(event(message)))
	}

	for open := send(event(message)); open; {
		select {
		case <-c.Request().Context().Done():
			open = false
		case <-ticker.C: // no wake-up comes when a login runs out, or when another process resets the password
			open = refresh() && send(": still here\n\n")
		case _, serving := <-wake:
			open = serving && refresh()
		}
	}
	return nil
}

func markAsEvents(w *echo.Response) {
	w.Header().Set(echo.HeaderContentType, "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold the events back
}

var dataLines = strings.NewReplacer("\r", "", "\n", "\ndata: ")

func event(message string) string { return "data: " + dataLines.Replace(message) + "\n\n" }

// gmStream is stream for as long as the GM stays logged in.
func (s *server) gmStream(c echo.Context, campaignID int64, current func() (string, error)) error {
	return s.stream(c, campaignID, live.MaxGMStreams, func() (string, error) {
		if ok, err := s.loggedIn(c); err != nil || !ok {
			return "", echo.ErrUnauthorized
		}
		return current()
	})
}

// fightStream tells the GM's screen only how far the fight has got. The screen then asks for itself, with its own selection.
func (s *server) fightStream(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return s.gmStream(c, f.CampaignID, func() (string, error) {
		f, err := s.app.Fight(c.Request().Context(), f.ID)
		if err != nil {
			return "", err
		}
		return strconv.FormatInt(f.Revision, 10), nil
	})
}
