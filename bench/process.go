package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"stagger/internal/patch"
)

// A process is a server that this run started, with one browser's connection to it.
type process struct {
	command  *exec.Cmd
	greeting string
	base     string
	client   *http.Client
	reply    string
	held     screen // the last one that was sent
	received int    // the size of the last reply's body as it came, perhaps compressed
}

// A screen is the fight screen's HTML, and the name by which the server knows it.
type screen struct{ name, html string }

func newBrowser() *http.Client {
	return &http.Client{Jar: must(cookiejar.New(nil)), Transport: &http.Transport{}}
}

func start(program string, args ...string) *process {
	p := &process{command: exec.Command(program, args...), client: newBrowser()}
	out := must(p.command.StdoutPipe())
	check(p.command.Start())
	first := make([]byte, 4096)
	p.greeting = string(first[:must(out.Read(first))])
	p.base = find(`(http://127\.0\.0\.1:\d+)`, p.greeting)
	return p
}

func (p *process) stop() {
	if p.command.ProcessState != nil {
		return
	}
	if p.command.Process.Signal(os.Interrupt) != nil {
		_ = p.command.Process.Kill()
	}
	_ = p.command.Wait()
}

// find returns a pattern's group.
func find(pattern, text string) string {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		check(fmt.Errorf("no %s in %.300q", pattern, text))
	}
	return match[1]
}

// send makes a request as the fight screen does, and reads the whole reply into p.reply. A nil form
// makes it a GET. It returns the path that it was redirected to.
func (p *process) send(path string, form url.Values) string {
	method := http.MethodPost
	if form == nil {
		method = http.MethodGet
	}
	request := must(http.NewRequest(method, p.base+path, strings.NewReader(form.Encode())))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", "true")
	request.Header.Set("Accept-Encoding", "gzip")
	request.Header.Set("Stagger-Held", cmp.Or(p.held.name, "none"))
	response, err := p.client.Do(request)
	check(err)
	sent := must(io.ReadAll(response.Body))
	check(response.Body.Close())
	p.received = len(sent)
	p.unpack(response.Header, sent)
	if response.StatusCode >= http.StatusMultipleChoices {
		check(fmt.Errorf("%s %s: status %d: %.300s", method, path, response.StatusCode, p.reply))
	}
	return response.Request.URL.Path
}

// unpack makes the reply's HTML out of its body, as the browser and its scripts do.
func (p *process) unpack(header http.Header, body []byte) {
	if header.Get("Content-Encoding") == "gzip" {
		body = must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(body)))))
	}
	p.reply = string(body)
	if header.Get("Stagger-Patch") != "" {
		p.reply = must(patch.HTML.Apply(p.held.html, body))
	}
	if name := header.Get("Stagger-Screen"); name != "" {
		p.held = screen{name, p.reply}
	}
}

// memory is the resident size in MB, the program's own pages included, or 0 where the system does not tell.
func (p *process) memory() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	if err != nil {
		return 0
	}
	return float64(must(strconv.Atoi(find(`VmRSS:\s+(\d+) kB`, string(status))))) * 1024 / 1e6
}
