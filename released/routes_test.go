package released

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// walks use every released route between them. Each starts logged in, and makes what else it needs.
var walks = []struct {
	name string
	walk func(gm browser)
}{
	{"public pages", walkPublicPages},
	{"campaigns", walkCampaigns},
	{"encounters", walkEncounters},
	{"steps", walkSteps},
	{"rolls", walkRolls},
	{"the command line", walkCommandLine},
	{"corrections", walkCorrections},
	{"the map", walkMap},
	{"odds", walkOdds},
	{"the party", walkParty},
	{"the report", walkReport},
	{"the journal", walkJournal},
	{"the bestiary", walkBestiary},
	{"imports", walkImports},
	{"campaign files", walkCampaignFiles},
	{"phones", walkPhones},
	{"links", walkLinks},
	{"backups", walkBackups},
	{"logins", walkLogins}, // last, since it ends the login
}

func TestEveryReleasedRouteWorksWithItsReleasedFields(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir())
	first := s.stranger(t)
	first.get("/login").goesTo("/setup")
	first.page("/setup")
	first.post("/setup", "f.code", "wrong", "f.password", password).is(http.StatusUnprocessableEntity)
	gm := s.gm(t)
	first.get("/setup").goesTo("/login")

	walked := 0
	for _, w := range walks {
		t.Run(w.name, func(t *testing.T) {
			gm.t = t
			w.walk(gm)
			walked++
		})
	}
	if walked < len(walks) {
		return // some were left out by -run, or have failed
	}
	for route := range strings.Lines(string(read(t, "testdata", "routes.txt"))) {
		if !slices.ContainsFunc(s.requests, patternOf(route).MatchString) {
			t.Errorf("no walk uses the released route %s", route)
		}
	}
}

var parameter = regexp.MustCompile(`:\w+`)

// patternOf matches the requests for a route such as "GET /fights/:id".
func patternOf(route string) *regexp.Regexp {
	pattern := parameter.ReplaceAllString(regexp.QuoteMeta(strings.TrimSpace(route)), `[^/]+`)
	return regexp.MustCompile("^" + strings.ReplaceAll(pattern, `\*`, ".+") + "$")
}

var styleSheet = regexp.MustCompile(`(/static/[^"]+\.css)`)

func walkPublicPages(gm browser) {
	anyone := gm.server.stranger(gm.t)
	anyone.page("/healthz").shows("ok")
	anyone.page(found(styleSheet, anyone.page("/login").body)).hasType("text/css")
	for _, system := range systems {
		anyone.page("/rules/" + system.id).shows("damage")
	}
	anyone.get("/rules/chess").is(http.StatusNotFound)
	anyone.script().get("/no/such/page").is(http.StatusNotFound)
}

var keptBackup = regexp.MustCompile(`(/server/backups/[\w.-]+)`)

func walkBackups(gm browser) {
	for _, path := range []string{"/server/backup", found(keptBackup, gm.page("/server").body)} {
		if file := gm.page(path); !strings.HasPrefix(file.body, "SQLite format 3") {
			gm.t.Errorf("%s is no database: %.40q", path, file.body)
		}
	}
}

func walkLogins(gm browser) {
	const better = "a better horse"
	other := gm.server.stranger(gm.t)
	other.get("/").goesTo("/login")
	other.get("/bin").goesTo("/login?next=%2Fbin")
	other.script().get("/bin").is(http.StatusUnauthorized)
	other.post("/login", "f.password", "wrong").is(http.StatusUnprocessableEntity)
	other.script().post("/login", "f.password", password).is(http.StatusNoContent)
	other.page("/bin")
	other.postOnly("/campaigns", "f.name", "No token", "f.system", "adnd").is(http.StatusForbidden)

	gm.post("/server/password", "f.old", "wrong", "f.password", better).is(http.StatusUnprocessableEntity)
	gm.post("/server/password", "f.old", password, "f.password", better).goesTo("/server?changed")
	if other.session().LoggedIn || !gm.session().LoggedIn {
		gm.t.Error("a new password must end every login but the one that set it")
	}
	other.post("/login", "f.password", better, "next", "/bin").goesTo("/bin")
	other.script().post("/logout").is(http.StatusNoContent)
	other.get("/").goesTo("/login")
	gm.post("/logout").goesTo("/login")
	gm.get("/").goesTo("/login")
}
