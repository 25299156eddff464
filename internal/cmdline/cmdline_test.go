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

func table(t testing.TB, more ...string) cmdline.Context {
	t.Helper()
	f := ruletest.Fight{System: adnd.System, Map: `{"radius": 4}`, Combatants: append([]string{
		`{"name": "Mara", "side": "party", "hp": 20, "class": "thief", "weapons": [{"name": "short bow"}]}`,
		`{"name": "Osric", "side": "party", "hp": 22}`,
		`{"name": "Zoë", "side": "party", "hp": 9}`,
		`{"name": "Lion", "hp": 33, "attacks": [{"name": "claw"}, {"name": "bite"}]}`,
		`{"name": "Goblin 1", "hp": 5, "ac": 6}`, `{"name": "Goblin 2", "hp": 4, "ac": 6}`,
		`{"name": "Orc toll-keeper", "hp": 9, "conditions": ["asleep"]}`,
	}, more...)}.Play(t).Fight
	return cmdline.Context{Fight: f, By: f.Named("Osric")}
}

var understood = map[string]string{
	"lion 11":                            "Hit: Osric → Lion · damage 11",
	"mara > gob2 2d6+1":                  "Hit: Mara → Goblin 2 · damage 2d6+1",
	"MARA>goblin 2 2D6 + 1":              "Hit: Mara → Goblin 2 · damage 2d6+1",
	"> zoe 1-6 no wound":                 "Hit: no attacker → Zoë · damage 1d6 · opens no wound (poison, cold)",
	"hit toll 3 ledge depth 20":          "Hit: Osric → Orc toll-keeper · damage 3 · ledge behind · its depth, ft 20",
	"goblins, lion half 6d6":             "Hit: Osric → Goblin 1, Goblin 2 and Lion · damage 6d6 · half for Lion",
	"gob1 half,gob2 8":                   "Hit: Osric → Goblin 1 and Goblin 2 · damage 8 · half for Goblin 1",
	"osric 3":                            "Hit: no attacker → Osric · damage 3",
	"osric > osric 3":                    "Hit: Osric → Osric · damage 3",
	"lion 1d8+2 fire":                    "Hit: Osric → Lion · damage 1d8+2 fire",
	"lion 1d6 + -1":                      "Hit: Osric → Lion · damage 1d6-1",
	"lion 1-8+2":                         "Hit: Osric → Lion · damage 1d8+2",
	"lion 4d6dl1 / 2":                    "Hit: Osric → Lion · damage 4d6kh3/2",
	"osric heal 5":                       "Heal: Osric → Osric · hit points 5",
	"heal party 1 goodberry":             "Heal: Osric → Mara, Osric and Zoë · hit points 1 · with goodberry",
	"lion heal 5":                        "Heal: Lion · hit points 5",
	"osric > lion heal 5":                "Heal: Osric → Lion · hit points 5",
	"bind osric":                         "Bind: Osric → Osric",
	"mara > bind osric":                  "Bind: Mara → Osric",
	"mara > lion":                        "Attack: Mara → Lion",
	"mara > lion attack short bow -2":    "Attack: Mara → Lion · with short bow · modifier −2",
	"lion > attack zoe with bite":        "Attack: Lion → Zoë · with bite",
	"mara > attack orc backstab":         "Attack: Mara → Orc toll-keeper · first try backstab",
	"lion asleep held":                   "Condition: Lion · add asleep and held",
	"orc not asleep":                     "Condition: Orc toll-keeper · remove asleep",
	"orc -asleep bound":                  "Condition: Orc toll-keeper · add bound · remove asleep",
	"mara effect blessed, 6 rounds":      "Effect: Mara · effect blessed · lasts 6 · in rounds",
	"effect lion evil eye 1 hour secret": "Effect: Lion · effect evil eye · lasts 1 · in hours · secret",
	"roll 2d6 for morale secret":         "Roll: dice 2d6 · for morale · in secret",
	"zoe roll d20 poison need 13":        "Roll: Zoë · dice 1d20 · for poison · target number 13",
	"add 3 goblin":                       "Add: how many 3 · name Goblin · side foes · hit points 4 · ac 6",
	"add 2 dire wolves 3d8 ac 6 hidden":  "Add: how many 2 · name Dire wolf · side foes · hidden from the players · hit points 3d8 · ac 6",
	"add Old Tom 7 party":                "Add: name Old Tom · side party · hit points 7",
	"lion edit ac 4 hp 20":               "Edit: Lion · hit points now 20 · ac 4",
	"gob1 fled":                          "Mark: Goblin 1 · as fled",
	"remove gob1":                        "Mark: Goblin 1 · as removed",
	"gob2 side free goblins":             "Change sides: Goblin 2 · side free goblins",
	"hide lion":                          "Hide: Lion",
	"move lion 2,-1":                     "Move: Lion · to [2,-1]",
	"move lion to [2, -1]":               "Move: Lion · to [2,-1]",
	"zoe walk 3 leaves melee":            "Move: Zoë · hexes 3 · leaves melee",
	"wait 1 hour 5 minutes":              "Let time pass: minutes 5 · hours 1",
	"note a > b, in secret 3 public":     "Write in the log: text a > b, in secret 3 · show it to the players",
	"initiative surprised foes":          "Roll initiative: surprised foes",
	"next":                               "Next turn",
	"end round":                          "End the round",
	"end":                                "End the fight",
	" Undo ":                             "Undo",
	"lion":                               "Select Lion",
	"goblin 2":                           "Select Goblin 2",
	"zo >":                               "Zoë is the actor",
}

