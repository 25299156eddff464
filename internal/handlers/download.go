package handlers

import (
	"fmt"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
)

const csvType = "text/csv; charset=utf-8"

// attach sends a file to be saved.
func attach(c echo.Context, title, extension, contentType string, file []byte) error {
	saveAs(c, title, extension)
	return c.Blob(http.StatusOK, contentType, file)
}

// A name of this many characters fits any file system, at four bytes each.
const maxFileName = 55

// saveAs names a download by the letters and digits of a title.
func saveAs(c echo.Context, title, extension string) {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	if len(words) == 0 {
		words = []string{"stagger"}
	}
	name := fmt.Sprintf("%.*s%s", maxFileName, strings.Join(words, "-"), extension)
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
