package fights

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app/library"
	"stagger/internal/app/party"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/fightscreen/dialogs"
	"stagger/internal/views/forms"
)

var errLeftTheFight = echo.NewHTTPError(http.StatusGone, "That combatant is no longer in this fight.")

func (s *server) openDialog(c echo.Context) error {
	screen, err := s.screen(c, forms.Failed{})
	if err != nil {
		return err
	}
	// "Full sheet" carries on from what the quick form holds.
	var begun forms.Failed
	if c.Param("name") == "add" {
		begun.Values = web.Values(c, referee.FieldsOf(screen.State.System.Action("add")))
	}
	dialog, err := s.dialog(c, screen, c.Param("name"), begun)
	if err != nil {
		return err
	}
	return s.renderDialog(c, http.StatusOK, screen, dialog)
}

func (s *server) dialog(c echo.Context, screen *fightscreen.Screen, name string, failed forms.Failed) (templ.Component, error) {
	if name == "add" || name == "edit" || name == "power" {
		library, err := s.Library(c, screen.CampaignID)
		if err != nil {
			return nil, err
		}
		failed.Form = failed.With(library)
	}
	switch name {
	case "power":
		return s.powerDialog(c, screen, failed)
	case "add":
		return dialogs.Add(screen, failed), nil
	case "keys":
		return dialogs.Keys(screen), nil
	case "start":
		return dialogs.Start(screen, failed), nil
	case "edit":
		m := screen.State.Member(rules.ID(web.Number(cmp.Or(web.Typed(c, "target"), c.FormValue("target")))))
		if m == nil {
			return nil, errLeftTheFight
		}
		return dialogs.Edit(screen, m, failed), nil
	case "step":
		if action := screen.State.System.Action(c.FormValue("do")); action != nil {
			return dialogs.Step(screen, action, failed), nil
		}
	case "map":
		return s.mapDialog(c, screen, failed)
	case "save-map":
		return dialogs.SaveMap(screen, failed), nil
	case "party":
		if screen.Camp {
			return dialogs.Time(screen, party.PerilInADay(screen.Party), failed), nil
		}
		return dialogs.Join(screen, failed), nil
	case "bestiary":
		return s.bestiaryDialog(c, screen, failed)
	case "share":
		return dialogs.Share(screen, s.Link(c, screen.Campaign.Link)), nil
	}
	return nil, echo.ErrNotFound
}

func (s *server) powerDialog(c echo.Context, screen *fightscreen.Screen, failed forms.Failed) (templ.Component, error) {
	stored, err := library.Kind.Read(c.Request().Context(), s.App, screen.CampaignID)
	if err != nil {
		return nil, err
	}
	var aimable []string
	for _, power := range libraryOf(stored).Powers {
		if screen.CanAim(&power) {
			aimable = append(aimable, power.Name)
		}
	}
	return dialogs.Power(screen, aimable, failed), nil
}
