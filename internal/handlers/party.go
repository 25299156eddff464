package handlers

import (
	"fmt"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/a-h/templ"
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
	s.reportRoutes(gm)
	s.journalRoutes(gm, router{gm.echo, []echo.MiddlewareFunc{limitBody(maxForm)}})
}

func (s *server) partyDialog(_ echo.Context, screen *views.Screen, failed views.Failed) (templ.Component, error) {
	if screen.Camp {
		return views.TimeDialog(screen, failed), nil
	}
	return views.JoinDialog(screen, failed), nil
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

// finish is done for a plain form that can also be refused or be stale, and keeps its input then too.
func finish(c echo.Context, err error, next, do string, values rules.Values, again func(echo.Context, int, views.Failed) error) error {
	if err == nil {
		return seeOther(c, next)
	}
	failed, status, shown := failureOf(c, err, do, values)
	if !shown {
		return err
	}
	return again(c, status, failed)
}

const csvType = "text/csv; charset=utf-8"

func (s *server) rosterFile(name string, write func(app.Roster) []byte) echo.HandlerFunc {
	return func(c echo.Context) error {
		roster, err := s.app.Roster(c.Request().Context(), idOf(c))
		if err != nil {
			return err
		}
		return attach(c, roster.Camp.Campaign.Name+" "+name, ".csv", csvType, write(roster))
	}
}

// attach sends a file to be saved.
func attach(c echo.Context, title, extension, contentType string, file []byte) error {
	saveAs(c, title, extension)
	return c.Blob(http.StatusOK, contentType, file)
}

// A name of this many characters fits any file system, at four bytes each.
const maxFileName = 55

// saveAs names a download by the letters and digits of a title.
func saveAs(c echo.Context, title, extension string) {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	if len(words) == 0 {
		words = []string{"stagger"}
	}
	name := fmt.Sprintf("%.*s%s", maxFileName, strings.Join(words, "-"), extension)
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
