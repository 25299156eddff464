package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views"
)

func (s *server) partyRoutes(gm router) {
	gm.get("/campaigns/:id/party", s.partyPage)
	gm.post("/campaigns/:id/party/experience", s.giveExperience)
	gm.get("/campaigns/:id/roster.csv", s.rosterFile("roster", app.Roster.CSV))
	gm.get("/campaigns/:id/ledger.csv", s.rosterFile("ledger", app.Roster.LedgerCSV))
	gm.post("/fights/:id/join", s.join)
	gm.post("/fights/:id/keep", s.keep)
	gm.post("/fights/:id/time", s.passTime)
}

func (s *server) join(c echo.Context) error {
	ticked, fromDialog := c.Request().Form[views.InputPrefix+"characters"]
	characters := idsOf(ticked)
	if fromDialog && len(characters) == 0 {
		return s.reply(c, rules.Invalid("characters", "tick who joins"), "join", rules.Values{"characters": "[]"})
	}
	err := s.app.Join(c.Request().Context(), refOf(c), characters)
	return s.reply(c, err, "join", rules.Values{"characters": rules.Encode(characters)})
}

func (s *server) keep(c echo.Context) error {
	return s.reply(c, s.app.Keep(c.Request().Context(), refOf(c)), "", nil)
}

func (s *server) passTime(c echo.Context) error {
	values := formValues(c, app.TimeFields)
	return s.reply(c, s.app.PassTime(c.Request().Context(), refOf(c), values, c.FormValue("anyway") == "true"), "time", values)
}

func (s *server) partyPage(c echo.Context) error {
	return s.showParty(c, http.StatusOK, views.Failed{})
}

func (s *server) showParty(c echo.Context, status int, failed views.Failed) error {
	roster, err := s.app.Roster(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return render(c, status, views.Party(roster, failed))
}

func (s *server) giveExperience(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	ref, values := refOf(c), bonusOf(c)
	ref.FightID = campaign.CampID
	err = s.app.Act(c.Request().Context(), ref, rules.Command{Do: "bonus", Args: values})
	return finish(c, err, views.CampaignPath(campaign.ID, "/party"), "bonus", values, s.showParty)
}

func bonusOf(c echo.Context) rules.Values {
	return formValues(c, append(rules.Fields{{Name: "target", Kind: rules.KindWho}}, referee.BonusFields...))
}

func (s *server) rosterFile(name string, write func(app.Roster) []byte) echo.HandlerFunc {
	return func(c echo.Context) error {
		roster, err := s.app.Roster(c.Request().Context(), idOf(c))
		if err != nil {
			return err
		}
		return attach(c, roster.Camp.Campaign.Name+" "+name, ".csv", csvType, write(roster))
	}
}
