package fights

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/fight"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/hexmap"
)

func (s *server) mapRoutes(gm web.Router) {
	gm.Compressed().Get("/fights/:id/terrain", s.fightTerrain)
	gm.Get("/fights/:id/quote", s.onMap(quoteMove))
	gm.Get("/fights/:id/reach", s.onMap(reachOfToken))
	gm.Get("/fights/:id/ruler", s.onMap(measure))
	gm.Get("/fights/:id/aim", s.onMap(s.previewAim))
	gm.Post("/fights/:id/aim", s.useAimed)
	s.savedMapRoutes(gm)
}

func (s *server) fightTerrain(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	if f.State.Map == nil || fightscreen.TerrainVersion(f.State) != c.QueryParam("version") {
		return web.ErrOldTerrain
	}
	return web.Render(c, http.StatusOK, hexmap.Terrain(fightscreen.Ground(f.State, f.CampaignID)))
}

// A preview is what the map's script shows of work in hand. Its shapes are SVG path data.
type preview struct {
	Text    string     `json:"text"`
	Refused bool       `json:"refused"`
	Trail   string     `json:"trail,omitempty"`
	Area    string     `json:"area,omitempty"`
	Caught  []rules.ID `json:"caught,omitempty"`
}

// onMap makes a route of a question about a fight's map.
func (s *server) onMap(answer func(c echo.Context, f *app.Fight) (preview, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		f, err := s.App.Fight(c.Request().Context(), web.ID(c))
		if err != nil {
			return err
		}
		if f.State.Map == nil {
			return c.JSON(http.StatusOK, preview{Text: "This fight has no map.", Refused: true})
		}
		shown, err := answer(c, f)
		if err != nil {
			return err
		}
		shown.Text = fightscreen.WithoutCoordinates(shown.Text)
		return c.JSON(http.StatusOK, shown)
	}
}

func tokenOf(c echo.Context, f *app.Fight) (rules.Member, error) {
	m := f.State.Member(rules.ID(web.Number(c.QueryParam("token"))))
	if m == nil {
		return nil, errLeftTheFight
	}
	return m, nil
}

// readQuery reads some fields from the address into a struct.
func readQuery[T any](c echo.Context, fields ...rules.Field) (T, error) {
	typed := rules.Values{}
	for _, field := range fields {
		typed[field.Name] = rules.Text(c.QueryParam(field.Name))
	}
	values, problems := rules.Fields(fields).Read(typed)
	if problems != nil {
		return *new(T), problems
	}
	return rules.Unpack[T](values), nil
}

// quoteMove says what a move would cost, while its token is still in the GM's hand.
func quoteMove(c echo.Context, f *app.Fight) (preview, error) {
	m, err := tokenOf(c, f)
	if err != nil {
		return preview{}, err
	}
	fields := f.State.System.Action(referee.DoMove).Fields
	walk, err := readQuery[referee.Walk](c, *fields.Find("to"), *fields.Find("via"))
	if err != nil {
		return preview{}, err
	}
	if c.QueryParam("free") == "true" {
		quote := referee.QuotePlace(f.State, m, walk.To)
		return preview{Text: quote.Text, Refused: quote.Refused}, nil
	}
	quote := referee.QuoteMove(f.State, m, walk)
	shown := preview{Text: quote.Text, Refused: quote.Refused}
	if quote.Path != nil {
		shown.Trail = hexmap.Trail(append([]hex.Hex{*m.Who().At}, quote.Path...))
	}
	return shown, nil
}

func reachOfToken(c echo.Context, f *app.Fight) (preview, error) {
	m, err := tokenOf(c, f)
	if err != nil {
		return preview{}, err
	}
	return preview{Area: hexmap.Outline(referee.Reach(f.State, m))}, nil
}

// measure is the ruler: the distance between two hexes, whether each is in sight of the other, and the way round.
func measure(c echo.Context, f *app.Fight) (preview, error) {
	ends, err := readQuery[struct {
		From hex.Hex `json:"from"`
		To   hex.Hex `json:"to"`
	}](c,
		rules.Field{Name: "from", Kind: rules.KindHex, Required: true},
		rules.Field{Name: "to", Kind: rules.KindHex, Required: true})
	if err != nil {
		return preview{}, err
	}
	ground, distance := f.State.Map, ends.From.Distance(ends.To)
	text := rules.Hexes(distance).String()
	if !ground.Holds(ends.From) || !ground.Holds(ends.To) {
		return preview{Text: text}, nil
	}
	if !ground.Sees(ends.From, ends.To) {
		text += " · out of sight"
	}
	way, found := hex.Path(ends.From, ends.To, func(_, to hex.Hex) bool { return ground.Standable(to) })
	if found && len(way) > distance {
		text += fmt.Sprintf(" · %d round the walls", len(way))
	}
	return preview{Text: text}, nil
}

// aimedCommand reads a power that is aimed at a hex. The screen's targets have no part in it.
func (s *server) aimedCommand(c echo.Context, f *app.Fight) (rules.Command, error) {
	values, err := s.ValuesWithPowers(c, f.CampaignID, referee.FieldsOf(f.State.System.Action(powers.DoUse)))
	args := rules.Values{"by": values["by"], "power": values["power"], "at": values["at"]}
	return rules.Command{Do: powers.DoUse, Args: args.With(nil), Anyway: c.FormValue("anyway") == "true"}, err
}

func (s *server) previewAim(c echo.Context, f *app.Fight) (preview, error) {
	command, err := s.aimedCommand(c, f)
	if err != nil {
		return preview{}, err
	}
	aim, err := referee.PreviewAim(f.State, command)
	if err != nil {
		return preview{}, err
	}
	shown := preview{Text: "Catches " + cmp.Or(rules.Names(aim.Caught), "nobody") + ".", Area: hexmap.Outline(aim.Area)}
	for _, m := range aim.Caught {
		shown.Caught = append(shown.Caught, m.Who().ID)
	}
	if aim.Refusal != nil {
		shown.Text, shown.Refused = aim.Refusal.Reason+" "+shown.Text, true
	}
	return shown, nil
}

// useAimed rolls every die of an aimed power at once, unless the GM has asked to type them.
func (s *server) useAimed(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	command, err := s.aimedCommand(c, f)
	if err != nil {
		return err
	}
	act := fight.ActAndRoll
	if c.FormValue("typed") == "true" {
		act = fight.Act
	}
	return s.reply(c, act(c.Request().Context(), s.App, web.FightForm(c), command), fightscreen.DoAim, nil)
}
