package main

import (
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
)

// systems is the one place that names the rule systems.
var systems = referee.NewSystems(adnd.System, gurps.System, chaos.System, multiverser.System)