func TestALineSaysBackWhatItUnderstood(t *testing.T) {
	context := table(t)
	for text, want := range understood {
		if got := cmdline.Read(context, text); got.Kind == cmdline.Unread || got.Summary != want {
			t.Errorf("%q\n got %q %s\nwant %q", text, got.Summary, got.Problem, want)
		}
	}
}

func TestALineRunsAsItsCommand(t *testing.T) {
	context := table(t)
	result, err := referee.Run(context.Fight, cmdline.Read(context, "mara > gob1 half, zoe 5").Command, nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{"Goblin 1": 3, "Zoë": 4, "Goblin 2": 4} {
		if hp, _ := result.Fight.Named(name).HitPoints(); hp != want {
			t.Errorf("%s has %d hp, want %d", name, hp, want)
		}
	}
}

func TestABareNumberHitsTheChosenTarget(t *testing.T) {
	context := table(t)
	if got := cmdline.Read(context, "7"); got.Kind != cmdline.Unread {
		t.Errorf("with no target: %s", got.Summary)
	}
	context.Targets = []rules.Member{context.Fight.Named("Lion")}
	if got := cmdline.Read(context, "7").Summary; got != "Hit: Osric → Lion · damage 7" {
		t.Error(got)
	}
}

func TestWhatIsNotUnderstoodIsNamedAndNeverGuessed(t *testing.T) {
	context := table(t)
	context.Targets = []rules.Member{context.Fight.Named("Lion")}
	for text, want := range map[string]string{
		"tiger 3": "Nobody is called “tiger”", "tiger > lion 3": "Nobody is called “tiger”",
		"heal osirc 5":  "Nobody is called “osirc”",
		"lion, tiger 3": "Nobody is called “tiger”", "gob7 3": "Nobody is called “gob7”",
		"effect osirc blessed 6": "Name the target first",
		"lion 3 4":               "“4” is not understood", "lion sleepy": "“sleepy” is not understood",
		"lion 999999d999999": "1 to 100 dice",
		"lion heal":          "Hit points: this is needed",
		"> attack lion":      "Say who acts", "add 2 trolls": "Give its hit points",
		"lion next": "takes no target", "goblins attack": "takes one target", "lion half heal 3": "Only damage",
		"initiative foes": "“surprised foes” or “first foes”", "lion edit fluffy": "“fluffy” is not understood",
		strings.Repeat("a", 401): "400 characters",
	} {
		if got := cmdline.Read(context, text); got.Kind != cmdline.Unread || !strings.Contains(got.Problem, want) {
			t.Errorf("%.40q: read as %q, with the problem %q; want %q", text, got.Summary, got.Problem, want)
		}
	}
}

func lines(reading cmdline.Reading) (all []string) {
	for _, choice := range reading.Choices {
		all = append(all, choice.Line)
	}
	return all
}

func TestAnAmbiguousLineAsksAndEachChoiceSettlesIt(t *testing.T) {
	context := table(t, `{"name": "Rat", "hp": 9}`, `{"name": "Rat 2", "hp": 9}`)
	for text, want := range map[string][]string{
		"gob 4":        {"Goblin 1 4", "Goblin 2 4"},
		"o > lion 3":   {"Osric > lion 3", "Orc toll-keeper > lion 3"},
		"gob, lion 3":  {"Goblin 1, lion 3", "Goblin 2, lion 3"},
		"mara > rat 2": {`mara > "Rat 2"`, `mara > "Rat" 2`},
		"bind o":       {"bind Osric", "bind Orc toll-keeper"},
	} {
		got := cmdline.Read(context, text)
		if got.Kind != cmdline.Unread || !slices.Equal(lines(got), want) {
			t.Errorf("%q: %q, %q", text, got.Summary, lines(got))
		}
		for _, choice := range lines(got) {
			if again := cmdline.Read(context, choice); again.Kind == cmdline.Unread {
				t.Errorf("the choice %q is no better: %s", choice, again.Problem)
			}
		}
	}
}

func TestNamesAndVerbsAreCompleted(t *testing.T) {
	context := table(t)
	for text, want := range map[string][]string{
		"mara > li": {"mara > Lion "}, "zo": {"Zoë "}, "orc t": {"Orc toll-keeper "},
		"lion hea": {"lion heal "}, "lion": nil, "lion 3": nil,
	} {
		if got := lines(cmdline.Read(context, text)); !slices.Equal(got, want) {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

func TestANameMayLookLikeACommand(t *testing.T) {
	context := table(t, `{"name": "Hit Man", "hp": 9}`, `{"name": "Next", "hp": 9}`,
		`{"name": "7", "hp": 9}`, `{"name": "אריה", "hp": 9}`)
	for text, want := range map[string]string{
		"hit man 3": "Hit Man", `"next" 3`: "Next", `"7" 3`: "7", "אר 3": "אריה",
	} {
		if got := cmdline.Read(context, text); got.Summary != "Hit: Osric → "+want+" · damage 3" {
			t.Errorf("%q: %q %s", text, got.Summary, got.Problem)
		}
	}
}

func TestAddTakesAStoredSheet(t *testing.T) {
	context := table(t)
	context.Sheet = func(name string) rules.Values {
		return map[string]rules.Values{"Troll": {"name": `"Troll"`, "max_hp": `"6d8+6"`, "bleeds": "false"}}[name]
	}
	args := cmdline.Read(context, "add 2 trolls hidden").Command.Args
	if args["max_hp"] != `"6d8+6"` || args["bleeds"] != "false" || args["count"] != "2" || args["hidden"] != "true" {
		t.Errorf("%v", args)
	}
}

func TestEachSystemsOwnWordsAreUnderstood(t *testing.T) {
	for _, c := range []struct {
		system     rules.System
		sheet      string
		text, want string
	}{
		{
			gurps.System, `"weapons": [{"name": "broad sword", "skill": 12, "damage": "1d", "type": "cut"}]`,
			"bo 5 cut skull", `{"by":[1],"damage":"5","location":"skull","target":[2],"type":"cut"}`,
		},
		{
			gurps.System,
			`"weapons": [{"name": "broad sword", "skill": 12, "damage": "1d", "type": "cut", "ready": false}]`,
			"bo ready broad sword", `{"by":[2],"with":"broad sword"}`,
		},
		{
			chaos.System, `"stamina": 5`, "bo 8 left arm bleed 2 knockout blow",
			`{"bleed":"2","by":[1],"damage":"8","knockout_blow":true,"location":"left_arm","target":[2]}`,
		},
		{chaos.System, `"stamina": 5`, "resist bo -20", `{"modifier":"-20","target":[2]}`},
		{multiverser.System, `"stamina": 15`, "bo style crane", `{"by":[2],"style":"crane"}`},
	} {
		f := ruletest.Fight{
			System:     c.system,
			Combatants: []string{`{"name": "Al", ` + c.sheet + `}`, `{"name": "Bo", ` + c.sheet + `}`},
		}.Play(t).Fight
		if got := cmdline.Read(cmdline.Context{Fight: f, By: f.Members[0]},
			c.text); string(rules.Encode(got.Command.Args)) != c.want {
			t.Errorf("%s, %q: %s %s", c.system.ID, c.text, rules.Encode(got.Command.Args), got.Problem)
		}
	}
}

func FuzzALineIsReadOrExplained(f *testing.F) {
	for text := range understood {
		f.Add(text)
	}
	for _, c := range battleLines {
		f.Add(c[0])
	}
	f.Add(`add a: hp 1; ; party: "`)
	f.Add(`"" > , half "`)
	context := lair(f)
	context.By = context.Fight.Named("Osric")
	f.Fuzz(func(t *testing.T, text string) {
		got := cmdline.Read(context, text)
		if got.Kind == cmdline.Unread && got.Problem == "" && strings.Trim(text, " \t\n\f\r") != "" {
			t.Fatalf("%q is neither read nor explained", text)
		}
		if _, err := referee.Prepare(context.Fight, got.Command); got.Kind == cmdline.Step && err != nil {
			t.Fatalf("%q gives a bad command: %v", text, err)
		}
	})
}

func TestANameThatIsAlsoAVerbIsReadAsWhicheverMakesSense(t *testing.T) {
	context := table(t, `{"name": "Mark", "hp": 9}`, `{"name": "Note", "hp": 9}`, `{"name": "Rest", "hp": 9}`)
	for text, want := range map[string]string{
		"mark 3":         "Hit: Osric → Mark · damage 3",
		"mark":           "Select Mark",
		"mark > lion":    "Attack: Mark → Lion",
		"lion > mark":    "Attack: Lion → Mark · with claw",
		"mark heal 2":    "Heal: Mark · hit points 2",
		"mark fled":      "Mark: Mark · as fled",
		"mark lion fled": "Mark: Lion · as fled",
		"rest > lion 2":  "Hit: Rest → Lion · damage 2",
		"rest 2 hours":   "Rest: hours 2",
	} {
		got := cmdline.Read(context, text)
		ruletest.Same(t, text, got.Summary+got.Problem, want)
	}
	asked := cmdline.Read(context, "note 5")
	var meanings []string
	for _, choice := range asked.Choices {
		meanings = append(meanings, cmdline.Read(context, choice.Line).Summary)
	}
	ruletest.Same(t, "the meanings of “note 5”", meanings, []string{
		"Hit: Osric → Note · damage 5", "Write in the log: text 5",
	})
}
