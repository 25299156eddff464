package importer_test

import "testing"

const twoBlocks = `Quarry Ghoul
FREQUENCY: Rare
ARMOR CLASS: 4
MOVE: 120 ft
HIT DICE: 4+1
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1-3/1-3/
2-8
SIZE: L

It sleeps under spoil heaps,
and wakes hungry.

## Slate Beetle
Armor Class:	17
Hit Dice:	2*
No. of Attacks:	2 claws/1 bite
Damage:	1d4/1d6
Morale:	9
Rat (AC 7; hp 2; D 1-3)`

const gurpsBlocks = `Dock Bruiser
ST: 13  HP: 14  Speed: 5.75
DX: 11  Will: 10  Move: 5
HT: 12  FP: 12  SM: 0
Dodge: 8  Parry: 9  DR: 1
Pick (12): 2d+1(2) impaling. Reach C, 1.
Skills: Brawling-13; Stealth-9.

Eel
ST 6 [-40]; DX 13 [60]; IQ 2; HT 11.
Bite (13): 1d-3 cut`

func TestBlocksAreReadWithTheirProseAmongStatLines(t *testing.T) {
	read(t, "adnd", twoBlocks).gives("name max_hp ac undead morale attacks notes",
		"Quarry Ghoul | 19 | 4 | ghoul |  | attack 1: 1d3; attack 2: 1d3; attack 3: 2d4 | "+
			"FREQUENCY: Rare\nMOVE: 120 ft\nIt sleeps under spoil heaps, and wakes hungry.",
		"Slate Beetle | 9 | 3 |  | 5 | claw: 1d4; claw: 1d4; bite: 1d6 | Morale: 9",
		"Rat | 2 | 7 |  |  | attack: 1d3 |",
	).warns("AC 17 is taken to be ascending", "morale 9", "by its name it is undead")
}

func TestAttacksAreReadInEachPublishedManner(t *testing.T) {
	for text, want := range map[string]string{
		"Att 2 × claw (1d3), 1 × bite (2d6)":               "claw: 1d3; claw: 1d3; bite: 2d6",
		"Att [2 × claw (1d3), 1 × bite (2d6)] or 1 × gaze": "claw: 1d3; claw: 1d3; bite: 2d6",
		"Att 1 × spear (1d6 or by weapon)":                 "spear: 1d6",
		"Atk 2 claws (1d3) and bite (1d8)":                 "claws: 1d3; claws: 1d3; bite: 1d8",
		"#AT 2 claws, 1 bite; D 2d6 bite, 1d6 claw":        "claw: 1d6; claw: 1d6; bite: 2d6",
		"Dmg 1-8 or 1-3/1-3":                               "attack: 1d8",
		"#AT 2: D 1-4 each":                                "attack 1: 1d4; attack 2: 1d4",
		"D 1d4 + 1 point Strength drain":                   "attack: 1d4",
		"Atk club (1d4) or dagger (1d3)":                   "club: 1d4",
		"Attack Bite (1d6), sting (1d4 + 1)":               "Bite: 1d6; sting: 1d4+1",
		"Atk +1 mace (1d6+2)":                              "+1 mace: 1d6+2",
		"Attacks at dusk; D 1-4":                           "attack: 1d4",
		"Atk sword 1d8":                                    "sword: 1d8",
		"D 1d4 + 1d4/round":                                "attack: 1d4",
		"D 1d6+1d4":                                        "attack: 1d6+1d4",
	} {
		read(t, "adnd", "It: AC 5, hp 9, "+text).gives("attacks", want)
	}
}

func TestHitPointsAreFoundWhereverTheyArePrinted(t *testing.T) {
	read(t, "adnd", "Eel (AC 6; HD 4-7)\nWarden: AC 5, HD 3* (21hp)\nRats (AC 7; HD 1/2; hp 3 (x2), 2 (x1))").
		gives("max_hp hit_dice", "18 | 4", "21 | 3", "3 | 1/2", "3 | 1/2", "2 | 1/2").warns("HD “4-7” is read as 4")
}

func TestHitPointsUnderHitDiceGiveAsManyDiceAsTheyAreWorth(t *testing.T) {
	read(t, "adnd", "Orb (AC 0; HD 45-75 hit points; ML steady; Save F10)\nMite (AC 8; HD 1-4 hp)").
		gives("max_hp hit_dice", "60 | 13", "3 | 1/2").warns("taken to be 13", "morale “steady”", "its saves, “F10”")
}

func TestCharactersKeepTheirAbilitiesAndLevels(t *testing.T) {
	read(t, "adnd", "Wick, 3rd-level halfling thief: AC 7; hp 11; S18/00, I12, W8, D17, Cn13, Ch11\n"+
		"Lark, 2nd-level bard: AC 7; hp 9").gives("name class level kind str str_percent int dex con cha",
		"Wick | thief | 3 |  | 18 | 100 | 12 | 17 | 13 | 11", "Lark |  | 2 | levelled |  |  |  |  |  |")
	read(t, "adnd", "Name,Class,Level,HP\nThorin,Fighter/Thief,3/4,24\nLark,Bard,2,9").
		gives("class level kind", "fighter | 3 |", "| 2 | levelled").warns("one class", "lack the class")
}

