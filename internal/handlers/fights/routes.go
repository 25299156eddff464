// Package fights serves all that is under one fight's address: its screen, dialogs, map, odds and report.
package fights

import (
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
)

type server struct {
	*web.Server
	sent *sentScreens
}

// Routes adds this package's routes.
func Routes(shared *web.Server) {
	s := &server{Server: shared, sent: newSentScreens()}
	s.fightRoutes(s.GM)
	s.partyRoutes(s.GM)
	s.bestiaryRoutes(s.GM)
	s.mapRoutes(s.GM)
	s.reportRoutes(s.GM)
	s.oddsRoutes(s.GM.With(middleware.UntilShutdown(s.App.Live.Done())))
}
