package adnd_test

import (
	"slices"
	"strings"
	"testing"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

var (
	library  = powers.Shipped(referee.NewSystems(adnd.System)[0])
	bestiary = rules.As[[]rules.Values](rules.Value(adnd.System.Bestiary))
)

// shipped is a power of the library, which spends the named counter if there is one.
func shipped(name, uses string) string {
	p := library.Powers[slices.IndexFunc(library.Powers, func(p rules.Power) bool { return p.Name == name })]
	p.Uses = uses
	return string(rules.Encode(p))
}

// adds is the step that brings so many of the bestiary's sheet into the fight, each with these hit points.
func adds(name string, count, hp int) string {
	sheet := bestiary[slices.IndexFunc(bestiary, func(s rules.Values) bool { return s["name"].Text() == name })]
	return string(rules.Encode(sheet.With(rules.Values{
		"do": rules.Text("add"), "side": rules.Text("foes"), "count": rules.Int(count), "max_hp": rules.Int(hp),
	})))
}

func numbered(name string, first, last int) string {
	var names []string
	for n := first; n <= last; n++ {
		names = append(names, fill(`"%s %d"`, name, n))
	}
	return strings.Join(names, ", ")
}

func uses(by, power, targets, rest string) string {
	return fill(`{"do": "use", "by": %q, "power": %q, "target": [%s], %s}`, by, power, targets, rest)
}

func raiders() ruletest.Fight {
	return fight(
		`{"name": "Mara", "side": "party", "hp": 40, "class": "fighter", "level": 5, "ac": 3, "str": 17, "dex": 16,
			"attacks": [{"name": "sword", "damage": "1d8"}], "weapons": [{"name": "bow", "range": "long bow", "ammo": "arrows"}],
			"counters": [{"name": "arrows", "max": 20}]}`,
		`{"name": "Osric", "side": "party", "hp": 26, "class": "cleric", "level": 4, "ac": 4,
			"counters": [{"name": "prayers", "max": 3, "refill": "rest"}],
			"powers": [`+shipped("bless", "prayers")+`, `+shipped("hold person", "prayers")+`]}`,
		`{"name": "Ysolde", "side": "party", "hp": 15, "class": "mage", "level": 5,
			"counters": [{"name": "spells", "max": 3, "refill": "rest"}],
			"powers": [`+shipped("sleep", "spells")+`, `+shipped("fireball", "spells")+`, `+shipped("magic missile", "spells")+`]}`,
		`{"name": "Pip", "side": "party", "hp": 20, "class": "thief", "level": 4, "ac": 6,
			"counters": [{"name": "potions", "max": 1}], "powers": [`+shipped("potion of healing", "potions")+`]}`,
		`{"name": "Tam", "side": "party", "hp": 18, "class": "monk", "level": 3, "ac": 7}`,
	)
}

func TestAnEveningInALairNeedsNothingOnPaper(t *testing.T) {
	const party = `"Mara", "Osric", "Ysolde", "Pip", "Tam"`
	raiders().Play(t,
		// At the gate: goblins, archers and an ogre.
		adds("Goblin", 8, 4), adds("Goblin archer", 4, 4), adds("Ogre", 1, 20),
		uses("Osric", "bless", party, `"expect": {"Mara": {"effects": {"bless": 3600}}}`),
		`{"do": "attack", "by": "Mara", "target": "Goblin archer 4", "with": "bow", "distance": 30,
			"rolls": {"to_hit": 10, "damage": 4}, "expect": {"Goblin archer 4": {"dead": true}, "Mara": {"counters": {"arrows": 19}}}}`,
		uses("Ysolde", "sleep", numbered("Goblin", 1, 6), `"rolls": {"save": [1, 2, 3, 4, 16, 17]},
			"expect": {"Goblin 5": {"conditions": ["asleep"], "effects": {"sleep": 300}}, "Goblin 6": {"conditions": []}}`),
		next,
		together(numbered("Goblin", 1, 8)+", "+numbered("Goblin archer", 1, 4), party,
			`"rolls": {"to_hit": [17, 2, 2, 14, 2, 2], "damage": [3, 4]},
			"expect": {"Mara": {"hp": 37}, "Pip": {"hp": 16}, "Goblin archer 1": {"counters": {"arrows": 11}}}`),
		next,
		uses("Osric", "hold person", `"Ogre"`, `"rolls": {"save": 13}, "expect": {"Ogre": {"effects": {"hold person": 96}}}`),
		fill(`{"do": "morale", "target": [%s], "rolls": {"morale": [8, 5, 9]},
			"expect": {"Goblin 6": {"conditions": ["routed"]}, "Goblin 8": {"conditions": []}}}`, numbered("Goblin", 6, 8)),
		`{"do": "wait", "seconds": 96, "expect": {"Ogre": {"conditions": []}}}`,

		// In the crypt: ghouls and a spider.
		adds("Ghoul", 2, 9), adds("Huge spider", 1, 11),
		together(`"Ghoul 1"`, `"Tam"`, `"rolls": {"to_hit": [2, 2, 15], "damage": 2, "save": 12, "lasts": 3},
			"expect": {"Tam": {"conditions": ["paralysed"]}}`),
		`{"do": "attack", "by": "Huge spider", "target": "Pip", "rolls": {"to_hit": 15, "damage": 1, "save": 11}}`,
		`{"do": "condition", "target": "Ghoul 1", "add": "asleep", "outcome": "refused"}`,
		`{"do": "turn_undead", "by": "Osric", "target": ["Ghoul 1", "Ghoul 2"], "rolls": {"turn": 4, "affected": 7, "lasts": 6},
			"expect": {"Ghoul 2": {"effects": {"turned": 72}}}}`,
		uses("Ysolde", "magic missile", `"Huge spider"`, `"rolls": {"damage": 15}, "expect": {"Huge spider": {"dead": true}}`),
		`{"do": "wait", "minutes": 3, "rolls": {"effect_damage": [1, 2, 1, 2]},
			"expect": {"Pip": {"hp": 9}, "Tam": {"conditions": []}, "Ghoul 2": {"effects": {}}}}`,
		uses("Pip", "potion of healing", `"Pip"`, `"rolls": {"heal": 8}, "expect": {"Pip": {"hp": 17, "counters": {"potions": 0}}}`),

		// In the den: a troll.
		adds("Troll", 1, 24),
		`{"do": "cast", "by": "Ysolde", "power": "fireball"}`,
		`{"do": "attack", "by": "Mara", "target": "Troll", "rolls": {"to_hit": 10, "damage": 4}, "expect": {"Troll": {"hp": 19}}}`,
		endRound, plus(endRound, `"expect": {"Troll": {"hp": 24}}`),
		uses("Ysolde", "fireball", `"Troll"`, `"rolls": {"damage": 25, "save": 3}, "expect": {"Troll": {"dead": true}}`),
		plus(endRound, `"expect": {"Troll": {"hp": 2, "dead": false}}`),
		`{"do": "hit", "by": "Tam", "target": "Troll", "damage": 4}`,
		`{"do": "end_effect", "target": "Troll", "name": "regeneration"}`,
		`{"do": "rest", "hours": 8, "expect": {"Troll": {"dead": true}, "Mara": {"effects": {}, "counters": {"arrows": 19}},
			"Ysolde": {"counters": {"spells": 3}}, "Pip": {"counters": {"potions": 0}}}}`,
	).Says("fireball is ready")
}

func TestMagicMissileGivesOneMissileForEachTwoLevels(t *testing.T) {
	for level, want := range map[int]string{1: "1d4+1", 2: "1d4+1", 3: "2d4+2", 6: "3d4+3", 7: "4d4+4"} {
		ruletest.Same(t, fill("level %d", level), rules.As[rules.Power](rules.Value(shipped("magic missile", ""))).
			Damage.At(level).String(), want)
	}
}

func TestEveryShippedMonsterCanMakeItsAttacksAndUseItsPowers(t *testing.T) {
	if len(bestiary) < 60 || len(library.Powers) < 30 {
		t.Fatalf("%d monsters and %d powers are shipped", len(bestiary), len(library.Powers))
	}
	run := func(f *rules.Fight, command string) {
		t.Helper()
		if _, err := referee.Run(f, rules.As[rules.Command](rules.Value(command)), odds.Unattended(odds.Seeded(1))); err != nil {
			t.Errorf("%s: %v", command, err)
		}
	}
	for _, sheet := range bestiary {
		name := sheet["name"].Text()
		f := fight(giant).Play(t, adds(name, 1, 10)).Fight
		for _, arm := range slices.Concat(sheet["attacks"].List(), sheet["weapons"].List()) {
			run(f, fill(`{"do": "attack", "args": {"by": %q, "target": "Giant", "modifier": 30, "with": %s}}`, name, arm.Record()["name"]))
		}
		for _, p := range f.Named(name).Who().Kit().Powers {
			run(f, fill(`{"do": "use", "args": {"by": %q, "target": "Giant", "power": %q}}`, name, p.Name))
		}
	}
	f := fight(mage, giant).Play(t).Fight
	for _, p := range library.Powers {
		run(f, fill(`{"do": "use", "args": {"by": "Mage", "target": "Giant", "power": %s}}`, rules.Encode(p)))
	}
}
