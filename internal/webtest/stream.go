package webtest

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"time"

	"stagger/internal/patch"
)

// Patience is how long a test waits for something that should come at once. It only ends a hang.
const Patience = 3 * time.Minute

// Stream is an open stream of server-sent events.
type Stream struct {
	Close  func()
	client *Client
	reader *bufio.Reader
	Sent   int // the bytes of the latest message, as it came
	latest string
}

// Stream opens a stream.
func (c *Client) Stream(path string) *Stream {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), Patience)
	response, err := c.HTTP.Do(c.Request(path, nil).WithContext(ctx)) //nolint:bodyclose // closed below
	c.Check(err)
	stream := &Stream{client: c, reader: bufio.NewReader(response.Body)}
	stream.Close = func() { cancel(); _ = response.Body.Close() }
	c.t.Cleanup(stream.Close)
	if response.StatusCode != http.StatusOK {
		c.t.Fatalf("%s: status %d", path, response.StatusCode)
	}
	return stream
}

func (s *Stream) read() (message string, err error) {
	var lines []string
	isPatch := false
	for {
		line, err := s.reader.ReadString('\n')
		if err != nil {
			return "", err
		}
		isPatch = isPatch || line == "event: patch\n"
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			lines = append(lines, strings.TrimSuffix(data, "\n"))
		} else if line == "\n" && lines != nil {
			break
		}
	}
	message = strings.Join(lines, "\n")
	s.Sent = len(message)
	if isPatch {
		message, err = patch.HTML.Apply(s.latest, []byte(message))
	}
	s.latest = message
	return message, err
}

// Next waits for a message.
func (s *Stream) Next() Page {
	s.client.t.Helper()
	message, err := s.read()
	s.client.Check(err)
	return Page{Status: http.StatusOK, Path: "a stream", Body: message, server: s.client.Server}
}

// WantEnd fails the test unless the server closes the stream without another message.
func (s *Stream) WantEnd() {
	s.client.t.Helper()
	if message, err := s.read(); err == nil || err.Error() != "EOF" {
		s.client.t.Fatalf("the stream did not end: %.200q, %v", message, err)
	}
}
