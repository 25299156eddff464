package handlers

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/campaignfile"
	"stagger/internal/rules"
	"stagger/internal/views"
)

const formAroundFile = 64 << 10 // bytes

func (s *server) transferRoutes(gm router) {
	gm.get("/campaigns/:id/export", s.exportCampaign)
	gm.get("/import", s.campaignFilePage)
	files := s.gmWithBody(gm.echo, campaignfile.MaxSize+formAroundFile, openUpload)
	files.post("/import", s.uploadCampaign)
	gm.post("/import/apply", s.importCampaign)
}

func (s *server) exportCampaign(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	response := c.Response()
	saveAs(c, campaign.Name, campaignfile.Extension)
	response.Header().Set(echo.HeaderContentType, "application/gzip")
	err = s.app.Export(c.Request().Context(), campaign.ID, response)
	if err != nil && response.Committed {
		// Breaks the connection, so that the browser does not take half a file for a whole one.
		_ = http.NewResponseController(response).SetWriteDeadline(time.Now())
	} else if err != nil {
		response.Header().Del(echo.HeaderContentDisposition)
		response.Header().Del(echo.HeaderContentType)
	}
	return err
}

func (s *server) campaignFilePage(c echo.Context) error {
	return render(c, http.StatusOK, views.CampaignFile(""))
}

func (s *server) uploadCampaign(c echo.Context) error {
	parts := c.Get(partsKey).(*multipart.Reader)
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is an upload that was cut short
			return refuseCampaignFile(c, &rules.Refusal{Reason: "Pick a campaign file first."})
		} else if err != nil {
			return errBrokenUpload
		}
		if part.FileName() == "" {
			continue
		}
		upload, err := s.app.UploadCampaign(c.Request().Context(), part)
		if err != nil {
			return refuseCampaignFile(c, err)
		}
		return s.showUpload(c, upload, views.Form{Values: rules.Values{"name": rules.Text(upload.Name)}})
	}
}

func refuseCampaignFile(c echo.Context, err error) error {
	status, message := explain(err)
	// An upload that stalled has an ended context, in which only the error handler can draw.
	if status >= http.StatusInternalServerError || c.Request().Context().Err() != nil {
		return err
	}
	return render(c, status, views.CampaignFile(message))
}

func (s *server) showUpload(c echo.Context, upload app.Upload, form views.Form) error {
	campaigns, err := s.app.Campaigns(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, statusOf(form), views.CampaignPreview(upload, campaigns, form))
}

func (s *server) importCampaign(c echo.Context) error {
	token := c.FormValue("upload")
	id, err := s.app.ImportCampaign(c.Request().Context(), onceOf(c), token, typed(c, "name"))
	if _, told := errors.AsType[*app.Error](err); told {
		return refuseCampaignFile(c, err)
	}
	return finish(c, err, views.CampaignPath(id, ""), "", nameOf(c), func(c echo.Context, _ int, failed views.Failed) error {
		upload, err := s.app.Upload(token)
		if err != nil {
			return refuseCampaignFile(c, err)
		}
		return s.showUpload(c, upload, failed.Form)
	})
}
