package fights

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/fight"
	"stagger/internal/app/journal"
	"stagger/internal/app/party"
	"stagger/internal/app/purse"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/reportpage"
)

func (s *server) reportRoutes(gm web.Router) {
	gm.Get("/fights/:id/report", web.Showing(s.showReport))
	gm.Post("/fights/:id/report/bonus", s.ledgerStep(referee.DoBonus, web.BonusValues))
	gm.Post("/fights/:id/report/remove-bonus", s.ledgerStep(referee.DoRemoveBonus, whichBonus))
	gm.Post("/fights/:id/report/award", s.ledgerStep(referee.DoAward, nil))
	gm.Post("/fights/:id/report/withdraw", s.ledgerStep(referee.DoWithdrawAward, nil))
	gm.Post("/fights/:id/report/keep", s.keepFromReport)
	gm.Post("/fights/:id/report/loot", s.addLoot)
	gm.Post("/fights/:id/report/treasure", s.PrepareTreasure("/report", s.showReport))
	gm.Post("/fights/:id/report/take", s.takeTreasure)
	gm.Get("/fights/:id/ledger.csv", s.fightLedger)
	gm.Get("/fights/:id/scenario.json", s.scenarioFile)
}

func (s *server) showReport(c echo.Context, status int, failed forms.Failed) error {
	report, err := fight.ReadReport(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	hoard, err := purse.ReadHoard(c.Request().Context(), s.App, report.ID)
	if err != nil {
		return err
	}
	roster, err := party.ReadRoster(c.Request().Context(), s.App, report.CampaignID)
	if err != nil {
		return err
	}
	return web.Render(c, status, reportpage.Page(report, hoard, roster, failed))
}

func whichBonus(c echo.Context) rules.Values {
	return web.Values(c, rules.Fields{{Name: "target", Kind: rules.KindWho}, {Name: "number"}})
}

func (s *server) ledgerStep(do string, read func(echo.Context) rules.Values) echo.HandlerFunc {
	return func(c echo.Context) error {
		command := rules.Command{Do: do}
		if read != nil {
			command.Args = read(c)
		}
		err := fight.Act(c.Request().Context(), s.App, web.FightForm(c), command)
		return web.Finish(c, err, layout.FightPath(web.ID(c), "/report#experience"), do, command.Args, s.showReport)
	}
}

func (s *server) keepFromReport(c echo.Context) error {
	err := party.Keep(c.Request().Context(), s.App, web.FightForm(c))
	return web.Finish(c, err, layout.FightPath(web.ID(c), "/report#experience"), "keep", nil, s.showReport)
}

func (s *server) addLoot(c echo.Context) error {
	values := web.Values(c, journal.LootFields)
	err := journal.AddLoot(c.Request().Context(), s.App, web.Key(c), web.ID(c), values)
	return web.Finish(c, err, layout.FightPath(web.ID(c), "/report#loot"), "loot", values, s.showReport)
}

func (s *server) takeTreasure(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	form := party.Form{Key: web.Key(c), CampaignID: f.CampaignID}
	err = purse.Take(c.Request().Context(), s.App, form, f.ID, c.FormValue("split") == "true")
	return web.Finish(c, err, layout.FightPath(f.ID, "/report#treasure"), "take", nil, s.showReport)
}

func (s *server) fightLedger(c echo.Context) error {
	report, err := fight.ReadReport(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	return web.Attach(c, report.Title+" ledger", ".csv", web.CSV, party.FightLedgerCSV(report.Fight, report.Ledger))
}

func (s *server) scenarioFile(c echo.Context) error {
	file, err := fight.Scenario(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	return web.Attach(c, file.Title, ".json", echo.MIMEApplicationJSON, file.JSON)
}
