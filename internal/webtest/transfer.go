package webtest

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
)

// Export downloads a campaign's file.
func (c *Client) Export(campaignID int64) []byte {
	c.t.Helper()
	return []byte(c.Get(fmt.Sprintf("/campaigns/%d/export", campaignID)).Want(http.StatusOK).Body)
}

// PreviewCampaign sends a campaign file as the home page does.
func (c *Client) PreviewCampaign(file []byte) Page {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	c.Check(form.WriteField("csrf", c.CSRF()))
	part, err := form.CreateFormFile("file", "campaign.stagger.gz")
	c.Check(err)
	_, err = part.Write(file)
	c.Check(err)
	c.Check(form.Close())
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodPost, c.URL+"/import", &body)
	c.Check(err)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return c.Do(request)
}

// ImportCampaign previews and imports a campaign file, and returns the new campaign's id.
func (c *Client) ImportCampaign(file []byte) int64 {
	c.t.Helper()
	preview := c.PreviewCampaign(file).Want(http.StatusOK)
	return c.Post("/import/apply", "upload", preview.Value("[name=upload]"), "f.name", preview.Value("#import-name")).Want(http.StatusOK).ID()
}
