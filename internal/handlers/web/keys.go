package web

import (
	"maps"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
)

// Key identifies this sending of a form. A retry may come with a newer CSRF token, and is still the same.
func Key(c echo.Context) app.IdempotencyKey {
	form := maps.Clone(c.Request().Form)
	delete(form, "csrf")
	delete(form, "retry")
	key := app.IdempotencyKey{Digest: app.Digest(c.Request().URL.Path + "?" + form.Encode())}
	if sent := c.FormValue("key"); sent != "" {
		key.Key = app.Digest(sent)
	}
	return key
}

// FightForm says how the fight stood when the form was drawn. A dialog keeps its own count, since it is not redrawn.
func FightForm(c echo.Context) app.FightForm {
	form := app.FightForm{Key: Key(c), FightID: ID(c), Revision: Number(c.FormValue("revision"))}
	if drawn := c.FormValue("drawn"); drawn != "" {
		form.Revision = Number(drawn)
	}
	return form
}
