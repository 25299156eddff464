package campaign

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/imports"
	"stagger/internal/handlers/middleware"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
)

const (
	maxUpload = 1 << 30 // bytes; files are read one at a time, and never held together
	pasteName = "Pasted text"
)

// readUpload reads each file as it arrives, and then the pasted text. The other fields join the request's form.
func readUpload(c echo.Context, system *rules.System) (batch campaignpage.Batch, err error) {
	parts, form := middleware.Parts(c), c.Request().Form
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
			return batch, echo.NewHTTPError(
				http.StatusRequestEntityTooLarge,
				fmt.Sprintf("That is more than the %d MB that can be sent here.", maxUpload>>20),
			)
		case err != nil:
			return batch, middleware.ErrBrokenUpload
		case count > 2*rules.MaxDrafts || importer.Count(batch.Drafts) > rules.MaxDrafts:
			return batch, echo.NewHTTPError(
				http.StatusRequestEntityTooLarge,
				fmt.Sprintf("One import takes at most %d sheets. Send fewer files at a time.", rules.MaxDrafts),
			)
		case part.FileName() != "":
			addFile(c.Request().Context(), &batch, system, part.FileName(), data)
		case part.FormName() == "pasted" || part.FormName() == "into" || part.FormName() == "guess":
			form.Set(part.FormName(), string(data))
		}
	}
	if pasted := form.Get("pasted"); strings.TrimSpace(pasted) != "" {
		addFile(c.Request().Context(), &batch, system, pasteName, []byte(pasted))
	}
	return batch, nil
}

func addFile(ctx context.Context, batch *campaignpage.Batch, system *rules.System, name string, data []byte) {
	reading, err := importer.Read(system, name, data)
	file := campaignpage.FileReport{Name: fmt.Sprintf("%.100s", name), Warnings: reading.Warnings}
	if err != nil {
		file.Failure = err.Error()
	}
	if err != nil || file.Warnings != nil {
		batch.Files = append(batch.Files, file)
	}
	for _, d := range reading.Drafts {
		d.Place = strings.TrimSuffix(file.Name+", "+d.Place, ", ")
		if portrait := imports.TakePortrait(ctx, &d); portrait != nil {
			batch.Portraits = append(batch.Portraits, portrait)
		}
		batch.Drafts = append(batch.Drafts, d)
	}
}
