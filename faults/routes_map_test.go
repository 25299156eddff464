package faults

import "strings"

var mapRoutes = map[string]audience{}

// mapParams fills in the parameters of those routes.
var mapParams = strings.NewReplacer()
