package phones

import (
	"crypto/rand"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app/pictures"
	"stagger/internal/app/players"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/live"
	"stagger/internal/views/player"
	"stagger/internal/views/ui"
)

const (
	deviceCookie = "stagger_device"
	deviceLife   = 400 * 24 * 60 * 60 // seconds: the most that browsers allow
)

// playerRoutes are all that a link opens.
func (s *server) playerRoutes(anyone web.Router) {
	anyone.With(middleware.LimitPhones(DeviceOf, middleware.PhoneChanges)).Post("/p/:link", s.playerAct)
	anyone.With(middleware.LimitPhones(DeviceOf, middleware.PhoneQuotes)).Get("/p/:link/quote", s.quote)
	anyone.Get("/p/:link/manifest.json", s.webManifest)
	anyone.Get("/p/:link/icon.png", s.homeIcon)
	anyone.Get("/p/:link/portraits/:picture", s.portrait)
	anyone.Get("/p/:link/stream", s.playerStream)
	anyone.Get("/p/:link/table/stream", s.displayStream)

	compressed := anyone.Compressed()
	compressed.Get("/p/:link", s.playerPage)
	compressed.Get("/p/:link/table", s.displayPage)
	compressed.Get("/p/:link/terrain", s.playerTerrain)
	compressed.Get("/p/:link/qr.svg", s.joinCode)
}

// DeviceOf is what tells one phone from another. It is "" for a browser that has not been given one.
func DeviceOf(c echo.Context) string {
	if cookie, err := c.Cookie(deviceCookie); err == nil && len(cookie.Value) <= 64 {
		return cookie.Value
	}
	return ""
}

func playerPath(c echo.Context, tail string) string { return "/p/" + c.Param("link") + tail }

func (s *server) playerPage(c echo.Context) error { return s.showPlayer(c, http.StatusOK, "") }

func (s *server) showPlayer(c echo.Context, status int, notice string) error {
	device := DeviceOf(c)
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
		Stream: playerPath(c, "/stream"), Terrain: playerPath(c, "/terrain"),
		Home: playerPath(c, ""), Notice: notice,
	}
	return web.Render(c, status, player.Page(part.campaign, frame, templ.Raw(part.html)))
}

func (s *server) playerStream(c echo.Context) error { return s.liveStream(c, false) }

func (s *server) displayStream(c echo.Context) error { return s.liveStream(c, true) }

func (s *server) liveStream(c echo.Context, display bool) error {
	link, device := c.Param("link"), DeviceOf(c)
	first, err := s.pages.livePart(c.Request().Context(), link, device, display)
	if err != nil {
		return err
	}
	who := live.Listener{Rank: live.Onlooker, Address: c.RealIP(), Device: device}
	if first.seated {
		who.Rank = live.Player
	}
	return s.Stream(c, first.campaignID, who, func() (string, error) {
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

// portrait serves only a picture that is on a card which this phone is shown.
func (s *server) portrait(c echo.Context) error {
	ctx, name := c.Request().Context(), c.Param("picture")
	var campaignID int64
	err := s.pages.use(ctx, c.Param("link"), func(entry *cachedTable) error {
		if !entry.table.ShowsPortrait(entry.table.Held(DeviceOf(c)), name) {
			return echo.ErrNotFound
		}
		campaignID = entry.table.CampaignID
		return nil
	})
	if err != nil {
		return err
	}
	data, err := pictures.Whole(ctx, s.App, campaignID, name)
	return web.SendPicture(c, data, err)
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
