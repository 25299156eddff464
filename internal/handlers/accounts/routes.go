// Package accounts serves the GM's setup, login and Server page.
package accounts

import (
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
)

type server struct {
	*web.Server
}

// Routes adds this package's routes.
func Routes(shared *web.Server) {
	s := &server{Server: shared}
	limited := middleware.LimitLogins()
	s.loginRoutes(s.Door, s.GM, limited)
	s.adminRoutes(s.GM, limited)
}
