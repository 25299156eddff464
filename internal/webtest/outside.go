package webtest

import (
	"testing"

	"stagger/internal/app"
	"stagger/internal/db"
)

// Outside stands for a server in another process. It gives clients, and cannot be restarted or fronted from here.
func Outside(t testing.TB, dbPath string) *Server { return &Server{t: t, DBPath: dbPath} }

// Attach opens an outside server's database, so that a test can see what is stored.
func (s *Server) Attach() {
	s.t.Helper()
	var err error
	s.db, err = db.OpenAsIs(s.DBPath)
	s.Check(err)
	s.App = app.New(s.db, Systems)
}

// Detach closes it again. Until then SQLite counts this process as a user, and would not recover from a crash as it does alone.
func (s *Server) Detach() {
	s.t.Helper()
	if s.db != nil {
		s.Check(s.db.Close())
		s.db, s.App = nil, nil
	}
}
