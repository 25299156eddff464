package fights

import (
	"io"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/handlers/web"
	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/views/forecastpage"
	"stagger/internal/views/forms"
	"stagger/internal/views/layout"
)

const progressEvery = 150 * time.Millisecond

// plans reads the forecast form: the fight as it is, and then with the change to be tried, if there is one.
func (s *server) plans(c echo.Context) (f *app.Fight, form forms.Form, trials []forecastpage.Trial, err error) {
	if f, err = s.App.Fight(c.Request().Context(), web.ID(c)); err != nil {
		return nil, form, nil, err
	}
	fields := forecastpage.Fields(f.State)
	form.Values = web.Values(c, fields)
	values, problems := fields.Read(form.Values)
	form.Problems = problems
	if len(problems) > 0 {
		return f, form, nil, nil
	}
	plan := odds.Plan{Fight: f.State, Values: odds.Fields(f.State.System).Pick(values), Seed: 1, Workers: runtime.GOMAXPROCS(0) - 1}
	trials = forecastpage.Trials(plan, fields.WithDefaults(values))
	for i := range trials {
		var refusal error
		if trials[i].Runs, refusal = trials[i].Plan.Check(); refusal != nil {
			_, message := web.Explain(refusal)
			form.Problems = rules.Invalid("try", message)
		}
	}
	return f, form, trials, nil
}

func (s *server) forecastPage(c echo.Context) error {
	f, form, _, err := s.plans(c)
	if err != nil {
		return err
	}
	run := ""
	if form.Problems == nil {
		run = layout.FightPath(f.ID, "/forecast/run?"+c.QueryParams().Encode())
	}
	return web.Render(c, web.Status(form), forecastpage.Page(f, form, run))
}

// sendPart sends a part of the page as one event of a stream.
func sendPart(c echo.Context, part templ.Component) error {
	html, err := templ.ToGoHTML(c.Request().Context(), part)
	if err != nil {
		return err
	}
	w := c.Response()
	web.MarkAsEvents(w)
	_, err = io.WriteString(w, web.Event(string(html)))
	w.Flush()
	return err
}

func sayWaiting(c echo.Context) error { return sendPart(c, forecastpage.Waiting()) }

// runForecast streams its progress and then its result. It stops when the page lets go, and stores nothing.
func (s *server) runForecast(c echo.Context) error {
	_, form, trials, err := s.plans(c)
	if err != nil {
		return err
	} else if form.Problems != nil {
		return form.Problems
	}
	ctx := c.Request().Context()
	var done atomic.Int64
	finished := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < len(trials) && err == nil; i++ {
			trials[i].Plan.Done = &done
			trials[i].Result, err = trials[i].Plan.Forecast(ctx)
		}
		finished <- err
	}()
	total, ticker := len(trials)*trials[0].Runs, time.NewTicker(progressEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = sendPart(c, forecastpage.Progress(int(done.Load()), total)) // a reader that has gone ends ctx
		case err := <-finished:
			if err != nil {
				return err
			}
			return sendPart(c, forecastpage.Result(trials))
		}
	}
}
