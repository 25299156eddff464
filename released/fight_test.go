package released

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// fight is the GM at one fight's screen.
type fight struct {
	browser
	path string // such as /fights/2
}

// states holds each combatant's scenario state, by name and then by key.
type states map[string]map[string]any

// newCampaign returns the campaign's path.
func (b browser) newCampaign(name, system string) string {
	b.t.Helper()
	return b.post("/campaigns", "f.name", name, "f.system", system).location()
}

func (b browser) newFight(campaign, title string) fight {
	b.t.Helper()
	return fight{b, b.post(campaign+"/fights", "f.name", title).location()}
}

var (
	fightAddress  = regexp.MustCompile(`(/fights/\d+)`)
	actionAddress = regexp.MustCompile(`/fights/\d+/actions/(\d+)`)
	linkAddress   = regexp.MustCompile(`(/p/[a-z2-7]{20})`)
	entryAnchor   = regexp.MustCompile(`#entry-(\d+)$`)
)

// camp is the party between fights. Its id is the lowest of the campaign's fights, and the Party page links to it.
func (b browser) camp(campaign string) fight {
	b.t.Helper()
	paths := fightAddress.FindAllString(b.page(campaign+"/party").body, -1)
	if paths == nil {
		b.t.Fatalf("%s/party links to no fight", campaign)
	}
	byID := func(a, b string) int { return idIn(a) - idIn(b) }
	return fight{b, slices.MinFunc(paths, byID)}
}

// idIn is the number at the end of a path.
func idIn(path string) int {
	id, _ := strconv.Atoi(path[strings.LastIndex(path, "/")+1:])
	return id
}

// link is the path of a campaign's players' link, or "" while it is revoked.
func (b browser) link(campaign string) string {
	b.t.Helper()
	return found(linkAddress, b.page(campaign+"/players").body)
}

// rows reads a CSV file as a map from heading to cell for each row.
func (r reply) rows() (rows []map[string]string) {
	r.t.Helper()
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(r.body, "\ufeff"))).ReadAll()
	check(r.t, err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, heading := range records[0] {
			row[heading] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func (f fight) revision() string {
	f.t.Helper()
	return f.page(f.path).field("revision")
}

// submit posts a form that was drawn at the present revision, to an address under the fight's.
func (f fight) submit(tail string, pairs ...string) reply {
	f.t.Helper()
	return f.post(f.path+tail, append(pairs, "revision", f.revision())...)
}

// try is submit as the screen's script does it.
func (f fight) try(tail string, pairs ...string) reply {
	f.t.Helper()
	return f.script().post(f.path+tail, append(pairs, "revision", f.revision())...)
}

// send is try for a form that must be accepted.
func (f fight) send(tail string, pairs ...string) reply {
	f.t.Helper()
	return f.try(tail, pairs...).is(http.StatusOK)
}

func (f fight) act(do string, pairs ...string) {
	f.t.Helper()
	f.send("/act", append(pairs, "do", do)...)
}

// now is the present state, which the last step of the fight's scenario file expects.
func (f fight) now() states {
	f.t.Helper()
	var file struct{ Steps []struct{ Expect states } }
	check(f.t, json.Unmarshal([]byte(f.page(f.path+"/scenario.json").body), &file))
	return file.Steps[len(file.Steps)-1].Expect
}

func (f fight) id(name string) string {
	f.t.Helper()
	state, ok := f.now()[name]
	if !ok {
		f.t.Fatalf("nobody in %s is called %s", f.path, name)
	}
	return fmt.Sprint(state["id"])
}

// want checks one key of a combatant's state, as fmt prints it.
func (f fight) want(name, key, value string) {
	f.t.Helper()
	if have := fmt.Sprint(f.now()[name][key]); have != value {
		f.t.Errorf("%s's %s is %s, want %s", name, key, have, value)
	}
}

// lastAction is the address, under the fight's, at which its latest action is corrected.
func (f fight) lastAction() string {
	f.t.Helper()
	last := 0
	for _, address := range actionAddress.FindAllString(f.page(f.path).body, -1) {
		last = max(last, idIn(address))
	}
	return fmt.Sprintf("/actions/%d", last)
}

// question is the id of the roll that the fight is waiting for.
func (f fight) question() string {
	f.t.Helper()
	return f.page(f.path).field("question")
}

func (f fight) cancel() {
	f.t.Helper()
	f.send("/answer", "question", f.question(), "cancel", "1")
}

// rollTheRest has the server make any rolls that are still wanted.
func (f fight) rollTheRest() {
	f.t.Helper()
	if f.page(f.path).hasField("question") {
		f.send("/answer", "question", f.question(), "rest", "1")
	}
}

var terrainVersion = regexp.MustCompile(`version="?([0-9a-f]+)`)

// terrain fetches a map's terrain, in the version that a page tells of.
func (b browser) terrain(page, address string) reply {
	b.t.Helper()
	return b.page(address + "?version=" + found(terrainVersion, b.page(page).body))
}
