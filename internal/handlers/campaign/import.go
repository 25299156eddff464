package campaign

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/app/bestiary"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/imports"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/views/campaignpage"
	"stagger/internal/views/layout"
)

const (
	maxPreview   = 64 << 20 // bytes; the preview's form carries the sheets that were read
	largestParty = 12       // more sheets than this are offered to the bestiary first
)

func (s *server) importRoutes(gm web.Router) {
	gm.Get("/campaigns/:id/import", s.importPage)
	gm.Get("/campaigns/:id/import/template.csv", s.importTemplate)
	s.GMWithBody(maxUpload, middleware.OpenUpload).Post("/campaigns/:id/import", s.readFiles)
	large := s.GMWithBody(maxPreview)
	large.Post("/campaigns/:id/import/preview", s.previewImport)
	large.Post("/campaigns/:id/import/apply", s.applyImport)
}

func (s *server) importPage(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	return web.Render(
		c, http.StatusOK, campaignpage.Import(&campaignpage.Importing{Campaign: campaign, Into: c.FormValue("into")}),
	)
}

func (s *server) importTemplate(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	return web.Attach(c, campaign.Rules.ID+" template", ".csv", web.CSV, importer.Template(campaign.Rules))
}

func (s *server) readFiles(c echo.Context) error {
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	batch, err := readUpload(c, campaign.Rules)
	if err != nil {
		return err
	}
	usual, err := s.usualDestination(c, campaign, batch.Drafts)
	if err != nil {
		return err
	}
	c.Request().Form.Set("into", cmp.Or(c.FormValue("into"), usual))
	return s.showPreview(c, batch, nil)
}

// usualDestination is where sheets go when the form names no place.
// Only the page's form asks for a guess by their looks.
func (s *server) usualDestination(c echo.Context, campaign app.Campaign, drafts []rules.Draft) (string, error) {
	camp, err := s.App.Fight(c.Request().Context(), campaign.CampID)
	if err != nil {
		return "", err
	}
	hasGroup := importer.Count(drafts) > len(drafts)
	hasMonster := c.FormValue("guess") != "" && !bestiary.AreCharacters(camp.State, drafts)
	if len(drafts) > largestParty || hasGroup || hasMonster {
		return campaignpage.IntoBestiary, nil
	}
	return fmt.Sprint(campaign.CampID), nil
}

func batchOf(c echo.Context) (batch campaignpage.Batch, err error) {
	if json.Unmarshal([]byte(c.FormValue("batch")), &batch) != nil {
		return batch, echo.NewHTTPError(
			http.StatusBadRequest, "That preview could not be read, so nothing was done. Pick the files again.",
		)
	}
	return batch, nil
}

func importOf(c echo.Context, batch campaignpage.Batch) imports.Import {
	return imports.Import{
		CampaignID: web.ID(c), Drafts: batch.Drafts, FightID: web.Number(c.FormValue("into")), Side: c.FormValue("side"),
		Portraits: batch.Portraits, Ticked: c.Request().Form["power"],
	}
}

func takenOf(c echo.Context) (places []int) {
	for _, text := range c.Request().Form["take"] {
		places = append(places, int(web.Number(text)))
	}
	return places
}

func (s *server) previewImport(c echo.Context) error {
	batch, err := batchOf(c)
	if err != nil {
		return err
	}
	return s.showPreview(c, batch, s.correct(c, batch))
}

// draftAt reads a form field that holds a place among the drafts.
func draftAt(c echo.Context, name string, batch campaignpage.Batch) (place int, found bool) {
	place, err := strconv.Atoi(c.FormValue(name))
	return place, err == nil && place >= 0 && place < len(batch.Drafts)
}

func typedCells(c echo.Context) map[string]string {
	cells := map[string]string{}
	for name, values := range c.Request().Form {
		if field, found := strings.CutPrefix(name, "cell."); found {
			cells[field] = values[0]
		}
	}
	return cells
}

