// Package middleware is what a request passes on its way to a handler: proxies, deadlines, sessions and guards.
package middleware

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/labstack/echo/v4"
	echomiddleware "github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"
)

// MaxForm is the most bytes in an ordinary form.
const MaxForm = 1 << 20

const (
	loginBurst = 10
	loginEvery = 15 * time.Second
)

// The data: images are the icons in our own style sheets.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"font-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// SecureHeaders keeps a page from loading or leaking anything, and from being cached.
func SecureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		header.Set(echo.HeaderReferrerPolicy, "same-origin") // a players' link must not leak
		header.Set(echo.HeaderCacheControl, "no-store")
		return next(c)
	}
}

// SameOrigin refuses a change that another site's page asks for. Over plain HTTP browsers send no
// Sec-Fetch-Site, and the check then goes by Origin.
func SameOrigin(next echo.HandlerFunc) echo.HandlerFunc {
	var protection http.CrossOriginProtection
	return func(c echo.Context) error {
		if protection.Check(c.Request()) != nil {
			return echo.NewHTTPError(http.StatusForbidden, "That request came from another site, so it was refused.")
		}
		return next(c)
	}
}

// LimitBody also reads the form, so that one which is too large or cut short is refused and never half read.
func LimitBody(limit int64) echo.MiddlewareFunc {
	tooLarge := echo.NewHTTPError(
		http.StatusRequestEntityTooLarge, fmt.Sprintf("That is more than the %d MB that can be sent here.", limit>>20),
	)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			if r.ContentLength > limit {
				return tooLarge
			}
			r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
			err := r.ParseForm()
			if _, over := errors.AsType[*http.MaxBytesError](err); over {
				return tooLarge
			} else if errors.Is(err, os.ErrDeadlineExceeded) {
				return echo.NewHTTPError(http.StatusRequestTimeout, "That form took too long to arrive, so nothing was done.")
			} else if err != nil {
				return echo.NewHTTPError(http.StatusBadRequest, "That form could not be read, so nothing was done.")
			}
			return next(c)
		}
	}
}

// LimitLogins slows down guessing, for each address.
func LimitLogins() echo.MiddlewareFunc {
	return echomiddleware.RateLimiterWithConfig(echomiddleware.RateLimiterConfig{
		Store: echomiddleware.NewRateLimiterMemoryStoreWithConfig(echomiddleware.RateLimiterMemoryStoreConfig{
			Rate: rate.Every(loginEvery), Burst: loginBurst, ExpiresIn: loginBurst * loginEvery,
		}),
		DenyHandler: func(c echo.Context, _ string, _ error) error {
			c.Response().Header().Set(echo.HeaderRetryAfter, fmt.Sprint(loginEvery.Seconds()))
			return echo.NewHTTPError(
				http.StatusTooManyRequests,
				fmt.Sprintf("Too many tries. Wait %.0f seconds, and try again.", loginEvery.Seconds()),
			)
		},
	})
}

// Allowance is how many requests can come at once, and how many more in each second.
type Allowance struct {
	Burst     int
	PerSecond rate.Limit
}

// What one phone may send.
var (
	PhoneChanges = Allowance{Burst: 100, PerSecond: 2}
	PhoneQuotes  = Allowance{Burst: 40, PerSecond: 10}
)

// One address may send as much as this many phones. A phone can make up its cookie, but not its address.
const phonesAtAnAddress = 10

// LimitPhones keeps one phone from flooding a table, or the server's one writer.
func LimitPhones(deviceOf func(echo.Context) string, each Allowance) echo.MiddlewareFunc {
	store := func(phones int) *echomiddleware.RateLimiterMemoryStore {
		return echomiddleware.NewRateLimiterMemoryStoreWithConfig(echomiddleware.RateLimiterMemoryStoreConfig{
			Rate: each.PerSecond * rate.Limit(phones), Burst: each.Burst * phones, ExpiresIn: time.Minute,
		})
	}
	devices, addresses := store(1), store(phonesAtAnAddress)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			// The phone's own allowance goes first, so that its excess takes nothing from its neighbours.
			allowed, _ := devices.Allow(c.RealIP() + " " + c.Param("link") + " " + deviceOf(c))
			if allowed {
				allowed, _ = addresses.Allow(c.RealIP())
			}
			if !allowed {
				c.Response().Header().Set(echo.HeaderRetryAfter, "1")
				return echo.NewHTTPError(http.StatusTooManyRequests, "That is too much at once. Wait a moment.")
			}
			return next(c)
		}
	}
}

// Recover turns a panic into an error, which the error handler logs with its stack.
func Recover() echo.MiddlewareFunc {
	return echomiddleware.RecoverWithConfig(echomiddleware.RecoverConfig{
		StackSize: 16 << 10, DisableStackAll: true, DisableErrorHandler: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %s\n%s", err.Error(), stack)
		},
	})
}
