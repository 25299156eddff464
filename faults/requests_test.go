package faults

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"stagger/internal/webtest"
)

const oxHP = 9999

func prod(f webtest.Fight) webtest.Page { return f.Try("hit", "target", "Ox", "damage", "1") }

// prods is how many hits of one point are stored.
func prods(f webtest.Fight) int {
	now, _ := f.Member("Ox").HitPoints()
	return oxHP - now
}

// prodForms makes hits that are never stale, without asking the server anything more.
func prodForms(f webtest.Fight) func(number int) url.Values {
	csrf, ox := f.CSRF(), f.IDOf("Ox")
	return func(number int) url.Values {
		return webtest.Form("do", "hit", "target", ox, "f.damage", "1", "csrf", csrf, "key", fmt.Sprint("prod ", number), "revision", "1000000")
	}
}

// send is for requests that may fail, or that are made from another goroutine. It gives status 0 for no whole reply.
func send(c *webtest.Client, request *http.Request) int {
	request.Header.Set("HX-Request", "true")
	response, err := c.HTTP.Do(request)
	if err != nil {
		return 0
	}
	defer func() { _ = response.Body.Close() }()
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return 0
	}
	return response.StatusCode
}

// lines reads a stream's lines, however long.
func lines(stream io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(stream)
	scanner.Buffer(nil, 16<<20)
	return scanner
}

// statusOf reads no body, since a stream's has no end.
func statusOf(c *webtest.Client, request *http.Request) int {
	status, _ := answer(c, request)
	return status
}

func answer(c *webtest.Client, request *http.Request) (status int, location string) {
	direct := *c.HTTP
	direct.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := direct.Do(request)
	c.Check(err)
	c.Check(response.Body.Close())
	return response.StatusCode, response.Header.Get("Location")
}

// look fetches a page, or a stream's first message.
func look(c *webtest.Client, path string) webtest.Page {
	if !strings.HasSuffix(path, "/stream") && !strings.Contains(path, "/forecast/run") {
		return c.Get(path)
	}
	stream := c.Stream(path)
	defer stream.Close()
	page := stream.Next()
	for strings.Contains(path, "/forecast/run") && page.Find("[data-done]").Length() == 0 {
		page = stream.Next()
	}
	return page
}

// dial opens a bare connection and writes to it.
func dial(s *server, text string) *net.TCPConn {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.address())
	s.Check(err)
	s.t.Cleanup(func() { _ = conn.Close() })
	s.Check(conn.SetDeadline(time.Now().Add(2 * webtest.Patience)))
	_, err = io.WriteString(conn, text)
	s.Check(err)
	return conn.(*net.TCPConn)
}

// paste sends text to the import page.
func paste(f webtest.Fight, into, text string) webtest.Page {
	return f.Upload(f.CampaignPath("/import"), []string{"csrf", f.CSRF(), "into", into, "pasted", text}, "")
}
