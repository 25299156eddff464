package fights

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/web"
	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/views/fightscreen"
)

func (s *server) oddsRoutes(gm web.Router) {
	gm.Get("/fights/:id/odds", oneAtATime(s.actionOdds, nil))
	gm.Get("/fights/:id/forecast", s.forecastPage)
	gm.Get("/fights/:id/forecast/run", oneAtATime(s.runForecast, sayWaiting))
}

// oneAtATime queues heavy sums, so that they cannot take every core from a fight in progress.
// A request that has to wait is first given to onWait, unless that is nil.
func oneAtATime(handler, onWait echo.HandlerFunc) echo.HandlerFunc {
	turn := make(chan struct{}, 1)
	return func(c echo.Context) error {
		if onWait != nil && len(turn) > 0 {
			if err := onWait(c); err != nil {
				return err
			}
		}
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
			return handler(c)
		case <-c.Request().Context().Done():
			return nil
		}
	}
}

// actionOdds is a request of its own, made after the screen is drawn, so it never delays an action.
func (s *server) actionOdds(c echo.Context) error {
	f, err := s.App.Fight(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	command := rules.Command{Do: c.QueryParam("do"), Args: rules.Value(c.QueryParam("args")).Record()}
	chances, method, err := odds.Of(c.Request().Context(), f.State, command)
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, fightscreen.Odds(chances, method))
}
