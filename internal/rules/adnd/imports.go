package adnd

import (
	"cmp"
	"strings"

	"stagger/internal/rules"
)

var classWords = map[string][]string{
	"fighter":     {"f", "ftr", "fi", "warrior", "fighting man"},
	"paladin":     {"p", "pal"},
	"ranger":      {"r", "rgr", "rng"},
	"cleric":      {"c", "cl", "clr", "priest", "priestess"},
	"druid":       {"d", "dr", "dru", "drd"},
	"mage":        {"m", "mu", "magic user", "wizard", "wiz"},
	"illusionist": {"i", "ill"},
	"thief":       {"t", "th", "thf", "rogue"},
	"assassin":    {"a", "asn"},
	"monk":        {"mk", "mnk"},
}

var sizeWords = map[string][]string{
	"small":  {"s", "t", "tiny"},
	"medium": {"m", "man-sized"},
	"large":  {"l", "h", "g", "huge", "gargantuan"},
}

var imports = rules.Imports{
	Synonyms: map[string][]string{
		"ac":             {"armor class", "armour class", "armor", "armour"},
		"hit_dice":       {"hd", "hit die"},
		"class":          {"cls", "profession", "character class"},
		"level":          {"lvl", "lv", "lev"},
		"str_percent":    {"str %", "exceptional strength", "percentile strength"},
		"dex":            {"dx"},
		"thac0":          {"thaco"},
		"save":           {"saving throw", "sv", "paralyzation", "save vs paralyzation"},
		"size":           {"sz"},
		"weight":         {"wt"},
		"attacks":        {"attack", "weapon", "#at", "att", "atk", "no. of attacks", "number of attacks"},
		"attacks.damage": {"dmg", "dam", "d", "damage/attack"},
		"attacks.bonus":  {"hit bonus", "attack bonus"},
	},
	LooksPlayed: func(sheet rules.Values) bool {
		class := sheet["class"]
		return (class.Given() && class.Text() != monster) || sheet["level"].Given()
	},
	CompleteRow: completeRow,
	Review:      warnOfStrengthCountedTwice,
	PowerWords:  powerWords,
	Words:       map[string]map[string][]string{"class": classWords, "size": sizeWords},
	Formats: []rules.Format{{
		Name: "stat lines",
		Hint: "As adventures print them: 3 marsh imps (AC 7; HD 1+1; hp 6, 5, 3; #AT 1; D 1-4). " +
			"Blocks with a field to a line are read too.",
		Claims: holdsStats,
		Read:   readStatLines,
	}},
}

// warnOfStrengthCountedTwice is for sheets whose attacks may already hold the bonus that Strength will add.
func warnOfStrengthCountedTwice(d *rules.Draft) {
	stats := Stats{Str: d.Sheet["str"].Int(), StrPercent: d.Sheet["str_percent"].Int()}
	toHit, damage := stats.strength()
	for _, a := range rules.As[[]Attack](d.Sheet["attacks"]) {
		if (toHit > 0 && a.Bonus > 0) || (damage > 0 && strings.Contains(a.Damage.String(), "+")) {
			d.Warn("Strength %d adds %s to hit and %s damage in melee. If “%s” already holds that, take it out there",
				stats.Str, rules.Signed(toHit), rules.Signed(damage), cmp.Or(a.Name, unnamedAttack))
		}
	}
}
