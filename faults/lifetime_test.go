package faults

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"stagger/internal/webtest"
)

func TestSIGTERMEndsStreamsAndAForecastCleanly(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	forecast, err := f.HTTP.Do(f.Request(f.Path("/forecast/run?f.runs=1000000"), nil))
	s.Check(err)
	defer func() { _ = forecast.Body.Close() }()
	streams := []*webtest.Stream{f.Stream(f.Path("/stream")), f.Stranger().Stream(f.Link() + "/stream")}
	for _, stream := range streams {
		stream.Next()
	}
	s.stop()
	for _, stream := range streams {
		stream.WantEnd()
	}
	progress := lines(forecast.Body)
	for progress.Scan() {
		if strings.Contains(progress.Text(), "data-done") {
			t.Error("the forecast ran to its end")
		}
	}
	s.Check(progress.Err())
	if log := s.log.String(); !strings.HasSuffix(log, "msg=stopped\n") || strings.Contains(log, "ERROR") {
		t.Errorf("the log is %s", log)
	}
	if _, err := os.Stat(s.DBPath + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
}

func TestCtrlCEndsACommandThatIsStillReading(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	for _, args := range [][]string{{"replay"}, {"inspect", "--system", "adnd"}} {
		cmd := stagger(t.Context(), t, append(args, "/dev/stdin")...)
		in, err := cmd.StdinPipe()
		check(t, err)
		check(t, cmd.Start())
		_, err = in.Write(make([]byte, 2<<20)) // more than a pipe holds, so the command has begun
		check(t, err)
		check(t, cmd.Process.Signal(os.Interrupt))
		hang := time.AfterFunc(webtest.Patience, func() { _ = cmd.Process.Kill() })
		if err := cmd.Wait(); !hang.Stop() || err == nil {
			t.Errorf("%s went on after Ctrl-C (%v)", args[0], err)
		}
	}
}

func TestWhatStopsAStartGetsOneClearLine(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	refused(t, "cannot listen on "+s.address(), "--addr", s.address(), "--data", t.TempDir())
	refused(t, "another Stagger is using the data folder", "--data", s.data)
	refused(t, "cannot write to the data folder", "--data", filepath.Join(s.DBPath, "under a file"))
	refused(t, `"nginx" is not an address`, "--trusted-proxy", "127.0.0.1,nginx", "--data", t.TempDir())
	prod(f).Want(http.StatusOK)

	other := t.TempDir()
	check(t, os.WriteFile(filepath.Join(other, "stagger.db"), []byte(strings.Repeat("a shopping list ", 99)), 0o600))
	refused(t, "not a Stagger database", "--data", other)
}

func TestHealthSaysWhetherTheServerAnswers(t *testing.T) {
	t.Parallel()
	s := stopped(t)
	s.start()
	_, port, _ := strings.Cut(s.address(), ":")
	wantIn(t, run(t, 0, "health", "--addr", ":"+port), "ok")
	raw := rawDatabase(t, s.DBPath)
	_, err := raw.Exec(`DROP TABLE settings`)
	s.Check(err)
	wantIn(t, run(t, 1, "health", "--addr", s.address()), "not healthy", "503")
}

func TestTheLogIsStructuredAndHoldsNoSecrets(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	phone, link := f.Phone(), f.Link()
	secrets := []string{s.code, webtest.Password, "a mistyped password", "the duke did it", f.Now().Campaign.Link, f.CSRF()}
	for _, cookie := range append(f.HTTP.Jar.Cookies(f.Request("/", nil).URL), phone.HTTP.Jar.Cookies(f.Request(link, nil).URL)...) {
		secrets = append(secrets, cookie.Value)
	}
	s.Stranger().Post("/login", "f.password", "a mistyped password").Want(http.StatusUnprocessableEntity)
	raw := rawDatabase(t, s.DBPath)
	_, err := raw.Exec(`DROP TABLE claims; DROP TABLE journal`)
	s.Check(err)
	phone.Do(phone.Request(link, webtest.Form("do", "claim", "character", "pip"))).Want(http.StatusInternalServerError)
	f.Post(f.CampaignPath("/journal?note=the+duke+did+it"), "f.body", "the duke did it").Want(http.StatusInternalServerError)
	s.stop()

	log := s.log.String()
	wantIn(t, log, "msg=login accepted=false from=127.0.0.1", "route=/p/:link status=500", "route=/campaigns/:id/journal status=500")
	for _, secret := range append(secrets, "duke") {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q", secret)
		}
	}
	structured := regexp.MustCompile(`^time=\S+ level=\w+ msg=`)
	for line := range strings.Lines(log) {
		if !structured.MatchString(line) {
			t.Errorf("a line of the log is %q", line)
		}
	}
}
