package campaign

import (
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/transfer"
	"stagger/internal/campaignfile"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

const formAroundFile = 64 << 10 // bytes

func (s *server) transferRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/export", s.exportCampaign)
	gm.Get("/import", s.campaignFilePage)
	files := s.GMWithBody(campaignfile.MaxSize+formAroundFile, middleware.OpenUpload)
	files.Post("/import", s.uploadCampaign)
	gm.Post("/import/apply", s.importCampaign)
}

func (s *server) exportCampaign(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	return web.StreamFile(c, campaign.Name, campaignfile.Extension, "application/gzip", func(to io.Writer) error {
		return transfer.Export(c.Request().Context(), s.App, campaign.ID, to)
	})
}

func (s *server) campaignFilePage(c echo.Context) error {
	return web.Render(c, http.StatusOK, campaignpage.CampaignFile(""))
}

func (s *server) uploadCampaign(c echo.Context) error {
	file, err := web.UploadedFile(c, "a campaign file")
	if err != nil {
		return refuseCampaignFile(c, err)
	}
	upload, err := s.uploads.Check(c.Request().Context(), s.App, file)
	if err != nil {
		return refuseCampaignFile(c, err)
	}
	return s.showUpload(c, upload, forms.Form{Values: rules.Values{"name": rules.Text(upload.Name)}})
}

func refuseCampaignFile(c echo.Context, err error) error {
	status, message := web.Explain(err)
	// An upload that stalled has an ended context, in which only the error handler can draw.
	if status >= http.StatusInternalServerError || c.Request().Context().Err() != nil || !web.CanDraw(c, status) {
		return err
	}
	return web.Render(c, status, campaignpage.CampaignFile(message))
}

func (s *server) showUpload(c echo.Context, upload transfer.Upload, form forms.Form) error {
	present, err := campaigns.List(c.Request().Context(), s.App)
	if err != nil {
		return err
	}
	return web.Render(c, web.Status(form), campaignpage.CampaignPreview(upload, present, form))
}

func (s *server) importCampaign(c echo.Context) error {
	token := c.FormValue("upload")
	id, err := s.uploads.Import(c.Request().Context(), s.App, web.Key(c), token, web.Typed(c, "name"))
	if _, told := errors.AsType[*app.Error](err); told {
		return refuseCampaignFile(c, err)
	}
	return web.Finish(
		c,
		err,
		layout.CampaignPath(id, ""),
		"",
		web.NameValue(c),
		func(c echo.Context, _ int, failed forms.Failed) error {
			upload, err := s.uploads.Find(token)
			if err != nil {
				return refuseCampaignFile(c, err)
			}
			return s.showUpload(c, upload, failed.Form)
		},
	)
}
