package handlers

import (
	"maps"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
)

// onceOf identifies this sending of a form. A retry may come with a newer CSRF token, and is still the same.
func onceOf(c echo.Context) app.Once {
	form := maps.Clone(c.Request().Form)
	delete(form, "csrf")
	delete(form, "retry")
	once := app.Once{Digest: app.Digest(c.Request().URL.Path + "?" + form.Encode())}
	if key := c.FormValue("key"); key != "" {
		once.Key = app.Digest(key)
	}
	return once
}

// refOf says how the fight stood when the form was drawn. A dialog keeps its own count, since it is not redrawn.
func refOf(c echo.Context) app.Ref {
	ref := app.Ref{Once: onceOf(c), FightID: idOf(c), Revision: number(c.FormValue("revision"))}
	if drawn := c.FormValue("drawn"); drawn != "" {
		ref.Revision = number(drawn)
	}
	return ref
}
