package fights

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/bestiary"
	"stagger/internal/app/catalog"
	"stagger/internal/app/fight"
	"stagger/internal/app/library"
	"stagger/internal/app/party"
	"stagger/internal/cmdline"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/views/fightscreen"
)

func (s *server) readLine(c echo.Context) (*rules.Fight, cmdline.Reading, error) {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return nil, cmdline.Reading{}, err
	}
	// The bestiary and the library are read only if the line needs them.
	var failure error
	open := func(kind *catalog.Kind) *catalog.Catalog {
		stored, err := kind.Read(c.Request().Context(), s.App, f.CampaignID)
		if err != nil {
			failure = err
			return &catalog.Catalog{}
		}
		return stored
	}
	context := cmdline.Context{
		Fight: f.State,
		Sheet: func(name string) rules.Values {
			creature, _ := open(bestiary.Kind).Named(name)
			return creature.Sheet
		},
		Library: func() powers.Library { return libraryOf(open(library.Kind)) },
	}
	context.By, context.Targets = pickOf(c).In(f.State)
	reading := cmdline.Read(context, c.FormValue("line"))
	return f.State, reading, failure
}

func libraryOf(stored *catalog.Catalog) (all powers.Library) {
	for _, entry := range stored.Entries {
		if record := library.Record(entry.Sheet); library.IsTrait(entry.Sheet) {
			all.Traits = append(all.Traits, rules.As[rules.EffectRecord](record))
		} else {
			all.Powers = append(all.Powers, rules.As[rules.Power](record))
		}
	}
	return all
}

func (s *server) previewLine(c echo.Context) error {
	f, reading, err := s.readLine(c)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, fightscreen.Reading(f, reading))
}

func (s *server) runLine(c echo.Context) error {
	ctx, ref := c.Request().Context(), web.FightForm(c)
	f, reading, err := s.readLine(c)
	if err != nil {
		return err
	}
	switch reading.Kind {
	case cmdline.Undo:
		err = s.takeBack(c)
	case cmdline.Redo:
		err = fight.Redo(ctx, s.App, ref)
	case cmdline.Join:
		err = party.Join(ctx, s.App, ref, nil)
	case cmdline.Step:
		reading.Command.Anyway = c.FormValue("anyway") == "true"
		err = fight.Act(ctx, s.App, ref, reading.Command)
	case cmdline.Unread:
		// A line that was carried out may not read the same afterwards, and its retry must still be told that it is in.
		if reading.Problem != "" {
			err = s.App.FailUnlessRepeated(ctx, ref.Key, rules.Invalid("line", reading.Problem))
		}
	case cmdline.Pick:
	}
	if problems := web.Problems(err); problems != nil && problems[0].Field != "line" {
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
	form.Set("turn", fightscreen.TurnKey(f))
	form.Del("by")
	if reading.By != nil {
		form.Set("by", id(reading.By))
	}
	form.Del("target")
	for _, m := range reading.Targets {
		form.Add("target", id(m))
	}
}
