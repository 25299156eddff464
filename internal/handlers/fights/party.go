package fights

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/party"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/forms"
)

func (s *server) partyRoutes(gm web.Router) {
	gm.Post("/fights/:id/join", s.join)
	gm.Post("/fights/:id/keep", s.keep)
	gm.Post("/fights/:id/time", s.passTime)
}

func (s *server) join(c echo.Context) error {
	ticked, fromDialog := c.Request().Form[forms.InputPrefix+"characters"]
	characters := web.IDs(ticked)
	if fromDialog && len(characters) == 0 {
		return s.reply(c, rules.Invalid("characters", "tick who joins"), "join", rules.Values{"characters": "[]"})
	}
	err := party.Join(c.Request().Context(), s.App, web.FightForm(c), characters)
	return s.reply(c, err, "join", rules.Values{"characters": rules.Encode(characters)})
}

func (s *server) keep(c echo.Context) error {
	return s.reply(c, party.Keep(c.Request().Context(), s.App, web.FightForm(c)), "", nil)
}

func (s *server) passTime(c echo.Context) error {
	values := web.Values(c, party.TimeFields)
	return s.reply(c, party.PassTime(c.Request().Context(), s.App, web.FightForm(c), values, c.FormValue("anyway") == "true"), "time", values)
}
