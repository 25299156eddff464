package faults

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"stagger/internal/webtest"
	"stagger/static"
)

type audience int

const (
	anyone     audience = iota
	linkHolder          // whoever has this campaign's link
	gmOnly
)

// routes says who may use each route. A new route needs a line here, or in a routes_*_test.go beside this.
var routes = joined(coreRoutes, partyRoutes, mapRoutes, turnRoutes, pageRoutes)

func joined(tables ...map[string]audience) map[string]audience {
	all := map[string]audience{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

var coreRoutes = map[string]audience{
	"GET /healthz":           anyone,
	"HEAD /healthz":          anyone,
	"GET /login":             anyone,
	"POST /login":            anyone,
	"GET /rules/:system":     anyone,
	"GET /session":           anyone,
	"GET /setup":             anyone,
	"POST /setup":            anyone,
	"GET /static/:version/*": anyone,

	"GET /p/:link":              linkHolder,
	"POST /p/:link":             linkHolder,
	"GET /p/:link/journal":      linkHolder,
	"GET /p/:link/qr.svg":       linkHolder,
	"GET /p/:link/stream":       linkHolder,
	"GET /p/:link/table":        linkHolder,
	"GET /p/:link/table/stream": linkHolder,
	"GET /p/:link/terrain":      linkHolder,

	"GET /":                     gmOnly,
	"GET /bin":                  gmOnly,
	"POST /demos/:system":       gmOnly,
	"GET /import":               gmOnly,
	"POST /import":              gmOnly,
	"POST /import/apply":        gmOnly,
	"POST /logout":              gmOnly,
	"GET /server":               gmOnly,
	"GET /server/backup":        gmOnly,
	"GET /server/backups/:name": gmOnly,
	"POST /server/address":      gmOnly,
	"POST /server/password":     gmOnly,

	"POST /campaigns":                                   gmOnly,
	"GET /campaigns/:id":                                gmOnly,
	"GET /campaigns/:id/bestiary":                       gmOnly,
	"POST /campaigns/:id/bestiary":                      gmOnly,
	"GET /campaigns/:id/powers":                         gmOnly,
	"POST /campaigns/:id/powers":                        gmOnly,
	"GET /campaigns/:id/powers/sheet":                   gmOnly,
	"POST /campaigns/:id/powers/sheet":                  gmOnly,
	"GET /campaigns/:id/powers/sentence":                gmOnly,
	"GET /campaigns/:id/bestiary/sheet":                 gmOnly,
	"POST /campaigns/:id/bestiary/sheet":                gmOnly,
	"POST /campaigns/:id/delete":                        gmOnly,
	"GET /campaigns/:id/export":                         gmOnly,
	"POST /campaigns/:id/fights":                        gmOnly,
	"GET /campaigns/:id/import":                         gmOnly,
	"POST /campaigns/:id/import":                        gmOnly,
	"POST /campaigns/:id/import/apply":                  gmOnly,
	"POST /campaigns/:id/import/preview":                gmOnly,
	"GET /campaigns/:id/import/template.csv":            gmOnly,
	"GET /campaigns/:id/journal":                        gmOnly,
	"POST /campaigns/:id/journal":                       gmOnly,
	"GET /campaigns/:id/journal/:entry":                 gmOnly,
	"POST /campaigns/:id/journal/:entry":                gmOnly,
	"POST /campaigns/:id/journal/:entry/delete":         gmOnly,
	"POST /campaigns/:id/journal/:entry/purge":          gmOnly,
	"POST /campaigns/:id/journal/:entry/restore":        gmOnly,
	"POST /campaigns/:id/journal/:entry/share":          gmOnly,
	"POST /campaigns/:id/journal/:entry/unshare":        gmOnly,
	"GET /campaigns/:id/ledger.csv":                     gmOnly,
	"POST /campaigns/:id/link":                          gmOnly,
	"POST /campaigns/:id/link/revoke":                   gmOnly,
	"GET /campaigns/:id/party":                          gmOnly,
	"POST /campaigns/:id/party/experience":              gmOnly,
	"POST /campaigns/:id/party/bring-back":              gmOnly,
	"POST /campaigns/:id/pictures":                      gmOnly,
	"GET /campaigns/:id/pictures/:picture":              gmOnly,
	"GET /campaigns/:id/pictures/:picture/:level/:x/:y": gmOnly,
	"GET /campaigns/:id/players":                        gmOnly,
	"GET /campaigns/:id/preview":                        gmOnly,
	"GET /campaigns/:id/preview/stream":                 gmOnly,
	"GET /campaigns/:id/preview/terrain":                gmOnly,
	"POST /campaigns/:id/purge":                         gmOnly,
	"POST /campaigns/:id/release":                       gmOnly,
	"POST /campaigns/:id/restore":                       gmOnly,
	"GET /campaigns/:id/roster.csv":                     gmOnly,
	"GET /campaigns/:id/settings":                       gmOnly,
	"POST /campaigns/:id/settings":                      gmOnly,

	"GET /fights/:id":                          gmOnly,
	"POST /fights/:id/act":                     gmOnly,
	"GET /fights/:id/actions/:action":          gmOnly,
	"POST /fights/:id/actions/:action":         gmOnly,
	"POST /fights/:id/actions/:action/preview": gmOnly,
	"POST /fights/:id/answer":                  gmOnly,
	"POST /fights/:id/archive":                 gmOnly,
	"GET /fights/:id/bestiary":                 gmOnly,
	"POST /fights/:id/bestiary/add":            gmOnly,
	"POST /fights/:id/bestiary/save":           gmOnly,
	"POST /fights/:id/copy":                    gmOnly,
	"POST /fights/:id/delete":                  gmOnly,
	"GET /fights/:id/dialogs/:name":            gmOnly,
	"POST /fights/:id/dice":                    gmOnly,
	"GET /fights/:id/forecast":                 gmOnly,
	"GET /fights/:id/forecast/run":             gmOnly,
	"POST /fights/:id/join":                    gmOnly,
	"POST /fights/:id/keep":                    gmOnly,
	"GET /fights/:id/ledger.csv":               gmOnly,
	"GET /fights/:id/line":                     gmOnly,
	"POST /fights/:id/line":                    gmOnly,
	"GET /fights/:id/log":                      gmOnly,
	"GET /fights/:id/odds":                     gmOnly,
	"POST /fights/:id/purge":                   gmOnly,
	"GET /fights/:id/quote":                    gmOnly,
	"POST /fights/:id/redo":                    gmOnly,
	"POST /fights/:id/rename":                  gmOnly,
	"GET /fights/:id/report":                   gmOnly,
	"POST /fights/:id/report/award":            gmOnly,
	"POST /fights/:id/report/bonus":            gmOnly,
	"POST /fights/:id/report/keep":             gmOnly,
	"POST /fights/:id/report/loot":             gmOnly,
	"POST /fights/:id/report/remove-bonus":     gmOnly,
	"POST /fights/:id/report/withdraw":         gmOnly,
	"POST /fights/:id/restore":                 gmOnly,
	"GET /fights/:id/scenario.json":            gmOnly,
	"GET /fights/:id/stream":                   gmOnly,
	"POST /fights/:id/table":                   gmOnly,
	"GET /fights/:id/terrain":                  gmOnly,
	"POST /fights/:id/time":                    gmOnly,
	"POST /fights/:id/unarchive":               gmOnly,
	"POST /fights/:id/undo":                    gmOnly,
}

// address fills in a route's parameters with things of this fight. The first of each kind has the id 1.
func address(route string, f webtest.Fight, link string) string {
	_, path, _ := strings.Cut(route, " ")
	path = pageParams.Replace(mapParams.Replace(path))
	now := f.Now()
	if strings.HasSuffix(path, "/terrain") && now.State.Map != nil {
		path += "?version=" + now.State.Map.Version()
	}
	return strings.NewReplacer(
		"/fights/:id", f.Path(""), "/campaigns/:id", f.CampaignPath(""), "/p/:link", link, ":system", now.Campaign.Rules.ID,
		":action", fmt.Sprint(now.HeadID), ":entry", "1", ":character", "1", "dialogs/:name", "dialogs/add", ":version/*", static.Version()+"/icon.svg",
		"forecast/run", "forecast/run?f.runs=1",
	).Replace(path)
}

// requestFor makes a request that lacks nothing but the right to make it.
func requestFor(c *webtest.Client, route, path string) *http.Request {
	var form url.Values
	if strings.HasPrefix(route, http.MethodPost) {
		form = c.Guard(webtest.Form("revision", "1000000", "do", "next"))
	}
	request := c.Request(path, form)
	request.Method, _, _ = strings.Cut(route, " ")
	return request
}

func TestEveryRouteIsInTheTable(t *testing.T) {
	t.Parallel()
	unseen := maps.Clone(routes)
	for _, route := range webtest.Start(t).Routes() {
		name := route.Method + " " + route.Path
		if _, known := routes[name]; !known {
			t.Errorf("say who may use this route in the table of routes_test.go: %q: gmOnly,", name)
		}
		delete(unseen, name)
	}
	for name := range unseen {
		t.Errorf("%s is in the table, and is not a route", name)
	}
}

func TestEveryRouteAdmitsOnlyItsAudience(t *testing.T) {
	t.Parallel()
	s, f := playing(t)
	f.Post(f.CampaignPath("/journal"), "f.body", "Ox plots", "f.shared", "true").Want(http.StatusOK)
	elsewhere := f.Demo("gurps")
	player, outsider := f.Phone("Pip"), elsewhere.Phone()
	before := rows(t, s.DBPath)
	for who, visitor := range map[string]struct {
		*webtest.Client
		link string
	}{
		"a stranger": {s.Stranger(), "/p/" + strings.Repeat("A", len(f.Now().Campaign.Link))}, "a player": {player, f.Link()}, "another campaign's player": {outsider, elsewhere.Link()},
	} {
		for route, audience := range routes {
			path := address(route, f, visitor.link)
			status, location := answer(visitor.Client, requestFor(visitor.Client, route, path))
			var right bool
			switch isGet := !strings.HasPrefix(route, http.MethodPost); {
			case audience == gmOnly:
				right = status == http.StatusSeeOther && strings.HasPrefix(location, "/login") && send(visitor.Client, requestFor(visitor.Client, route, path)) == http.StatusUnauthorized
			case !isGet:
				right = status >= http.StatusBadRequest && status < http.StatusInternalServerError
			case audience == anyone:
				right = status == http.StatusOK || location == "/login"
			case who == "a stranger":
				right = status == http.StatusNotFound
			default:
				// What is named may be another version of the terrain, or a thing that this campaign lacks.
				named := strings.Count(route, ":") > 1
				right = status == http.StatusOK || status == http.StatusGone || (named && status == http.StatusNotFound)
				if page := look(visitor.Client, path).Want(status); visitor.Client == outsider {
					page.Lacks("Ox plots", ">Ox<", "Pip", f.Now().Campaign.Name)
				}
			}
			if !right {
				t.Errorf("%s, as %s: status %d %s", route, who, status, location)
			}
		}
	}
	outsider.Do(outsider.Request(elsewhere.Link(), webtest.Form("do", "claim", "character", "pip"))).Shows("#notice", "not at the table")
	if after := rows(t, s.DBPath); after != before {
		t.Errorf("the counts of actions, receipts and revisions went from %v to %v", before, after)
	}
	walkAsGM(t, s, f)
}

func walkAsGM(t *testing.T, s *server, f webtest.Fight) {
	for _, route := range slices.Sorted(maps.Keys(routes)) {
		isGet := !strings.HasPrefix(route, http.MethodPost)
		if !isGet {
			f = f.Demo("adnd") // the last one may have been deleted
		}
		path := address(route, f, f.Link())
		if !isGet && routes[route] == gmOnly {
			if status := statusOf(f.Client, f.Request(path, webtest.Form())); status != http.StatusForbidden && status != http.StatusBadRequest {
				t.Errorf("%s, as the GM with no CSRF token: status %d", route, status)
			}
		}
		status, location := answer(f.Client, requestFor(f.Client, route, path))
		if route == "POST /logout" {
			f.Client = s.GM()
		} else if status >= http.StatusInternalServerError || (routes[route] == gmOnly && (status == http.StatusForbidden || strings.HasPrefix(location, "/login"))) {
			t.Errorf("%s, as the GM: status %d %s", route, status, location)
		}
	}
}
