package main

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"stagger/internal/demomap"
	"stagger/internal/rules"
)

const (
	actionsBack  = 1200
	slowestHitMS = 250
)

// measureHeavy has one table play on while another does each of the slowest things.
func measureHeavy(r report, binary, folder string) {
	server := startStagger(binary, filepath.Join(folder, "heavy"))
	defer server.stop()
	table := server.newTab().newFight(20)
	beside := func(what string, mostMB float64, work func()) {
		server.forgetPeak()
		began := time.Now()
		worst := table.worstHitDuring(work)
		what += fmt.Sprintf(", which took %.1f s", time.Since(began).Seconds())
		r.amount("The worst hit beside "+what, float64(worst)/float64(time.Millisecond), 0, "ms", slowestHitMS)
		r.amount("… and the most memory", server.peakMemory(), 0, "MB", mostMB)
	}

	long := server.newFight(60)
	beside("a correction 1,200 back, among 60", 150, long.playToCorrect())
	var file []byte
	beside("four exports of that campaign", 150, func() { file = long.exportAtOnce(4) })
	beside("its import", 150, func() { server.importCampaign(file) })
	beside("a forecast of 20,000 fights", 150, func() { server.send(server.newDemo().path+"/forecast/run?f.runs=20000", nil) })

	crowd := server.newFight(rules.MaxCombatants)
	beside("a correction 1,200 back, among 300", 300, crowd.playToCorrect())
	crowd = server.newBleedingCrowd()
	beside("a day's wait with 300 bleeding", 300, func() { crowd.step("wait", "f.days", "1") })
	r.row("The screen after that wait", fmt.Sprintf("%d KB", len(server.reply)/1000), "", "")
	beside("rolling the rest of a GURPS day's wait with 300 bleeding", 300, server.stopInAWait())

	beside("the import of a vault of 10,000 notes", 300, func() { server.importVault(newScribe()) })

	sheets := server.newTab()
	beside("2,000 sheets imported into a bestiary of 3,000", 300, sheets.readyToFillBestiary())
	beside("300 sheets imported into a party", 300, sheets.readyToFillParty())

	photograph := jpegOf(demomap.Paint(dungeon(), nil), largestSize)
	beside("a 52-megapixel upload", 500, func() { long.upload(photograph) })
}

// newTab is the same GM, with a screen of its own to patch, and able to send while another request is under way.
func (g *gm) newTab() *gm {
	return &gm{process: &process{command: g.command, base: g.base, client: g.client}, csrf: g.csrf}
}

// forgetPeak has Linux count the peak of memory afresh.
func (p *process) forgetPeak() {
	_ = os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p.command.Process.Pid), []byte("5"), 0) // elsewhere there is no peak
}

// atOnce runs jobs side by side. A failure in one is raised again when all have ended.
func atOnce(jobs ...func()) {
	var all sync.WaitGroup
	failures := make(chan any, len(jobs))
	for _, job := range jobs {
		all.Go(func() {
			defer func() {
				if caught := recover(); caught != nil {
					failures <- caught
				}
			}()
			job()
		})
	}
	all.Wait()
	if len(failures) > 0 {
		panic(<-failures)
	}
}

// worstHitDuring enters twenty hits a second.
func (f *fight) worstHitDuring(work func()) (worst time.Duration) {
	done := make(chan struct{})
	atOnce(func() { defer close(done); work() }, func() {
		for {
			worst = max(worst, f.hit())
			select {
			case <-done:
				return
			case <-time.After(50 * time.Millisecond):
			}
		}
	})
	return worst
}

// playToCorrect plays a long fight, and returns what corrects its first hit.
func (f *fight) playToCorrect() (correct func()) {
	f.hit()
	action := find(`id="change-(\d+)"`, f.reply)
	for range actionsBack {
		f.act()
	}
	return func() {
		f.post(f.path+"/actions/"+action, "revision", f.revision, "f.damage", "3")
		find(`(The GM corrected|The GM changed)`, f.reply)
		f.note()
	}
}

// newBleedingCrowd is the largest fight, in which everyone will bleed for 900 rounds.
func (g *gm) newBleedingCrowd() *fight {
	f := &fight{gm: g, campaign: g.post("/campaigns", "f.name", "Benchmark", "f.system", "adnd")}
	f.path = g.post(f.campaign+"/fights", "f.name", "A battlefield")
	f.note()
	f.addThreeSides("f.max_hp", "911")
	f.step("hit", append(each("target", 1, rules.MaxCombatants), "f.damage", "11")...)
	return f
}

// stopInAWait has a day's wait stop at the first of its rolls against bleeding, and returns what rolls all the others.
func (g *gm) stopInAWait() (rollTheRest func()) {
	f := &fight{gm: g, campaign: g.post("/campaigns", "f.name", "Benchmark", "f.system", "gurps")}
	g.post(f.campaign+"/settings", "f.name", "Benchmark", "f.bleeding", "true", "f.server_rolls", "false")
	f.path = g.post(f.campaign+"/fights", "f.name", "A battlefield")
	f.note()
	f.addThreeSides("f.max_hp", "90")
	f.step("hit", append(each("target", 1, rules.MaxCombatants), "f.damage", "11", "f.type", "cut")...)
	f.step("wait", "f.days", "1")
	question := find(`name="question" value="(\w+)"`, f.reply)
	return func() {
		f.post(f.path+"/answer", "question", question, "rest", "1")
		find(`(is bleeding, and rolls \d+)`, f.reply)
	}
}

// addThreeSides fills the fight with the most combatants that it can have, and begins it.
func (f *fight) addThreeSides(sheet ...string) {
	for _, side := range []string{"party", "foes", "bandits"} {
		f.step("add", append(sheet, "f.name", "100 "+side+" pikemen", "f.side", side)...)
	}
	f.step("begin")
}

func (f *fight) exportAtOnce(count int) []byte {
	tabs, jobs := make([]*gm, count), make([]func(), count)
	for i := range tabs {
		tabs[i] = f.newTab()
		jobs[i] = func() { tabs[i].send(f.campaign+"/export", nil) }
	}
	atOnce(jobs...)
	return []byte(tabs[0].reply)
}

func (g *gm) importCampaign(file []byte) {
	preview := string(g.sendFile("/import", file))
	g.post("/import/apply", "upload", find(`name="upload" value="(\w+)"`, preview), "f.name", "A copy")
}

// sendFile uploads a file after these fields, and returns the reply.
func (g *gm) sendFile(path string, file []byte, pairs ...string) []byte {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for pair := range slices.Chunk(append([]string{"csrf", g.csrf}, pairs...), 2) {
		check(form.WriteField(pair[0], pair[1]))
	}
	must(must(form.CreateFormFile("file", "file")).Write(file))
	check(form.Close())
	response, err := g.client.Post(g.base+path, form.FormDataContentType(), &body)
	check(err)
	reply := must(io.ReadAll(response.Body))
	check(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		check(fmt.Errorf("POST %s: status %d: %.300s", path, response.StatusCode, reply))
	}
	return reply
}
