package webtest

import (
	"net/http"
	"testing"
)

// witness notes a failure in place of failing the test.
type witness struct {
	testing.TB
	failed bool
}

func (w *witness) Errorf(string, ...any) { w.failed = true }

func TestLacksPassesOnlyOnThePageThatWasMeant(t *testing.T) {
	w := &witness{TB: t}
	s := Start(w)
	gm := s.GM()
	for _, c := range []struct {
		name   string
		page   Page
		passes bool
	}{
		{"a good page", gm.Get("/"), true},
		{"an error page", gm.Get("/fights/99"), false},
		{"an error page that the test wanted", gm.Get("/fights/99").Want(http.StatusNotFound), true},
		{"the login page in another's place", s.Stranger().Get("/").Want(http.StatusOK), false},
		{"the login page itself", s.Stranger().Get("/login"), true},
	} {
		w.failed = false
		c.page.Lacks("the duke's secret")
		if w.failed == c.passes {
			t.Errorf("on %s, Lacks should pass: %t", c.name, c.passes)
		}
	}
}
