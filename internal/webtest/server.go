// Package webtest runs the real application for tests: SQLite on disk, and HTTP on the loopback address.
package webtest

import (
	"context"
	"crypto/rand"
	"log/slog"
	mathrand "math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/labstack/echo/v4"
	"golang.org/x/crypto/bcrypt"

	"stagger/internal/app"
	"stagger/internal/app/account"
	"stagger/internal/db"
	"stagger/internal/handlers"
	"stagger/internal/handlers/middleware"
	"stagger/internal/handlers/web"
	"stagger/internal/lan"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
)

// Password is the GM's.
const Password = "correct horse"

// Systems are those that the server offers.
var Systems = referee.NewSystems(adnd.System, gurps.System, chaos.System, multiverser.System)

// Server is a running Stagger.
type Server struct {
	URL    string
	DBPath string
	App    *app.App
	Config web.Config

	t       testing.TB
	db      *db.DB
	handler atomic.Pointer[echo.Echo]
	front   atomic.Pointer[Front]
}

// Front stands before the application, to play a faulty network.
type Front func(w http.ResponseWriter, r *http.Request, application http.Handler)

// Start runs a new server, with no password yet and with seeded dice.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, DBPath: filepath.Join(t.TempDir(), "stagger.db")}
	s.Config = web.Config{
		SessionKey: []byte(rand.Text()), LAN: func() lan.Network { return lan.Network{} }, Deadlines: middleware.UsualDeadlines,
		RestoreCommand: "stagger restore FILE", Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
	s.open()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if front := s.front.Load(); front != nil && *front != nil {
			(*front)(w, r, s.handler.Load())
		} else {
			s.handler.Load().ServeHTTP(w, r)
		}
	}))
	s.URL = server.URL
	t.Cleanup(func() {
		s.App.Live.Close()
		server.Close()
		s.Check(s.db.Close())
	})
	return s
}

func (s *Server) open() {
	var err error
	s.db, err = db.Open(context.Background(), s.DBPath)
	s.Check(err)
	var mu sync.Mutex
	random := mathrand.New(mathrand.NewPCG(1, 2))
	s.App = app.New(s.db, Systems)
	s.App.PasswordCost = bcrypt.MinCost
	s.App.Dice = func(n int) int {
		mu.Lock()
		defer mu.Unlock()
		return random.IntN(n)
	}
	s.handler.Store(handlers.New(s.App, s.Config))
}

// Restart drops all that is in memory, and opens the same data again with the present Config.
func (s *Server) Restart() {
	s.App.Live.Close()
	s.Check(s.db.Close())
	s.open()
}

// SetFront puts something before the application, or with nil takes it away.
func (s *Server) SetFront(front Front) { s.front.Store(&front) }

// Routes lists every route.
func (s *Server) Routes() []*echo.Route { return s.handler.Load().Routes() }

// Check fails the test on an error.
func (s *Server) Check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// SetupCode is the code that the server would print, or "" once it has a password.
func (s *Server) SetupCode() string {
	code, err := account.SetupCode(context.Background(), s.App)
	s.Check(err)
	return code
}

// GM returns a client that is logged in, having set the password if need be.
func (s *Server) GM() *Client {
	s.t.Helper()
	c := s.Stranger()
	if code := s.SetupCode(); code != "" {
		c.Post("/setup", "f.code", code, "f.password", Password).Want(http.StatusOK)
	} else {
		c.Post("/login", "f.password", Password).Want(http.StatusOK)
	}
	return c
}
