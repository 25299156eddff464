package importer_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"stagger/internal/importer"
)

func TestThePartyReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := fixture(t, "party.csv")
	parted := func(mark string) string { return strings.NewReplacer("sword, ", "sword, ", ",", mark).Replace(clean) }
	encoded := func(e encoding.Encoding, text string) string {
		out, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	_, body, _ := strings.Cut(clean, "\n")
	for name, text := range map[string]string{
		"clean":                clean,
		"semicolons":           parted(";"),
		"tabs":                 parted("\t"),
		"padded":               parted(" , "),
		"Excel's hint":         "sep=;\n" + parted(";"),
		"byte order mark":      "\ufeff" + clean,
		"old Mac line ends":    strings.ReplaceAll(strings.ReplaceAll(clean, "\r", ""), "\n", "\r"),
		"UTF-16":               encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), parted("\t")),
		"UTF-16 with no mark":  encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"UTF-32":               encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean),
		"Windows-1252":         encoded(charmap.Windows1252, parted(";")),
		"a mark, then 1252":    "\ufeff" + encoded(charmap.Windows1252, clean),
		"decomposed accents":   strings.ReplaceAll(clean, "ë", "e\u0308"),
		"title and empty rows": "The party, spring;;\n,,,\n\n" + strings.ReplaceAll(clean, "\n", "\n,,,\n\n"),
		"decimal commas": strings.NewReplacer(";14;", ";14,0;", ";20;", ";2,0E+01;", ";17;", ";１７;").
			Replace(parted(";")),
		"synonyms": "CHARACTER,class,Lvl,Current HP,Hit Points,Armour Class,DEXTERITY,Wisdom,Comments\n" +
			body,
		"brackets": "name,class,level,HP (current),HP (max),A.C.,dex,wis,notes\n" + body,
	} {
		t.Run(name, func(t *testing.T) {
			read(t, "adnd", text).gives("name hp max_hp ac class level dex notes",
				"Mara | 14 | 20 | 4 | cleric | 3 | 11 | owes the temple",
				"Osric | 22 | 22 | 2 | fighter | 3 | 13 | sword, shield",
				"Zoë | 9 | 9 | 7 | thief | 2 | 17 | keeps the map")
		})
	}
	read(t, "adnd", clean).warns()
}

func TestEverySkippedRowIsNamed(t *testing.T) {
	read(t, "adnd",
		"Our heroes\nName,HP,Max HP\nMara,4,9\n,5,5\nOsric,30,22\nPip,lots,\nName,HP,Max HP\nHirelings\nTam,1,5,7\nTotal,40,41").
		gives("name", "Mara").
		warns("line 1: skipped", "line 4: skipped, since it has no name",
			"line 5 (Osric): skipped", "30 is more than the maximum of 22",
			"line 6 (Pip): skipped", "line 7: skipped, since it repeats", "line 8: skipped",
			"line 9: skipped, since it has more cells", "line 10: skipped, since it is a row of totals")
}

func TestWhatTheSheetCannotHoldIsNamedAndKeptInTheNotes(t *testing.T) {
	read(t, "adnd", "Name,HP,Class,AC,Move,Player,HD\nLark,7,bard,4 (2 with shield),12\",Tom,lots").
		gives("class ac notes", "| 4 | Move: 12\"\nPlayer: Tom\nAC: 4 (2 with shield)\nClass: bard\nHit dice: lots").
		warns("“Move” and “Player”", "Class is left out", "AC “4 (2 with shield)” is read as 4", "Hit dice is left out")
}

func TestALoneColumnOfHitPointsIsTheMaximumToo(t *testing.T) {
	read(t, "chaos", "Name,HP\nKel,9\nBo,4/12").gives("hp max_hp", "9 | 9", "4 | 12").warns()
	read(t, "multiverser", "Name,HP\nKel,9").gives("damage_value max_damage_value", "9 | 9").warns()
	read(t, "gurps", "Name,HP,Health\nKel,9,12").gives("max_hp ht", "9 | 12").warns()
}

func TestNamesStayTextAndDistinct(t *testing.T) {
	read(t, "adnd", "Name,HP,Qty\n'=1+1,4\n'Tis,4\n\"Red\" Osric,4\nOrc,4\norc,5\nwolves,2d8,2").
		gives("name max_hp", "=1+1 | 4", "'Tis | 4", `"Red" Osric | 4`,
			"Orc | 4", "orc 2 | 5", "wolf 1 | 9", "wolf 2 | 9").
		warns("this one is “orc 2”", "2d8 are printed as their average, 9")
}

