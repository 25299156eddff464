package faults

var turnRoutes = map[string]audience{}
