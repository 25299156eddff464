package campaign

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/party"
	"stagger/internal/app/purse"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

func (s *server) treasureRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/treasure", web.Showing(s.showTreasure))
	gm.Post("/campaigns/:id/treasure", s.moveTreasure)
	gm.Post("/campaigns/:id/treasure/ticked", s.dealWithTicked)
	gm.Post("/campaigns/:id/treasure/split", s.splitPurse)
	gm.Post("/campaigns/:id/treasure/take-back", s.takeDealBack)
	gm.Post("/campaigns/:id/treasure/coins", s.setCoins)
}

func partyForm(c echo.Context) party.Form { return party.Form{Key: web.Key(c), CampaignID: web.ID(c)} }

func (s *server) showTreasure(c echo.Context, status int, failed forms.Failed) error {
	books, err := purse.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Treasure(books, int(web.Number(c.QueryParam("skip"))), failed))
}

func (s *server) finishDeal(c echo.Context, err error, do string, values rules.Values) error {
	if problems := web.Problems(err); problems != nil && values == nil {
		err = &rules.Refusal{Reason: forms.Sentence(problems[0].Message)} // the form has no field to show it beside
	}
	return web.Finish(c, err, layout.CampaignPath(web.ID(c), "/treasure"), do, values, s.showTreasure)
}

func (s *server) moveTreasure(c echo.Context) error {
	values := web.Values(c, purse.MoveFields)
	return s.finishDeal(c, purse.Move(c.Request().Context(), s.App, partyForm(c), values), "move", values)
}

func (s *server) dealWithTicked(c echo.Context) (err error) {
	ctx, form := c.Request().Context(), partyForm(c)
	var things []rules.Thing
	for _, ticked := range c.Request().Form["thing"] {
		if t := rules.As[rules.Thing](rules.Value(ticked)); t.Count > 0 && t.Holder >= 0 {
			things = append(things, t)
		}
	}
	switch c.FormValue("do") {
	case "sell":
		err = purse.Sell(ctx, s.App, form, things)
	case "spend":
		err = purse.Give(ctx, s.App, form, things, purse.Outside)
	case "count":
		err = purse.Count(ctx, s.App, form, things)
	default:
		err = purse.Give(ctx, s.App, form, things, rules.ID(web.Number(web.Typed(c, "to"))))
	}
	return s.finishDeal(c, err, "ticked", nil)
}

func (s *server) splitPurse(c echo.Context) error {
	typed := web.Values(c, rules.Fields{{Name: "experience"}})
	how := purse.Splitting{
		Among: web.IDs(c.Request().Form[forms.InputPrefix+"among"]), Experience: typed["experience"].Text() == "true",
	}
	return s.finishDeal(c, purse.Split(c.Request().Context(), s.App, partyForm(c), how), "split", nil)
}

func (s *server) takeDealBack(c echo.Context) error {
	return s.finishDeal(c, purse.TakeBack(c.Request().Context(), s.App, partyForm(c), c.FormValue("deal")), "", nil)
}

func (s *server) setCoins(c echo.Context) error {
	values := web.Values(c, app.CoinFields)
	return s.finishDeal(c, purse.SetCoins(c.Request().Context(), s.App, web.ID(c), values), "coins", values)
}
