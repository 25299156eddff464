package cmdline_test

import (
	"strings"
	"testing"

	"stagger/internal/cmdline"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func withLibrary(f *rules.Fight) cmdline.Context {
	library := powers.Shipped(f.System)
	return cmdline.Context{Fight: f, Library: func() powers.Library { return library }}
}

func lair(t testing.TB, steps ...string) cmdline.Context {
	t.Helper()
	return withLibrary(ruletest.Fight{System: adnd.System, Combatants: []string{
		`{"name": "Mara", "side": "party", "hp": 30, "class": "fighter", "counters": [{"name": "arrows", "max": 20}],
		  "weapons": [{"name": "long bow", "range": "long bow", "ammo": "arrows"}]}`,
		`{"name": "Osric", "side": "party", "hp": 28, "class": "cleric", "level": 5, "powers": [
		  {"name": "hold person", "save": "spell", "spell": true, "effect": {"condition": "held", "lasts": 5}}]}`,
		`{"name": "Ysolde", "side": "party", "hp": 14, "class": "mage", "level": 5}`,
		`{"name": "Pip", "side": "party", "hp": 12, "class": "thief",
		  "counters": [{"name": "potions of healing", "max": 2}]}`,
		`{"name": "Goblin", "count": 4, "hp": 5}`,
		`{"name": "Goblin archer", "count": 2, "hp": 5, "attacks": [{"name": "shortbow", "range": "short bow"}]}`,
		`{"name": "Goblin chief", "hp": 12}`,
		`{"name": "Dire wolf", "count": 3, "hp": 20, "hit_dice": "3"}`,
		`{"name": "Ghoul", "hp": 11, "undead": "ghoul",
		  "attacks": [{"name": "left claw"}, {"name": "right claw"}, {"name": "bite"}]}`,
	}}.Play(t, steps...).Fight)
}

const (
	theParty   = "Mara, Osric, Ysolde and Pip"
	theWolves  = "Dire wolf 1 to 3"
	fireball   = "Use a power: Ysolde → " + theWolves + " · power fireball"
	breath     = "Save: " + theWolves + " · save against breath · damage 6d6 · a save "
	bowShot    = "Attack: Mara → Goblin 2 · with long bow"
	pipsPoison = "Effect: Pip · effect poison · lasts 6 · in rounds · damage each round 1d4"
)

var battleLines = [][2]string{
	{"goblins > party", "All attack: Goblin 1 to 4 → " + theParty},
	{"goblins attack the party at -2", "All attack: Goblin 1 to 4 → " + theParty + " · modifier −2"},
	{"gob1-3 and archers > mara, pip", "All attack: Goblin 1 to 3, Goblin archer 1 and Goblin archer 2 → Mara and Pip"},
	{"archers > pip bow", "All attack: Goblin archer 1 and Goblin archer 2 → Pip · with shortbow"},
	{"party > ghoul", "All attack: " + theParty + " → Ghoul"},
	{"archer2 > pip -2", "Attack: Goblin archer 2 → Pip · modifier −2"},
	{"gob2 > pip +1 rear", "Attack: Goblin 2 → Pip · modifier +1 · from the rear"},
	{"gob2 > pip 2", "Hit: Goblin 2 → Pip · damage 2"},
	{"mara > gob2 bow", bowShot},
	{"mara bow gob2", bowShot},
	{"mara shoots at goblin 2", bowShot},
	{"mara attacks gob2 with her bow", bowShot},
	{"mara hits ghoul for 5", "Hit: Mara → Ghoul · damage 5"},
	{"ghoul takes 5", "Hit: no attacker → Ghoul · damage 5"},
	{"ghoul > osric", "Attack: Ghoul → Osric · with left claw"},
	{"ghoul bites osric", "Attack: Ghoul → Osric · with bite"},
	{"ghoul > osric all", "All attack: Ghoul → Osric"},
	{"ghoul routine osric -1", "All attack: Ghoul → Osric · modifier −1"},

	{"wolves save breath 6d6 half", breath + "halves the damage"},
	{"wolves save vs breath 6d6 fire for half", breath + "halves the damage · tags fire"},
	{"save wolves breath 6d6", breath + "negates it"},
	{"pip saves against paralyzation -2", "Save: Pip · save against paralysis · modifier to the save −2"},
	{
		"pip save poison or 1d4 4 rounds",
		"Save: Pip · save against poison · effect (effect poison, lasts 4, in rounds, damage each round 1d4)",
	},
	{
		"chief save spell held 5 rounds",
		"Save: Goblin chief · save against spell · effect (effect held, lasts 5, in rounds, condition held)",
	},

	{"ysolde fireball wolves", fireball},
	{"ysolde > wolves fireball", fireball},
	{"ysolde uses fireball on the wolves", fireball},
	{"ysolde casts fireball", "Cast: Ysolde · power fireball"},
	{"ysolde casts sleep at goblins", "Use a power: Ysolde → Goblin 1 to 4 · power sleep"},
	{"osric hold chief", "Use a power: Osric → Goblin chief · power hold person"},
	{"pip drinks a healing potion", "Use a power: Pip → Pip · power potion of healing"},
	{"osric heals mara 5", "Heal: Osric → Mara · hit points 5"},
	{"osric turn undead", "Turn undead: Osric → Ghoul"},
	{"goblins morale -2", "Morale: Goblin 1 to 4 · modifier −2"},
	{"mara arrows -1", "Count: Mara · counter arrows · change −1"},
	{"mara +3 arrow", "Count: Mara · counter arrows · change +3"},

	{"pip poison 1d4 6 rounds", pipsPoison},
	{"pip effect poison 1d4 a round for 6 rounds", pipsPoison},
	{"chief held 5 rounds", "Effect: Goblin chief · effect held · lasts 5 · in rounds · condition held"},
	{"chief is paralyzed", "Condition: Goblin chief · add paralysed"},
	{"mara aided +1 to hit 1 hour", "Effect: Mara · effect aided · lasts 1 · in hours · modifiers (to hit +1)"},
	{"mara bless 6 rounds", "Effect: Mara · effect bless · lasts 6 · in rounds · modifiers (to hit +1, morale +1)"},
	{"chief regenerates 3 9 rounds", "Effect: Goblin chief · effect regenerates · lasts 9 · in rounds · healing each round 3"},
	{"party xp 200 the idol", "Experience: " + theParty + " · points 200 · reason the idol"},
	{"party rest 8 hours", "Rest: hours 8"},
}

func TestABattleIsTypedAsItIsSpoken(t *testing.T) {
	context := lair(t)
	for _, c := range battleLines {
		got := cmdline.Read(context, c[0])
		ruletest.Same(t, c[0], got.Summary+got.Problem, c[1])
		if _, err := referee.Run(context.Fight, got.Command, ruletest.NewPlayer(1)); err != nil {
			t.Errorf("%q: %v", c[0], err)
		}
	}
}

func TestADoubtfulLineOfBattleNamesItsChoicesAndEachSettlesIt(t *testing.T) {
	context := lair(t)
	for text, want := range map[string][]string{
		"gobs > pip":         {"goblins > pip", "goblin archers > pip", "Goblin chief > pip"},
		"wolves > mara 5":    {"Dire wolf 1 > mara 5", "Dire wolf 2 > mara 5", "Dire wolf 3 > mara 5"},
		"ghoul > osric claw": {`ghoul > osric "left claw"`, `ghoul > osric "right claw"`},
		"ysolde hold chief":  {`ysolde "hold person" chief`, `ysolde "hold monster" chief`},
		"pip save poison 14": {"pip save poison", "pip save poison 14 half", "pip save poison 14 negates"},
		"mara arrows 12":     {"mara arrows -12", "mara arrows +12", "mara arrows −8"},
		"chief held 5":       {"chief held 5 rounds"},
		"chief sleep": {
			"chief asleep", `Goblin chief > use "sleep" Goblin chief`,
			`Goblin chief > use "sleep" party`, `Goblin chief > use "sleep" foes`,
		},
		"mara level 5":                {"mara edit level 5"},
		"ysolde cast fireball wolves": {`Ysolde > cast "fireball"`, `Ysolde > use "fireball" dire wolves`},
		"ysolde bless":                {`Ysolde > use "bless" Ysolde`, `Ysolde > use "bless" party`, `Ysolde > use "bless" foes`},
	} {
		got := cmdline.Read(context, text)
		ruletest.Same(t, text, lines(got), want)
		if got.Kind != cmdline.Unread {
			t.Errorf("%q is read as %s", text, got.Summary)
		}
		for _, choice := range lines(got) {
			if again := cmdline.Read(context, choice); again.Kind != cmdline.Step {
				t.Errorf("the choice %q is no better: %s", choice, again.Problem)
			}
		}
	}
}

func TestALineOfBattleIsNeverHalfRead(t *testing.T) {
	context := lair(t, `{"do": "hit", "target": ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"], "damage": 50}`)
	context.By = context.Fight.Named("Mara")
	for text, want := range map[string]string{
		"goblins > party":                "All of “goblins” are dead",
		"goblins 5":                      "All of “goblins” are dead",
		"ysolde sleep wolves 5 rounds":   "“5” is not understood",
		"ysolde cast zap":                "No power on the sheet or in the library is called “zap”",
		"mara > ghoul axe":               "It can be done with: attack, long bow",
		"osric shoots ghoul":             "no weapon on the sheet has a range",
		"pip aided +1 6 rounds":          "Say what +1 applies to",
		"pip poison 1d4 1d6 6 rounds":    "one figure too many",
		"pip asleep held 6 rounds":       "An effect holds one condition",
		"pip not held 6 rounds":          "“not” is not understood",
		"wolves save breath 6d6 halved!": "“halved!” is not understood",
		"pip save":                       "say which of paralysis, poison",
		"ghoul osric 5":                  "Put “>” after whoever acts",
		"ghoul attacks":                  "Name the target",
	} {
		if got := cmdline.Read(context, text); got.Kind != cmdline.Unread || !strings.Contains(got.Problem, want) {
			t.Errorf("%q: read as %q, with the problem %q; want %q", text, got.Summary, got.Problem, want)
		}
	}
}

func TestThePreviewSaysWhatTheSummaryLeavesOut(t *testing.T) {
	context := lair(t, `{"do": "attack", "by": "Goblin 1", "target": "Pip", "rolls": {"to_hit": 2}}`)
	for text, want := range map[string]string{
		"wolves, pip save breath":    theWolves + " and Pip: saves on 16 or more.",
		"ysolde fireball wolves":     "it comes from the library. Ld6 damage; save against spell for half.",
		"goblins > party":            "Already acted in this turn: Goblin 1.",
		"ghoul > osric":              "Add “all” for the whole routine.",
		"mara arrows -3":             "20 → 17 of 20.",
		"chief effect held 5 rounds": "A reminder only",
	} {
		if got := strings.Join(cmdline.Read(context, text).Notes, " "); !strings.Contains(got, want) {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

// play runs lines in turn, and returns the context that they leave.
func play(t *testing.T, context cmdline.Context, texts ...string) cmdline.Context {
	t.Helper()
	dice := ruletest.NewPlayer(1)
	for _, text := range texts {
		reading := cmdline.Read(context, text)
		if reading.Kind != cmdline.Step {
			t.Fatalf("%q: %s", text, reading.Problem)
		}
		result, err := referee.Run(context.Fight, referee.FromPage(context.Fight, reading.Command), dice)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		context.Fight = result.Fight
	}
	return context
}

func TestATypedHoldEndsAndATypedPoisonBites(t *testing.T) {
	context := play(t, lair(t), "chief held 2 rounds", "mara poison 1 2 rounds")
	held := func() bool {
		return context.Fight.System.Powers.HasCondition(context.Fight.Named("Goblin chief"), "held")
	}
	ruletest.Same(t, "held at first", held(), true)
	context = play(t, context, "end round", "end round", "end round")
	ruletest.Same(t, "held after three rounds", held(), false)
	hp, _ := context.Fight.Named("Mara").HitPoints()
	ruletest.Same(t, "Mara's hit points", hp, 28)
}

func TestAnEffectIsEndedOnAllWhoBearIt(t *testing.T) {
	blessed := play(t, lair(t), "osric bless mara, pip")
	for _, text := range []string{"party not blessed", "party end bless", "end bless", "end bless on the party"} {
		ruletest.Same(t, text, cmdline.Read(blessed, text).Summary, "End effect: Mara and Pip · effect bless")
		ruletest.Same(t, text, len(play(t, blessed, text).Fight.Named("Pip").Who().Effects), 0)
	}
}

func TestALibraryPowerUsesUpACounterNamedAfterIt(t *testing.T) {
	counter, _ := play(t, lair(t), "pip potion of healing").Fight.Named("Pip").Who().Kit().Counter("potions of healing")
	ruletest.Same(t, "potions left", counter.Left, 1)
}

func TestAnAttackGoesThroughTheRoutineAndSaysWhichIsNext(t *testing.T) {
	context := play(t, lair(t), "ghoul > mara")
	ruletest.Same(t, "the second", cmdline.Read(context, "ghoul > mara").Summary, "Attack: Ghoul → Mara · with right claw")
}

func TestWithNoGroupAttackAPluralAttackerIsToldWhy(t *testing.T) {
	context := play(t, withLibrary(ruletest.Fight{System: gurps.System}.Play(t).Fight), "add sam 10 party", "add 2 orcs 10")
	for _, text := range []string{"orcs > sam", "orcs attack sam"} {
		got := cmdline.Read(context, text)
		if !strings.Contains(got.Problem, "has no group attack") || len(got.Choices) != 2 {
			t.Errorf("%q: %q, %q", text, got.Problem, lines(got))
		}
	}
}

func TestANewVerbDoesNotTakeAShortenedName(t *testing.T) {
	context := table(t, `{"name": "Count Orlok", "hp": 9}`, `{"name": "Turner", "hp": 9}`)
	for text, want := range map[string]string{
		"count 5": "Hit: Osric → Count Orlok · damage 5", "turn": "Select Turner", "lion > turn": "Attack: Lion → Turner · with claw",
	} {
		ruletest.Same(t, text, cmdline.Read(context, text).Summary, want)
	}
}
