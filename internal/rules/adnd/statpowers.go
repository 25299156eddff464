package adnd

import (
	"regexp"

	"stagger/internal/rules"
)

// powerWords are the words for which the library has a power or a trait.
var powerWords = []struct {
	word  *regexp.Regexp
	power string
}{
	{regexp.MustCompile(`(?i)\bparaly[sz]\w*`), "ghoul's touch"},
	{regexp.MustCompile(`(?i)\b(poison|venom)\w*`), "venom"},
	{regexp.MustCompile(`(?i)\bregenerat\w*`), "regeneration"},
	{regexp.MustCompile(`(?i)\bpetrif\w*`), "petrifying gaze"},
	{regexp.MustCompile(`(?i)\b(energy|level) drain`), "energy drain"},
}

// offerPowers names the library's match for what a monster's notes mention. Only the GM can tell whether it fits.
func offerPowers(d *rules.Draft) {
	if !d.Sheet["hit_dice"].Given() || d.Sheet["class"].Given() || d.Sheet["powers"].Given() {
		return
	}
	for _, p := range powerWords {
		if word := p.word.FindString(d.Sheet["notes"].Text()); word != "" {
			d.Warn("“%s” is only a note: if it fits, add the library's “%s” to its sheet", word, p.power)
		}
	}
}
