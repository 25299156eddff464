package webtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"

	"stagger/internal/picture"
)

// PlainPNG is a picture file of one colour.
func PlainPNG(width, height int, c color.Color) []byte {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, pixels) // a buffer takes any write
	return file.Bytes()
}

// SendPicture uploads a file as a page's script does.
func (c *Client) SendPicture(campaignID int64, use picture.Use, file []byte) Page {
	c.t.Helper()
	path := fmt.Sprintf("/campaigns/%d/pictures", campaignID)
	return c.Upload(path, []string{"csrf", c.CSRF(), "use", string(use)}, "file", "picture", string(file))
}

// AddPicture uploads a good file, and returns its description.
func (c *Client) AddPicture(campaignID int64, use picture.Use, file []byte) (added picture.Info) {
	c.t.Helper()
	c.Check(json.Unmarshal([]byte(c.SendPicture(campaignID, use, file).Want(http.StatusOK).Body), &added))
	return added
}
