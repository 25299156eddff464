package multiverser

import "stagger/internal/rules"

var imports = rules.Imports{Synonyms: map[string][]string{
	"damage_value":              {"dv"},
	"stamina":                   {"sta", "stam"},
	"style":                     {"martial art", "fighting style"},
	"styles.offense":            {"offence", "off"},
	"styles.defense":            {"defence", "def"},
	"attacks":                   {"attack", "weapon", "weapons", "manoeuvres", "maneuvers"},
	"attacks.chance":            {"skill", "to hit"},
	"attacks.damage":            {"dmg", "damage category"},
	"stun_skill.maneuver_names": {"manoeuvres", "maneuvers"},
}}
