package handlers

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	heartbeat = 10 * time.Second // static/js/stream.js gives up on a stream after missing two
	sendLimit = 20 * time.Second // a reader that takes longer over one message is dropped
)

// stream sends server-sent events: what current returns, at first and then whenever that has changed.
// It ends when current fails, as it does once the reader may no longer look.
func (s *server) stream(c echo.Context, campaignID int64, current func() (string, error)) error {
	wake, stop, err := s.app.Live.Listen(campaignID)
	if err != nil {
		return echo.NewHTTPError(http.StatusTooManyRequests, "Too many pages are following this campaign. Close one, and try again.")
	}
	defer stop()
	message, err := current()
	if err != nil {
		return err
	}
	w := c.Response()
	w.Header().Set(echo.HeaderContentType, "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold the events back
	control := http.NewResponseController(w.Writer)
	send := func(text string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(sendLimit))
		_, err := io.WriteString(w, text)
		return err == nil && control.Flush() == nil
	}
	defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()

	for open := send(event(message)); open; {
		select {
		case <-c.Request().Context().Done():
			open = false
		case <-ticker.C:
			open = send(": still here\n\n")
		case _, serving := <-wake:
			last := message
			if message, err = current(); err != nil || !serving {
				open = false
			} else if message != last {
				open = send(event(message))
			}
		}
	}
	return nil
}

var dataLines = strings.NewReplacer("\r", "", "\n", "\ndata: ")

func event(message string) string { return "data: " + dataLines.Replace(message) + "\n\n" }

// gmStream is stream for as long as the GM stays logged in.
func (s *server) gmStream(c echo.Context, campaignID int64, current func() (string, error)) error {
	return s.stream(c, campaignID, func() (string, error) {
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
