package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/views"
)

var statusOfCode = map[app.Code]int{
	app.NotFound:    http.StatusNotFound,
	app.Stale:       http.StatusConflict,
	app.Conflict:    http.StatusConflict,
	app.Forbidden:   http.StatusForbidden,
	app.Unavailable: http.StatusServiceUnavailable,
}

// explain gives an error's status, and a message that is safe to show.
func explain(err error) (status int, message string) {
	if failure, ok := errors.AsType[*app.Error](err); ok {
		return statusOfCode[failure.Code], failure.Message
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return http.StatusUnprocessableEntity, refusal.Reason
	}
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		return http.StatusUnprocessableEntity, rules.Capital(problems[0].Message) + "."
	}
	if failure, ok := errors.AsType[*echo.HTTPError](err); ok {
		if failure.Code == http.StatusNotFound {
			return failure.Code, "There is no such page."
		}
		return failure.Code, fmt.Sprint(failure.Message)
	}
	return http.StatusInternalServerError, "Something went wrong on the server, and nothing was changed. Its log has the details."
}

// handleError is the one place where an error that no form shows becomes a response.
func (s *server) handleError(err error, c echo.Context) {
	status, message := explain(err)
	if status >= http.StatusInternalServerError && c.Request().Context().Err() == nil {
		cause := err
		if inner := errors.Unwrap(err); inner != nil {
			cause = inner
		}
		// The route, not the address, which may hold a players' link.
		s.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "status", status, "error", cause)
	}
	switch {
	case c.Response().Committed:
	case fromScript(c):
		_ = c.String(status, message)
	default:
		// A request that timed out has an ended context, in which nothing is drawn and the reply would be an empty 200.
		c.SetRequest(c.Request().WithContext(context.WithoutCancel(c.Request().Context())))
		_ = render(c, status, views.Failure(http.StatusText(status), message, !strings.HasPrefix(c.Path(), "/p/")))
	}
}

// problemsOf returns the bad input in an error, if that is what it is.
func problemsOf(err error) rules.Problems {
	problems, _ := errors.AsType[rules.Problems](err)
	return problems
}
