package fights

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/hexmap"
)

func (s *server) mapRoutes(gm web.Router) {
	gm.Compressed().Get("/fights/:id/terrain", s.fightTerrain)
	gm.Get("/fights/:id/quote", s.quoteMove)
}

func (s *server) fightTerrain(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	terrain := f.State.Map
	if terrain == nil || terrain.Version() != c.QueryParam("version") {
		return web.ErrOldTerrain
	}
	return web.Render(c, http.StatusOK, hexmap.Terrain(terrain.Radius(), terrain.Cells()))
}

// quoteMove says what a move would cost, while its token is still in the GM's hand.
func (s *server) quoteMove(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	m := f.State.Member(rules.ID(web.Number(c.QueryParam("token"))))
	if m == nil {
		return errLeftTheFight
	}
	to, problems := rules.Field{Name: "to", Kind: rules.KindHex, Required: true}.Read(rules.Text(c.QueryParam("to")))
	if problems != nil {
		return problems
	}
	quote := referee.QuoteMove(f.State, m, referee.Walk{To: rules.As[hex.Hex](to)})
	if c.QueryParam("free") == "true" {
		quote = referee.QuotePlace(f.State, m, rules.As[hex.Hex](to))
	}
	text, refused := quote.Text, quote.Refused
	return c.JSON(http.StatusOK, struct {
		Text    string `json:"text"`
		Refused bool   `json:"refused"`
	}{fightscreen.WithoutCoordinates(text), refused})
}
