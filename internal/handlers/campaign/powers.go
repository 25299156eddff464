package campaign

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/library"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

func (s *server) powerRoutes(gm web.Router) {
	catalogTab{s, library.Kind, "/powers", campaignpage.Powers}.routes(gm)
	gm.Get("/campaigns/:id/powers/sheet", s.powerPage)
	gm.Get("/campaigns/:id/powers/sentence", s.readPowerBack)
	gm.Post("/campaigns/:id/powers/sheet", s.savePower)
}

func wantsTrait(c echo.Context) bool { return c.FormValue("trait") == "true" }

func powerValues(c echo.Context, campaign app.Campaign) rules.Values {
	return web.Values(c, library.FormOf(campaign.Rules, wantsTrait(c)).Fields)
}

func (s *server) powerPage(c echo.Context) error {
	campaign, entry, err := s.openEntry(c, library.Kind)
	if err != nil {
		return err
	}
	trait := wantsTrait(c) || library.IsTrait(entry.Sheet)
	values := library.FormOf(campaign.Rules, trait).Values(library.Record(entry.Sheet))
	return web.Render(
		c, http.StatusOK, campaignpage.Power(campaign, entry, trait, forms.Failed{Form: forms.Form{Values: values}}),
	)
}

func (s *server) readPowerBack(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	sentence := library.ReadBack(campaign.Rules, wantsTrait(c), powerValues(c, campaign))
	return web.Render(c, http.StatusOK, campaignpage.Sentence(sentence))
}

func (s *server) savePower(c echo.Context) error {
	list, err := library.Kind.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	campaign, values := list.Campaign, powerValues(c, list.Campaign)
	if sheet, problems := library.ReadForm(campaign.Rules, wantsTrait(c), values); problems != nil {
		err = problems
	} else {
		err = library.Kind.Save(c.Request().Context(), s.App, web.CatalogForm(c), editedOf(c), sheet)
	}
	again := func(c echo.Context, status int, failed forms.Failed) error {
		present, _ := list.Named(editedOf(c).Name)
		return web.Render(c, status, campaignpage.Power(campaign, present, wantsTrait(c), failed))
	}
	next := layout.CampaignPath(campaign.ID, "/powers?q="+url.QueryEscape(strings.TrimSpace(web.Typed(c, "name"))))
	return web.Finish(c, err, next, "", values, again)
}