// correct puts what was typed for the open sheet into the batch. If that fails, the sheet stays open.
func (s *server) correct(c echo.Context, batch campaignpage.Batch) error {
	place, open := draftAt(c, "correcting", batch)
	if !open {
		return nil
	}
	campaign, err := s.App.Campaign(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	batch.Drafts[place], err = importer.Correct(campaign.Rules, batch.Drafts[place], typedCells(c))
	if err != nil {
		c.Request().Form.Set("correct", c.FormValue("correcting"))
		return &rules.Refusal{Reason: fmt.Sprintf("That sheet is not corrected yet. %s.", rules.Capital(err.Error()))}
	}
	return nil
}

func (s *server) applyImport(c echo.Context) error {
	batch, err := batchOf(c)
	if err != nil {
		return err
	}
	if err := s.correct(c, batch); err != nil {
		return s.showPreview(c, batch, err)
	}
	in := importOf(c, batch)
	if c.FormValue("shown") != c.FormValue("into") {
		const moved = "Nothing is imported yet: this is the preview for the place that you picked."
		return s.showPreview(c, batch, echo.NewHTTPError(http.StatusConflict, moved))
	}
	err = imports.Apply(c.Request().Context(), s.App, web.Key(c), in, c.FormValue("version"), takenOf(c))
	if err != nil {
		return s.showPreview(c, batch, err)
	}
	if in.FightID == 0 {
		return web.SeeOther(c, layout.CampaignPath(in.CampaignID, "/bestiary"))
	}
	return web.SeeOther(c, layout.FightPath(in.FightID, ""))
}

// showPreview draws the page with all that was sent, and with the failure if there was one.
func (s *server) showPreview(c echo.Context, batch campaignpage.Batch, failure error) (err error) {
	ctx := c.Request().Context()
	page := &campaignpage.Importing{
		Batch: batch, Pasted: c.FormValue("pasted"), Into: c.FormValue("into"), Side: c.FormValue("side"),
		Ticked: c.Request().Form["power"],
	}
	if place, open := draftAt(c, "correct", batch); open {
		page.Correction = &campaignpage.Correction{Draft: place}
		if c.FormValue("correct") == c.FormValue("correcting") {
			page.Correction.Typed = typedCells(c)
		}
	}
	page.Campaign, err = s.App.Campaign(ctx, web.ID(c))
	if err != nil {
		return err
	}
	page.Encounters, err = campaigns.Encounters(ctx, s.App, web.ID(c))
	if err != nil {
		return err
	}
	page.Encounters = slices.DeleteFunc(page.Encounters, func(e app.Encounter) bool { return e.Ended || e.Archived })
	switch {
	case len(batch.Drafts) > 0:
		page.Preview, err = imports.Check(ctx, s.App, importOf(c, batch))
		failure = cmp.Or(failure, err)
	case len(batch.Files) > 0:
		failure = &rules.Refusal{Reason: "There is nothing to import."}
	default:
		failure = &rules.Refusal{Reason: "Pick a file or paste some text first."}
	}
	// Ticks are by place in the list, and the bestiary's list has one place for a whole group.
	shown := c.FormValue("shown")
	if shown != "" && (shown == campaignpage.IntoBestiary) == (page.Into == campaignpage.IntoBestiary) {
		taken := takenOf(c)
		for _, offered := range rules.As[[]int](rules.Value(c.FormValue("offered"))) {
			if !slices.Contains(taken, offered) {
				page.LeftOut = append(page.LeftOut, offered)
			}
		}
	}
	status := http.StatusOK
	if failure != nil {
		status, page.Message = web.Explain(failure)
		if !web.CanDraw(c, status) {
			return failure
		}
		if status == http.StatusInternalServerError {
			s.Log.Error("import failed", "error", failure)
		}
	}
	return web.Render(c, status, campaignpage.Import(page))
}
