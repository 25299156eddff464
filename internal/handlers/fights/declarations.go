package fights

import (
	"fmt"
	"slices"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/fight"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/views/fightscreen"
)

// judge takes the GM's verdict on what a player has declared, or the GM's answer to its question.
func (s *server) judge(c echo.Context) error {
	ctx, id := c.Request().Context(), web.Number(c.FormValue("declaration"))
	form := fmt.Sprint("declaration-", id)
	if question := c.FormValue("question"); question != "" {
		reply := fight.Reply{Question: question, Typed: web.Typed(c, "answer"), Rest: c.FormValue("rest") != ""}
		err := fight.Answer(ctx, s.App, web.Key(c), web.ID(c), reply)
		return s.reply(c, err, form, rules.Values{"answer": rules.Text(reply.Typed)})
	}
	verdict := fight.Verdict{
		Declaration: id, Anyway: c.FormValue("verdict") == "anyway",
		Decline: c.FormValue("verdict") == "decline", Reason: web.Typed(c, fight.ReasonField.Name),
	}
	if c.FormValue("verdict") == "edit" {
		screen, err := fight.ReadScreen(ctx, s.App, web.ID(c))
		if err != nil {
			return err
		}
		i := slices.IndexFunc(screen.Declared, func(d fight.Declared) bool { return d.ID == id && d.Open() })
		if i >= 0 {
			fields := fightscreen.EditableFields(screen.State, screen.Declared[i].Command)
			verdict.Changes = web.Values(c, fields)
			if fields.Find("target") != nil {
				verdict.Changes["target"] = web.Who(c.Request().Form["f.target"])
			}
		}
	}
	typed := verdict.Changes.With(rules.Values{fight.ReasonField.Name: rules.Text(verdict.Reason)})
	return s.reply(c, fight.Judge(ctx, s.App, web.Key(c), web.ID(c), verdict), form, typed)
}
