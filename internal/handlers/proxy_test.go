package handlers_test

import (
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"stagger/internal/handlers/middleware"
	"stagger/internal/webtest"
)

func TestForwardedHeadersAreBelievedOnlyFromATrustedProxy(t *testing.T) {
	for _, test := range []struct {
		trusted, client string
		believed        bool
	}{
		{"", "127.0.0.1", false},
		{"127.0.0.2, ::2", "127.0.0.1", false},
		{"127.0.0.1", "127.0.9.9", true},
		{"127.0.0.1,127.0.9.0/24", "127.0.5.5", true},
	} {
		server := webtest.Start(t)
		f := server.GM().Demo("adnd")
		var log strings.Builder
		var err error
		server.Config.Proxies, err = middleware.ParseProxies(test.trusted)
		server.Check(err)
		server.Config.Log = slog.New(slog.NewTextHandler(&log, nil))
		server.Restart()
		forward := func(request *http.Request) webtest.Page {
			request.Header["X-Forwarded-For"] = []string{"127.0.1.1, 127.0.5.5", "127.0.9.9"}
			request.Header.Set("X-Forwarded-Proto", "https")
			request.Header.Set("X-Forwarded-Host", "stagger.test")
			request.Header.Set("Origin", "https://stagger.test")
			return f.Do(request)
		}

		linked := strings.Contains(forward(f.Request(f.CampaignPath("/players"), nil)).Body, "https://stagger.test"+f.Link())
		secure := strings.Contains(forward(f.Request(f.Link(), nil)).Header.Get("Set-Cookie"), "Secure")
		admitted := forward(f.Request("/login", f.Guard(webtest.Form("f.password", "a guess")))).Status != http.StatusForbidden
		if linked != test.believed || secure != test.believed || admitted != test.believed {
			t.Errorf("trusting %q: https link %t, Secure cookie %t, origin admitted %t", test.trusted, linked, secure, admitted)
		}
		if !strings.Contains(log.String(), "from="+test.client) {
			t.Errorf("trusting %q, want the client %s in %s", test.trusted, test.client, &log)
		}
	}
}
