package faults

import "strings"

var pageRoutes = map[string]audience{}

// pageParams fills in the parameters of those routes.
var pageParams = strings.NewReplacer()
