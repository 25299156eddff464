package handlers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/views"
)

const (
	maxPreview   = 64 << 20 // bytes; the preview's form carries the sheets that were read
	largestParty = 12       // more sheets than this are offered to the bestiary first
)

func (s *server) importRoutes(gm router) {
	gm.get("/campaigns/:id/import", s.importPage)
	gm.get("/campaigns/:id/import/template.csv", s.importTemplate)
	s.gmWithBody(gm.echo, maxUpload, openUpload).post("/campaigns/:id/import", s.readFiles)
	large := s.gmWithBody(gm.echo, maxPreview)
	large.post("/campaigns/:id/import/preview", s.previewImport)
	large.post("/campaigns/:id/import/apply", s.applyImport)
}

func (s *server) importPage(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Import(&views.Importing{Campaign: campaign, Into: c.FormValue("into")}))
}

func (s *server) importTemplate(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return attach(c, campaign.System+" template", ".csv", csvType, importer.Template(campaign.Rules))
}

func (s *server) readFiles(c echo.Context) error {
	campaign, err := s.app.Campaign(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	batch, err := readUpload(c, campaign.Rules)
	if err != nil {
		return err
	}
	usual := fmt.Sprint(campaign.CampID)
	if len(batch.Drafts) > largestParty || importer.Count(batch.Drafts) > len(batch.Drafts) {
		usual = views.IntoBestiary
	}
	c.Request().Form.Set("into", cmp.Or(c.FormValue("into"), usual))
	return s.showPreview(c, batch, nil)
}

func batchOf(c echo.Context) (batch views.Batch, err error) {
	if json.Unmarshal([]byte(c.FormValue("batch")), &batch) != nil {
		return batch, echo.NewHTTPError(http.StatusBadRequest, "That preview could not be read, so nothing was done. Pick the files again.")
	}
	return batch, nil
}

func importOf(c echo.Context, batch views.Batch) app.Import {
	return app.Import{CampaignID: idOf(c), Drafts: batch.Drafts, FightID: number(c.FormValue("into")), Side: c.FormValue("side")}
}

func takenOf(c echo.Context) (places []int) {
	for _, text := range c.Request().Form["take"] {
		places = append(places, int(number(text)))
	}
	return places
}

func (s *server) previewImport(c echo.Context) error {
	batch, err := batchOf(c)
	if err != nil {
		return err
	}
	return s.showPreview(c, batch, nil)
}

func (s *server) applyImport(c echo.Context) error {
	batch, err := batchOf(c)
	if err != nil {
		return err
	}
	in := importOf(c, batch)
	if c.FormValue("shown") != c.FormValue("into") {
		return s.showPreview(c, batch, echo.NewHTTPError(http.StatusConflict, "Nothing is imported yet: this is the preview for the place that you picked."))
	}
	if err := s.app.ApplyImport(c.Request().Context(), onceOf(c), in, c.FormValue("version"), takenOf(c)); err != nil {
		return s.showPreview(c, batch, err)
	}
	if in.FightID == 0 {
		return seeOther(c, views.CampaignPath(in.CampaignID, "/bestiary"))
	}
	return seeOther(c, views.FightPath(in.FightID, ""))
}

// showPreview draws the page with all that was sent, and with the failure if there was one.
func (s *server) showPreview(c echo.Context, batch views.Batch, failure error) (err error) {
	ctx := c.Request().Context()
	page := &views.Importing{Batch: batch, Pasted: c.FormValue("pasted"), Into: c.FormValue("into"), Side: c.FormValue("side")}
	if page.Campaign, err = s.app.Campaign(ctx, idOf(c)); err != nil {
		return err
	}
	if page.Encounters, err = s.app.Encounters(ctx, idOf(c)); err != nil {
		return err
	}
	page.Encounters = slices.DeleteFunc(page.Encounters, func(e app.Encounter) bool { return e.Ended || e.Archived })
	switch {
	case len(batch.Drafts) > 0:
		page.Preview, err = s.app.PreviewImport(ctx, importOf(c, batch))
		failure = cmp.Or(failure, err)
	case len(batch.Files) > 0:
		failure = &rules.Refusal{Reason: "There is nothing to import."}
	default:
		failure = &rules.Refusal{Reason: "Pick a file or paste some text first."}
	}
	// Ticks are by place in the list, and the bestiary's list has one place for a whole group.
	if shown := c.FormValue("shown"); shown != "" && (shown == views.IntoBestiary) == (page.Into == views.IntoBestiary) {
		taken := takenOf(c)
		for _, offered := range rules.As[[]int](rules.Value(c.FormValue("offered"))) {
			if !slices.Contains(taken, offered) {
				page.LeftOut = append(page.LeftOut, offered)
			}
		}
	}
	status := http.StatusOK
	if failure != nil {
		if status, page.Message = explain(failure); status == http.StatusInternalServerError {
			s.Log.Error("import failed", "error", failure)
		}
	}
	return render(c, status, views.Import(page))
}
