package handlers

import (
	"crypto/rand"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"stagger/internal/live"
	"stagger/internal/views/player"
	"stagger/internal/views/ui"
)

const (
	deviceCookie = "stagger_device"
	deviceLife   = 400 * 24 * 60 * 60 // seconds: the most that browsers allow
)

// playerRoutes are all that a link opens.
func (s *server) playerRoutes(anyone router) {
	anyone.post("/p/:link", s.playerAct)
	anyone.get("/p/:link/stream", s.playerStream)
	anyone.get("/p/:link/table/stream", s.displayStream)

	compressed := anyone.with(middleware.Gzip())
	compressed.get("/p/:link", s.playerPage)
	compressed.get("/p/:link/table", s.displayPage)
	compressed.get("/p/:link/terrain", s.playerTerrain)
	compressed.get("/p/:link/journal", s.sharedJournal)
	compressed.get("/p/:link/qr.svg", s.joinCode)
}

// deviceOf is what tells one phone from another. It is "" for a browser that has not been given one.
func deviceOf(c echo.Context) string {
	if cookie, err := c.Cookie(deviceCookie); err == nil && len(cookie.Value) <= 64 {
		return cookie.Value
	}
	return ""
}

func playerPath(c echo.Context, tail string) string { return "/p/" + c.Param("link") + tail }

func (s *server) playerPage(c echo.Context) error { return s.showPlayer(c, http.StatusOK, "") }

func (s *server) showPlayer(c echo.Context, status int, notice string) error {
	device := deviceOf(c)
	if device == "" {
		device = rand.Text()
	}
	b, err := s.board(c.Request().Context(), c.Param("link"), device, false)
	if err != nil {
		return err
	}
	c.SetCookie(&http.Cookie{Name: deviceCookie, Value: device, Path: "/p", MaxAge: deviceLife, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure(c)})
	frame := player.Frame{Stream: playerPath(c, "/stream"), Terrain: playerPath(c, "/terrain"), Journal: playerPath(c, "/journal"), Notice: notice}
	return render(c, status, player.Page(b.campaign, frame, templ.Raw(b.html)))
}

// playerAct needs no CSRF token: another site knows neither the link nor the device's cookie, and fails sameOrigin.
func (s *server) playerAct(c echo.Context) error {
	ctx, link, device := c.Request().Context(), c.Param("link"), deviceOf(c)
	var err error
	switch do := c.FormValue("do"); {
	case device == "":
		err = echo.NewHTTPError(http.StatusForbidden, "Allow cookies for this page, so that it can remember your character.")
	case do == "claim":
		err = s.app.Claim(ctx, link, device, c.FormValue("character"))
	case do == "give_up":
		err = s.app.GiveUp(ctx, link, device, c.FormValue("character"))
	case do == "answer":
		err = s.app.AnswerAsPlayer(ctx, link, device, c.FormValue("question"), c.FormValue("answer"))
	default:
		err = echo.NewHTTPError(http.StatusBadRequest, "This page cannot do that.")
	}
	switch status, message := explain(err); {
	case err == nil && fromScript(c):
		return c.NoContent(http.StatusNoContent)
	case err != nil && !fromScript(c) && status < http.StatusInternalServerError:
		return s.showPlayer(c, status, message)
	}
	return goOn(c, err, playerPath(c, ""))
}

func (s *server) playerStream(c echo.Context) error { return s.boardStream(c, false) }

func (s *server) displayStream(c echo.Context) error { return s.boardStream(c, true) }

func (s *server) boardStream(c echo.Context, display bool) error {
	link, device := c.Param("link"), deviceOf(c)
	first, err := s.board(c.Request().Context(), link, device, display)
	if err != nil {
		return err
	}
	return s.stream(c, first.campaignID, live.MaxStreams, func() (string, error) {
		b, err := s.board(c.Request().Context(), link, device, display)
		return b.html, err
	})
}

func (s *server) displayPage(c echo.Context) error {
	b, err := s.board(c.Request().Context(), c.Param("link"), "", true)
	if err != nil {
		return err
	}
	frame := player.Frame{Stream: playerPath(c, "/table/stream"), Terrain: playerPath(c, "/terrain")}
	return render(c, http.StatusOK, player.DisplayPage(b.campaign, frame, playerPath(c, "/qr.svg"), templ.Raw(b.html)))
}

func (s *server) playerTerrain(c echo.Context) error {
	terrain, err := s.terrain(c.Request().Context(), c.Param("link"), c.QueryParam("version"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, terrain)
}

func (s *server) sharedJournal(c echo.Context) error {
	journal, err := s.app.SharedJournal(c.Request().Context(), c.Param("link"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, player.Journal(journal, playerPath(c, "")))
}

func (s *server) joinCode(c echo.Context) error {
	if _, err := s.app.Table(c.Request().Context(), c.Param("link")); err != nil {
		return err
	}
	address, _ := s.joinAddress(c, c.Param("link"))
	image, err := ui.QR(address)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/svg+xml", []byte(image))
}