func TestAttacksAreReadAsPeopleWriteThem(t *testing.T) {
	for cell, want := range map[string]string{
		"2 x claw 1d4; bite 1-10":          "claw: 1d4; claw: 1d4; bite: 1d10",
		"1-4/1-4/2-8":                      "1d4; 1d4; 2d4",
		"claw (1d4), bite (1d6 + 1)":       "claw: 1d4; bite: 1d6+1",
		"long sword +1 1d8+1, +2 to hit":   "long sword +1: 1d8+1, to hit 2",
		"fist: 1d3, stuns 1d4, bonus = -1": "fist: 1d3, to hit -1, stuns 1d4",
		"spear 1d6 +1 to hit\nstamp 2":     "spear: 1d6, to hit 1; stamp: 2",
	} {
		read(t, "adnd", "Name,HP,Attacks\nIt,5,\""+cell+"\"").gives("attacks", want).warns()
	}
	read(t, "adnd", "Name,HP,#AT,Dmg,Class,SZ\nIt,5,2,1-6,Magic-User,L").
		gives("attacks class size", "1d6; 1d6 | mage | large").warns()
	read(t, "adnd", "Name,HP,Attacks\nIt,5,sting 1d4 poison").
		gives("attacks notes", "sting: 1d4 | sting 1d4 poison").warns("“poison” is not understood")
	read(t, "gurps", "Name;Speed;Weapon;Skill;Damage;Skull DR\nIt;5,25;axe;13;2d+1 cut;4").
		gives("speed weapons dr_by_location", "5.25 | axe: skill 13, 2d6+1, cut | skull 4").warns()
	read(t, "gurps", "Name,Weapons\nIt,Knife (Thrust) 14 1d-1 imp reach 0 parry no not ready").
		gives("weapons", "Knife (Thrust): skill 14, 1d6-1, imp, reach 0, parry 0, not ready").warns()
	read(t, "chaos", "Name,Armour,Weapons\nKel,2,\"sword 6; bow: damage 5, ranged\"").
		gives("armor attacks", "2 | sword: damage 6; bow: damage 5, ranged").warns()
	read(t, "multiverser", "Name\tStyles\nIt\tcrane: attacks 2, offense 10, defence 5").
		gives("styles", "crane: attacks a minute 2, offence 10, defence 5").warns()
	read(t, "multiverser", "Name\tAttacks\tStun skill\nIt\tjab 60% dangerous\t65%, style crane, manoeuvres poke, tap").
		gives("attacks stun_skill",
			"jab: chance 60, dangerous | chance 65, in the style crane, with the manoeuvres poke, tap").warns()
}

func TestANumberOfAttacksIsNeverTakenForDamage(t *testing.T) {
	read(t, "adnd", "Name,HP,#AT,Dmg\nMara,5,3/2,1-8\nOsric,5,2/1,1-6\nPip,5,2,").
		gives("attacks notes", "1d8 | Attack routine: 3/2", "1d6; 1d6 | Attack routine: 2/1", "2 |").
		warns("“3/2” is read as 1 in each round")
	read(t, "adnd", "Name,HP,#AT\nHydra,5,50").gives("attacks notes", "| Attack routine: 50").warns("at most 30")
	read(t, "adnd", "Name,HP,Dmg\nImp,5,1/2").gives("attacks", "1; 2").warns()

	r := read(t, "adnd", "Name,HP,#AT\nPip,5,2")
	if got, want := importer.Summary(r.system, r.sheets[0]), "Hit points 5 · Attack routine 2"; got != want {
		t.Errorf("the summary is %q, want %q", got, want)
	}
}

func TestDiceMayHaveASpaceAfterTheirCount(t *testing.T) {
	for _, header := range []string{"Attacks", "Damage"} {
		read(t, "adnd", "Name,HP,"+header+"\nOgre,5,2 d6").gives("attacks", "2d6").warns()
	}
}

func TestAColumnOfItsOwnWinsOverHalfOfACell(t *testing.T) {
	read(t, "adnd", "Name,HP,Current HP\nMara,14/20,3").gives("hp max_hp", "3 | 20").warns("are 3 in their own column")
	read(t, "adnd", "Name,HP,Max HP\nMara,14/20,25").gives("hp max_hp", "14 | 25").warns("are 25 in their own column")
	read(t, "adnd", "Name,HP,Max HP\nMara,14/20,20\nOsric,5/9,").gives("hp max_hp", "14 | 20", "5 | 9").warns()
}

func TestAGroupThatCannotBeReadIsLeftUnsetAndKeptUnderItsLabel(t *testing.T) {
	r := read(t, "gurps", "Name,DR by location\nGuard,4\nKnight,skull lots").
		gives("notes", "DR by location: 4", "DR by location, skull: lots")
	for _, sheet := range r.sheets {
		if dr, set := sheet["dr_by_location"]; set {
			t.Errorf("an update would replace the DR with %s", dr)
		}
	}
}

func TestExperienceAndGoldAreNotSaidToLackAField(t *testing.T) {
	got := read(t, "adnd", "Name,HP,XP,Gold,Hair\nMara,9,3100,45,red").warnings
	want := "kept in the notes, for want of a field on the sheet: “Hair”\n" +
		"counted for a character in the party, and kept in the notes of any other sheet: “XP” and “Gold”"
	if got != want {
		t.Errorf("the warnings are:\n%s\nwant:\n%s", got, want)
	}
}

func TestAMissileRangeIsFourNumbersOrAStandardWeapon(t *testing.T) {
	for _, reach := range []string{"3/22/44/66", "long bow", "Long Bow,"} {
		read(t, "adnd", "Name\tHP\tAttacks\nArcher\t5\tbow: range "+reach+" 1d6").
			gives("attacks", "bow: 1d6, range 3/22/44/66").warns()
	}
}
