package powers_test

import (
	"fmt"
	"strings"
	"testing"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

var systems = referee.NewSystems(adnd.System, gurps.System, chaos.System, multiverser.System)

// duel is a GURPS fight. The arguments are more JSON members for each sheet.
func duel(knight, rogue string) ruletest.Fight {
	return ruletest.Fight{System: gurps.System, Combatants: []string{
		`{"name": "Knight", "side": "party", "hp": 20` + knight + `}`,
		`{"name": "Rogue", "side": "foes", "hp": 20` + rogue + `}`,
	}}
}

func TestTheSharedCases(t *testing.T) {
	ruletest.Cases(t, gurps.System, "testdata/gurps-*.json")
}

func TestEachTargetIsSettledByItsOwnSaveAndDefences(t *testing.T) {
	duel(`, "resists": ["fire"]`, `, "immune": ["poison"]`).Play(t,
		`{"do": "save", "target": ["Knight", "Rogue"], "against": "dx", "damage": "2d6 fire", "on_save": "half",
		  "rolls": {"damage": 7, "save": [10, 11]}, "expect": {"Knight": {"hp": 19}, "Rogue": {"hp": 13}}}`,
		`{"do": "save", "target": "Rogue", "against": "ht", "tags": "poison", "damage": 3,
		  "expect": {"Rogue": {"hp": 13}}}`,
		`{"do": "save", "target": "Knight", "against": "will", "damage": 3, "rolls": {"save": 18},
		  "overrule": {"saved": true}, "expect": {"Knight": {"hp": 19}}}`,
		`{"do": "save", "target": "Knight", "against": "luck", "outcome": "refused"}`,
	).Says("Rogue is immune to poison", "Knight resists fire, and takes half of 3: 1")
}

func TestAnAttackSpendsAmmunitionAndCarriesItsPower(t *testing.T) {
	duel("", `, "counters": [{"name": "darts", "max": 1, "refill": "fight"}], "weapons": [{"name": "dart",
		"damage": "1d4", "ammo": "darts",
		"on_hit": {"name": "sting", "damage": "1d3", "effect": {"lasts": 2}}}]`).Play(t,
		`{"do": "attack", "by": "Rogue", "target": "Knight", "defense": "none",
		  "rolls": {"attack": 9, "damage": 1, "power_damage": 2},
		  "expect": {"Knight": {"hp": 17, "effects": {"sting": 2}}, "Rogue": {"counters": {"darts": 0}}}}`,
		`{"do": "attack", "by": "Rogue", "target": "Knight", "outcome": "refused"}`,
		`{"do": "end", "expect": {"Rogue": {"counters": {"darts": 1}}}}`,
	)
}

func TestOnlyANightsRestRefillsACounter(t *testing.T) {
	duel(`, "counters": [{"name": "Ki", "max": 2, "refill": "rest"}],
		"powers": [{"name": "calm", "uses": "Ki", "heal": 1}]`, "").Play(t,
		`{"do": "use", "by": "Knight", "target": "Knight", "power": "calm"}`,
		`{"do": "count", "target": "Knight", "counter": "ki", "change": -9,
		  "expect": {"Knight": {"counters": {"Ki": 0}}}}`,
		`{"do": "use", "by": "Knight", "target": "Knight", "power": "calm", "outcome": "refused"}`,
		`{"do": "rest", "hours": 5, "expect": {"Knight": {"counters": {"Ki": 0}}}}`,
		`{"do": "rest", "hours": 6, "expect": {"Knight": {"counters": {"Ki": 2}}}}`,
	)
}

func TestAConditionOutlastsItsEffectOnlyIfSomethingElseSetIt(t *testing.T) {
	duel(`, "immune": ["stunned"]`, "").Play(t,
		`{"do": "effect", "target": ["Knight", "Rogue"], "name": "web", "condition": "prone", "lasts": 1}`,
		`{"do": "condition", "target": "Knight", "add": "prone"}`,
		`{"do": "end_round", "expect": {"Knight": {"prone": true}, "Rogue": {"prone": false}}}`,
		`{"do": "effect", "target": "Rogue", "name": "web", "condition": "prone"}`,
		`{"do": "stand", "by": "Rogue", "expect": {"Rogue": {"effects": {}}}}`,
		`{"do": "condition", "target": "Knight", "add": "stunned", "outcome": "refused"}`,
	)
}

func TestAnEffectHoldsAStunPastItsUsualEnd(t *testing.T) {
	ruletest.Fight{System: chaos.System, Combatants: []string{`{"name": "Wren"}`}}.Play(t,
		`{"do": "condition", "target": "Wren", "add": "stunned"}`,
		`{"do": "effect", "target": "Wren", "name": "thunder", "condition": "stunned", "lasts": 4}`,
		`{"do": "wait", "seconds": 30, "expect": {"Wren": {"status": "stunned"}}}`,
		`{"do": "end_round", "expect": {"Wren": {"status": "up", "effects": {}}}}`,
	)
	ruletest.Fight{System: multiverser.System, Combatants: []string{`{"name": "Suyin"}`}}.Play(t,
		`{"do": "condition", "target": "Suyin", "add": "stunned"}`,
		`{"do": "effect", "target": "Suyin", "name": "thunder", "condition": "stunned", "lasts": 3}`,
		`{"do": "end_round", "expect": {"Suyin": {"stunned_seconds": 120}}}`,
		`{"do": "condition", "target": "Suyin", "remove": "stunned", "expect": {"Suyin": {"effects": {}}}}`,
	)
}

func TestYearsOfWaitingAreExactAndLeaveAShortLog(t *testing.T) {
	for _, system := range systems {
		if system.Powers.Harm == nil {
			continue
		}
		sheet := func(name, traits string) string {
			return fmt.Sprintf(`{"name": %q, %q: 500, %q: 900, "traits": [%s]}`, name, system.HP, system.MaxHP, traits)
		}
		own := map[string]rules.System{
			"adnd": adnd.System, "gurps": gurps.System, "chaos": chaos.System, "multiverser": multiverser.System,
		}[system.ID]
		played := ruletest.Fight{System: own, Combatants: []string{
			sheet("Troll", `{"name": "regeneration", "heal": 3, "revives": true}, {"name": "ring", "damage": 1}`),
			sheet("Pip", `{"name": "venom", "damage": 1, "lasts": 150}`),
		}}.Play(t, fmt.Sprintf(`{"do": "wait", "days": 3650, "expect": {"Troll": {%q: 899}, "Pip": {%q: 350}}}`,
			system.HP, system.HP))
		if log := played.Steps[0].Log; len(log) > 50 || played.Fight.Clock != 3650*rules.Day {
			t.Errorf("%s: the clock is at %d, and the log is:\n%s",
				system.ID, played.Fight.Clock, strings.Join(log, "\n"))
		}
	}
}

func TestASecretEffectDecidesTheRollAndShowsNowhere(t *testing.T) {
	played := duel(`, "high_pain_threshold": true`, "").Play(t,
		`{"do": "effect", "target": "Knight", "name": "curse", "secret": true, "lasts": 1, "damage": 1,
		  "condition": "prone", "modifiers": {"save": -8}}`,
		`{"do": "save", "target": "Knight", "against": "ht", "effect": {"name": "doom", "secret": true},
		  "rolls": {"save": 5}, "expect": {"Knight": {"effects": {"curse": 1, "doom": null}}}}`,
		`{"do": "end_round", "expect": {"Knight": {"hp": 19, "prone": false}}}`,
	).Says("curse −8")
	for _, line := range played.PublicLog() {
		if !strings.HasPrefix(line, "Round") {
			t.Errorf("the players read %q", line)
		}
	}
	need, working := played.Steps[1].Result.Asked[0].Question.Apparent()
	ruletest.Same(t, "the save on the phone", need.String()+": "+working.String(), "10 or less: HT 10")
	f := played.Steps[0].Result.Fight
	ruletest.SameList(t, "the tags on the phone", f.Status(f.Apparent(f.Named("Knight"))).Tags)
}

func TestAPowerIsWrittenOnOneFlatFormAndReadBack(t *testing.T) {
	system := systems.Find("chaos")
	form := powers.PowerForm(system)
	typed := rules.Values{"name": `"spider venom"`, "save": `"poison"`, "effect_damage": `"1d4"`, "lasts": "4"}
	record, problems := form.Record(typed.With(rules.Values{"secret": "false", "ambush": "false", "heal": `""`}))
	ruletest.SameList(t, "the problems", problems)
	ruletest.Same(t, "the form, filled again", form.Values(record), typed)
	ruletest.Same(t, "the sentence", powers.Describe(system, rules.As[rules.Power](record)),
		"Save against poison, or: 1d4 damage a round for 4 rounds.")
	for field, wrong := range map[string]string{
		"save": "luck", "condition": "sad", "effect_damage": "1dd4", "damage": "Ld6", "modifier_save": "x",
	} {
		_, problems := form.Record(typed.With(rules.Values{field: rules.Text(wrong)}))
		if len(problems) != 1 || problems[0].Field != field {
			t.Errorf("%s as %q: %v", field, wrong, problems)
		}
	}
}

func TestEveryShippedPowerSurvivesItsFormAndASpreadsheet(t *testing.T) {
	for _, system := range systems {
		form, library := powers.PowerForm(system), powers.Shipped(system)
		for _, p := range library.Powers {
			record, _ := form.Record(form.Values(rules.Encode(p)))
			ruletest.Same(t, p.Name, record, rules.Encode(p))
		}
		fields := importer.Fields(system).Optional()
		for _, shipped := range importer.Shipped(system) {
			sheet, _ := fields.Read(shipped)
			rows := make([][]string, 2)
			for _, field := range fields {
				rows[0] = append(rows[0], field.Label)
				rows[1] = append(rows[1], importer.Cell(field, sheet[field.Name]))
			}
			reading, err := importer.Read(system, "one.csv", importer.CSV(rows))
			if err != nil {
				t.Fatal(err)
			}
			for _, field := range fields {
				if field.More || strings.Contains(string(sheet[field.Name]), "on_hit") {
					ruletest.Same(t, sheet["name"].Text()+"'s "+field.Name,
						importer.Cell(field, reading.Drafts[0].Sheet[field.Name]),
						importer.Cell(field, sheet[field.Name]))
				}
			}
		}
	}
}

func TestACopyHasFullCountersAndItsTraitsAfresh(t *testing.T) {
	duel("", `, "traits": [{"name": "tough", "modifiers": {"dr": 2}}],
		"counters": [{"name": "Ki", "max": 3, "left": 1}]`).
		Play(t,
			`{"do": "hit", "target": "Rogue", "damage": 3, "expect": {"Rogue": {"hp": 19}}}`,
			`{"do": "end_effect", "target": "Rogue", "name": "tough"}`,
			`{"do": "edit", "target": "Rogue", "st": 11, "expect": {"Rogue": {"effects": {}, "counters": {"Ki": 1}}}}`,
			`{"do": "copy", "target": "Rogue",
			  "expect": {"Rogue 2": {"effects": {"tough": null}, "counters": {"Ki": 3}}}}`,
		)
}

func TestACharacterCanStopBeingAPlayersAsItGoesOver(t *testing.T) {
	played := duel("", "").Play(t, `{"do": "side", "target": "Knight", "side": "foes", "disowned": "Knight"}`)
	ruletest.Same(t, "a player's", played.Fight.Named("Knight").Who().Player, false)
}
