package web

import (
	"fmt"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
)

// CSV is the type of a spreadsheet.
const CSV = "text/csv; charset=utf-8"

// Attach sends a file to be saved.
func Attach(c echo.Context, title, extension, contentType string, file []byte) error {
	SaveAs(c, title, extension)
	return c.Blob(http.StatusOK, contentType, file)
}

// A name of this many characters fits any file system, at four bytes each.
const maxFileName = 55

// SaveAs names a download by the letters and digits of a title.
func SaveAs(c echo.Context, title, extension string) {
	words := strings.FieldsFunc(
		strings.ToLower(title),
		func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) },
	)
	if len(words) == 0 {
		words = []string{"stagger"}
	}
	name := fmt.Sprintf("%.*s%s", maxFileName, strings.Join(words, "-"), extension)
	disposition := mime.FormatMediaType("attachment", map[string]string{"filename": name})
	c.Response().Header().Set(echo.HeaderContentDisposition, disposition)
}
