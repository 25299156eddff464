package middleware

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"
)

// UntilShutdown is for long work that stores nothing, which the server need not wait for.
func UntilShutdown(stopping <-chan struct{}) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			ctx, cancel := context.WithCancel(c.Request().Context())
			defer cancel()
			go func() {
				select {
				case <-stopping:
					cancel()
				case <-ctx.Done():
				}
			}()
			request := c.Request()
			c.SetRequest(request.WithContext(ctx))
			err := next(c)
			if err != nil && ctx.Err() != nil {
				return echo.NewHTTPError(http.StatusServiceUnavailable, "The server is stopping.")
			}
			c.SetRequest(request) // the error handler logs nothing for a request whose context has ended
			return err
		}
	}
}
