package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"stagger/internal/cmdline"
	"stagger/internal/rules"
	"stagger/internal/views"
)

func (s *server) readLine(c echo.Context) (*rules.Fight, cmdline.Reading, error) {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return nil, cmdline.Reading{}, err
	}
	context := cmdline.Context{Fight: f.State, Sheet: func(name string) rules.Values {
		bestiary, failed := s.app.Bestiary(c.Request().Context(), f.CampaignID)
		if err = failed; err != nil {
			return nil
		}
		creature, _ := bestiary.Named(name)
		return creature.Sheet
	}}
	context.By, context.Targets = pickOf(c).In(f.State)
	reading := cmdline.Read(context, c.FormValue("line"))
	return f.State, reading, err
}

func (s *server) previewLine(c echo.Context) error {
	f, reading, err := s.readLine(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.Reading(f, reading))
}

func (s *server) runLine(c echo.Context) error {
	ctx, ref := c.Request().Context(), refOf(c)
	f, reading, err := s.readLine(c)
	if err != nil {
		return err
	}
	switch reading.Kind {
	case cmdline.Undo:
		err = s.app.Undo(ctx, ref)
	case cmdline.Redo:
		err = s.app.Redo(ctx, ref)
	case cmdline.Step:
		reading.Command.Anyway = c.FormValue("anyway") == "true"
		err = s.app.Act(ctx, ref, reading.Command)
	case cmdline.Unread:
		// A line that was carried out may not read the same afterwards, and its retry must still be told that it is in.
		if err = s.app.Repeats(ctx, ref, rules.Invalid("line", reading.Problem)); reading.Problem == "" {
			err = nil
		}
	case cmdline.Pick:
	}
	if problems := problemsOf(err); problems != nil && problems[0].Field != "line" {
		err = &rules.Refusal{Reason: rules.Capital(problems.Error()) + "."}
	}
	if err == nil && reading.Kind != cmdline.Unread {
		adopt(c, f, reading)
	}
	return s.reply(c, err, "line", rules.Values{"line": rules.Text(c.FormValue("line"))})
}

// adopt makes the line's actor and targets the screen's, so that the next line can leave them out.
func adopt(c echo.Context, f *rules.Fight, reading cmdline.Reading) {
	if reading.Kind != cmdline.Step && reading.Kind != cmdline.Pick {
		return
	}
	id := func(m rules.Member) string { return strconv.Itoa(int(m.Who().ID)) }
	form := c.Request().Form
	form.Set("turn", views.TurnKey(f))
	if form.Del("by"); reading.By != nil {
		form.Set("by", id(reading.By))
	}
	form.Del("target")
	for _, m := range reading.Targets {
		form.Add("target", id(m))
	}
}
