package adnd_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// offer is an action's form for two combatants, named or "", after these values have been typed into it.
func offer(f *rules.Fight, do, by, target, typed string) referee.Offer {
	actor, victim := f.Named(by), f.Named(target)
	return referee.OfferOf(f, f.System.Action(do), actor, victim).Given(f, actor, victim, rules.Value(typed).Record())
}

func saveNeeded(f *rules.Fight, name, against string) int {
	return offer(f, "save", "", name, fill(`{"against": %q}`, against)).Working.Total()
}

// checkSaveTable reads rows such as "3-4: 13/14/15/16/16", and tries each at its first level and its last.
func checkSaveTable(t *testing.T, options string, columns []string, byClasses map[string]string) {
	t.Helper()
	for classes, table := range byClasses {
		for row := range strings.SplitSeq(table, ", ") {
			levels, figures, _ := strings.Cut(row, ": ")
			for class := range strings.FieldsSeq(classes) {
				for level := range strings.SplitSeq(levels, "-") {
					f := fightWith(options, fill(`{"name": "A", "hp": 5, "class": %q, "level": %s}`, class, level)).Play(t).Fight
					for i, want := range strings.Split(figures, "/") {
						for against := range strings.FieldsSeq(columns[i]) {
							ruletest.Same(t, class+" "+level+" against "+against, fill("%d", saveNeeded(f, "A", against)), want)
						}
					}
				}
			}
		}
	}
}

func TestTheRulebooksSaves(t *testing.T) {
	checkSaveTable(t, "", []string{"paralysis poison death", "petrification polymorph", "wand", "breath", "spell"},
		map[string]string{
			"fighter ranger": "0: 16/17/18/20/19, 1-2: 14/15/16/17/17, 3-4: 13/14/15/16/16, 5-6: 11/12/13/13/14, " +
				"7-8: 10/11/12/12/13, 9-10: 8/9/10/9/11, 11-12: 7/8/9/8/10, 13-14: 5/6/7/5/8, 15-16: 4/5/6/4/7, " +
				"17-40: 3/4/5/4/6",
			"paladin": "1-2: 12/13/14/15/15, 17-40: 1/2/3/2/4",
			"cleric druid": "1-3: 10/13/14/16/15, 4-6: 9/12/13/15/14, 7-9: 7/10/11/13/12, 10-12: 6/9/10/12/11, " +
				"13-15: 5/8/9/11/10, 16-18: 4/7/8/10/9, 19-40: 2/5/6/8/7",
			"mage illusionist": "1-5: 14/13/11/15/12, 6-10: 13/11/9/13/10, 11-15: 11/9/7/11/8, 16-20: 10/7/5/9/6, " +
				"21-40: 8/5/3/7/4",
			"thief assassin monk": "1-4: 13/12/14/16/15, 5-8: 12/11/12/15/13, 9-12: 11/10/10/14/11, " +
				"13-16: 10/9/8/13/9, 17-20: 9/8/6/12/7, 21-40: 8/7/4/11/5",
		})
}

func TestSmolensksSaves(t *testing.T) {
	checkSaveTable(t, `{"save_table": "smolensk"}`,
		[]string{"poison death", "paralysis petrification", "polymorph", "wand", "breath", "spell"},
		map[string]string{
			"fighter ranger": "0-3: 15/15/16/15/17/15, 4-7: 14/14/15/13/16/14, 8-10: 12/13/13/12/14/12, " +
				"11-15: 11/12/11/10/13/11, 16-40: 9/10/10/9/11/9",
			"cleric druid paladin": "1-4: 12/11/13/14/15/15, 5-8: 11/10/12/13/14/14, 9-13: 9/8/10/11/12/12, " +
				"14-18: 8/7/9/10/11/11, 19-40: 7/6/8/9/10/10",
			"mage illusionist monk": "1-4: 14/12/12/11/15/12, 5-8: 13/11/10/9/13/10, 9-12: 11/10/8/7/11/8, " +
				"13-17: 10/9/6/5/9/6, 18-40: 8/8/4/3/7/4",
			"thief assassin": "1-6: 13/12/14/14/16/15, 7-11: 12/11/13/12/15/13, 12-15: 11/10/12/10/14/11, " +
				"16-19: 10/9/11/8/13/9, 20-40: 9/8/10/6/12/7",
		})
}

func TestASheetsOwnSavesOverrideOnlyTheirCategories(t *testing.T) {
	f := fight(plus(orc, `"save": 5, "saves": {"breath": 7}`)).Play(t).Fight
	for against, want := range map[string]int{"paralysis": 5, "poison": 14, "breath": 7, "spell": 17} {
		ruletest.Same(t, against, saveNeeded(f, "Orc", against), want)
	}
}

func TestAPaladinAddsNothingAgainstTheMartialArtsStun(t *testing.T) {
	fight(plus(mara, `"martial_artist": true`), plus(giant, `"class": "paladin"`)).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 20, "damage": 1, "save": 13}, "waiting": "incapacitated_hours"`))
}

func TestTheRulesPageShowsTheCampaignsOwnFigures(t *testing.T) {
	for options, wanted := range map[string][]string{
		`{}`: {
			"at least a quarter of the hit points that", "At 4 hit points", "each full 11 points", "| levelled | −10 |",
			"| 0: 16/17/18/20/19 | 1–3: 10/13/14/16/15 |", "17+: 3/4/5/4/6", "| ghast | – | 20 | 19 | 13 | 10 | 7 | 4 | T | T | D |",
		},
		`{"stun_share": 3, "frail_hp": 2, "wound_size": 15, "death_at": "constitution", "save_table": "smolensk"}`: {
			"at least a third", "At 2 hit points", "each full 15 points", "| minus Constitution |", "0–3: 15/15/16/15/17/15",
		},
		`{"stun_share": 0, "wound_size": 0}`: {"no hit stuns", "no hit opens a wound"},
	} {
		page := adnd.System.RulesPage(rules.Value(options).Record())
		for _, text := range wanted {
			if !strings.Contains(page, text) {
				t.Errorf("with %s the page lacks %q", options, text)
			}
		}
	}
}
