package campaign

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/diary"
	"stagger/internal/handlers/web"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

func (s *server) calendarRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/calendar", web.Showing(s.showCalendar))
	gm.Post("/campaigns/:id/calendar", s.setMonths)
	gm.Post("/campaigns/:id/calendar/remind", s.remind)
	gm.Post("/campaigns/:id/calendar/reminded", s.tickOff("/calendar"))
	gm.Post("/campaigns/:id/reminded", s.tickOff(""))
	gm.Post("/campaigns/:id/session", s.startOrEndSession)
}

func (s *server) showCalendar(c echo.Context, status int, failed forms.Failed) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	camp, err := s.App.Fight(c.Request().Context(), campaign.CampID)
	if err != nil {
		return err
	}
	return web.Render(c, status, campaignpage.Calendar(camp, failed))
}

func (s *server) setMonths(c echo.Context) error {
	values := web.Values(c, app.CalendarFields)
	err := diary.SetMonths(c.Request().Context(), s.App, web.ID(c), values)
	return web.Finish(c, err, layout.CampaignPath(web.ID(c), "/calendar"), "months", values, s.showCalendar)
}

func (s *server) remind(c echo.Context) error {
	values := web.Values(c, diary.ReminderFields)
	err := diary.Remind(c.Request().Context(), s.App, partyForm(c), values)
	return web.Finish(c, err, layout.CampaignPath(web.ID(c), "/calendar"), "remind", values, s.showCalendar)
}

// tickOff goes back to the campaign's page that has this tail.
func (s *server) tickOff(tail string) echo.HandlerFunc {
	return func(c echo.Context) error {
		number, done := int(web.Number(c.FormValue("number"))), c.FormValue("done") == "true"
		err := diary.TickOff(c.Request().Context(), s.App, partyForm(c), number, done)
		return web.GoOn(c, err, layout.CampaignPath(web.ID(c), tail))
	}
}

func (s *server) startOrEndSession(c echo.Context) error {
	change := diary.EndSession
	if c.FormValue("open") == "true" {
		change = diary.StartSession
	}
	return web.GoOn(c, change(c.Request().Context(), s.App, partyForm(c)), layout.CampaignPath(web.ID(c), ""))
}
