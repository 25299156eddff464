package phones

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/players"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/views/player"
)

var errNoCookies = echo.NewHTTPError(
	http.StatusForbidden, "Allow cookies for this page, so that it can remember your character.",
)

// playerAct needs no CSRF token: another site knows neither the link nor the device's cookie, and fails sameOrigin.
func (s *server) playerAct(c echo.Context) error {
	err := s.carryOut(c)
	status, message := web.Explain(err)
	switch {
	case err == nil && middleware.FromScript(c):
		return c.NoContent(http.StatusNoContent)
	case err != nil && !middleware.FromScript(c) && status < http.StatusInternalServerError:
		return s.showPlayer(c, status, message)
	}
	return web.GoOn(c, err, playerPath(c, ""))
}

func (s *server) carryOut(c echo.Context) error {
	ctx, link, device := c.Request().Context(), c.Param("link"), DeviceOf(c)
	if device == "" {
		return errNoCookies
	}
	character, number := c.FormValue("character"), int(web.Number(c.FormValue("number")))
	switch c.FormValue("do") {
	case "claim":
		return players.Claim(ctx, s.App, link, device, character)
	case "give_up":
		return players.GiveUp(ctx, s.App, link, device, character)
	case "answer":
		if isOnlySpace(c.FormValue("answer")) {
			return rules.Invalid("answer", "type what you rolled, or tap Roll")
		}
		return players.Answer(ctx, s.App, link, device, c.FormValue("question"), c.FormValue("answer"))
	case "declare":
		sent := players.Sending{Character: character, Number: number, Digest: web.Key(c).Digest}
		return players.Declare(ctx, s.App, link, device, sent, wishOf(c))
	case "withdraw":
		return players.Withdraw(ctx, s.App, link, device, character, number)
	}
	return echo.NewHTTPError(http.StatusBadRequest, "This page cannot do that.")
}

// isOnlySpace tells a slip of the thumb from the empty answer that asks the server to roll.
func isOnlySpace(text string) bool { return text != "" && strings.TrimSpace(text) == "" }

func wishOf(c echo.Context) playerview.Wish {
	wish := playerview.Wish{Do: c.FormValue("deed"), Targets: c.Request().Form["target"], Values: rules.Values{}}
	for input := range c.Request().Form {
		if name, isField := strings.CutPrefix(input, player.FieldPrefix); isField {
			wish.Values[name] = rules.Text(c.FormValue(input))
		}
	}
	return wish
}

// quote says what a move or an aimed power would come to, before it is sent.
func (s *server) quote(c echo.Context) error {
	var quote playerview.Quote
	err := s.pages.use(c.Request().Context(), c.Param("link"), func(entry *cachedTable) error {
		quote = entry.table.QuoteFor(DeviceOf(c), c.QueryParam("character"), wishOf(c))
		return nil
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, quote)
}
