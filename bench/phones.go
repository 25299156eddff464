package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"html"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"sync/atomic"
	"time"
)

// phones are open players' streams. Each says when a message has come whole.
type phones struct {
	count   int
	arrived chan time.Time
	patches atomic.Int64 // the bytes that all of them have been sent since their first message
}

// seatPhones opens so many streams. The first five phones hold a character each.
func (f *fight) seatPhones(count int) *phones {
	p, address := &phones{count: count, arrived: make(chan time.Time, count)}, f.base+f.link()
	all := make([]*process, count)
	for i := range all {
		phone := &process{base: address, client: newBrowser()}
		all[i] = phone
		phone.send("", nil)
		if i < partySize {
			phone.send("", url.Values{"do": {"claim"}, "character": {"the " + classes[i]}})
		}
	}
	// The streams open after the claims, each of which would wake them.
	for _, phone := range all {
		go p.listen(phone)
	}
	p.wait()
	return p
}

func (p *phones) listen(phone *process) {
	response, err := phone.client.Get(phone.base + "/stream?patches")
	if err != nil {
		return
	}
	defer func() { _ = response.Body.Close() }()
	for lines := bufio.NewReaderSize(response.Body, 1<<20); err == nil; {
		var line []byte
		line, err = lines.ReadSlice('\n')
		// The first message is the whole view, and each of the rest is a patch.
		isPatch := bytes.HasPrefix(line, []byte("data: ["))
		if isPatch {
			p.patches.Add(int64(len("event: patch\n\n") + len(line)))
		}
		if isPatch || bytes.HasSuffix(line, []byte("</main>\n")) {
			p.arrived <- time.Now()
		}
	}
}

// wait returns when the last phone has had one more message.
func (p *phones) wait() (last time.Time) {
	for range p.count {
		select {
		case at := <-p.arrived:
			if at.After(last) {
				last = at
			}
		case <-time.After(time.Minute):
			check(errors.New("a phone got no update"))
		}
	}
	return last
}

// after times a change, from before it is sent until the last phone has it.
func (p *phones) after(change func()) time.Duration {
	began := time.Now()
	change()
	return p.wait().Sub(began)
}

var (
	loads   = regexp.MustCompile(`(?:src|href)="(/static/[^"]+)"|(?:from|import) "(\.\.?/[^"]+)"`)
	terrain = regexp.MustCompile(`data-terrain="([^"]+)"[\s\S]*?data-version="([^"]+)"`)
)

// firstLoad adds up the bodies that a new phone fetches, as they cross the network: the page, all
// that it loads, the map's terrain, and the stream's first message.
func firstLoad(base, link string) (size int) {
	client, seen := newBrowser(), map[string]bool{}
	var fetch func(address *url.URL) []byte
	fetch = func(address *url.URL) []byte {
		request := must(http.NewRequest(http.MethodGet, address.String(), nil))
		request.Header.Set("Accept-Encoding", "gzip")
		response, err := client.Do(request)
		check(err)
		defer func() { _ = response.Body.Close() }()
		if response.StatusCode != http.StatusOK {
			check(errors.New(address.Path + ": " + response.Status))
		}
		if response.Header.Get("Content-Type") == "text/event-stream" {
			size += len(must(bufio.NewReader(response.Body).ReadBytes('\n')))
			return nil
		}
		body := must(io.ReadAll(response.Body))
		size += len(body)
		if response.Header.Get("Content-Encoding") == "gzip" {
			body = must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(body)))))
		}
		for _, match := range loads.FindAllSubmatch(body, -1) {
			if next := must(address.Parse(string(match[1]) + string(match[2]))); !seen[next.Path] {
				seen[next.Path] = true
				fetch(next)
			}
		}
		return body
	}
	page := must(url.Parse(base + link))
	match := terrain.FindSubmatch(fetch(page))
	if match == nil {
		check(errors.New("the demo's page names no terrain"))
	}
	fetch(must(page.Parse(html.UnescapeString(string(match[1])) + "?version=" + string(match[2]))))
	fetch(must(page.Parse(link + "/stream")))
	return size
}
