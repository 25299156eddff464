package faults

var partyRoutes = map[string]audience{
	"GET /p/:link/gear": linkHolder,

	"GET /campaigns/:id/characters":                   gmOnly,
	"POST /campaigns/:id/characters":                  gmOnly,
	"GET /campaigns/:id/characters/:character":        gmOnly,
	"GET /campaigns/:id/characters/:character/sheet":  gmOnly,
	"POST /campaigns/:id/characters/:character/sheet": gmOnly,
	"POST /campaigns/:id/characters/:character/level": gmOnly,
	"GET /campaigns/:id/treasure":                     gmOnly,
	"POST /campaigns/:id/treasure":                    gmOnly,
	"POST /campaigns/:id/treasure/ticked":             gmOnly,
	"POST /campaigns/:id/treasure/split":              gmOnly,
	"POST /campaigns/:id/treasure/take-back":          gmOnly,
	"POST /campaigns/:id/treasure/coins":              gmOnly,
	"GET /campaigns/:id/calendar":                     gmOnly,
	"POST /campaigns/:id/calendar":                    gmOnly,
	"POST /campaigns/:id/calendar/remind":             gmOnly,
	"POST /campaigns/:id/calendar/reminded":           gmOnly,
	"POST /campaigns/:id/reminded":                    gmOnly,
	"POST /campaigns/:id/session":                     gmOnly,
	"POST /fights/:id/report/treasure":                gmOnly,
	"POST /fights/:id/room/treasure":                  gmOnly,
	"POST /fights/:id/report/take":                    gmOnly,
}
