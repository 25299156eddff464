package faults

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stagger/internal/webtest"
)

// certificate writes the standard library's test certificate into a folder, and returns a transport that trusts it.
func certificate(t *testing.T, folder string) *http.Transport {
	donor := httptest.NewUnstartedServer(nil)
	donor.EnableHTTP2 = true
	donor.StartTLS()
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	check(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}, "privkey.pem": {Type: "PRIVATE KEY", Bytes: key},
	} {
		check(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(block), 0o600))
	}
	return donor.Client().Transport.(*http.Transport).Clone()
}

const nginxFrame = `daemon off; master_process off; pid nginx.pid; events {}
http { client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi; %s }`

// behindNginx runs the manual's own configuration, with only its ports and its certificate's folder changed.
func behindNginx(t *testing.T, s *server) (address string, transport *http.Transport) {
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			webtest.Skip(t, "nginx is not installed")
		}
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address, folder := free.Addr().String(), t.TempDir()
	transport = certificate(t, folder)
	site := found(regexp.MustCompile("(?s)```nginx\n(.*?)```"), string(read(t, "../docs/self-hosting.md")))
	for old, now := range map[string]string{"listen 443": "listen " + address, "127.0.0.1:8080": s.address(), "/etc/ssl/stagger": folder} {
		if !strings.Contains(site, old) {
			t.Fatalf("the manual's configuration no longer has %q", old)
		}
		site = strings.ReplaceAll(site, old, now)
	}
	config := filepath.Join(folder, "nginx.conf")
	check(t, os.WriteFile(config, fmt.Appendf(nil, nginxFrame, site), 0o600))
	check(t, free.Close())
	nginx := exec.CommandContext(t.Context(), program, "-p", folder, "-c", config, "-e", "stderr")
	nginx.Stderr = t.Output()
	check(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	eventually(t, "nginx to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return address, transport
}

// browser adds what a browser sends with a form, and an address that it has made up.
type browser struct {
	http.RoundTripper
	origin string
}

func (b *browser) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Origin", b.origin)
	request.Header.Set("X-Forwarded-For", "127.0.7.7")
	return b.RoundTripper.RoundTrip(request)
}

func TestAFightRunsBehindNginxWithTLS(t *testing.T) {
	t.Parallel()
	s, direct := playing(t, "--trusted-proxy", "127.0.0.1")
	address, transport := behindNginx(t, s)
	s.URL = "https://" + address
	gm, phone, through := s.Stranger(), s.Stranger(), &browser{transport, s.URL}
	gm.HTTP.Transport, phone.HTTP.Transport = through, through
	f := webtest.Fight{Client: gm, ID: direct.ID}

	wantIn(t, gm.Get("/login").Header.Get("Set-Cookie"), "Secure")
	gm.Post("/login", "f.password", webtest.Password).Shows("h1", "Campaigns")
	wantIn(t, gm.Get(f.CampaignPath("/players")).Body, s.URL+f.Link())
	wantIn(t, phone.Get(f.Link()).Header.Get("Set-Cookie"), "Secure")
	phone.Do(phone.Request(f.Link(), webtest.Form("do", "claim", "character", "pip"))).Want(http.StatusOK)

	board, screen := phone.Stream(f.Link()+"/stream"), gm.Stream(f.Path("/stream"))
	board.Next().Shows(".own", "13/13")
	screen.Next()
	f.Act("hit", "target", "Pip", "damage", "1")
	board.Next().Shows(".own", "12/13")
	wantIn(t, screen.Next().Body, fmt.Sprint(f.Now().Revision))
	paste(f, "", "name,hp\nEel,4\n"+strings.Repeat(" ", 2<<20)).Want(http.StatusOK).Shows("main", "Eel")

	through.origin = "https://elsewhere.test"
	prod(f).Want(http.StatusForbidden)
	s.stop()
	board.WantEnd()
	if log := s.log.String(); strings.Contains(log, "127.0.7.7") || !strings.Contains(log, "msg=login accepted=true from=127.0.0.1") {
		t.Errorf("the log should have the browser's real address: %s", log)
	}
}
