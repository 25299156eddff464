package fights

import (
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/bestiary"
	"stagger/internal/app/campaigns"
	"stagger/internal/app/fight"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/fightscreen"
	"stagger/internal/views/parts"
)

func (s *server) act(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	action := f.State.System.Action(c.FormValue("do"))
	if action == nil {
		return echo.NewHTTPError(http.StatusBadRequest, "This rule system has no such action.")
	}
	fields := referee.FieldsOf(action)
	values, err := s.ValuesWithPowers(c, f.CampaignID, fields)
	if err != nil {
		return err
	}
	// An edit saves only what was changed, so it cannot put back hit points lost while the sheet was open.
	if was := rules.Value(c.FormValue("was")); was != "" {
		values = web.Changed(fields, slices.Concat(referee.Identity, f.State.System.Sheet), was.Record(), values)
	}
	command := rules.Command{Do: action.Do, Args: argsOf(c, action, values), Anyway: c.FormValue("anyway") == "true"}
	if command.Args["side"].Text() == parts.GuessedSide {
		side, err := bestiary.GuessSide(c.Request().Context(), s.App, f.Campaign, command.Args)
		if err != nil {
			return err
		}
		command.Args["side"] = rules.Text(side)
	}
	err = fight.Act(c.Request().Context(), s.App, web.FightForm(c), command)
	for _, problem := range web.Problems(err) {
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
		args["by"] = web.Who(c.Request().Form["by"])
	}
	if action.Target != rules.Nobody {
		args["target"] = web.Who(c.Request().Form["target"])
	}
	maps.Copy(args, values)
	return referee.WithCount(action, args)
}

func (s *server) answer(c echo.Context) error {
	reply := fight.Reply{
		Question: c.FormValue("question"), Typed: web.Typed(c, "answer"),
		Rest: c.FormValue("rest") != "", Cancel: c.FormValue("cancel") != "", Back: int(web.Number(c.FormValue("back"))),
	}
	err := fight.Answer(c.Request().Context(), s.App, web.Key(c), web.ID(c), reply)
	return s.reply(c, err, "answer", rules.Values{"answer": rules.Text(reply.Typed)})
}

func (s *server) undo(c echo.Context) error {
	return s.reply(c, s.takeBack(c), "", nil)
}

// takeBack undoes the last action. If that was an attack, whoever made it is the actor again.
func (s *server) takeBack(c echo.Context) error {
	before, err := fight.ReadScreen(c.Request().Context(), s.App, web.ID(c))
	if err != nil {
		return err
	}
	err = fight.Undo(c.Request().Context(), s.App, web.FightForm(c))
	if err != nil || before.Waiting != nil || len(before.Log) == 0 {
		return err
	}
	if attackers := fightscreen.Attackers(before.Log[0].Command); attackers != nil {
		c.Request().Form.Set("by", strconv.Itoa(int(attackers[0])))
	}
	return nil
}

func (s *server) redo(c echo.Context) error {
	return s.reply(c, fight.Redo(c.Request().Context(), s.App, web.FightForm(c)), "", nil)
}

func (s *server) putOnTable(c echo.Context) error {
	return s.reply(c, campaigns.PutOnTable(c.Request().Context(), s.App, web.ID(c), c.FormValue("on") == "true"), "", nil)
}

func (s *server) setDice(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err == nil {
		err = campaigns.Configure(c.Request().Context(), s.App, f.CampaignID, rules.Values{"server_rolls": rules.Bool(c.FormValue("on") == "true")})
	}
	return s.reply(c, err, "", nil)
}
