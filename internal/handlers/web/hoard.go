package web

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/purse"
	"stagger/internal/rules"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

// PrepareTreasure saves an encounter's treasure from the page that has this tail, which again draws.
func (s *Server) PrepareTreasure(tail string, again func(echo.Context, int, forms.Failed) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		values := Values(c, rules.Fields{purse.HoardField})
		err := purse.Prepare(c.Request().Context(), s.App, Key(c), ID(c), values[purse.HoardField.Name])
		return Finish(c, err, layout.FightPath(ID(c), tail+"#treasure"), "hoard", values, again)
	}
}
