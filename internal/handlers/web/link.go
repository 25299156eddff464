package web

import (
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/middleware"
	"stagger/internal/views/parts"
)

// joinAddress is the players' link as a phone must type it, and whether it works on this computer only.
func (s *Server) joinAddress(c echo.Context, link string) (address string, local bool) {
	if s.BaseURL != "" {
		return strings.TrimRight(s.BaseURL, "/") + "/p/" + link, false
	}
	to := url.URL{Scheme: "http", Host: c.Request().Host, Path: "/p/" + link}
	if middleware.Secure(c) {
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

// Link is how the players reach the campaign with that token, which is empty while the link is revoked.
func (s *Server) Link(c echo.Context, token string) parts.Link {
	link := parts.Link{Token: token}
	if token != "" {
		link.Address, link.Local = s.joinAddress(c, token)
	}
	return link
}
