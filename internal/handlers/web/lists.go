package web

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/journal"
)

// farthest keeps a count that was typed into an address from overflowing.
const farthest = 1_000_000

func count(c echo.Context, name string) int {
	return int(min(max(Number(c.FormValue(name)), 0), farthest))
}

// Leaf is the number of the leaf of a long list that a request asks for, from 1.
func Leaf(c echo.Context, name string) int { return max(count(c, name), 1) }

// JournalPlace is the stretch of a journal that the query asks for.
func JournalPlace(c echo.Context) journal.Place {
	if after := count(c, "after"); after > 0 {
		return journal.Place{Skip: after, Forward: true}
	}
	return journal.Place{Skip: count(c, "before")}
}

const maxSearched = 200 // characters

// Searched is the start of what was typed into a search.
func Searched(c echo.Context) string {
	return strings.TrimSpace(strings.ToValidUTF8(fmt.Sprintf("%.*s", maxSearched, c.QueryParam("q")), " "))
}

// SendList answers with a JSON list, which is never null.
func SendList(c echo.Context, texts []string) error {
	return c.JSON(http.StatusOK, append([]string{}, texts...))
}
