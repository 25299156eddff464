package adnd

import (
	"regexp"

	"stagger/internal/rules"
)

var everyAttack = regexp.MustCompile(``)

var powerWords = []rules.PowerWords{
	{Entry: "ghoul's touch", Words: regexp.MustCompile(`(?i)\bparaly[sz]\w*`), Carriers: everyAttack},
	{
		Entry: "venom", Words: regexp.MustCompile(`(?i)\b(poison|venom)\w*`),
		Carriers: regexp.MustCompile(`(?i)bite|sting|fang`),
	},
	{Entry: "regeneration", Words: regexp.MustCompile(`(?i)\bregenerat\w*`)},
	{Entry: "petrifying gaze", Words: regexp.MustCompile(`(?i)\bpetrif\w*|\bturns? to stone`)},
	{Entry: "energy drain", Words: regexp.MustCompile(`(?i)\b(energy|level) drain`), Carriers: everyAttack},
}
