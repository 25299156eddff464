package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"stagger/internal/handlers/middleware"
	"stagger/internal/webtest"
)

// Each test makes one deadline brief and the others endless, so only that one can end its connection.
const (
	brief   = time.Millisecond
	endless = 24 * time.Hour
)

// A wire is one connection to a server with the deadlines under test. The fight is set up and played
// through another server on the same app, which they cannot disturb.
type wire struct {
	webtest.Fight
	t       *testing.T
	conn    *net.TCPConn
	replies *bufio.Reader
	closed  chan struct{} // by the server
}

func connect(t *testing.T, deadlines middleware.Deadlines) *wire {
	w := &wire{Fight: webtest.Start(t).GM().Demo("adnd"), t: t, closed: make(chan struct{})}
	config := w.Config
	config.Deadlines = deadlines
	server := newServer(w.App, config)
	server.ReadHeaderTimeout = endless // a busy machine may be slow to read even these
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			_ = conn.(*net.TCPConn).SetWriteBuffer(1) // the least that the system allows, so that it soon fills
		case http.StateClosed:
			close(w.closed)
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	w.Check(err)
	stopped := make(chan error)
	go func() { stopped <- serveUntilDone(t.Context(), listener, server, config.Log) }()
	t.Cleanup(func() { w.Check(<-stopped) })

	w.conn, err = net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	w.Check(err)
	t.Cleanup(func() { _ = w.conn.Close() })
	w.Check(w.conn.SetDeadline(time.Now().Add(webtest.Patience)))
	w.replies = bufio.NewReader(w.conn)
	return w
}

func (w *wire) write(text string) {
	w.t.Helper()
	_, err := io.WriteString(w.conn, text)
	w.Check(err)
}

// head is the start of a request of the GM's.
func (w *wire) head(route string, headers ...string) string {
	cookie := w.HTTP.Jar.Cookies(w.Request("/", nil).URL)[0]
	return strings.Join(append([]string{route + " HTTP/1.1", "Host: stagger", "Cookie: " + cookie.String()}, headers...), "\r\n") + "\r\n\r\n"
}

// upload is a request with a file of about 100 KB.
func (w *wire) upload(path string, headers ...string) (head, body string) {
	const part = "--edge\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n"
	body = fmt.Sprintf(part+part+"--edge--\r\n", `name="csrf"`, w.CSRF(), `name="file"; filename="file"`, "name,hp\nEel,4\n"+strings.Repeat(" ", 100<<10))
	return w.head("POST "+path, append(headers, "Content-Type: multipart/form-data; boundary=edge", fmt.Sprint("Content-Length: ", len(body)))...), body
}

func (w *wire) wantReply(status int, text string) {
	w.t.Helper()
	reply, err := http.ReadResponse(w.replies, nil)
	w.Check(err)
	body, err := io.ReadAll(reply.Body)
	w.Check(err)
	w.Check(reply.Body.Close())
	if reply.StatusCode != status || !strings.Contains(string(body), text) {
		w.t.Fatalf("status %d, want %d and %q in %s", reply.StatusCode, status, text, body)
	}
}

func (w *wire) wantClosed() {
	w.t.Helper()
	if rest, err := io.ReadAll(w.replies); err != nil || len(rest) > 0 {
		w.t.Fatalf("the server did not close the connection: %q, %v", rest, err)
	}
}

func TestAnIdleConnectionIsClosed(t *testing.T) {
	w := connect(t, middleware.Deadlines{Receive: endless, UploadPiece: endless, SendPiece: endless, Idle: brief})
	w.write(w.head("GET /healthz"))
	w.wantReply(http.StatusOK, "ok")
	w.wantClosed()
}

func TestAStreamIsDroppedOnceItsReaderStalls(t *testing.T) {
	w := connect(t, middleware.Deadlines{Receive: endless, UploadPiece: endless, SendPiece: brief, Idle: endless})
	w.Act("add", "name", "Ox", "side", "party", "max_hp", "9999")
	w.Act("add", "name", "Rat", "side", "foes", "max_hp", "5", "count", "100")
	w.write(w.head("GET " + w.Link() + "/stream"))
	for giveUp := time.After(webtest.Patience); ; {
		select {
		case <-w.closed:
			return
		case <-giveUp:
			t.Fatal("the stream is still open")
		default:
			w.Act("hit", "target", "Ox", "damage", "1")
		}
	}
}

func TestALargeUploadIsGivenMoreTimeThanAForm(t *testing.T) {
	deadlines := middleware.Deadlines{Receive: brief, UploadPiece: endless, SendPiece: endless, Idle: endless}
	w := connect(t, deadlines)
	head, body := w.upload(w.CampaignPath("/import"), "Expect: 100-continue")
	w.write(head)
	w.wantReply(http.StatusContinue, "") // so the server's clock has started
	time.Sleep(50 * brief)
	w.write(body)
	w.wantReply(http.StatusOK, "Eel")

	w = connect(t, deadlines)
	w.write(w.head("POST /campaigns", "Content-Type: application/x-www-form-urlencoded", fmt.Sprint("Content-Length: ", len(body))))
	w.wantReply(http.StatusRequestTimeout, "took too long to arrive")
	w.wantClosed()
}

func TestAnUploadThatStallsIsCutOffAndToldSo(t *testing.T) {
	for _, stall := range []struct {
		path, after string
		status      int
	}{
		{"/import", "Eel", http.StatusUnprocessableEntity},
		{"/import", "filename", http.StatusBadRequest},
		{"/campaigns/1/import", "Eel", http.StatusBadRequest},
	} {
		w := connect(t, middleware.Deadlines{Receive: brief, UploadPiece: brief, SendPiece: endless, Idle: endless})
		head, body := w.upload(stall.path)
		w.write(head + body[:strings.Index(body, stall.after)])
		w.wantReply(stall.status, "cut short")
	}
}
