package web

import (
	"errors"
	"fmt"
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/views/forms"
)

var statusOfCode = map[app.Code]int{
	app.NotFound:    http.StatusNotFound,
	app.Stale:       http.StatusConflict,
	app.Conflict:    http.StatusConflict,
	app.Forbidden:   http.StatusForbidden,
	app.Unavailable: http.StatusServiceUnavailable,
}

// Explain gives an error's status, and a message that is safe to show.
func Explain(err error) (status int, message string) {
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

// Problems returns the bad input in an error, if that is what it is.
func Problems(err error) rules.Problems {
	problems, _ := errors.AsType[rules.Problems](err)
	return problems
}

// Failure turns an error into what a form shows. It reports false for one that is no fault of the form's,
// which the page's script then treats as not confirmed.
func Failure(c echo.Context, err error, do string, values rules.Values) (failed forms.Failed, status int, ok bool) {
	status, message := Explain(err)
	failed = forms.Failed{Do: do, Form: forms.Form{Values: values, Problems: Problems(err)}}
	if failed.Problems == nil {
		failed.Message = message
	}
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		failed.Rule = refusal.Rule
		if refusal.Overrulable {
			failed.Path, failed.Anyway = c.Request().URL.Path, maps.Clone(c.Request().Form)
			for _, fresh := range []string{"csrf", "key", "drawn"} {
				failed.Anyway.Del(fresh)
			}
			failed.Anyway.Set("anyway", "true")
		}
	}
	return failed, status, status == http.StatusConflict || status == http.StatusUnprocessableEntity
}

// ErrOldTerrain is for a page that asks for terrain of an old version. Its stream will tell it of the new one.
var ErrOldTerrain = echo.NewHTTPError(http.StatusGone, "The map has changed since this page was drawn.")
