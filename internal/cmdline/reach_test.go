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

// notForTheLine are the steps that only the map's tools, the campaign's pages or the program itself give.
var notForTheLine = []string{"paint", "veil", "options", "join", "tie", "return", "treasure", "remind", "reminded", "session"}

var needAPictureOrAMap = []string{"picture", "fit_picture", "load_map"}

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
			if slices.Contains(notForTheLine, action.Do) || slices.Contains(needAPictureOrAMap, action.Do) {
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

func TestEachSystemsOwnActionsAreTypedAsTheyAreSpoken(t *testing.T) {
	for _, c := range []struct {
		system rules.System
		sheet  string
		lines  map[string]string
	}{
		{
			gurps.System, "hp 12; weapon broadsword 14 1d+2 cut; weapon long bow 12 1d imp range 150/200; skills Stealth 12",
			map[string]string{
				"sam roll ht":              "Success roll: Sam · against ht",
				"sam roll stealth -2":      "Success roll: Sam · against Stealth · modifier −2",
				"orcs roll per":            "Success roll: Orc 1 and Orc 2 · against per",
				"sam feint orc1":           "Feint: Sam → Orc 1",
				"sam feint":                "Feint: Sam → Orc 2",
				"sam aim bow orc1":         "Aim: Sam → Orc 1 · weapon long bow",
				"sam shoots orc1 20 yards": "Attack: Sam → Orc 1 · weapon long bow · distance, yards 20",
				"sam > orc1 sword neck -1": "Attack: Sam → Orc 1 · weapon broadsword · modifier −1 · location neck",
				"sam first aid orc1":       "First aid: Sam → Orc 1",
				"sam contest orc1 st":      "Quick Contest: Sam → Orc 1 · rolls st",
				"sam kneeling":             "Posture: Sam · posture kneeling",
				"sam readies bow":          "Ready: Sam · weapon long bow",
			},
		},
		{
			chaos.System, "hp 12; attack sword damage 5",
			map[string]string{
				"sam > orc1 sword chest": "Attack: Sam → Orc 1 · with sword · where chest",
				"sam fights on":          "Fight on: Sam",
				"orcs resist stun":       "Resist Stun: Orc 1 and Orc 2",
			},
		},
		{
			multiverser.System, "hp 12; styles Crane kick",
			map[string]string{
				"sam style crane": "Style: Sam · style Crane kick",
				"sam crane":       "Style: Sam · style Crane kick",
				"sam > orc1 -10":  "Attack: Sam → Orc 1 · modifier to the chance −10",
			},
		},
	} {
		empty := withLibrary(ruletest.Fight{System: c.system}.Play(t).Fight)
		context := play(t, empty, "add Sam: "+c.sheet+"; party", "add 2 orcs 9", "start")
		context.By, context.Targets = context.Fight.Named("Sam"), []rules.Member{context.Fight.Named("Orc 2")}
		for text, want := range c.lines {
			got := cmdline.Read(context, text)
			ruletest.Same(t, c.system.ID+": "+text, got.Summary+got.Problem, want)
		}
	}
}
