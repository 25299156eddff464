package adnd_test

import "testing"

func TestTHAC0AndSaveComeFromClassAndLevel(t *testing.T) {
	// Each column is its first level, its last, THAC0 and the save.
	for _, row := range []struct {
		classes []string
		columns [][4]int
	}{
		{[]string{"fighter", "paladin", "ranger"}, [][4]int{
			{0, 0, 21, 16}, {1, 2, 20, 14}, {3, 4, 18, 13}, {5, 6, 16, 11}, {7, 8, 14, 10},
			{9, 10, 12, 8}, {11, 12, 10, 7}, {13, 14, 8, 5}, {15, 16, 6, 4}, {17, 40, 4, 3},
		}},
		{[]string{"cleric", "druid"}, [][4]int{
			{1, 3, 20, 10}, {4, 6, 18, 9}, {7, 9, 16, 7}, {10, 12, 14, 6},
			{13, 15, 12, 5}, {16, 18, 10, 4}, {19, 40, 9, 2},
		}},
		{
			[]string{"mage", "illusionist"}, [][4]int{
				{1, 5, 21, 14}, {6, 10, 19, 13}, {11, 15, 16, 11}, {16, 20, 13, 10}, {21, 40, 11, 8},
			},
		},
		{
			[]string{"thief", "assassin"}, [][4]int{
				{1, 4, 21, 13}, {5, 8, 19, 12}, {9, 12, 16, 11}, {13, 16, 14, 10}, {17, 20, 12, 9}, {21, 40, 10, 8},
			},
		},
		{
			[]string{"monk"}, [][4]int{
				{1, 3, 20, 13}, {4, 4, 18, 13}, {5, 6, 18, 12}, {9, 9, 16, 11}, {13, 15, 12, 10}, {21, 40, 9, 8},
			},
		},
	} {
		for _, class := range row.classes {
			for _, column := range row.columns {
				for _, level := range column[:2] {
					name := fill("%s of level %d", class, level)
					fight(fill(`{"name": %q, "hp": 5, "class": %q, "level": %d}`, name, class, level)).
						Play(t, expecting(name, fill(`{"thac0": %d, "save": %d}`, column[2], column[3])))
				}
			}
		}
	}
}

func TestAMonstersTHAC0AndSaveComeFromItsHitDice(t *testing.T) {
	for dice, want := range map[string][2]int{
		"1/2": {21, 16}, "1-2": {21, 14}, "1-1": {20, 14}, "1": {19, 14}, "1+1": {18, 14}, "1+5": {18, 13},
		"2": {16, 14}, "2+1": {16, 13}, "3": {16, 13}, "3+4": {16, 13}, "3+5": {16, 11}, "4": {15, 13}, "4+1": {15, 11},
		"5": {15, 11}, "6": {13, 11}, "7": {13, 10}, "8": {12, 10}, "9": {12, 8}, "10": {10, 8}, "11": {10, 7},
		"12": {9, 7}, "13": {9, 5}, "14": {8, 5}, "15": {8, 4},
		"16": {7, 4}, "30": {7, 3}, "4 + 1": {15, 11}, "1−1": {20, 14},
	} {
		fight(fill(`{"name": %q, "hp": 5, "hit_dice": %q}`, dice, dice)).
			Play(t, expecting(dice, fill(`{"thac0": %d, "save": %d}`, want[0], want[1])))
	}
}

func TestTheSheetOverridesTheTablesUntilItIsCleared(t *testing.T) {
	fight(plus(mara, `"thac0": 0, "save": 2`)).Play(t,
		expecting("Mara", `{"thac0": 0, "save": 2}`),
		`{"do": "edit", "target": "Mara", "level": 9, "thac0": null, "expect": {"Mara": {"thac0": 12, "save": 2}}}`,
	)
}

func TestASheetThatMakesNoSenseIsRefused(t *testing.T) {
	fight(mara).Play(t,
		`{"do": "add", "name": "Orc", "outcome": "refused"}`,
		`{"do": "add", "name": "Orc", "hp": 9, "max_hp": 8, "outcome": "refused"}`,
		`{"do": "add", "name": "Orc", "hp": 9, "hit_dice": "lots", "outcome": "refused"}`,
	).Says("hit points are needed", "9 is more than the maximum of 8", "“lots” is not hit dice")
}
