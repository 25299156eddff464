package handlers

import (
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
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

func (s *server) routes(e *echo.Echo) {
	e.Use(s.recoverPanics, dropSlowReaders, s.forwarded(), secureHeaders, sameOrigin)
	small := limitBody(maxForm)
	behind := func(m ...echo.MiddlewareFunc) router { return router{e, append([]echo.MiddlewareFunc{small}, m...)} }
	limited := limitLogins()

	anyone := behind()
	anyone.get("/healthz", s.health)
	anyone.get("/static/:version/*", serveStatic())
	anyone.get("/rules/:system", s.rulebook)

	door := behind(s.session, s.checkCSRF)
	door.get("/setup", s.setupPage)
	door.get("/login", s.loginPage)
	door.get("/session", s.sessionState)
	knock := behind(s.session, s.checkCSRF, limited)
	knock.post("/setup", s.setUp)
	knock.post("/login", s.logIn)

	player, compressed := behind(), behind(middleware.Gzip())
	compressed.get("/p/:link", s.playerPage)
	player.post("/p/:link", s.playerAct)
	player.get("/p/:link/stream", s.playerStream)
	compressed.get("/p/:link/table", s.displayPage)
	player.get("/p/:link/table/stream", s.displayStream)
	compressed.get("/p/:link/qr.svg", s.joinCode)

	gm := behind(s.session, s.requireGM, s.checkCSRF)
	gm.post("/logout", s.logOut)
	gm.get("/server", s.serverPage)
	behind(s.session, s.requireGM, s.checkCSRF, limited).post("/server/password", s.changePassword)
	gm.get("/server/backup", s.freshBackup)
	gm.get("/server/backups/:name", s.keptBackup)
	s.campaignRoutes(gm)
	s.fightRoutes(gm)
	s.oddsRoutes(behind(s.session, s.requireGM, s.checkCSRF, s.untilShutdown))
	s.mapRoutes(gm, compressed)
	s.partyRoutes(gm)
	upload := func(limit int64) router {
		return router{e, []echo.MiddlewareFunc{s.session, s.requireGM, limitBody(limit), s.checkCSRF}}
	}
	s.bestiaryRoutes(gm, upload)
}
