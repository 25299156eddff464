package handlers

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/views"
)

func (s *server) sharingRoutes(gm router) {
	gm.get("/campaigns/:id/players", s.playersPage)
	gm.post("/campaigns/:id/link", s.shareLink(true))
	gm.post("/campaigns/:id/link/revoke", s.shareLink(false))
	gm.post("/campaigns/:id/release", s.release)
}

// joinAddress is the players' link as a phone must type it, and whether it works on this computer only.
func (s *server) joinAddress(c echo.Context, link string) (address string, local bool) {
	if s.BaseURL != "" {
		return strings.TrimRight(s.BaseURL, "/") + "/p/" + link, false
	}
	to := url.URL{Scheme: "http", Host: c.Request().Host, Path: "/p/" + link}
	if secure(c) {
		to.Scheme = "https"
	}
	ip, err := netip.ParseAddr(to.Hostname())
	if !strings.HasSuffix("."+to.Hostname(), ".localhost") && (err != nil || (!ip.IsLoopback() && !ip.IsUnspecified())) {
		return to.String(), false
	}
	lan := s.LANHost()
	if lan != "" {
		to.Host = strings.TrimSuffix(net.JoinHostPort(lan, to.Port()), ":")
	}
	return to.String(), lan == ""
}

func (s *server) sharing(c echo.Context, campaignID int64) (sharing views.Sharing, err error) {
	if sharing.Campaign, err = s.app.Campaign(c.Request().Context(), campaignID); err != nil {
		return sharing, err
	}
	if link := sharing.Campaign.Link; link != "" {
		sharing.Address, sharing.Local = s.joinAddress(c, link)
	}
	sharing.Table, err = s.app.Preview(c.Request().Context(), campaignID, 0)
	return sharing, err
}

func (s *server) playersPage(c echo.Context) error {
	sharing, err := s.sharing(c, idOf(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Players(sharing))
}

func (s *server) shareLink(on bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		return goOn(c, s.app.ShareLink(c.Request().Context(), idOf(c), on), views.CampaignPath(idOf(c), "/players"))
	}
}

func (s *server) release(c echo.Context) error {
	return goOn(c, s.app.Release(c.Request().Context(), idOf(c), c.FormValue("character")), views.CampaignPath(idOf(c), "/players"))
}
