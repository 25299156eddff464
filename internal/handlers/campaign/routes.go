// Package campaign serves the list of campaigns and each campaign's pages, a file for each.
package campaign

import (
	"stagger/internal/app/transfer"
	"stagger/internal/handlers/web"
)

type server struct {
	*web.Server
	uploads transfer.Uploads
}

// Routes adds this package's routes.
func Routes(shared *web.Server) {
	s := &server{Server: shared}
	s.campaignRoutes(s.GM)
	s.encounterRoutes(s.GM)
	s.binRoutes(s.GM)
	s.sharingRoutes(s.GM)
	s.partyRoutes(s.GM)
	s.characterRoutes(s.GM)
	s.treasureRoutes(s.GM)
	s.calendarRoutes(s.GM)
	s.journalRoutes(s.GM)
	s.bestiaryRoutes(s.GM)
	s.powerRoutes(s.GM)
	s.pictureRoutes(s.GM)
	s.importRoutes(s.GM)
	s.transferRoutes(s.GM)
}
