package pages

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/search"
	"stagger/internal/handlers/web"
	"stagger/internal/views/layout"
	"stagger/internal/views/pagesview"
)

func (s *server) searchRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/search", s.search)
	gm.Get("/campaigns/:id/titles", s.titles)
	// A script on any of a fight's pages knows only that fight's address.
	gm.Get("/fights/:id/search", s.inCampaign("/search"))
	gm.Get("/fights/:id/titles", s.inCampaign("/titles"))
}

func (s *server) search(c echo.Context) error {
	request := search.Request{
		Typed: web.Searched(c), In: search.Kind(c.QueryParam("in")), Number: web.Leaf(c, "page"),
	}
	results, err := s.finder.Find(c.Request().Context(), web.ID(c), request)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, pagesview.Search(results))
}

// titles answers with a JSON list of those that complete a link.
func (s *server) titles(c echo.Context) error {
	titles, err := s.finder.Suggest(c.Request().Context(), web.ID(c), web.Searched(c))
	if err != nil {
		return err
	}
	return web.SendList(c, titles)
}

func (s *server) inCampaign(tail string) echo.HandlerFunc {
	return func(c echo.Context) error {
		f, err := s.App.Fight(c.Request().Context(), web.ID(c))
		if err != nil {
			return err
		}
		address := layout.CampaignPath(f.CampaignID, tail) + "?" + c.QueryParams().Encode()
		return c.Redirect(http.StatusSeeOther, strings.TrimSuffix(address, "?"))
	}
}
