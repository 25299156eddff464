package webtest

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"stagger/static"
)

// Client is one browser, without its scripts. It follows redirects.
type Client struct {
	*Server
	HTTP *http.Client
}

// Stranger returns a client with no cookies.
func (s *Server) Stranger() *Client {
	jar, err := cookiejar.New(nil)
	s.Check(err)
	transport := &http.Transport{}
	s.t.Cleanup(transport.CloseIdleConnections)
	return &Client{s, &http.Client{Jar: jar, Transport: transport}}
}

// Form makes a form of name, value, name, value.
func Form(pairs ...string) url.Values {
	form := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		form.Add(pair[0], pair[1])
	}
	return form
}

// Page is a response.
type Page struct {
	Status int
	Header http.Header
	Path   string // after redirects
	Body   string
	server *Server

	statusWanted bool // the test has named this status with Want
	sentToLogin  bool // a redirect led to the login page, in place of the page that was asked for
}

// Request makes a request that Do can send. A form makes it a POST. It has no CSRF token unless the form has one.
func (c *Client) Request(path string, form url.Values) *http.Request {
	c.t.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+path, strings.NewReader(form.Encode()))
	c.Check(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

// Do sends a request.
func (c *Client) Do(request *http.Request) Page {
	c.t.Helper()
	response, err := c.HTTP.Do(request)
	c.Check(err)
	body, err := io.ReadAll(response.Body)
	c.Check(err)
	c.Check(response.Body.Close())
	arrived := response.Request.URL
	return Page{
		Status: response.StatusCode, Header: response.Header, Path: arrived.RequestURI(), Body: string(body),
		server:      c.Server,
		sentToLogin: arrived.Path == "/login" && request.URL.Path != "/login",
	}
}

// Get fetches a page.
func (c *Client) Get(path string) Page {
	c.t.Helper()
	return c.Do(c.Request(path, nil))
}

// CSRF is this client's present token.
func (c *Client) CSRF() string {
	c.t.Helper()
	var session struct{ CSRF string }
	c.Check(json.Unmarshal([]byte(c.Get("/session").Body), &session))
	return session.CSRF
}

// Guard adds what every form carries: the CSRF token, and a fresh key unless the form has one.
func (c *Client) Guard(form url.Values) url.Values {
	c.t.Helper()
	form.Set("csrf", c.CSRF())
	if !form.Has("key") {
		form.Set("key", rand.Text())
	}
	return form
}

// Post sends a plain form of name, value, name, value.
func (c *Client) Post(path string, pairs ...string) Page {
	c.t.Helper()
	return c.Do(c.Request(path, c.Guard(Form(pairs...))))
}

// Script sends a request as a page's script does.
func (c *Client) Script(path string, form url.Values) Page {
	c.t.Helper()
	request := c.Request(path, form)
	request.Header.Set("HX-Request", "true")
	return c.Do(request)
}

// Want fails the test unless the response has this status.
func (p Page) Want(status int) Page {
	p.server.t.Helper()
	if p.Status != status {
		p.server.t.Fatalf("%s: status %d, want %d: %.1500s", p.Path, p.Status, status, p.Text("[role=alert], main.card")+" "+p.Body)
	}
	p.statusWanted = true
	return p
}

// Find selects elements of the page.
func (p Page) Find(selector string) *goquery.Selection {
	p.server.t.Helper()
	document, err := goquery.NewDocumentFromReader(bytes.NewBufferString(p.Body))
	p.server.Check(err)
	return document.Find(selector)
}

// Text is the text of the selected elements, with its white space folded.
func (p Page) Text(selector string) string {
	texts := p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() })
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// Value is the value attribute of the first selected element.
func (p Page) Value(selector string) string { return p.Find(selector).AttrOr("value", "") }

// Shows fails the test unless the selected elements hold each text.
func (p Page) Shows(selector string, texts ...string) Page {
	p.server.t.Helper()
	for _, text := range texts {
		if have := p.Text(selector); !strings.Contains(have, text) {
			p.server.t.Errorf("%s: %s lacks %q; it has %.800q", p.Path, selector, text, have)
		}
	}
	return p
}

// opaque matches the hashes and random tokens of a page: the static files' version, a terrain's
// version, a players' link, and a key, a CSRF token or a question's id.
var opaque = regexp.MustCompile(static.Version() + `|\bdata-version="[0-9a-f]+"|/p/[a-z2-7]{20}\b|\b[A-Z2-7]{26}\b`)

// Lacks fails the test if any text is anywhere in the response. A short text such as "33" can turn up by
// chance inside a token, and does not count there. A whole token is still found.
//
// An error page lacks nearly everything, so Lacks fails on one, unless the test has asked for its status with Want.
// It also fails on a login page that came in place of the page that was asked for.
func (p Page) Lacks(texts ...string) Page {
	p.server.t.Helper()
	if p.sentToLogin || (p.Status != http.StatusOK && !p.statusWanted) {
		p.server.t.Errorf("%s, status %d, is the wrong page to lack %q: %.300s",
			p.Path, p.Status, texts, p.Text("body"))
	}
	const shortestToken = 10
	for _, text := range texts {
		body := p.Body
		if len(text) < shortestToken {
			body = opaque.ReplaceAllStringFunc(body, func(token string) string {
				// What leads up to the token is not random, and stays.
				return token[:strings.LastIndexAny(strings.TrimSuffix(token, `"`), `/"`)+1] + "…"
			})
		}
		if i := strings.Index(body, text); i >= 0 {
			p.server.t.Errorf("%s holds %q: …%.200s", p.Path, text, body[max(0, i-80):])
		}
	}
	return p
}

// ID is the number in a path such as /fights/7.
func (p Page) ID() int64 {
	p.server.t.Helper()
	id, err := strconv.ParseInt(strings.Split(p.Path+"//", "/")[2], 10, 64)
	p.server.Check(err)
	return id
}
