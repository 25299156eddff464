package web

import (
	"github.com/labstack/echo/v4"

	"stagger/internal/app/catalog"
	"stagger/internal/app/library"
	"stagger/internal/rules"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

// Library is a campaign's powers, as a form offers them.
func (s *Server) Library(c echo.Context, campaignID int64) (*forms.Library, error) {
	stored, err := library.Kind.Read(c.Request().Context(), s.App, campaignID)
	if err != nil {
		return nil, err
	}
	offered := &forms.Library{
		System: stored.Campaign.Rules, Path: layout.CampaignPath(campaignID, "/powers"),
		Pictures: layout.CampaignPath(campaignID, "/pictures"),
	}
	for _, e := range stored.Entries {
		offered.Picks = append(offered.Picks, forms.Pick{
			Name: e.Name, Sentence: stored.Summary(e), Value: library.PickPrefix + e.Name, Trait: library.IsTrait(e.Sheet),
		})
	}
	return offered, nil
}

// ValuesWithPowers is Values for a form that may have picked powers from a campaign's library.
func (s *Server) ValuesWithPowers(c echo.Context, campaignID int64, fields rules.Fields) (rules.Values, error) {
	return library.CopyPicked(c.Request().Context(), s.App, campaignID, fields, Values(c, fields))
}

// CatalogForm says which campaign's bestiary or library a request is for.
func CatalogForm(c echo.Context) catalog.Form { return catalog.Form{Key: Key(c), CampaignID: ID(c)} }
