package chaos

import "stagger/internal/rules"

var imports = rules.Imports{Synonyms: map[string][]string{
	"stamina":            {"sta", "stam", "stm"},
	"shock":              {"shock value", "shock threshold"},
	"initiative":         {"init"},
	"resist":             {"resist knockout", "resist death", "resist ko", "knockout", "knockout/death"},
	"resist_stun":        {"stun"},
	"resist_distraction": {"distraction"},
	"resist_poison":      {"poison"},
	"resist_magic":       {"magic"},
	"resist_primal":      {"primal", "primal nature"},
	"armor":              {"armour"},
	"attacks":            {"attack", "weapon", "weapons"},
	"attacks.damage":     {"dmg"},
	"blood":              {"blood points"},
}}
