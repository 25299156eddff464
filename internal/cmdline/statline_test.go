package cmdline_test

import (
	"strings"
	"testing"

	"stagger/internal/cmdline"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/ruletest"
)

func TestAStatLineIsReadBackWithItsSide(t *testing.T) {
	const hound = "hit points 17 · ac 5 · hit dice 3+1 · attack routine (damage 2d4)"
	for _, c := range []struct {
		system           rules.System
		text, want, note string
	}{
		{adnd.System, "Weir hound: AC 5; HD 3+1; hp 17; #AT 1; D 2-8", "name Weir hound · side foes · " + hound, ""},
		{adnd.System, "Weir hound (AC 5, HD 3+1, hp 17, D 2-8)", "name Weir hound · side foes · " + hound, ""},
		{adnd.System, "weir hound: ac 5 hd 3+1 hp 17 d 2-8 party", "name Weir hound · side party · " + hound, ""},
		{
			adnd.System, "3 Weir hounds hidden: AC 5; HD 3+1; hp 17; D 2-8; side kennel",
			"how many 3 · name Weir hound · side kennel · hidden from the players · " + hound, "",
		},
		{
			adnd.System, "Imp: AC 7; hp 4; D 1-4; SA drown; immune sleep; wibble",
			"name Imp · side foes · hit points 4 · ac 7 · attack routine (damage 1d4) · immune to sleep",
			"Kept as a note, which no rule reads: SA drown; wibble.",
		},
		{
			adnd.System, "Imp: AC five; hp 4; D 1-4", "name Imp · side foes · hit points 4 · attack routine (damage 1d4)",
			"“five” is not a whole number",
		},
		{
			adnd.System, "Ysolde: mage 5; AC 9; hp 14; spells sleep, fireball; party",
			"name Ysolde · side party · hit points 14 · ac 9 · class mage · level 5 · powers sleep and fireball", "1d6",
		},
		{
			adnd.System, "Mara: AC 4; hp 9; D 1d8; weapon bow 1d6 range 3/22/44/66 ammo arrows; counter arrows 20",
			"name Mara · side foes · hit points 9 · ac 4 · attack routine (damage 1d8) · other weapons bow " +
				"(damage 1d6, range 3/22/44/66, uses up arrows) · counters arrows (most 20)", "",
		},
		{adnd.System, "Orc (big) 7", "name Orc (big) · side foes · hit points 7", ""},
		{adnd.System, "Captain: Red 7", "name Captain: Red · side foes · hit points 7", ""},
		{
			gurps.System, "2 orcs: ST 12 DX 11; hp 13; weapon axe, skill 12, 2d cut; wibble 3",
			"how many 2 · name Orc · side foes · hp 13 · st 12 · dx 11 · weapons axe (skill 12, damage 2d6, type cut)",
			"wibble 3",
		},
		{chaos.System, "Al: hp 12, stamina 5, party", "name Al · side party · stamina 5 · hit points 12", ""},
		{multiverser.System, "Thug: stamina 9", "name Thug · side foes · stamina 9", ""},
	} {
		context := withLibrary(ruletest.Fight{System: c.system}.Play(t).Fight)
		got := cmdline.Read(context, "add "+c.text)
		ruletest.Same(t, c.text, got.Summary+got.Problem, "Add: "+c.want)
		if notes := strings.Join(got.Notes, " "); !strings.Contains(notes, c.note) || (c.note == "") != (notes == "") {
			t.Errorf("%q has the notes %q, want %q", c.text, notes, c.note)
		}
		play(t, context, "add "+c.text)
	}
}

func TestAStatLineThatCannotBeAddedSaysWhy(t *testing.T) {
	context := lair(t)
	for text, want := range map[string]string{
		"add imp: wibble; wobble":                   "hit points are needed",
		"add imp (AC 7; hp 4) and rat (AC 9; hp 1)": "one kind of creature",
		"add AC 5; hp 3":                            "it has no name",
		"add 0 imps: morale 5; count 3":             "How many",
	} {
		if got := cmdline.Read(context, text); got.Kind != cmdline.Unread || !strings.Contains(got.Problem, want) {
			t.Errorf("%q: read as %q, with the problem %q; want %q", text, got.Summary, got.Problem, want)
		}
	}
}

func TestEachOfAGroupGetsTheHitPointsThatItsLineLists(t *testing.T) {
	const text = "add 3 imps (AC 7; HD 1+1; hp 6, 5, 3; #AT 1; D 1-4)"
	if got := cmdline.Read(lair(t), text).Summary; !strings.HasSuffix(got, "each in turn has 6, 5 and 3") {
		t.Error(got)
	}
	f := play(t, lair(t), text).Fight
	for name, want := range map[string]int{"Imp 1": 6, "Imp 2": 5, "Imp 3": 3} {
		hp, most := f.Named(name).HitPoints()
		ruletest.Same(t, name, []int{hp, most}, []int{want, want})
	}
}

func TestBetweenFightsANewcomerIsSaidToJoinTheParty(t *testing.T) {
	context := lair(t)
	context.Fight.Camp = true
	ruletest.Same(t, "the summary", cmdline.Read(context, "add Tam 18").Summary,
		"Add: name Tam · side party · hit points 18")
}
