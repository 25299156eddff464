package fights

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app/savedmaps"
	"stagger/internal/handlers/web"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/fightscreen/dialogs"
	"stagger/internal/views/forms"
)

func (s *server) savedMapRoutes(gm web.Router) {
	gm.Post("/fights/:id/maps", s.saveMap)
	gm.Post("/fights/:id/maps/use", s.useSavedMap)
	gm.Post("/fights/:id/maps/delete", s.deleteSavedMap)
}

func (s *server) mapDialog(c echo.Context, screen *fightscreen.Screen, failed forms.Failed) (templ.Component, error) {
	names, err := savedmaps.Names(c.Request().Context(), s.App, screen.CampaignID)
	return dialogs.Map(screen, names, failed), err
}

func (s *server) saveMap(c echo.Context) error {
	values := web.Values(c, dialogs.SaveMapFields)
	name, replace := values["name"].Text(), values["replace"].Text() == "true"
	if err := savedmaps.Save(c.Request().Context(), s.App, web.Key(c), web.ID(c), name, replace); err != nil {
		return s.reply(c, err, "", values)
	}
	return s.showSavedMaps(c)
}

func (s *server) useSavedMap(c echo.Context) error {
	err := savedmaps.Use(c.Request().Context(), s.App, web.FightForm(c), web.Typed(c, "name"))
	return s.reply(c, err, "", nil)
}

func (s *server) deleteSavedMap(c echo.Context) error {
	if err := savedmaps.Delete(c.Request().Context(), s.App, web.Key(c), web.ID(c), web.Typed(c, "name")); err != nil {
		return err
	}
	return s.showSavedMaps(c)
}

// showSavedMaps answers a change to the list with the list, since nothing on the screen itself has changed.
func (s *server) showSavedMaps(c echo.Context) error {
	screen, err := s.screen(c, forms.Failed{})
	if err != nil {
		return err
	}
	names, err := savedmaps.Names(c.Request().Context(), s.App, screen.CampaignID)
	if err != nil {
		return err
	}
	return s.renderScreen(c, http.StatusOK, screen, dialogs.SavedMaps(screen, names))
}
