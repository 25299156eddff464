package faults

import "strings"

var mapRoutes = map[string]audience{
	"GET /p/:link/terrain/:level/:x/:y": linkHolder,

	"GET /campaigns/:id/preview/terrain/:level/:x/:y": gmOnly,
	"GET /fights/:id/aim":                             gmOnly,
	"POST /fights/:id/aim":                            gmOnly,
	"POST /fights/:id/maps":                           gmOnly,
	"POST /fights/:id/maps/use":                       gmOnly,
	"POST /fights/:id/maps/delete":                    gmOnly,
	"GET /fights/:id/reach":                           gmOnly,
	"GET /fights/:id/ruler":                           gmOnly,
}

// mapParams fills in the parameters of those routes.
var mapParams = strings.NewReplacer()
