package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views"
)

// finish ends a form that a browser sent by itself: on to the next page, or to the same one again, with what
// was typed and what is wrong. Do tells the form from the page's others.
func finish(c echo.Context, err error, next, do string, values rules.Values, again func(echo.Context, int, views.Failed) error) error {
	if err == nil {
		return seeOther(c, next)
	}
	failed, status, shown := failureOf(c, err, do, values)
	if !shown {
		return err
	}
	return again(c, status, failed)
}

// goOn is finish for a form that has no fields.
func goOn(c echo.Context, err error, next string) error {
	if err != nil {
		return err
	}
	return seeOther(c, next)
}

// statusOf is the status of a page that shows a form.
func statusOf(form views.Form) int {
	if form.Problems != nil {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}
