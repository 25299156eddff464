package adnd_test

import "testing"

func TestEachKindDiesAtItsOwnNumber(t *testing.T) {
	for sheet, deadAt := range map[string]int{
		`"level": 3`: 0, `"kind": "monster", "class": "mage"`: 0, `"kind": "commoner"`: -4,
		`"kind": "soldier"`: -6, `"kind": "levelled"`: -10, `"class": "mage"`: -10,
	} {
		fight(plus(orc, sheet+`, "conditions": ["unconscious"]`)).Play(t,
			fill(`{"do": "hit", "target": "Orc", "damage": %d, "expect": {"Orc": {"dead": false}}}`, 19-deadAt),
			fill(`{"do": "hit", "target": "Orc", "damage": 1, "expect": {"Orc": {"dead": true, "hp": %d}}}`, deadAt),
		)
	}
}

func TestBelowZeroTheCheckIsAgainstReducedWisdomRoundedDown(t *testing.T) {
	// What is left of a Wisdom of 17 at −1, −2 and so on; 0 where no check is due.
	for kind, wisdoms := range map[string][]int{
		"commoner": {0, 8, 3},
		"soldier":  {0, 0, 8, 5, 1},
		"levelled": {0, 0, 0, 10, 8, 6, 5, 3, 1},
	} {
		for i, wisdom := range wisdoms {
			pip := fight(fill(`{"name": "Pip", "hp": 1, "wis": 17, "kind": %q}`, kind))
			hit := fill(`{"do": "hit", "target": "Pip", "damage": %d}`, i+2)
			if wisdom == 0 {
				pip.Play(t, plus(hit, `"expect": {"Pip": {"conditions": []}}`))
				continue
			}
			pip.Play(t, plus(hit, fill(`"rolls": {"wisdom": %d}, "expect": {"Pip": {"conditions": []}}`, wisdom)))
			pip.Play(t,
				plus(hit, fill(`"rolls": {"wisdom": %d}, "expect": {"Pip": {"conditions": ["unconscious"]}}`,
					wisdom+1)))
		}
	}
}

func TestBleedersCheckWisdomInTheOrderListedUntilTheyPassOut(t *testing.T) {
	fight(orc, mara, osric).Play(t,
		`{"do": "edit", "target": "Osric", "hp": 20}`,
		`{"do": "hit", "target": ["Osric", "Mara"], "damage": 22}`,
		plus(next, `"rolls": {"wisdom": 6}, "waiting": "wisdom"`),
		plus(next, `"rolls": {"wisdom": [6, 7]}, "expect": {"Mara": {"hp": -4, "conditions": []}, "Osric": {"conditions": ["unconscious"]}}`),
		next,
		plus(next, `"rolls": {"wisdom": 4}, "expect": {"Mara": {"hp": -6, "conditions": []}, "Osric": {"hp": -6}}`),
	)
}

func TestABlowThatKillsAsksNoRollAndHitPointsKeepTheWholeLoss(t *testing.T) {
	fight(lion).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 40, "ledge": true, "expect": {"Lion": {"hp": -7, "dead": true}}}`,
		`{"do": "hit", "target": "Lion", "damage": 12, "expect": {"Lion": {"hp": -19, "bleeding": 0}}}`,
	)
}
