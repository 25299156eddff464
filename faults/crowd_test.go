package faults

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"

	"stagger/internal/live"
	"stagger/internal/webtest"
)

func TestTwentyClientsOnOneFightLoseAndDoubleNothing(t *testing.T) {
	t.Parallel()
	const clients, hitsEach = 20, 3
	s, f := playing(t)
	before, csrf, ox, home := rows(t, s.DBPath), f.CSRF(), f.IDOf("Ox"), f.Request("/", nil).URL
	var all sync.WaitGroup
	for client := 1; client <= clients; client++ {
		tab := s.Stranger()
		tab.HTTP.Jar.SetCookies(home, f.HTTP.Jar.Cookies(home))
		all.Go(func() {
			for landed := 0; landed < hitsEach; {
				now, err := s.App.Fight(t.Context(), f.ID)
				if err != nil {
					t.Error(err)
					return
				}
				form := webtest.Form("do", "hit", "target", ox, "f.damage", fmt.Sprint(client), "csrf", csrf, "key", rand.Text(), "revision", fmt.Sprint(now.Revision))
				doubleClick := make(chan int)
				go func() { doubleClick <- send(tab, tab.Request(f.Path("/act"), form)) }()
				switch first, second := send(tab, tab.Request(f.Path("/act"), form)), <-doubleClick; {
				case first == http.StatusOK && second == first:
					landed++
				case first != http.StatusConflict || second != first:
					t.Errorf("one form, sent twice, got %d and %d", first, second)
					return
				}
			}
		})
	}
	all.Wait()
	if want, actions := hitsEach*clients*(clients+1)/2, rows(t, s.DBPath)[0]-before[0]; prods(f) != want || actions != clients*hitsEach {
		t.Errorf("%d points in %d actions, want %d in %d", prods(f), actions, want, clients*hitsEach)
	}
}

func TestAPhoneThatStopsReadingStallsNobody(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	for range 2 {
		f.Act("add", "name", strings.Repeat("&", 50), "side", "party", "max_hp", "5", "count", "100")
	}
	asleep := dial(s, "GET "+f.Link()+"/stream HTTP/1.0\r\nHost: stagger\r\n\r\n")
	awake := f.Stranger().Stream(f.Link() + "/stream")
	changes := 0
	// A hundred combatants go and come back, until that is more than the system will buffer for one connection.
	for sent := len(awake.Next().Body); sent < 12<<20; changes++ {
		f.Send([]string{"/undo", "/redo"}[changes%2]).Want(http.StatusOK)
		sent += len(awake.Next().Body)
	}
	f.Post(f.CampaignPath("/link/revoke")).Want(http.StatusOK)
	backlog, err := io.ReadAll(asleep)
	s.Check(err)
	if messages := bytes.Count(backlog, []byte("\n\n")); messages == 0 || messages >= changes*3/4 {
		t.Errorf("the sleeping phone was sent %d messages for %d changes; it should have missed many", messages, changes)
	}
}

func TestASlowRequestIsCutOffAndAQuietStreamIsNot(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	phone := f.Phone("Pip").Stream(f.Link() + "/stream")
	phone.Next()
	const unfinished = " HTTP/1.1\r\nHost: stagger\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 100\r\n\r\ndo="
	for conn, want := range map[net.Conn]string{
		dial(s, "POST /login"+unfinished):              "took too long to arrive",
		dial(s, "POST /nowhere"+unfinished):            "404",
		dial(s, "POST /campaigns/1/import"+unfinished): "303",
		dial(s, "GET /healthz HTTP/1.1\r\n"):           "",
	} {
		reply, err := io.ReadAll(conn)
		s.Check(err)
		wantIn(t, string(reply), want)
	}
	f.Act("hit", "target", "Pip", "damage", "1")
	phone.Next().Shows(".own", "12/13")
}

// Goroutines can be counted only in this process, so this test runs alone and without the binary.
func TestStreamsThatComeAndGoLeakNoGoroutines(t *testing.T) {
	f := webtest.Start(t).GM().Demo("adnd")
	count := pprof.Lookup("goroutine").Count
	f.HTTP.CloseIdleConnections()
	before := count()
	var streams []*webtest.Stream
	for _, path := range []string{f.Link() + "/stream", f.Link() + "/table/stream", f.Path("/stream"), f.CampaignPath("/preview/stream")} {
		for range 25 {
			streams = append(streams, f.Stream(path))
		}
	}
	streams = append(streams, f.Stream(f.Path("/forecast/run?f.runs=1000000")))
	f.Act("hit", "target", "Pip", "damage", "1")
	if count() < before+len(streams) {
		t.Fatalf("%d goroutines with the streams open, and %d before", count(), before)
	}
	for _, stream := range streams {
		stream.Next()
		stream.Close()
	}
	eventually(t, "the streams' goroutines to end", func() bool {
		f.HTTP.CloseIdleConnections()
		var stacks strings.Builder
		check(t, pprof.Lookup("goroutine").WriteTo(&stacks, 1))
		return count() <= before && !strings.Contains(stacks.String(), "stagger/internal/")
	})
}

func TestOneLinkHolderCannotTakeTheStreamsOfThePlayersOrTheGM(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	crowd, path := s.Stranger(), f.Link()+"/stream"
	var last *webtest.Stream
	for range live.MaxForAddress {
		last = crowd.Stream(path)
	}
	crowd.Get(path).Want(http.StatusTooManyRequests).Shows("main", "Too many pages")
	f.Stream(f.Path("/stream")).Next()
	crowd.Stream(f.Demo("gurps").Link() + "/stream").Next()

	// A player still gets in, and past her share it is her own oldest stream that goes.
	pip := f.Phone("Pip")
	oldest := pip.Stream(path)
	oldest.Next()
	for range live.MaxForDevice {
		pip.Stream(path).Next()
	}
	oldest.WantEnd()

	last.Close()
	eventually(t, "the closed stream's place", func() bool { return statusOf(crowd, crowd.Request(path, nil)) == http.StatusOK })
}