func TestAMonsterListNeedsNoHitPointsAndItsDatesAreRanges(t *testing.T) {
	read(t, "adnd", "Name,HD,Damage\nA,4+1,8-Jan\nB,1,1/8/2026\nC,2,1-8+2\nD,2,2026-02-12").
		gives("max_hp attacks", "19 | 1d8", "5 | 1d8", "9 | 1d8+2", "9 | 2d6").warns("turned into a date")
}

func TestHitDiceThatBecameADateAreReadBack(t *testing.T) {
	read(t, "adnd", "Name,HD\nA,1-Jan\nB,3/1/2026\nC,2-Jan\nD,7-Apr").
		gives("hit_dice", "1-1", "3-1", "1/2", "4").warns("a figure that a spreadsheet turned into a date")
}

func TestGURPSBlocks(t *testing.T) {
	read(t, "gurps", gurpsBlocks).gives("name st dx speed dr weapons",
		"Dock Bruiser | 13 | 11 | 5.75 | 1 | Pick: skill 12, 2d6+1, imp, reach 1, parry 9, armour divisor 2",
		"Eel | 6 | 13 |  |  | Bite: skill 13, 1d6-3, cut")
}

func TestFieldsThatShareALineAreToldApart(t *testing.T) {
	read(t, "adnd", "Midge\nAC 7 [12] HD ½ (2hp) Att Sting (1d3) THAC0 19 [0] MV 60′ (20′) ML 8 AL Any").
		gives("name ac max_hp thac0 morale attacks", "Midge | 7 | 2 | 19 | 6 | Sting: 1d3")
	read(t, "adnd", "### Bram (Human Fighter 6)\n- **AC:** 1\n- **HP:** 48\n- **#AT:** 1, **D:** 1-8+3").
		gives("name class level attacks", "Bram | fighter | 6 | attack: 1d8+3").warns()
}

func TestWhatIsPrintedUnderAStatLineIsItsNotes(t *testing.T) {
	read(t, "adnd", "> Toller: HD 1d6; AC 7[12]; Atk club (1d4).\nEquipment: a lamp\n***Greed.*** He takes bribes.\n\nThe hall is bare.").
		gives("name max_hp notes", "Toller | 4 | HD 1d6\nEquipment: a lamp\nGreed. He takes bribes.").
		warns("line 2 has no statistics", "line 5: skipped")
}

func TestAGURPSAttackIsReadFromItsWordsOrNamed(t *testing.T) {
	read(t, "gurps", "Newt\nST: 9 DX: 12 (Water Move 8) Move: 3\n"+
		"Spit (12): Ranged (Acc 2, Range 5/10) for 1d+3 cor.\nGaze (14): Stuns for 1d seconds.").
		gives("move weapons", "3 | Spit: skill 12, 1d6+3, cor, range 5/10, acc 2").
		warns("“(Water Move 8)” is not read", "Gaze: no damage could be read")
}

func TestOfTwinArmourClassesTheDescendingOneIsTaken(t *testing.T) {
	read(t, "adnd", "Squire: AC 12 [7]; hp 4; D 1-8\nPage: AC 7 [12]; hp 3; D 1-4").gives("ac", "7", "7").warns()
}

func TestAGURPSBlockFromANarrowColumnOrACharactersWriteUp(t *testing.T) {
	read(t, "gurps", `Fen Bear
ST 14; DX 11; IQ 4; HT 13.
• Swipe (13): 2d×2 crushing. Reach
2.
Traits: Wild Animal;
DR 2; DR 5 (fire only).
Skills: Brawling-13;
Survival (Swamp, Fen)-11; Roaring.

Sergeant Voss
125 points
ST 13 [30]; DX 12 [40]; IQ 10 [0]; HT 12 [20].
Skills
Broadsword (A) DX+2 [8]-14; Shield (E) DX+1 [2]-13.`).gives("name dr skills weapons",
		"Fen Bear | 2 | Brawling 13; Survival (Swamp, Fen) 11 | Swipe: skill 13, 2d6x2, cr, reach 2",
		"Sergeant Voss |  | Broadsword 14; Shield 13 |",
	).warns("DR 5 (fire only) is only a note", "the skill “Roaring.”")
}

func TestGURPSSkillsArePartedByCommasAndSemicolonsAlike(t *testing.T) {
	read(t, "gurps", "Eel\nST 6; DX 13; IQ 2\nBite (13): 1d-3 cut\nSkills: Brawling-13, Stealth-9; Swimming (Sea, Fen)-14;").
		gives("skills", "Brawling 13; Stealth 9; Swimming (Sea, Fen) 14").warns()
}

func TestTheLettersOfABlocksSavesAreNotOtherFields(t *testing.T) {
	read(t, "adnd", "Eel\nAC: 5\nHP: 9\nSaves: D: 12 W: 13 P: 14").gives("wis", "").warns("its saves, “D: 12 W: 13 P: 14”")
}

func FuzzStatBlocks(f *testing.F) {
	fuzz(f, "adnd", twoBlocks, "It: AC 5 [14], HD 4 (18hp), Att 2 × claw (1d3), SV D12 W13 P14 B15 S16, ML 8")
}

func FuzzGURPSBlocks(f *testing.F) { fuzz(f, "gurps", gurpsBlocks) }
