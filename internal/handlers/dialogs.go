package handlers

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views"
)

var errLeftTheFight = echo.NewHTTPError(http.StatusGone, "That combatant is no longer in this fight.")

func (s *server) openDialog(c echo.Context) error {
	screen, err := s.screen(c, views.Failed{})
	if err != nil {
		return err
	}
	// "Full sheet" carries on from what the quick form holds.
	var begun views.Failed
	if c.Param("name") == "add" {
		begun.Values = formValues(c, referee.FieldsOf(screen.State.System.Action("add")))
	}
	dialog, err := s.dialog(c, screen, c.Param("name"), begun)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, dialog)
}

func (s *server) dialog(c echo.Context, screen *views.Screen, name string, failed views.Failed) (templ.Component, error) {
	switch name {
	case "add":
		return views.AddDialog(screen, failed), nil
	case "keys":
		return views.KeysDialog(screen), nil
	case "start":
		return views.StartDialog(screen, failed), nil
	case "edit":
		m := screen.State.Member(rules.ID(number(cmp.Or(typed(c, "target"), c.FormValue("target")))))
		if m == nil {
			return nil, errLeftTheFight
		}
		return views.EditDialog(screen, m, failed), nil
	case "step":
		if action := screen.State.System.Action(c.FormValue("do")); action != nil {
			return views.StepDialog(screen, action, failed), nil
		}
	case "map":
		return views.MapDialog(screen, failed), nil
	case "party":
		if screen.Camp {
			return views.TimeDialog(screen, failed), nil
		}
		return views.JoinDialog(screen, failed), nil
	case "bestiary":
		return s.bestiaryDialog(c, screen, failed)
	case "share":
		sharing, err := s.sharing(c, screen.CampaignID)
		return views.ShareDialog(screen, sharing), err
	}
	return nil, echo.ErrNotFound
}
