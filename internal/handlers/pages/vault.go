package pages

import (
	"cmp"
	"io"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/vaults"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/vault"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
	"stagger/internal/views/pagesview"
)

const formAroundZip = 64 << 10 // bytes

func (s *server) vaultRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/vault", func(c echo.Context) error { return s.showVault(c, http.StatusOK, forms.Failed{}) })
	gm.Get("/campaigns/:id/vault.zip", s.exportVault)
	s.GMWithBody(vault.MaxSize+formAroundZip, middleware.OpenUpload).Post("/campaigns/:id/vault", s.uploadVault)
	gm.Get("/campaigns/:id/vault/preview", func(c echo.Context) error { return s.showPreview(c, http.StatusOK, forms.Failed{}) })
	gm.Post("/campaigns/:id/vault/import", s.importVault)
}

func (s *server) showVault(c echo.Context, status int, failed forms.Failed) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	outcome, imported := s.uploads.Outcome(c.QueryParam("imported"))
	return web.Render(c, status, pagesview.Vault(campaign, failed.Message, outcome, imported))
}

func (s *server) exportVault(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	return web.StreamFile(c, campaign.Name, ".zip", "application/zip", func(to io.Writer) error {
		return vaults.Export(c.Request().Context(), s.App, campaign.ID, to)
	})
}

func (s *server) uploadVault(c echo.Context) error {
	token := ""
	file, err := web.UploadedFile(c, "a zip")
	if err == nil {
		token, err = s.uploads.Check(c.Request().Context(), s.App, web.ID(c), file)
	}
	// An upload that stalled has an ended context, in which only the error handler can draw.
	if c.Request().Context().Err() != nil {
		return cmp.Or(err, c.Request().Context().Err())
	}
	return web.Finish(c, err, layout.CampaignPath(web.ID(c), "/vault/preview?upload="+token), "", nil, s.showVault)
}

func (s *server) showPreview(c echo.Context, status int, failed forms.Failed) error {
	preview, err := s.uploads.Preview(c.Request().Context(), s.App, web.ID(c), c.FormValue("upload"), web.Leaf(c, "page"))
	if err != nil {
		return web.Finish(c, err, "", "", nil, s.showVault)
	}
	return web.Render(c, status, pagesview.VaultPreview(preview, failed.Message))
}

func (s *server) importVault(c echo.Context) error {
	choice := vaults.Choice{
		Key: web.Key(c), CampaignID: web.ID(c), Token: c.FormValue("upload"), Replace: c.FormValue("replace") == "true",
	}
	next := layout.CampaignPath(web.ID(c), "/vault?imported="+url.QueryEscape(choice.Token))
	return web.Finish(c, s.uploads.Import(c.Request().Context(), s.App, choice), next, "", nil, s.showPreview)
}
