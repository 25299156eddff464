package faults

var turnRoutes = map[string]audience{
	"GET /p/:link/icon.png":           linkHolder,
	"GET /p/:link/manifest.json":      linkHolder,
	"GET /p/:link/portraits/:picture": linkHolder,
	"GET /p/:link/quote":              linkHolder,

	"POST /campaigns/:id/players":   gmOnly,
	"POST /fights/:id/declarations": gmOnly,
}
