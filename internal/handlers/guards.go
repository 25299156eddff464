package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"
)

const (
	maxForm = 1 << 20 // bytes

	loginBurst = 10
	loginEvery = 15 * time.Second
)

// The data: images are the icons in our own style sheets.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		header.Set(echo.HeaderReferrerPolicy, "same-origin") // a players' link must not leak
		header.Set(echo.HeaderCacheControl, "no-store")
		return next(c)
	}
}

// sameOrigin refuses a change that another site's page asks for. Over plain HTTP browsers send no
// Sec-Fetch-Site, and the check then goes by Origin.
func sameOrigin(next echo.HandlerFunc) echo.HandlerFunc {
	var protection http.CrossOriginProtection
	return func(c echo.Context) error {
		if protection.Check(c.Request()) != nil {
			return echo.NewHTTPError(http.StatusForbidden, "That request came from another site, so it was refused.")
		}
		return next(c)
	}
}

// limitBody also reads the form, so that one which is too large or cut short is refused and never half read.
func limitBody(limit int64) echo.MiddlewareFunc {
	tooLarge := echo.NewHTTPError(http.StatusRequestEntityTooLarge, fmt.Sprintf("That is more than the %d MB that can be sent here.", limit>>20))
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

// limitLogins slows down guessing, for each address.
func limitLogins() echo.MiddlewareFunc {
	return middleware.RateLimiterWithConfig(middleware.RateLimiterConfig{
		Store: middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{
			Rate: rate.Every(loginEvery), Burst: loginBurst, ExpiresIn: loginBurst * loginEvery,
		}),
		DenyHandler: func(c echo.Context, _ string, _ error) error {
			c.Response().Header().Set(echo.HeaderRetryAfter, fmt.Sprint(loginEvery.Seconds()))
			return echo.NewHTTPError(http.StatusTooManyRequests, fmt.Sprintf("Too many tries. Wait %.0f seconds, and try again.", loginEvery.Seconds()))
		},
	})
}

func (s *server) recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if caught := recover(); caught != nil {
				err = fmt.Errorf("panic: %v\n%s", caught, debug.Stack())
			}
		}()
		return next(c)
	}
}
