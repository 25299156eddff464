package cmdline_test

import (
	"strings"
	"testing"

	"stagger/internal/cmdline"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestTheMapsStepsCanBeTyped(t *testing.T) {
	context := withLibrary(ruletest.Fight{
		System: adnd.System, Map: `{"radius": 9, "paths": true, "doors": [[0, 2]], "fog": {"sight": 9}}`,
		Combatants: []string{
			`{"name": "Ysolde", "side": "party", "hp": 14, "at": [0, 0],
			  "powers": [{"name": "blast", "damage": 2, "area": {"shape": "circle", "size": 1}}]}`,
			`{"name": "Ogre", "hp": 20, "at": [6, 0]}`, `{"name": "Rat", "hp": 9, "at": [7, 0]}`,
		},
	}.Play(t, `{"do": "note", "text": "ready"}`).Fight)
	for line, want := range map[string]string{
		"ysolde move 2,0 via 0,1 1,1": "Ysolde moves 3 hexes",
		"open door":                   "A door opens.",
		"door 0,2":                    "A door opens.",
		"open the door 0,2":           "A door opens.",
		"fog 6":                       "characters see 6 hexes",
		"fog off":                     "The fog is off",
		"uncover all":                 "lifted: the whole map",
		"cover 1,1 2,1":               "Covered with fog: 2 hexes",
		"map 30x20":                   "The map is 30 by 20 hexes",
		"map 12":                      "a radius of 12",
		"paths off":                   "a straight line",
		"ysolde > blast at 5,0":       "uses blast on Ogre.",
		"ysolde blast around ogre":    "uses blast on Ogre and Rat.",
		"ysolde > blast at ogre":      "uses blast on Ogre.",
	} {
		reading := cmdline.Read(context, line)
		result, err := referee.Run(context.Fight, reading.Command, nil)
		if err != nil || !strings.Contains(string(rules.Encode(result.Lines)), want) {
			t.Errorf("%q (%s) came to %v, %v; want %q", line, reading.Problem, result.Lines, err, want)
		}
	}
	ruletest.Same(t, "the note", cmdline.Read(context, "ysolde > blast around rat").Notes[0], "Catches Ogre and Rat.")
	for _, line := range []string{"close door", "ysolde move 2,0 via", "ysolde > blast around foes"} {
		if reading := cmdline.Read(context, line); reading.Kind != cmdline.Unread {
			t.Errorf("%q is read as %s", line, reading.Summary)
		}
	}
}
