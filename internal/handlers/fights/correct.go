package fights

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/fight"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/fightscreen/dialogs"
	"stagger/internal/views/forms"
)

// The correction dialog keeps its own state: the draft so far, in a hidden field, under what is being typed.

func (s *server) previewCorrection(c echo.Context) error {
	correcting, err := s.correcting(c)
	if err != nil {
		return err
	}
	return s.renderDialog(c, http.StatusOK, nil, dialogs.Correct(correcting))
}

// applying is set in the context of a request that will store its correction.
const applying = "applying"

func (s *server) correct(c echo.Context) error {
	c.Set(applying, true)
	correcting, err := s.correcting(c)
	if status, _ := web.Explain(err); err != nil && status != http.StatusConflict {
		return err
	}
	if correcting.Failed.Problems != nil {
		return s.renderDialog(c, http.StatusUnprocessableEntity, nil, dialogs.Correct(correcting))
	}
	// Even when its action has left the log, this may be a repeat of the request that took it out.
	correction := correctionOf(c, correcting)
	correction.Dropped = int(web.Number(c.FormValue("dropped")))
	if err == nil {
		correction.Previewed = correcting.CorrectionPreview
	}
	if err = fight.Correct(c.Request().Context(), s.App, web.FightForm(c), correction); err == nil || correcting.CorrectionPreview == nil {
		return s.reply(c, err, "", nil)
	}
	failed, status, shown := web.Failure(c, err, "", nil)
	if !shown {
		return err
	}
	correcting.Failed = failed
	return s.renderDialog(c, status, nil, dialogs.Correct(correcting))
}

func correctionOf(c echo.Context, correcting dialogs.Correcting) fight.Correction {
	correction := fight.Correction{ActionID: web.Number(c.Param("action")), Answers: correcting.Later}
	correction.ToApply = c.Get(applying) != nil
	if !correcting.Remove {
		correction.Command = &correcting.Draft
	}
	return correction
}

// correcting reads the dialog and works out what it would come to. Input that cannot be used leaves the draft as it was.
func (s *server) correcting(c echo.Context) (dialogs.Correcting, error) {
	original, system, err := fight.FindAction(c.Request().Context(), s.App, web.ID(c), web.Number(c.Param("action")))
	if err != nil {
		return dialogs.Correcting{}, err
	}
	last := dialogs.Correcting{Draft: original.Command, Remove: c.FormValue("remove") == "true"}
	if draft := rules.As[rules.Command](rules.Value(c.FormValue("draft"))); draft.Do == original.Command.Do {
		last.Draft, last.Later = draft, rules.As[map[int64][]rules.Answer](rules.Value(c.FormValue("later")))
	}
	next := last
	next.Draft = redraft(c, system, last.Draft)
	if err := s.preview(c, &next); err != nil {
		return next, err
	}
	for readSum(&next) {
		if err := s.preview(c, &next); err != nil {
			return next, err
		}
	}
	if problems := faultsOf(next, last.Draft); problems != nil {
		last.Failed.Problems = problems
		err = s.preview(c, &last)
		return last, err
	}
	// A script previews as the GM types, so it says when an answer is meant. A plain form is sent only on purpose.
	answering := c.FormValue("answering") != "" || (!middleware.FromScript(c) && web.Typed(c, "answer") != "")
	if next.Question == nil || !answering {
		return next, nil
	}
	answer, err := fight.ReadAnswer(s.App, next.Question, web.Typed(c, "answer"))
	switch id := next.QuestionFor.ID; {
	case err != nil:
		next.Failed.Form = forms.Form{Values: rules.Values{"answer": rules.Text(web.Typed(c, "answer"))}, Problems: web.Problems(err)}
	case id == original.ID:
		next.Draft.Answers = append(next.Draft.Answers, answer)
	case next.Later == nil:
		next.Later = map[int64][]rules.Answer{id: {answer}}
	default:
		next.Later[id] = append(next.Later[id], answer)
	}
	err = s.preview(c, &next)
	return next, err
}

func (s *server) preview(c echo.Context, correcting *dialogs.Correcting) (err error) {
	correcting.CorrectionPreview, err = fight.PreviewCorrection(c.Request().Context(), s.App, web.ID(c), correctionOf(c, *correcting))
	return err
}

// redraft lays the dialog's inputs over a draft.
func redraft(c echo.Context, system *rules.System, draft rules.Command) rules.Command {
	next := draft
	next.Args, next.Overrule, next.Answers = rules.Values{}, draft.Overrule.With(nil), slices.Clone(draft.Answers)
	maps.Copy(next.Args, draft.Args)
	if action := system.Action(draft.Do); action != nil {
		maps.Copy(next.Args, web.Values(c, referee.FieldsOf(action)))
	}
	next.Anyway = draft.Anyway || c.FormValue("anyway") == "true"
	for i := range next.Answers {
		if text := strings.TrimSpace(web.Typed(c, dialogs.RollName(i))); text != "" {
			next.Answers[i].Value = answerValue(text)
		}
	}
	for name := range c.Request().Form {
		if key, ok := strings.CutPrefix(name, forms.InputPrefix+dialogs.OverrulePrefix); ok {
			if next.Overrule[key] = rules.Text(c.FormValue(name)); strings.TrimSpace(c.FormValue(name)) == "" {
				delete(next.Overrule, key)
			}
		}
	}
	return next
}

// answerValue reads a roll, a hex or a word.
func answerValue(text string) rules.Value {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return rules.Int(n)
	}
	if v := rules.As[rules.Value](rules.Value(text)); v.IsList() {
		return v
	}
	return rules.Text(text)
}

// readSum puts right a roll that was retyped as "5+3" or "00", once its question is known. It reports whether it found one.
func readSum(next *dialogs.Correcting) bool {
	q := next.Question
	if q == nil || q.Options != nil || next.QuestionFor.ID != next.Original.ID {
		return false
	}
	for i, answer := range next.Draft.Answers {
		if total, err := q.Read(answer.Value.Text()); err == nil && answer.Name == q.Name && answer.Value.IsText() {
			next.Draft.Answers[i].Value = total
			return true
		}
	}
	return false
}

// faultsOf finds the inputs of a new draft that cannot be used: a bad field or ruling, or a roll that its dice cannot show.
func faultsOf(next dialogs.Correcting, last rules.Command) rules.Problems {
	problems := slices.Clone(web.Problems(next.Refusal))
	for i, problem := range problems {
		if strings.Contains(problem.Field, "@") {
			problems[i].Field = dialogs.OverrulePrefix + problem.Field
		}
	}
	if q := next.Question; q != nil && next.QuestionFor.ID == next.Original.ID {
		for i, answer := range next.Draft.Answers {
			if err := q.Check(answer.Value); err != nil && answer.Name == q.Name && answer.Value != last.Answers[i].Value {
				problems = append(problems, rules.Invalid(dialogs.RollName(i), err.Error())...)
			}
		}
	}
	return problems
}
