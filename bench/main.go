// Command bench measures the real server over HTTP on the loopback address, against a floor that is
// measured in the same run. Run it from the repository's root: go run ./bench
// Arguments pick some of its parts: hits, battle, phones, map, pages, heavy and browser.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"
)

const (
	samples      = 600
	shortHistory = 100
	longHistory  = 10_000
	phoneCount   = 50
	phoneSamples = 200
)

func main() {
	log.SetFlags(0)
	if len(os.Args) == 3 && os.Args[1] == "floor" {
		log.Fatal(serveFloor(os.Args[2]))
	}
	if err := measure(); err != nil {
		log.Fatal(err)
	}
}

// A failure stops the run. It is recovered in measure, so that the servers are stopped and their data removed.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// times are the durations of one kind of request.
type times []time.Duration

func (t times) at(share float64) time.Duration {
	return slices.Sorted(slices.Values(t))[int(share*float64(len(t)-1))]
}

func (t times) median() time.Duration { return t.at(0.5) }

// interleave takes turns between requests, so that a busy moment on the machine falls on all of them alike.
func interleave(count int, requests ...func() time.Duration) []times {
	all := make([]times, len(requests))
	for range count {
		for i, request := range requests {
			all[i] = append(all[i], request())
		}
	}
	return all
}

func measure() (err error) {
	folder, err := os.MkdirTemp("", "stagger-bench")
	if err != nil {
		return err
	}
	defer func() {
		_ = os.RemoveAll(folder)
		if caught := recover(); caught != nil {
			failed, ours := caught.(failure)
			if !ours {
				panic(caught)
			}
			err = failed
		}
	}()
	binary := filepath.Join(folder, "stagger.exe")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", binary, "./cmd/web")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(build.Run())

	floor := startFloor(filepath.Join(folder, "floor.db"))
	defer floor.stop()
	r := report{tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)}
	fmt.Printf("%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	defer func() { _ = r.Flush() }() // what was measured before a failure is still worth reading
	r.row("Measure", "Result", "Target", "Met")
	r.row("---", "---", "---", "---")
	for _, part := range []struct {
		name    string
		measure func()
	}{
		{"hits", func() { measureHits(r, floor, binary, folder) }},
		{"battle", func() { measureBattle(r, binary, folder) }},
		{"phones", func() { measurePhones(r, floor, binary, folder) }},
		{"map", func() { measureMap(r, binary, folder) }},
		{"pages", func() { measurePages(r, floor, binary, folder) }},
		{"heavy", func() { measureHeavy(r, binary, folder) }},
		{"browser", func() { measureBrowser(r, floor, binary, folder) }},
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args, part.name) {
			part.measure()
		}
	}
	return nil
}

func measureHits(r report, floor *process, binary, folder string) {
	young, old := startStagger(binary, filepath.Join(folder, "young")), startStagger(binary, filepath.Join(folder, "old"))
	defer young.stop()
	defer old.stop()
	small, large, long := young.newTab().newFight(20), young.newTab().newFight(200), old.newFight(20)
	for range longHistory {
		long.act()
	}
	for range shortHistory {
		small.act()
		large.act()
	}
	t := interleave(samples, floor.commit, small.hit, long.hit, large.hit)
	base, hit := t[0], t[1]
	r.row("The floor: median, p95", ms(base.median())+", "+ms(base.at(0.95)), "", "")
	r.ratio("A hit, median", hit.median(), base.median(), "the floor's", 3)
	r.ratio("A hit, p95", hit.at(0.95), base.at(0.95), "the floor's", 5)
	r.ratio("After 10,000 actions", t[2].median(), hit.median(), "after 100", 1.2)
	r.ratio("With 200 combatants", t[3].median(), hit.median(), "with 20", 10)

	// Stopping folds the write-ahead log into the file. Its size then includes the empty database's.
	old.stop()
	stored := must(os.Stat(filepath.Join(folder, "old", "stagger.db"))).Size()
	r.amount("Stored for each action", float64(stored)/1000/float64(longHistory+samples), 2, "KB", 2)
}

func measurePhones(r report, floor *process, binary, folder string) {
	data := filepath.Join(folder, "phones")
	first := startStagger(binary, data)
	defer first.stop()
	demo := first.newDemo()
	load := firstLoad(first.base, demo.link())
	first.stop()

	server := startStagger(binary, data)
	defer server.stop()
	f := server.newFight(20)
	time.Sleep(time.Second)
	idle := server.memory()
	phones := f.seatPhones(phoneCount)
	t := interleave(phoneSamples, floor.commit, func() time.Duration { return phones.after(f.hitAPlayer) })
	r.ratio("Until the last of 50 phones has it", t[1].median(), t[0].median(), "the floor's", 20)
	r.amount("A hit sends each phone", float64(phones.patches.Load())/phoneCount/phoneSamples/1000, 2, "KB", 1.5)
	r.amount("A hit sends the GM", float64(server.received)/1000, 2, "KB", 6)
	if idle > 0 {
		r.amount("Memory, idle", idle, 1, "MB", 30)
		r.amount("Memory, with 50 phones", server.memory(), 1, "MB", 60)
	}
	r.amount("A phone's first load, compressed", float64(load)/1000, 1, "KB", 60)
}

// A report is a Markdown table.
type report struct{ *tabwriter.Writer }

func (r report) row(measure, result, target, met string) {
	_, _ = fmt.Fprintf(r, "| %s\t| %s\t| %s\t| %s\t|\n", measure, result, target, met)
}

var verdicts = map[bool]string{true: "yes", false: "**no**"}

func (r report) ratio(measure string, have, against time.Duration, of string, most float64) {
	ratio := float64(have) / float64(against)
	r.row(measure, fmt.Sprintf("%s, %.2f × %s", ms(have), ratio, of), fmt.Sprintf("%g ×", most), verdicts[ratio <= most])
}

func (r report) amount(measure string, have float64, decimals int, unit string, most float64) {
	r.row(measure, fmt.Sprintf("%.*f %s", decimals, have, unit), fmt.Sprintf("%g %s", most, unit), verdicts[have <= most])
}

func ms(d time.Duration) string { return fmt.Sprintf("%.2f ms", float64(d)/float64(time.Millisecond)) }
