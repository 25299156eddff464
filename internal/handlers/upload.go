package handlers

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/views"
)

const (
	maxUpload = 1 << 30 // bytes; files are read one at a time, and never held together
	partsKey  = "parts" // in the request's context
	pasteName = "Pasted text"
)

var errBrokenUpload = echo.NewHTTPError(http.StatusBadRequest, "That upload was cut short or could not be read, so nothing was done.")

// openUpload reads a multipart form's first part, which is its CSRF token, and leaves the rest to the handler.
func openUpload(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		parts, err := c.Request().MultipartReader()
		if err != nil {
			return errBrokenUpload
		}
		first, err := parts.NextPart()
		if err != nil {
			return errBrokenUpload
		}
		token, err := io.ReadAll(io.LimitReader(first, 1<<10))
		if err != nil {
			return errBrokenUpload
		}
		c.Request().Form.Set(first.FormName(), string(token))
		c.Set(partsKey, parts)
		return next(c)
	}
}

// readUpload reads each file as it arrives, and then the pasted text. The other fields join the request's form.
func readUpload(c echo.Context, system *rules.System) (batch views.Batch, err error) {
	parts, form := c.Get(partsKey).(*multipart.Reader), c.Request().Form
	for count := 0; ; count++ {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is an upload that was cut short
			break
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(part, int64(importer.MaxSize(system))+1))
		}
		switch _, over := errors.AsType[*http.MaxBytesError](err); {
		case over:
			return batch, echo.NewHTTPError(http.StatusRequestEntityTooLarge, fmt.Sprintf("That is more than the %d MB that can be sent here.", maxUpload>>20))
		case err != nil:
			return batch, errBrokenUpload
		case count > 2*rules.MaxDrafts || importer.Count(batch.Drafts) > rules.MaxDrafts:
			return batch, echo.NewHTTPError(http.StatusRequestEntityTooLarge, fmt.Sprintf("One import takes at most %d sheets. Send fewer files at a time.", rules.MaxDrafts))
		case part.FileName() != "":
			addFile(&batch, system, part.FileName(), data)
		case part.FormName() == "pasted" || part.FormName() == "into":
			form.Set(part.FormName(), string(data))
		}
	}
	if pasted := form.Get("pasted"); strings.TrimSpace(pasted) != "" {
		addFile(&batch, system, pasteName, []byte(pasted))
	}
	return batch, nil
}

func addFile(batch *views.Batch, system *rules.System, name string, data []byte) {
	reading, err := importer.Read(system, name, data)
	file := views.FileReport{Name: fmt.Sprintf("%.100s", name), Warnings: reading.Warnings}
	if err != nil {
		file.Failure = err.Error()
	}
	if err != nil || file.Warnings != nil {
		batch.Files = append(batch.Files, file)
	}
	for _, d := range reading.Drafts {
		d.Place = strings.TrimSuffix(file.Name+", "+d.Place, ", ")
		batch.Drafts = append(batch.Drafts, d)
	}
}
