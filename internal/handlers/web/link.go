package web

import (
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/account"
	"stagger/internal/handlers/middleware"
	"stagger/internal/views/parts"
)

// Link is how the players reach the campaign with that token, which is empty while the link is revoked.
// Its host is the first of these that there is: --base-url, the GM's pick, that which the GM came by, the machine's own.
func (s *Server) Link(c echo.Context, token string) parts.Link {
	link := parts.Link{Token: token, Fixed: s.BaseURL != ""}
	if token == "" {
		return link
	}
	if link.Fixed {
		link.Address = strings.TrimRight(s.BaseURL, "/") + "/p/" + token
		return link
	}
	to := url.URL{Scheme: "http", Host: c.Request().Host, Path: "/p/" + token}
	if middleware.Secure(c) {
		to.Scheme = "https"
	}
	host, _ := account.PhonesAddress(c.Request().Context(), s.App) // if that cannot be read, the server picks
	if host == "" && isThisComputer(to.Hostname()) {
		network := s.LAN()
		host = network.Best()
		link.Local, link.InContainer = host == "", network.InContainer
	}
	if _, _, err := net.SplitHostPort(host); err == nil {
		to.Host = host
	} else if host != "" {
		to.Host = strings.TrimSuffix(host+":"+to.Port(), ":")
	}
	link.Address = to.String()
	return link
}

func isThisComputer(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.HasSuffix("."+host, ".localhost") || (err == nil && (ip.IsLoopback() || ip.IsUnspecified()))
}
