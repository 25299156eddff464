package importer_test

import "testing"

func TestTheSampleStatLines(t *testing.T) {
	read(t, "adnd", fixture(t, "stat-lines.txt")).gives("name max_hp ac hit_dice class level size attacks",
		"Bog raider 1 | 5 | 6 | 1-1 |  |  |  | attack: 1d6",
		"Bog raider 2 | 4 | 6 | 1-1 |  |  |  | attack: 1d6",
		"Bog raider 3 | 4 | 6 | 1-1 |  |  |  | attack: 1d6",
		"Bog raider 4 | 2 | 6 | 1-1 |  |  |  | attack: 1d6",
		"Crag cat | 33 | 5 | 5+2 |  |  | large | attack 1: 1d4; attack 2: 1d4; attack 3: 1d10",
		"Brother Aldous | 19 | 3 |  | cleric | 4 |  | attack: 1d6+1",
		"Tunnel lurker 1 | 21 | -1 | 3+1 |  |  |  | attack 1: 2d4; attack 2: 2d4",
		"Tunnel lurker 2 | 21 | -1 | 3+1 |  |  |  | attack 1: 2d4; attack 2: 2d4",
	).warns()
}

func TestAStatLineMayWrapAnywhereAfterItsName(t *testing.T) {
	for _, line := range []string{
		`2 orcs (AC 6; MV 9"; HD 1 + 1; hp 7, 3; #AT 2; D 1-4/2-8; SD surprised only on a 1)`,
		`Orcs (2): AC 6, MV 9", HD 1 + 1, hp 7, 3, #AT 2, Dmg 1-4/2-8, SD surprised only on a 1`,
	} {
		for i := len("2 orcs"); i < len(line); i++ {
			if line[i] == ' ' {
				read(t, "adnd", line[:i]+"\n"+line[i+1:]+"\nRat: AC 7, hp 2, D 1-3").
					gives("name max_hp ac hit_dice attacks notes",
						"Orc 1 | 7 | 6 | 1+1 | attack 1: 1d4; attack 2: 2d4 | MV 9\"\nSD surprised only on a 1",
						"Orc 2 | 3 | 6 | 1+1 | attack 1: 1d4; attack 2: 2d4 | MV 9\"\nSD surprised only on a 1",
						"Rat | 2 | 7 |  | attack: 1d3 |")
			}
		}
	}
}

func TestDamageGivesTheRoutineAndItsWeapons(t *testing.T) {
	for damage, want := range map[string]string{
		"#AT 1; D 1-6 or 1-8":          "attack: 1d6 | weapon 1: 1d6; weapon 2: 1d8",
		"#AT 2; D 1-6":                 "attack 1: 1d6; attack 2: 1d6 |",
		"#AT 3; D 1-3 (x2)/2d4 (bite)": "attack 1: 1d3; attack 2: 1d3; bite: 2d4 |",
		"#AT 2; Dmg 1-8+2, 1":          "attack 1: 1d8+2; attack 2: 1 |",
		"#AT 1; D by weapon (1-8)":     "by weapon: 1d8 |",
	} {
		read(t, "adnd", "It (AC 5; hp 9; "+damage+")").gives("attacks weapons", want).warns()
	}
	read(t, "adnd", "It (AC 5; hp 9; #AT 3/2; D by weapon)").
		gives("attacks notes", "attack: 1d6 | D by weapon\n#AT 3/2").
		warns("“by weapon” is not dice", "#AT “3/2” is read as 1 attack")
	read(t, "adnd", "It (AC 5; hp 9; D 1-4 + poison)").
		gives("attacks", "attack: 1d4").warns("“1-4 + poison” is read as 1d4")
}

func TestAMissileGetsItsStandardRangeOrAWarning(t *testing.T) {
	for weapon, want := range map[string]string{"Longbow": "3/22/44/66", "light crossbow": "2/10/20/30", "darts": "2/5/10/15"} {
		read(t, "adnd", "It (AC 5; hp 9; #AT 1; D 1-6 ("+weapon+"))").
			gives("attacks", weapon+": 1d6, range "+want).warns()
	}
	read(t, "adnd", "It (AC 5; hp 9; #AT 1; D 1-6 (spear))").gives("attacks", "spear: 1d6").warns()
	read(t, "adnd", "It (AC 5; hp 9; #AT 2; D 1-6 (bow) or 1-8)").warns("“bow” has no standard range")
}

func TestClassesAreToldFromDamageAndAbilityScores(t *testing.T) {
	read(t, "adnd", `Ann (AC 9; MU5; hp 11; D 1-4)
Bo, 3rd-level thief: AC 7; hp 10; D 1-6; S 9, I 12, W 8, D 17, C 11
Cy (D6; AC 8; hp 30; #AT 1; D 2)
Di (AC 4; F3/T4; hp 20; D 1-8)`).gives("name class level dex wis attacks",
		"Ann | mage | 5 |  |  | attack: 1d4", "Bo | thief | 3 | 17 | 8 | attack: 1d6",
		"Cy | druid | 6 |  |  | attack: 2", "Di | fighter | 3 |  |  | attack: 1d8",
	).warns("“F3/T4” is read as a level 3 fighter")
}

func TestCreaturesAreFoundAmongProseAndEachGuessIsNamed(t *testing.T) {
	read(t, "adnd", `THE GUARD ROOM
Behind the door wait two gnolls (AC 5; HD 2; hp 9, 8, 7; D 2-8) and an ogre (AC 5 [3]; HD 4+1; D 1-10).

Giant toad
AC 6 HD 2+4 hp 12/16 D 2-8
Ghost (AC 0; MV 9")`).
		gives("name hp max_hp", "Gnoll 1 | 9 | 9", "Gnoll 2 | 8 | 8",
			"Gnoll 3 | 7 | 7", "Ogre | 19 | 19", "Giant toad | 12 | 16").
		warns("line 1: skipped", "counts 2 but lists hit points for 3", "AC “5 [3]” is read as 5",
			"come from its hit dice: 4d8+1", "12 left of 16", "line 6 (Ghost): skipped")
}
