package cmdline_test

import (
	"slices"
	"strings"
	"testing"

	"stagger/internal/cmdline"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// notForTheLine are the steps that only the map's tools, Settings or the program itself give.
var notForTheLine = []string{"paint", "veil", "options", "join", "tie", "return"}

// sample is a value that a GM might type for a field.
func sample(field rules.Field) string {
	switch {
	case field.Kind == rules.KindPower:
		return "zap"
	case len(field.Options) > 0:
		return strings.ReplaceAll(field.Options[0].Value.Text(), "_", " ")
	case field.Kind == rules.KindHex:
		return "1,0"
	case field.Kind == rules.KindDice:
		return "2d6"
	case field.Kind == rules.KindText || field.Kind == rules.KindLongText:
		return "tally"
	}
	return rules.Int(max(field.Min, 1)).Text()
}

func TestEveryActionOfEverySystemCanBeTyped(t *testing.T) {
	const kit = `"powers": [{"name": "zap", "damage": 1, "casting": 1}], "counters": [{"name": "tally", "max": 3}]`
	for _, system := range []rules.System{adnd.System, gurps.System, chaos.System, multiverser.System} {
		sheet := `"` + system.MaxHP + `": 9, ` + kit
		f := ruletest.Fight{System: system, Map: `{"radius": 3}`, Combatants: []string{
			`{"name": "Ann", "side": "party", ` + sheet + `}`, `{"name": "Bob", ` + sheet + `}`,
		}}.Play(t, `{"do": "effect", "target": "Bob", "name": "tally"}`).Fight
		for i := range f.System.Actions {
			action := &f.System.Actions[i]
			if slices.Contains(notForTheLine, action.Do) {
				continue
			}
			text, needed := lineFor(f, action)
			got := cmdline.Read(cmdline.Context{Fight: f}, text)
			if got.Kind != cmdline.Step || got.Command.Do != action.Do {
				t.Errorf("%s, %q: read as %q %s", system.ID, text, got.Summary, got.Problem)
			}
			for _, name := range needed {
				if !got.Command.Args[name].Given() {
					t.Errorf("%s, %q: %s is not set", system.ID, text, name)
				}
			}
		}
	}
}

// lineFor writes an action as its verb with bare values, and lists the fields that those should fill.
func lineFor(f *rules.Fight, action *rules.Action) (text string, needed []string) {
	text = strings.ReplaceAll(action.Do, "_", " ")
	if action.By != rules.Nobody {
		text, needed = "ann > "+text, append(needed, "by")
	}
	if action.Target != rules.Nobody {
		text, needed = text+" bob", append(needed, "target")
	}
	offered := referee.OfferOf(f, action, f.Named("Ann"), f.Named("Bob")).Fields
	for _, field := range action.Fields {
		if tailored := offered.Find(field.Name); tailored != nil {
			field = *tailored
		}
		if field.Required {
			text, needed = text+" "+sample(field), append(needed, field.Name)
		}
	}
	if action.Do == referee.DoAdd {
		text += " 5"
	}
	return text, needed
}
