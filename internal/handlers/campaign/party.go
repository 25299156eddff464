package campaign

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/fight"
	"stagger/internal/app/party"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

func (s *server) partyRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/party", web.Showing(s.showParty))
	gm.Post("/campaigns/:id/party/experience", s.giveExperience)
	gm.Post("/campaigns/:id/party/bring-back", s.bringBack)
	gm.Get("/campaigns/:id/roster.csv", s.rosterFile("roster", party.Roster.CSV))
	gm.Get("/campaigns/:id/ledger.csv", s.rosterFile("ledger", party.Roster.LedgerCSV))
}

func (s *server) showParty(c echo.Context, status int, failed forms.Failed) error {
	roster, err := party.ReadRoster(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Party(roster, failed))
}

func (s *server) giveExperience(c echo.Context) error {
	return s.actInCamp(c, rules.Command{Do: referee.DoBonus, Args: web.BonusValues(c)})
}

func (s *server) bringBack(c echo.Context) error {
	return s.actInCamp(c, referee.StandingCommand(rules.Present, web.IDs(c.Request().Form["character"])...))
}

// actInCamp plays a command of the Party page between fights.
func (s *server) actInCamp(c echo.Context, command rules.Command) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	form := web.FightForm(c)
	form.FightID = campaign.CampID
	err = fight.Act(c.Request().Context(), s.App, form, command)
	return web.Finish(c, err, layout.CampaignPath(campaign.ID, "/party"), command.Do, command.Args, s.showParty)
}

func (s *server) rosterFile(name string, write func(party.Roster) []byte) echo.HandlerFunc {
	return func(c echo.Context) error {
		roster, err := party.ReadRoster(c.Request().Context(), s.App, web.ID(c))
		if err != nil {
			return err
		}
		return web.Attach(c, roster.Camp.Campaign.Name+" "+name, ".csv", web.CSV, write(roster))
	}
}
