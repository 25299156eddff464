package middleware

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"
)

const secureKey = "secure" // in the request's context

// Proxies are the reverse proxies that may say where a request really came from.
type Proxies []netip.Prefix

// ParseProxies reads addresses and ranges with commas between them.
func ParseProxies(list string) (Proxies, error) {
	var proxies Proxies
	for text := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if prefix, err := netip.ParsePrefix(text); err == nil {
			proxies = append(proxies, prefix)
		} else if ip, err := netip.ParseAddr(text); err == nil {
			proxies = append(proxies, netip.PrefixFrom(ip.Unmap(), ip.Unmap().BitLen()))
		} else {
			return nil, fmt.Errorf("%q is not an address such as 127.0.0.1, or a range such as 172.18.0.0/16", text)
		}
	}
	return proxies, nil
}

func (p Proxies) include(ip netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(ip) })
}

// IPExtractor finds a request's true address.
// Echo's own trust in private networks is off: at home, that is every phone.
func (p Proxies) IPExtractor() echo.IPExtractor {
	trusted := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, prefix := range p {
		network := &net.IPNet{
			IP: prefix.Masked().Addr().AsSlice(), Mask: net.CIDRMask(prefix.Bits(), prefix.Addr().BitLen()),
		}
		trusted = append(trusted, echo.TrustIPRange(network))
	}
	return echo.ExtractIPFromXFFHeader(trusted...)
}

// listed splits a header that each proxy may add to. The last item is the nearest proxy's.
func listed(c echo.Context, header string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(c.Request().Header.Values(header), ","), ",", " "))
}

// Forwarded gives a request from a trusted proxy the scheme and host that it had when it reached the proxy.
func (p Proxies) Forwarded(log *slog.Logger) echo.MiddlewareFunc {
	var warned sync.Once
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			remote, _ := netip.ParseAddrPort(r.RemoteAddr) // anything else is the zero address, which no range holds
			peer := remote.Addr().Unmap().WithZone("")
			if !p.include(peer) {
				if r.Header.Get(echo.HeaderXForwardedFor) != "" {
					warned.Do(func() {
						log.Warn("forwarded headers ignored; if this is your proxy, name it in --trusted-proxy", "from", peer)
					})
				}
				return next(c)
			}
			if schemes := listed(c, echo.HeaderXForwardedProto); len(schemes) > 0 {
				c.Set(secureKey, strings.EqualFold(schemes[len(schemes)-1], "https"))
			}
			if hosts := listed(c, "X-Forwarded-Host"); len(hosts) > 0 && isHost(hosts[len(hosts)-1]) {
				r.Host = hosts[len(hosts)-1]
			}
			return next(c)
		}
	}
}

func isHost(text string) bool {
	u, err := url.Parse("//" + text)
	return err == nil && u.Host == text
}

// Secure reports whether the browser came by HTTPS. On plain HTTP it would drop a Secure cookie.
func Secure(c echo.Context) bool {
	proxied, _ := c.Get(secureKey).(bool)
	return proxied || c.IsTLS()
}
