package main

import (
	"bytes"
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
)

// A process is a server that this run started, with one browser's connection to it.
type process struct {
	command  *exec.Cmd
	greeting string
	base     string
	client   *http.Client
	reply    bytes.Buffer
	received int // the size of the last reply's body as it came, perhaps compressed
}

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
	response, err := p.client.Do(request)
	check(err)
	sent := must(io.ReadAll(response.Body))
	check(response.Body.Close())
	var body io.Reader = bytes.NewReader(sent)
	if response.Header.Get("Content-Encoding") == "gzip" {
		body = must(gzip.NewReader(body))
	}
	p.received = len(sent)
	p.reply.Reset()
	must(io.Copy(&p.reply, body))
	if response.StatusCode >= http.StatusMultipleChoices {
		check(fmt.Errorf("%s %s: status %d: %.300s", method, path, response.StatusCode, &p.reply))
	}
	return response.Request.URL.Path
}

// memory is the resident size in MB, the program's own pages included, or 0 where the system does not tell.
func (p *process) memory() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	if err != nil {
		return 0
	}
	return float64(must(strconv.Atoi(find(`VmRSS:\s+(\d+) kB`, string(status))))) * 1024 / 1e6
}
