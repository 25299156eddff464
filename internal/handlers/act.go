package handlers

import (
	"maps"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func (s *server) act(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	action := f.State.System.Action(c.FormValue("do"))
	if action == nil {
		return echo.NewHTTPError(http.StatusBadRequest, "This rule system has no such action.")
	}
	fields := referee.FieldsOf(action)
	values := formValues(c, fields)
	// An edit saves only what was changed, so it cannot put back hit points lost while the sheet was open.
	if was := rules.Value(c.FormValue("was")); was != "" {
		values = changed(fields, slices.Concat(referee.Identity, f.State.System.Sheet), was.Record(), values)
	}
	command := rules.Command{Do: action.Do, Args: argsOf(c, action, values), Anyway: c.FormValue("anyway") == "true"}
	err = s.app.Act(c.Request().Context(), refOf(c), command)
	for _, problem := range problemsOf(err) {
		if prompt, unpicked := prompts[problem.Field]; unpicked && !command.Args[problem.Field].Given() {
			err = &rules.Refusal{Reason: prompt}
		}
	}
	return s.reply(c, err, action.Do, values)
}

var prompts = map[string]string{"by": "Pick who acts first.", "target": "Pick a target first."}

// argsOf adds the screen's selection to a form's values, and reads "3 goblins".
func argsOf(c echo.Context, action *rules.Action, values rules.Values) rules.Values {
	args := rules.Values{}
	if action.By != rules.Nobody {
		args["by"] = who(c.Request().Form["by"])
	}
	if action.Target != rules.Nobody {
		args["target"] = who(c.Request().Form["target"])
	}
	maps.Copy(args, values)
	if action.Fields.Find("count") != nil && args["name"].Given() {
		count, name := referee.ReadCount(args["name"].Text())
		if args["name"] = rules.Text(name); count != 1 {
			args["count"] = rules.Int(count)
		}
	}
	return args
}

func (s *server) answer(c echo.Context) error {
	reply := app.Reply{
		Question: c.FormValue("question"), Typed: typed(c, "answer"),
		Rest: c.FormValue("rest") != "", Cancel: c.FormValue("cancel") != "", Back: int(number(c.FormValue("back"))),
	}
	err := s.app.Answer(c.Request().Context(), onceOf(c), idOf(c), reply)
	return s.reply(c, err, "answer", rules.Values{"answer": rules.Text(reply.Typed)})
}

func (s *server) undo(c echo.Context) error {
	return s.reply(c, s.app.Undo(c.Request().Context(), refOf(c)), "", nil)
}

func (s *server) redo(c echo.Context) error {
	return s.reply(c, s.app.Redo(c.Request().Context(), refOf(c)), "", nil)
}

func (s *server) putOnTable(c echo.Context) error {
	return s.reply(c, s.app.PutOnTable(c.Request().Context(), idOf(c), c.FormValue("on") == "true"), "", nil)
}

func (s *server) setDice(c echo.Context) error {
	f, err := s.app.Fight(c.Request().Context(), idOf(c))
	if err == nil {
		err = s.app.Configure(c.Request().Context(), f.CampaignID, rules.Values{"server_rolls": rules.Bool(c.FormValue("on") == "true")})
	}
	return s.reply(c, err, "", nil)
}
