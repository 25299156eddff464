package released

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// patience only ends a hang.
const patience = 2 * time.Minute

// browser keeps cookies, runs no script and follows no redirect.
type browser struct {
	t      *testing.T
	server *server
	client *http.Client
	htmx   bool
}

func (s *server) stranger(t *testing.T) browser {
	jar, err := cookiejar.New(nil)
	check(t, err)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	client := &http.Client{Jar: jar, Transport: &http.Transport{}, CheckRedirect: stay, Timeout: patience}
	return browser{t: t, server: s, client: client}
}

// gm logs in, after setting the password if the server is new.
func (s *server) gm(t *testing.T) browser {
	t.Helper()
	b := s.stranger(t)
	if s.setupCode == "" {
		b.post("/login", "f.password", password).goesTo("/")
		return b
	}
	b.post("/setup", "f.code", s.setupCode, "f.password", password).goesTo("/")
	s.setupCode = ""
	return b
}

// phone is a browser that already has a device's cookie.
func (s *server) phone(t *testing.T, device string) browser {
	b := s.stranger(t)
	address, err := url.Parse(s.url)
	check(t, err)
	b.client.Jar.SetCookies(address, []*http.Cookie{{Name: "stagger_device", Value: device, Path: "/p"}})
	return b
}

// script is the same browser, sending HX-Request as a page's script does.
func (b browser) script() browser {
	b.htmx = true
	return b
}

func (b browser) open(method, path, contentType string, body io.Reader) *http.Response {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.server.url+path, body)
	check(b.t, err)
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	if b.htmx {
		request.Header.Set("HX-Request", "true")
	}
	b.server.requests = append(b.server.requests, method+" "+request.URL.Path)
	response, err := b.client.Do(request)
	check(b.t, err)
	return response
}

func (b browser) do(method, path, contentType string, body io.Reader) reply {
	b.t.Helper()
	response := b.open(method, path, contentType, body)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	check(b.t, err)
	return reply{b.t, method + " " + path, response.StatusCode, response.Header, string(data)}
}

func (b browser) get(path string) reply {
	b.t.Helper()
	return b.do(http.MethodGet, path, "", nil)
}

// page gets something that must be there.
func (b browser) page(path string) reply {
	b.t.Helper()
	return b.get(path).is(http.StatusOK)
}

// postOnly sends a form of name, value, name, value, and nothing more.
func (b browser) postOnly(path string, pairs ...string) reply {
	b.t.Helper()
	form := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		form.Add(pair[0], pair[1])
	}
	return b.do(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

// post adds what each of the GM's forms carries: the CSRF token and a one-time key.
func (b browser) post(path string, pairs ...string) reply {
	b.t.Helper()
	return b.postOnly(path, slices.Concat(pairs, []string{"csrf", b.session().CSRF, "key", rand.Text()})...)
}

type session struct {
	LoggedIn bool   `json:"loggedIn"`
	CSRF     string `json:"csrf"`
}

func (b browser) session() (s session) {
	b.t.Helper()
	check(b.t, json.Unmarshal([]byte(b.page("/session").body), &s))
	return s
}

// upload sends a multipart form: the CSRF token, the other fields, and one file.
func (b browser) upload(path, input, name string, contents []byte, pairs ...string) reply {
	b.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	check(b.t, form.WriteField("csrf", b.session().CSRF))
	for pair := range slices.Chunk(pairs, 2) {
		check(b.t, form.WriteField(pair[0], pair[1]))
	}
	file, err := form.CreateFormFile(input, name)
	check(b.t, err)
	_, err = file.Write(contents)
	check(b.t, err)
	check(b.t, form.Close())
	return b.do(http.MethodPost, path, form.FormDataContentType(), &body)
}

// stream opens a stream of server-sent events, and returns a function that waits for its next message.
func (b browser) stream(path string) (next func() reply) {
	b.t.Helper()
	response := b.open(http.MethodGet, path, "", nil) //nolint:bodyclose // closed when the test ends
	b.t.Cleanup(func() { _ = response.Body.Close() })
	opened := reply{b.t, "GET " + path, response.StatusCode, response.Header, ""}
	opened.is(http.StatusOK).hasType("text/event-stream")
	lines := bufio.NewReader(response.Body)
	return func() reply {
		b.t.Helper()
		message := opened
		for {
			line, err := lines.ReadString('\n')
			check(b.t, err)
			if data, ok := strings.CutPrefix(line, "data:"); ok {
				message.body += data
			} else if line == "\n" && message.body != "" {
				return message
			}
		}
	}
}

// reply is a response. Its checks read text, form fields and addresses, and never the markup round them.
type reply struct {
	t       *testing.T
	request string
	status  int
	header  http.Header
	body    string
}

func (r reply) is(status int) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s: status %d, want %d: %.1500s", r.request, r.status, status, r.text())
	}
	return r
}

// location is where a redirect leads.
func (r reply) location() string {
	r.t.Helper()
	return r.is(http.StatusSeeOther).header.Get("Location")
}

func (r reply) goesTo(path string) {
	r.t.Helper()
	if r.location() != path {
		r.t.Fatalf("%s goes to %s, want %s", r.request, r.location(), path)
	}
}

func (r reply) hasType(contentType string) reply {
	r.t.Helper()
	if have := r.header.Get("Content-Type"); !strings.HasPrefix(have, contentType) {
		r.t.Errorf("%s is %s, want %s", r.request, have, contentType)
	}
	return r
}

func (r reply) document() *goquery.Document {
	r.t.Helper()
	document, err := goquery.NewDocumentFromReader(strings.NewReader(r.body))
	check(r.t, err)
	return document
}

func (r reply) text() string {
	return strings.Join(strings.Fields(r.document().Find("body").Text()), " ")
}

// squeeze takes out the white space, which depends on the markup.
func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func (r reply) shows(texts ...string) reply {
	r.t.Helper()
	have := r.text()
	for _, text := range texts {
		if !strings.Contains(squeeze(have), squeeze(text)) {
			r.t.Errorf("%s lacks %q: %.1500s", r.request, text, have)
		}
	}
	return r
}

// lacks looks in the whole of a good reply, markup included.
func (r reply) lacks(texts ...string) reply {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.is(http.StatusOK).body, text) {
			r.t.Errorf("%s holds %q", r.request, text)
		}
	}
	return r
}

func (r reply) hasField(name string) bool {
	return r.document().Find(fmt.Sprintf("[name=%q]", name)).Length() > 0
}

// field is the value of the first form field of this name.
func (r reply) field(name string) string {
	r.t.Helper()
	value, ok := r.document().Find(fmt.Sprintf("[name=%q]", name)).Attr("value")
	if !ok {
		r.t.Fatalf("%s has no field called %s: %.1500s", r.request, name, r.text())
	}
	return value
}
