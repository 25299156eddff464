package gurps

import (
	"regexp"

	"stagger/internal/rules"
)

var imports = rules.Imports{
	Synonyms: map[string][]string{
		"st":                  {"strength", "str"},
		"dx":                  {"dexterity", "dex"},
		"iq":                  {"intelligence", "int"},
		"ht":                  {"health"},
		"speed":               {"spd", "bs"},
		"move":                {"basic move", "mv", "movement"},
		"dr":                  {"damage resistance", "armor", "armour", "torso dr"},
		"dr_by_location":      {"dr"}, // for headers such as "Skull DR"
		"high_pain_threshold": {"hpt"},
		"fp":                  {"fatigue", "fatigue points"},
		"sm":                  {"size"},
		"db":                  {"defense bonus", "defence bonus"},
		"tech_level":          {"tl"},
		"weapons.acc":         {"accuracy"},
		"weapons.recoil":      {"rcl"},
		"weapons":             {"weapon", "attack", "attacks", "melee"},
		"weapons.skill":       {"level", "skill level"},
		"weapons.damage":      {"dmg", "dam"},
		"weapons.type":        {"damage type"},
	},
	PowerWords: []rules.PowerWords{
		{
			Entry: "snake venom", Words: regexp.MustCompile(`(?i)\b(venom\w*|poison(ous|ed))`),
			Carriers: regexp.MustCompile(`(?i)bite|sting|fang`),
		},
		{Entry: "fast regeneration", Words: regexp.MustCompile(`(?i)\bregenerat\w*`)},
	},
	Formats: []rules.Format{{
		Name:    "GURPS Character Sheet files",
		Hint:    "The .gcs files of data versions 2 to 5, as many at once as you like.",
		MaxSize: 32 << 20, // a portrait is stored in the file
		Claims:  looksLikeGCS,
		Read:    readGCS,
	}, {
		Name:   "stat blocks",
		Hint:   "A name, then scores such as ST: 13, then attacks such as Cudgel (12): 2d cr, Reach 1.",
		Claims: looksLikeBlock,
		Read:   readBlocks,
	}},
}
