package phones

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"stagger/internal/app/players"
	"stagger/internal/handlers/web"
	"stagger/internal/views/player"
)

// reader serves what a player reads and writes between turns.
type reader struct{ *web.Server }

// ReadingRoutes adds the players' journal and pages, their search and their notes.
func ReadingRoutes(shared *web.Server) {
	s, compressed := reader{shared}, shared.Anyone.Compressed()
	compressed.Get("/p/:link/journal", s.journal)
	compressed.Get("/p/:link/pages", s.sharedPages)
	compressed.Get("/p/:link/page", s.sharedPage)
	s.Anyone.Get("/p/:link/pictures/:picture", s.sharedPicture)
	s.Anyone.Get("/p/:link/gear", s.gear)
	s.Anyone.Get("/p/:link/titles", s.titles)
	// These hold a player's own notes. The first also repeats what its address says, so its size could give them away.
	s.Anyone.Get("/p/:link/search", s.search)
	s.Anyone.Get("/p/:link/notes", func(c echo.Context) error { return s.showNotes(c, http.StatusOK, player.Unsaved{}) })
	s.Anyone.Post("/p/:link/notes", s.saveNotes)
}

func (s reader) journal(c echo.Context) error {
	journal, err := players.ReadJournal(c.Request().Context(), s.App, c.Param("link"), web.JournalPlace(c))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, player.Journal(journal, playerPath(c, "")))
}

func (s reader) sharedPages(c echo.Context) error {
	list, err := players.SharedPages(c.Request().Context(), s.App, c.Param("link"), web.Leaf(c, "page"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, player.SharedPages(list, playerPath(c, "")))
}

func (s reader) sharedPage(c echo.Context) error {
	title := c.QueryParam("title")
	if title == "" {
		return s.sharedPages(c)
	}
	page, err := players.SharedPage(c.Request().Context(), s.App, c.Param("link"), title, web.Leaf(c, "page"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, player.SharedPage(page, playerPath(c, "")))
}

func (s reader) sharedPicture(c echo.Context) error {
	data, err := players.SharedPicture(c.Request().Context(), s.App, c.Param("link"), c.Param("picture"))
	return web.SendPicture(c, data, err)
}

func (s reader) titles(c echo.Context) error {
	titles, err := players.SuggestTitles(c.Request().Context(), s.App, c.Param("link"), web.Searched(c))
	if err != nil {
		return err
	}
	return web.SendList(c, titles)
}

func (s reader) search(c echo.Context) error {
	ctx, link := c.Request().Context(), c.Param("link")
	results, err := players.Search(ctx, s.App, link, DeviceOf(c), web.Searched(c), web.Leaf(c, "page"))
	if err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, player.SearchResults(results, playerPath(c, "")))
}

func (s reader) showNotes(c echo.Context, status int, unsaved player.Unsaved) error {
	notebook, err := players.ReadNotebook(c.Request().Context(), s.App, c.Param("link"), DeviceOf(c))
	if err != nil {
		return err
	}
	return web.Render(c, status, player.Notebook(notebook, playerPath(c, ""), unsaved))
}

// saveNotes needs no CSRF token, for the reason that playerAct needs none.
func (s reader) saveNotes(c echo.Context) error {
	form := players.NotesForm{
		Character: c.FormValue("character"), Body: c.FormValue("body"), Revision: web.Number(c.FormValue("revision")),
	}
	err := players.SaveNotes(c.Request().Context(), s.App, c.Param("link"), DeviceOf(c), form)
	if err == nil {
		return web.SeeOther(c, playerPath(c, "/notes"))
	}
	status, why := web.Explain(err)
	if status == http.StatusInternalServerError {
		return err
	}
	return s.showNotes(c, status, player.Unsaved{Character: form.Character, Body: form.Body, Why: why})
}
