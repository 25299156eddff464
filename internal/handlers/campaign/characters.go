package campaign

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/party"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/parts"
)

func (s *server) characterRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/characters", web.Showing(s.showNewCharacter))
	gm.Post("/campaigns/:id/characters", s.addCharacter)
	gm.Get("/campaigns/:id/characters/:character", web.Showing(s.showCharacter))
	gm.Get("/campaigns/:id/characters/:character/sheet", web.Showing(s.showSheet))
	gm.Post("/campaigns/:id/characters/:character/sheet", s.editCharacter)
	gm.Post("/campaigns/:id/characters/:character/level", s.gainLevel)
}

func (s *server) character(c echo.Context) (party.Roster, party.Character, error) {
	roster, err := party.ReadRoster(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return roster, party.Character{}, err
	}
	who, err := roster.Find(rules.ID(web.Number(c.Param("character"))))
	return roster, who, err
}

func (s *server) showCharacter(c echo.Context, status int, failed forms.Failed) error {
	roster, who, err := s.character(c)
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Character(roster, who, failed))
}

func (s *server) showNewCharacter(c echo.Context, status int, failed forms.Failed) error {
	roster, err := party.ReadRoster(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	library, err := s.Library(c, web.ID(c))
	if err != nil {
		return err
	}
	failed.Form = failed.With(library)
	return web.Render(c, status, campaignpage.NewCharacter(roster, failed))
}

func (s *server) addCharacter(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	values, err := s.ValuesWithPowers(c, campaign.ID, campaignpage.NewCharacterFields(campaign.Rules))
	if err != nil {
		return err
	}
	err = party.Add(c.Request().Context(), s.App, partyForm(c), values)
	return web.Finish(c, err, layout.CampaignPath(campaign.ID, "/party"), "", values, s.showNewCharacter)
}

// sheetAsDrawn is what the sheet's form first held, which a form that failed must go on carrying.
func sheetAsDrawn(c echo.Context, who party.Character) rules.Values {
	if was := rules.Value(c.FormValue("was")); was.IsRecord() {
		return was.Record()
	}
	return referee.SheetOf(who.Member)
}

func (s *server) showSheet(c echo.Context, status int, failed forms.Failed) error {
	roster, who, err := s.character(c)
	if err != nil {
		return err
	}
	library, err := s.Library(c, web.ID(c))
	if err != nil {
		return err
	}
	failed.Form = failed.With(library)
	return web.Render(c, status, campaignpage.EditCharacter(roster, who, sheetAsDrawn(c, who), failed))
}

func (s *server) editCharacter(c echo.Context) error {
	_, who, err := s.character(c)
	if err != nil {
		return err
	}
	fields := campaignpage.CharacterFields(who.In.System)
	values, err := s.ValuesWithPowers(c, web.ID(c), fields)
	if err != nil {
		return err
	}
	changes := web.Changed(fields.Optional(), fields, sheetAsDrawn(c, who), values)
	err = party.Edit(c.Request().Context(), s.App, partyForm(c), who.ID, changes)
	return web.Finish(c, err, parts.CharacterPath(web.ID(c), who.ID, ""), "", values, s.showSheet)
}

func (s *server) gainLevel(c echo.Context) error {
	_, who, err := s.character(c)
	if err != nil {
		return err
	}
	values, from := web.Values(c, who.LevelFields()), int(web.Number(c.FormValue("from")))
	err = party.GainLevel(c.Request().Context(), s.App, partyForm(c), who.ID, from, values)
	return web.Finish(c, err, parts.CharacterPath(web.ID(c), who.ID, ""), "level", values, s.showCharacter)
}
