package campaign

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/catalog"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

func (s *server) bestiaryRoutes(gm web.Router) {
	catalogTab{s, bestiary.Kind, "/bestiary", campaignpage.Bestiary}.routes(gm)
	gm.Get("/campaigns/:id/bestiary/sheet", s.creaturePage)
	gm.Post("/campaigns/:id/bestiary/sheet", s.saveCreature)
}

func (s *server) creaturePage(c echo.Context) error {
	campaign, creature, err := s.openEntry(c, bestiary.Kind)
	if err != nil {
		return err
	}
	return s.showCreature(c, http.StatusOK, campaign, creature, forms.Failed{Form: forms.Form{Values: creature.Sheet}})
}

func (s *server) showCreature(
	c echo.Context, status int, campaign app.Campaign, creature catalog.Entry, failed forms.Failed,
) error {
	library, err := s.Library(c, campaign.ID)
	if err != nil {
		return err
	}
	failed.Form = failed.With(library)
	return web.Render(c, status, campaignpage.Creature(campaign, creature, failed))
}

func (s *server) saveCreature(c echo.Context) error {
	b, err := bestiary.Kind.Read(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	values, err := s.ValuesWithPowers(c, b.Campaign.ID, bestiary.Fields(b.Campaign.Rules))
	if err != nil {
		return err
	}
	err = bestiary.Kind.Save(c.Request().Context(), s.App, web.CatalogForm(c), editedOf(c), values)
	again := func(c echo.Context, status int, failed forms.Failed) error {
		present, _ := b.Named(editedOf(c).Name)
		return s.showCreature(c, status, b.Campaign, present, failed)
	}
	return web.Finish(c, err, layout.CampaignPath(b.Campaign.ID, "/bestiary"), "", values, again)
}
