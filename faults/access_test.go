package faults

import (
	"net/http"
	"testing"

	"stagger/internal/webtest"
)

func TestChangingThePasswordEndsOtherSessionsAndTheirStreams(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	other := s.GM()
	stream := other.Stream(f.Path("/stream"))
	stream.Next()
	f.Post("/server/password", "f.old", webtest.Password, "f.password", "a new password").Shows(".notice", "is changed")
	stream.WantEnd()
	prod(webtest.Fight{Client: other, ID: f.ID}).Want(http.StatusUnauthorized)
	other.Post("/login", "f.password", webtest.Password).Want(http.StatusUnprocessableEntity)
	prod(f).Want(http.StatusOK)
}

func TestRevokingOrReplacingALinkClosesItsStreamsAndNoOthers(t *testing.T) {
	t.Parallel()
	_, f := playing(t)
	elsewhere := f.Demo("adnd")
	bystander := elsewhere.Phone("Pip").Stream(elsewhere.Link() + "/stream")
	bystander.Next()
	for _, change := range []string{"/link", "/link/revoke"} {
		phone, link := f.Phone(), f.Link()
		board, display := phone.Stream(link+"/stream"), phone.Stream(link+"/table/stream")
		board.Next()
		display.Next()
		f.Post(f.CampaignPath(change)).Want(http.StatusOK)
		board.WantEnd()
		display.WantEnd()
		phone.Get(link).Want(http.StatusNotFound)
	}
	elsewhere.Act("hit", "target", "Pip", "damage", "1")
	bystander.Next().Shows(".own", "12/13")
}

func TestResetPasswordReachesARunningServer(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	stream := f.Stream(f.Path("/stream"))
	stream.Next()
	code := found(printedCode, run(t, 0, "reset-password", "--data", s.data))
	prod(f).Want(http.StatusUnauthorized)
	stream.WantEnd()

	f.Post("/login", "f.password", webtest.Password).Want(http.StatusConflict)
	f.Get("/").Shows("h1", "Set the GM's password").Lacks(code)
	f.Post("/setup", "f.code", s.code, "f.password", "by the first code").Want(http.StatusUnprocessableEntity)
	f.Post("/setup", "f.code", code, "f.password", "a new password").Shows("h1", "Campaigns")
	s.Stranger().Post("/setup", "f.code", code, "f.password", "by the same code").Want(http.StatusConflict)
	prod(f).Want(http.StatusOK)
}

func TestResetPasswordLastsUntilTheNextStart(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	s.kill()
	code := found(printedCode, run(t, 0, "reset-password", "--data", s.data))
	s.start()
	if s.code != code {
		t.Errorf("the server printed %q, and the reset %q", s.code, code)
	}
	prod(f).Want(http.StatusUnauthorized)
	f.Post("/setup", "f.code", code, "f.password", "a new password").Shows("h1", "Campaigns")
	refused(t, "there is no Stagger data in", "reset-password", "--data", t.TempDir())
}
