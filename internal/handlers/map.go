package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
	"stagger/internal/views/hexmap"
	"stagger/internal/views/player"
)

// A page asks for terrain by the version that it was told of, and its stream will tell it of a newer one.
var errOldTerrain = echo.NewHTTPError(http.StatusGone, "The map has changed since this page was drawn.")

func (s *server) mapRoutes(gm, compressed router) {
	gzip := middleware.Gzip()
	gm.get("/fights/:id/terrain", gzip(s.fightTerrain))
	gm.get("/fights/:id/quote", s.quoteMove)
	gm.get("/campaigns/:id/preview/terrain", gzip(s.previewTerrain))
	compressed.get("/p/:link/terrain", s.playerTerrain)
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

func (s *server) playerTerrain(c echo.Context) error {
	terrain, err := s.terrain(c.Request().Context(), c.Param("link"), c.QueryParam("version"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, terrain)
}

func (s *server) previewTerrain(c echo.Context) error {
	table, err := s.app.Preview(c.Request().Context(), idOf(c), number(c.QueryParam("fight")))
	if err != nil {
		return err
	}
	terrain, current := table.Terrain(c.QueryParam("version"))
	if !current {
		return errOldTerrain
	}
	return render(c, http.StatusOK, player.Terrain(terrain))
}

// quoteMove says what a move would cost, while its token is still in the GM's hand.
func (s *server) quoteMove(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	m := f.State.Member(rules.ID(number(c.QueryParam("token"))))
	if m == nil {
		return echo.NewHTTPError(http.StatusGone, "That combatant is no longer in this fight.")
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
