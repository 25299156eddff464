package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
	"stagger/internal/views/hexmap"
)

// A page asks for terrain by the version that it was told of, and its stream will tell it of a newer one.
var errOldTerrain = echo.NewHTTPError(http.StatusGone, "The map has changed since this page was drawn.")

func (s *server) mapRoutes(gm router) {
	gm.with(middleware.Gzip()).get("/fights/:id/terrain", s.fightTerrain)
	gm.get("/fights/:id/quote", s.quoteMove)
}

func (s *server) fightTerrain(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	board := f.State.Map
	if board == nil || board.Version() != c.QueryParam("version") {
		return errOldTerrain
	}
	return render(c, http.StatusOK, hexmap.Terrain(board.Radius(), board.Cells()))
}

// quoteMove says what a move would cost, while its token is still in the GM's hand.
func (s *server) quoteMove(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	m := f.State.Member(rules.ID(number(c.QueryParam("token"))))
	if m == nil {
		return errLeftTheFight
	}
	to, problems := rules.Field{Name: "to", Kind: rules.KindHex, Required: true}.Read(rules.Text(c.QueryParam("to")))
	if problems != nil {
		return problems
	}
	text, refused := referee.Quote(f.State, m, rules.As[hex.Hex](to), c.QueryParam("free") == "true")
	return c.JSON(http.StatusOK, struct {
		Text    string `json:"text"`
		Refused bool   `json:"refused"`
	}{text, refused})
}
