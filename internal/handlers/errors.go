package handlers

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/views/layout"
)

// errorHandler is the one place where an error that no form shows becomes a response.
func errorHandler(log *slog.Logger) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) { handleError(log, err, c) }
}

func handleError(log *slog.Logger, err error, c echo.Context) {
	status, message := web.Explain(err)
	if status >= http.StatusInternalServerError && c.Request().Context().Err() == nil {
		cause := err
		if inner := errors.Unwrap(err); inner != nil {
			cause = inner
		}
		// The route, not the address, which may hold a players' link.
		log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "status", status, "error", cause)
	}
	switch {
	case c.Response().Committed:
	case middleware.FromScript(c):
		// The message may quote what was typed, so htmx must not read it as HTML, whatever it does with this status.
		if web.CanDraw(c, status) {
			c.Response().Header().Set("HX-Retarget", "[data-trouble]")
			c.Response().Header().Set("HX-Reswap", "textContent")
		}
		_ = c.String(status, message)
	default:
		// A request that timed out has an ended context, in which nothing is drawn and the reply would be an empty 200.
		c.SetRequest(c.Request().WithContext(context.WithoutCancel(c.Request().Context())))
		_ = web.Render(c, status, layout.Error(http.StatusText(status), message, !strings.HasPrefix(c.Path(), "/p/")))
	}
}
