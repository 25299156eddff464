package phones

import (
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app/players"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/live"
	"stagger/internal/rules"
	"stagger/internal/views/player"
	"stagger/internal/views/ui"
)

const (
	deviceCookie = "stagger_device"
	deviceLife   = 400 * 24 * 60 * 60 // seconds: the most that browsers allow
)

// playerRoutes are all that a link opens.
func (s *server) playerRoutes(anyone web.Router) {
	anyone.Post("/p/:link", s.playerAct)
	anyone.Get("/p/:link/stream", s.playerStream)
	anyone.Get("/p/:link/table/stream", s.displayStream)

	compressed := anyone.Compressed()
	compressed.Get("/p/:link", s.playerPage)
	compressed.Get("/p/:link/table", s.displayPage)
	compressed.Get("/p/:link/terrain", s.playerTerrain)
	compressed.Get("/p/:link/journal", s.sharedJournal)
	compressed.Get("/p/:link/qr.svg", s.joinCode)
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
	part, err := s.pages.livePart(c.Request().Context(), c.Param("link"), device, false)
	if err != nil {
		return err
	}
	c.SetCookie(
		&http.Cookie{
			Name: deviceCookie, Value: device, Path: "/p", MaxAge: deviceLife, HttpOnly: true, SameSite: http.SameSiteLaxMode,
			Secure: middleware.Secure(c),
		},
	)
	frame := player.Frame{
		Stream: playerPath(c, "/stream"), Terrain: playerPath(c, "/terrain"), Journal: playerPath(c, "/journal"),
		Notice: notice,
	}
	return web.Render(c, status, player.Page(part.campaign, frame, templ.Raw(part.html)))
}

// playerAct needs no CSRF token: another site knows neither the link nor the device's cookie, and fails sameOrigin.
func (s *server) playerAct(c echo.Context) error {
	ctx, link, device := c.Request().Context(), c.Param("link"), deviceOf(c)
	var err error
	switch do := c.FormValue("do"); {
	case device == "":
		err = echo.NewHTTPError(
			http.StatusForbidden, "Allow cookies for this page, so that it can remember your character.",
		)
	case do == "claim":
		err = players.Claim(ctx, s.App, link, device, c.FormValue("character"))
	case do == "give_up":
		err = players.GiveUp(ctx, s.App, link, device, c.FormValue("character"))
	case do == "answer" && isOnlySpace(c.FormValue("answer")):
		err = rules.Invalid("answer", "type what you rolled, or tap Roll")
	case do == "answer":
		err = players.Answer(ctx, s.App, link, device, c.FormValue("question"), c.FormValue("answer"))
	default:
		err = echo.NewHTTPError(http.StatusBadRequest, "This page cannot do that.")
	}
	switch status, message := web.Explain(err); {
	case err == nil && middleware.FromScript(c):
		return c.NoContent(http.StatusNoContent)
	case err != nil && !middleware.FromScript(c) && status < http.StatusInternalServerError:
		return s.showPlayer(c, status, message)
	}
	return web.GoOn(c, err, playerPath(c, ""))
}

// isOnlySpace tells a slip of the thumb from the empty answer that asks the server to roll.
func isOnlySpace(text string) bool { return text != "" && strings.TrimSpace(text) == "" }

func (s *server) playerStream(c echo.Context) error { return s.liveStream(c, false) }

func (s *server) displayStream(c echo.Context) error { return s.liveStream(c, true) }

func (s *server) liveStream(c echo.Context, display bool) error {
	link, device := c.Param("link"), deviceOf(c)
	first, err := s.pages.livePart(c.Request().Context(), link, device, display)
	if err != nil {
		return err
	}
	return s.Stream(c, first.campaignID, live.MaxStreams, func() (string, error) {
		part, err := s.pages.livePart(c.Request().Context(), link, device, display)
		return part.html, err
	})
}

func (s *server) displayPage(c echo.Context) error {
	part, err := s.pages.livePart(c.Request().Context(), c.Param("link"), "", true)
	if err != nil {
		return err
	}
	frame := player.Frame{Stream: playerPath(c, "/table/stream"), Terrain: playerPath(c, "/terrain")}
	return web.Render(
		c, http.StatusOK, player.DisplayPage(part.campaign, frame, playerPath(c, "/qr.svg"), templ.Raw(part.html)),
	)
}

func (s *server) playerTerrain(c echo.Context) error {
	terrain, err := s.pages.terrain(c.Request().Context(), c.Param("link"), c.QueryParam("version"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, templ.Raw(terrain))
}

func (s *server) sharedJournal(c echo.Context) error {
	journal, err := players.SharedJournal(c.Request().Context(), s.App, c.Param("link"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, player.Journal(journal, playerPath(c, "")))
}

func (s *server) joinCode(c echo.Context) error {
	if _, err := players.ReadTable(c.Request().Context(), s.App, c.Param("link")); err != nil {
		return err
	}
	image, err := ui.QR(s.Link(c, c.Param("link")).Address)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/svg+xml", []byte(image))
}
