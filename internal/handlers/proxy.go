package handlers

import (
	"fmt"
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

// client walks back through the hops for as long as a trusted proxy vouches for the next. What lies beyond, the client made up.
func (p Proxies) client(peer netip.Addr, hops []string) netip.Addr {
	for _, hop := range slices.Backward(hops) {
		ip := addressIn(hop)
		if !p.include(peer) || !ip.IsValid() {
			break
		}
		peer = ip
	}
	return peer
}

// addressIn reads an address with or without a port. Anything else is the zero address, which no range holds.
func addressIn(text string) netip.Addr {
	ip, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		ip = withPort.Addr()
	}
	return ip.Unmap().WithZone("")
}

// listed splits a header that each proxy may add to. The last item is the nearest proxy's.
func listed(c echo.Context, header string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(c.Request().Header.Values(header), ","), ",", " "))
}

// forwarded makes a request from a trusted proxy look as it did when it reached the proxy.
func (s *server) forwarded() echo.MiddlewareFunc {
	var warned sync.Once
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			peer := addressIn(r.RemoteAddr)
			if !s.Proxies.include(peer) {
				if r.Header.Get(echo.HeaderXForwardedFor) != "" {
					warned.Do(func() {
						s.Log.Warn("forwarded headers ignored; if this is your proxy, name it in --trusted-proxy", "from", peer)
					})
				}
				return next(c)
			}
			r.RemoteAddr = netip.AddrPortFrom(s.Proxies.client(peer, listed(c, echo.HeaderXForwardedFor)), 0).String()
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

// secure reports whether the browser came by HTTPS. On plain HTTP it would drop a Secure cookie.
func secure(c echo.Context) bool {
	proxied, _ := c.Get(secureKey).(bool)
	return proxied || c.IsTLS()
}
