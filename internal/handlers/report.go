package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) reportRoutes(gm router) {
	gm.get("/fights/:id/report", s.reportPage)
	gm.post("/fights/:id/report/bonus", s.ledgerStep("bonus", bonusOf))
	gm.post("/fights/:id/report/remove-bonus", s.ledgerStep("remove_bonus", whichBonus))
	gm.post("/fights/:id/report/award", s.ledgerStep("award", nil))
	gm.post("/fights/:id/report/withdraw", s.ledgerStep("withdraw_award", nil))
	gm.post("/fights/:id/report/keep", s.keepFromReport)
	gm.post("/fights/:id/report/loot", s.addLoot)
	gm.get("/fights/:id/ledger.csv", s.fightLedger)
	gm.get("/fights/:id/scenario.json", s.scenarioFile)
}

func (s *server) reportPage(c echo.Context) error {
	return s.showReport(c, http.StatusOK, views.Failed{})
}

func (s *server) showReport(c echo.Context, status int, failed views.Failed) error {
	report, err := s.app.Report(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return render(c, status, views.Report(report, failed))
}

func whichBonus(c echo.Context) rules.Values {
	return formValues(c, rules.Fields{{Name: "target", Kind: rules.KindWho}, {Name: "number"}})
}

func (s *server) ledgerStep(do string, read func(echo.Context) rules.Values) echo.HandlerFunc {
	return func(c echo.Context) error {
		command := rules.Command{Do: do}
		if read != nil {
			command.Args = read(c)
		}
		err := s.app.Act(c.Request().Context(), refOf(c), command)
		return finish(c, err, views.FightPath(idOf(c), "/report#experience"), do, command.Args, s.showReport)
	}
}

func (s *server) keepFromReport(c echo.Context) error {
	err := s.app.Keep(c.Request().Context(), refOf(c))
	return finish(c, err, views.FightPath(idOf(c), "/report#experience"), "keep", nil, s.showReport)
}

func (s *server) addLoot(c echo.Context) error {
	values := formValues(c, app.LootFields)
	err := s.app.AddLoot(c.Request().Context(), onceOf(c), idOf(c), values)
	return finish(c, err, views.FightPath(idOf(c), "/report#loot"), "loot", values, s.showReport)
}

func (s *server) fightLedger(c echo.Context) error {
	report, err := s.app.Report(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return attach(c, report.Title+" ledger", ".csv", csvType, report.LedgerCSV())
}

func (s *server) scenarioFile(c echo.Context) error {
	title, file, err := s.app.Scenario(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return attach(c, title, ".json", echo.MIMEApplicationJSON, file)
}
