package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views/forms"
)

// Finish ends a form of one of the GM's pages: on to the next page, or to the same one again, with what
// was typed and what is wrong. Do tells the form from the page's others.
func Finish(
	c echo.Context, err error, next, do string, values rules.Values,
	again func(echo.Context, int, forms.Failed) error,
) error {
	if err == nil {
		return SeeOther(c, next)
	}
	failed, status, shown := Failure(c, err, do, values)
	if !shown {
		return err
	}
	return again(c, status, failed)
}

// GoOn is finish for a form that has no fields.
func GoOn(c echo.Context, err error, next string) error {
	if err != nil {
		return err
	}
	return SeeOther(c, next)
}

// Status is the status of a page that shows a form.
func Status(form forms.Form) int {
	if form.Problems != nil {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// Showing makes a page's handler of the function that draws it again when one of its forms has failed.
func Showing(show func(echo.Context, int, forms.Failed) error) echo.HandlerFunc {
	return func(c echo.Context) error { return show(c, http.StatusOK, forms.Failed{}) }
}
