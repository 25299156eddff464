package faults

import "strings"

var pageRoutes = map[string]audience{
	"GET /p/:link/notes":             linkHolder,
	"GET /p/:link/page":              linkHolder,
	"GET /p/:link/pages":             linkHolder,
	"GET /p/:link/pictures/:picture": linkHolder,
	"GET /p/:link/search":            linkHolder,
	"GET /p/:link/titles":            linkHolder,
	"POST /p/:link/notes":            linkHolder,

	"GET /campaigns/:id/page":                      gmOnly,
	"GET /campaigns/:id/pages":                     gmOnly,
	"GET /campaigns/:id/pages/new":                 gmOnly,
	"GET /campaigns/:id/pages/:page":               gmOnly,
	"GET /campaigns/:id/pages/:page/edit":          gmOnly,
	"GET /campaigns/:id/pages/:page/sheet":         gmOnly,
	"GET /campaigns/:id/search":                    gmOnly,
	"GET /campaigns/:id/titles":                    gmOnly,
	"POST /campaigns/:id/pages":                    gmOnly,
	"POST /campaigns/:id/show":                     gmOnly,
	"POST /campaigns/:id/pages/:page":              gmOnly,
	"POST /campaigns/:id/pages/:page/delete":       gmOnly,
	"POST /campaigns/:id/pages/:page/fights":       gmOnly,
	"POST /campaigns/:id/pages/:page/join":         gmOnly,
	"POST /campaigns/:id/pages/:page/picture":      gmOnly,
	"POST /campaigns/:id/pages/:page/purge":        gmOnly,
	"POST /campaigns/:id/pages/:page/restore":      gmOnly,
	"POST /campaigns/:id/pages/:page/share":        gmOnly,
	"POST /campaigns/:id/pages/:page/sheet":        gmOnly,
	"POST /campaigns/:id/pages/:page/sheet/remove": gmOnly,
	"POST /campaigns/:id/pages/:page/unshare":      gmOnly,
	"GET /campaigns/:id/vault":                     gmOnly,
	"GET /campaigns/:id/vault.zip":                 gmOnly,
	"GET /campaigns/:id/vault/preview":             gmOnly,
	"POST /campaigns/:id/vault":                    gmOnly,
	"POST /campaigns/:id/vault/import":             gmOnly,
	"GET /fights/:id/room":                         gmOnly,
	"POST /fights/:id/room":                        gmOnly,
	"GET /fights/:id/search":                       gmOnly,
	"GET /fights/:id/titles":                       gmOnly,
}

// pageParams fills in the parameters of those routes.
var pageParams = strings.NewReplacer(":page", "1")
