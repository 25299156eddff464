// Package pages serves a campaign's pages, rooms, search and vault to the GM.
package pages

import (
	"stagger/internal/app/search"
	"stagger/internal/app/vaults"
	"stagger/internal/handlers/web"
)

type server struct {
	*web.Server
	finder  *search.Finder
	uploads vaults.Uploads
}

// Routes adds this package's routes.
func Routes(shared *web.Server) {
	s := &server{Server: shared, finder: search.NewFinder(shared.App)}
	s.pageRoutes(s.GM)
	s.sheetRoutes(s.GM)
	s.roomRoutes(s.GM)
	s.searchRoutes(s.GM)
	s.showRoutes(s.GM)
	s.vaultRoutes(s.GM)
}
