package pages

import (
	"regexp"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/pages"
	"stagger/internal/handlers/web"
	"stagger/internal/views/layout"
)

func (s *server) showRoutes(gm web.Router) { gm.Post("/campaigns/:id/show", s.show) }

var ownPage = regexp.MustCompile(`^/(campaigns|fights)/[\w/]+(\?[!-~]*)?$`)

// show puts a page or a picture before the players. With neither it ends the showing.
func (s *server) show(c echo.Context) error {
	show := pages.Show{
		PageID: web.Number(c.FormValue("page")), Share: c.FormValue("share") == "true", Picture: c.FormValue("picture"),
	}
	back := c.FormValue("back")
	if !ownPage.MatchString(back) {
		back = layout.CampaignPath(web.ID(c), "")
	}
	return web.GoOn(c, pages.SetShow(c.Request().Context(), s.App, web.Key(c), web.ID(c), show), back)
}
