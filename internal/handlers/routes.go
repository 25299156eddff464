package handlers

import (
	"slices"

	"github.com/labstack/echo/v4"
)

// A router adds routes behind some middleware. Echo's groups would add catch-all routes of their own.
type router struct {
	echo       *echo.Echo
	middleware []echo.MiddlewareFunc
}

func (r router) get(path string, handler echo.HandlerFunc) {
	r.echo.GET(path, handler, r.middleware...)
}

func (r router) post(path string, handler echo.HandlerFunc) {
	r.echo.POST(path, handler, r.middleware...)
}

// with is the same router with more middleware, which runs after its own.
func (r router) with(more ...echo.MiddlewareFunc) router {
	return router{r.echo, slices.Concat(r.middleware, more)}
}

// gmWithBody is for the GM's large requests. Their bodies are read only once the login has been checked.
func (s *server) gmWithBody(e *echo.Echo, limit int64, read ...echo.MiddlewareFunc) router {
	return router{echo: e}.with(s.session, s.requireGM, s.Deadlines.allowUpload(limit), limitBody(limit)).with(read...).with(s.checkCSRF)
}

func (s *server) routes(e *echo.Echo) {
	e.Use(s.recoverPanics, s.Deadlines.dropSlowReaders, s.forwarded(), secureHeaders, sameOrigin)

	anyone := router{echo: e}.with(limitBody(maxForm))
	anyone.get("/healthz", s.health)
	anyone.get("/static/:version/*", serveStatic())
	anyone.get("/rules/:system", s.rulebook)
	s.playerRoutes(anyone)

	gm, limited := anyone.with(s.session, s.requireGM, s.checkCSRF), limitLogins()
	s.loginRoutes(anyone.with(s.session, s.checkCSRF), gm, limited)
	s.adminRoutes(gm, limited)

	s.campaignRoutes(gm)
	s.encounterRoutes(gm)
	s.binRoutes(gm)
	s.sharingRoutes(gm)
	s.previewRoutes(gm)
	s.partyRoutes(gm)
	s.journalRoutes(gm)
	s.bestiaryRoutes(gm)
	s.importRoutes(gm)
	s.transferRoutes(gm)

	s.fightRoutes(gm)
	s.mapRoutes(gm)
	s.reportRoutes(gm)
	s.oddsRoutes(gm.with(s.untilShutdown))
}
