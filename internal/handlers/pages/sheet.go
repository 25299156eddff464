package pages

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/bestiary"
	"stagger/internal/app/pages"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/pagesview"
)

func (s *server) sheetRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/pages/:page/sheet", s.sheetPage)
	gm.Post("/campaigns/:id/pages/:page/sheet", s.saveSheet)
	gm.Post("/campaigns/:id/pages/:page/sheet/remove", s.removeSheet)
	gm.Post("/campaigns/:id/pages/:page/join", s.join)
}

// sheetPage starts from the page's sheet, or from the bestiary's best match for what was typed.
func (s *server) sheetPage(c echo.Context) error {
	_, p, err := pages.Find(c.Request().Context(), s.App, web.ID(c), formOf(c).ID)
	if err != nil {
		return err
	}
	name := rules.Values{"name": rules.Text(fmt.Sprintf("%.*s", rules.MaxName, p.Title))}
	start := forms.Failed{Form: forms.Form{Values: name.With(p.Sheet)}}
	if from := c.QueryParam("from"); from != "" {
		b, err := bestiary.Kind.Read(c.Request().Context(), s.App, web.ID(c))
		if err != nil {
			return err
		}
		if found := b.Search(from); len(found) > 0 {
			start.Values = found[0].Sheet.With(rules.Values{"name": start.Values["name"]})
		} else {
			start.Message = "No sheet of the bestiary matches that."
		}
	}
	return s.showSheet(c, http.StatusOK, start)
}

func (s *server) showSheet(c echo.Context, status int, failed forms.Failed) error {
	campaign, p, err := pages.Find(c.Request().Context(), s.App, web.ID(c), formOf(c).ID)
	if err != nil {
		return err
	}
	library, err := s.Library(c, campaign.ID)
	if err != nil {
		return err
	}
	failed.Form = failed.With(library)
	return web.Render(c, status, pagesview.Sheet(campaign, p, failed, c.QueryParam("from")))
}

func (s *server) saveSheet(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	values, err := s.ValuesWithPowers(c, campaign.ID, bestiary.Fields(campaign.Rules))
	if err != nil {
		return err
	}
	return web.Finish(c, pages.SaveSheet(c.Request().Context(), s.App, formOf(c), values), pagePath(c), "", values, s.showSheet)
}

func (s *server) removeSheet(c echo.Context) error {
	return web.GoOn(c, pages.RemoveSheet(c.Request().Context(), s.App, formOf(c)), pagePath(c))
}

func (s *server) join(c echo.Context) error {
	fightID, side := web.Number(c.FormValue("fight")), referee.Foes
	if c.FormValue("side") == referee.Party {
		side = referee.Party
	}
	err := pages.Join(c.Request().Context(), s.App, formOf(c), fightID, side)
	return web.Finish(c, err, layout.FightPath(fightID, ""), "", nil, s.showPage)
}
