// Package phones serves all that the players' link opens, and the GM's preview of it.
package phones

import "stagger/internal/handlers/web"

type server struct {
	*web.Server
	pages *pageCache
}

// Routes adds this package's routes.
func Routes(shared *web.Server) {
	s := &server{Server: shared, pages: newPageCache(shared.App)}
	s.playerRoutes(s.Anyone)
	s.previewRoutes(s.GM)
	s.tileRoutes()
}
