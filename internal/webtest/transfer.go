package webtest

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
)

// Export downloads a campaign's file.
func (c *Client) Export(campaignID int64) []byte {
	c.t.Helper()
	return []byte(c.Get(fmt.Sprintf("/campaigns/%d/export", campaignID)).Want(http.StatusOK).Body)
}

// Upload sends a multipart form: its fields as name, value, and then the files of one input as name, contents.
func (c *Client) Upload(path string, fields []string, input string, files ...string) Page {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for field := range slices.Chunk(fields, 2) {
		c.Check(form.WriteField(field[0], field[1]))
	}
	for file := range slices.Chunk(files, 2) {
		part, err := form.CreateFormFile(input, file[0])
		c.Check(err)
		_, err = io.WriteString(part, file[1])
		c.Check(err)
	}
	c.Check(form.Close())
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodPost, c.URL+path, &body)
	c.Check(err)
	request.Header.Set("Content-Type", form.FormDataContentType())
	return c.Do(request)
}

// PreviewCampaign sends a campaign file as the home page does.
func (c *Client) PreviewCampaign(file []byte) Page {
	c.t.Helper()
	return c.Upload("/import", []string{"csrf", c.CSRF()}, "file", "campaign.stagger.gz", string(file))
}

// ImportCampaign previews and imports a campaign file, and returns the new campaign's id.
func (c *Client) ImportCampaign(file []byte) int64 {
	c.t.Helper()
	preview := c.PreviewCampaign(file).Want(http.StatusOK)
	return c.Post("/import/apply", "upload", preview.Value("[name=upload]"), "f.name", preview.Value("#import-name")).Want(http.StatusOK).ID()
}
