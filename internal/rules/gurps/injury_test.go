package gurps_test

import (
	"fmt"
	"slices"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/gurps"
)

func TestEachDamageTypeHasItsWoundingModifier(t *testing.T) {
	for kind, injury := range map[string]int{
		"pi-": 2, "cr": 5, "pi": 5, "burn": 5, "tox": 5, "cor": 5, "cut": 7, "pi+": 7, "imp": 10, "pi++": 10,
	} {
		duel(`"max_hp": 50, "dr": 2`).
			Play(t, hit(`"damage": 7, "type": %q`, kind), expect("Orc", `"hp": %d`, 50-injury))
	}
}

func TestFatigueDamageCostsNoHPWhereverItLands(t *testing.T) {
	duel(`"dr": 2`).
		Play(t, hit(`"damage": 30, "type": "fat", "location": "skull"`),
			hit(`"damage": 30, "type": "fat", "location": "arm"`),
			hit(`"damage": 2, "type": "fat"`), expect("Orc", `"hp": 12, "shock": 0, "conditions": []`),
		).Says("30 fat to the skull − DR 4 = 26: no injury, but that many FP", "2 fat − DR 2 = 0: no injury.")
}

func TestAGCSWeaponKeepsItsFatigueDamage(t *testing.T) {
	reading, err := gurps.System.Imports.Formats[0].Read("guard.gcs",
		`{"version": 5, "attributes": [{"attr_id": "st", "calc": {"value": 10}}],
		"equipment": [{"description": "Baton", "equipped": true, "weapons": [{"id": "w1", "calc": {"level": 13, "damage": "1d+1 fat"}}]}]}`)
	if err != nil {
		t.Fatal(err)
	}
	baton := reading.Drafts[0].Sheet["weapons"].List()[0].Record()
	if baton["damage"].Text() != "1d6+1" || baton["type"].Text() != "fat" {
		t.Errorf("the baton is %v", baton)
	}
}

func TestAnArmourDivisorDividesDR(t *testing.T) {
	for _, c := range []struct {
		dr      int
		divisor float64
		injury  int
	}{{7, 2, 77}, {7, 0.5, 66}, {7, 0.1, 10}, {0, 0.5, 79}, {7, 0, 73}} {
		duel(fmt.Sprintf(`"max_hp": 200, "dr": %d`, c.dr)).
			Play(t, hit(`"damage": 80, "divisor": %g`, c.divisor), expect("Orc", `"hp": %d`, 200-c.injury))
	}
	fight(ann(`"weapons": [{"damage": "5", "divisor": 3}]`), orc(`"dr": 6`)).
		Play(t, attack(`"defense": "none", "rolls": {"attack": 10}, "expect": {"Orc": {"hp": 9}}`))
}

func TestOneHitCanLandOnSeveralTargets(t *testing.T) {
	duel(`"dr": 1`).
		Play(t, `{"do": "hit", "target": ["Ann", "Orc"], "half": "Orc", "damage": "2d", "rolls": {"damage": 6}, "expect": {"Ann": {"hp": 6}, "Orc": {"hp": 10}}}`)
}

func TestAMajorWoundIsMoreThanHalfOfHP(t *testing.T) {
	duel("").Play(t, hit(`"damage": 7, "waiting": "knockdown"`), hit(`"damage": 6`))
	duel(`"max_hp": 13`).
		Play(t, hit(`"damage": 7, "rolls": {"knockdown": 11}, "expect": {"Orc": {"stunned": false, "prone": false}}`))
}

func TestTheUnconsciousMakeNoKnockdownRoll(t *testing.T) {
	duel(`"conditions": ["unconscious"]`).Play(t, hit(`"damage": 9, "expect": {"Orc": {"hp": 3, "stunned": false}}`))
}

func TestAnInjurysRollsSufferEarlierShockAndNotItsOwn(t *testing.T) {
	const blow = `"damage": 22, "rolls": {"death": 9, "knockdown": %d}, "expect": {"Orc": {"dead": false, "stunned": %t}}`
	duel("").Play(t, hit(`"damage": 2`), hit(blow, 9, false))
	duel("").Play(t, hit(`"damage": 2`), hit(blow, 10, true))
	duel("").Play(t, hit(`"damage": 2`), hit(`"damage": 22, "rolls": {"death": 10}, "expect": {"Orc": {"dead": true}}`))
}

func TestEachInjurysShockEndsSeparatelyAndOnlyTheSumIsCapped(t *testing.T) {
	duel(`"max_hp": 30`).Play(t, hit(`"damage": 3`), next, hit(`"damage": 3`), expect("Orc", `"shock": 4`),
		next, expect("Orc", `"shock": 3`), next, expect("Orc", `"shock": 3`), next, expect("Orc", `"shock": 0`))
}

func TestShockWearsOffOnASkippedTurn(t *testing.T) {
	duel(`"conditions": ["unconscious"]`).
		Play(t, hit(`"damage": 3`), expect("Orc", `"shock": 3`), next, expect("Orc", `"shock": 0`))
}

func TestOnlyATurnBegunStunnedEndsInARecoveryRoll(t *testing.T) {
	duel("").Play(t, next, hit(`"damage": 7, "rolls": {"knockdown": 12}`),
		next, next, `{"do": "next", "waiting": "recover"}`)
}

func TestRecoverySuffersShockTakenDuringTheLostTurn(t *testing.T) {
	duel(`"conditions": ["stunned"]`).
		Play(t, next, hit(`"damage": 2`),
			`{"do": "next", "rolls": {"recover": 10}, "expect": {"Orc": {"stunned": true}}}`)
}

func TestSomeoneWhoPassesOutKeepsTheTurnAndRollsNoMore(t *testing.T) {
	duel(`"hp": 0, "conditions": ["stunned"]`).Play(t,
		`{"do": "next", "rolls": {"conscious": 12}, "expect": {"Orc": {"unconscious": true, "acting": true}}}`,
		next, acting("Ann"), next, acting("Ann"))
}

func TestAFailedDeathRollEndsTheRolling(t *testing.T) {
	duel("").Play(t, hit(`"damage": 60, "rolls": {"death": [11, 10, 9, 9]}, "expect": {"Orc": {"dead": true}}`))
	duel("").Play(t, hit(`"damage": 60, "rolls": {"death": 12}, "expect": {"Orc": {"dead": true}}`), hit(`"damage": 9`))
}

func TestAMultipleOfHPAlreadyReachedIsNotRolledAgain(t *testing.T) {
	duel(`"hp": -12`).Play(t, hit(`"damage": 1, "expect": {"Orc": {"hp": -13}}`))
}

func TestHighPainThresholdGivesNoShockAndThreeAgainstKnockdown(t *testing.T) {
	duel(`"high_pain_threshold": true`).
		Play(t, hit(`"damage": 7, "rolls": {"knockdown": 14}, "expect": {"Orc": {"shock": 0, "stunned": false}}`),
			hit(`"damage": 7, "rolls": {"knockdown": 15}, "expect": {"Orc": {"stunned": true}}`))
}

func TestShockAffectsOptionSparesDefencesAndHT(t *testing.T) {
	duel("").Play(t, hit(`"damage": 1`), attack(`"rolls": {"attack": 10, "defense": 8}, "waiting": "damage"`))
	duel(`"hp": 4, "dodge": 16`).With(`"shock_affects": "attacks"`).
		Play(t, `{"do": "hit", "target": ["Ann", "Orc"], "damage": 4}`,
			attack(`"rolls": {"attack": 11}`), attack(`"rolls": {"attack": 10, "defense": 8}`),
			`{"do": "next", "rolls": {"conscious": 11}, "expect": {"Orc": {"unconscious": false}}}`)
}

func TestDeathPenaltyOptionLeavesPlainHT(t *testing.T) {
	duel("").With(`"death_penalty": false`).
		Play(t, hit(`"damage": 60, "rolls": {"death": [11, 11, 11, 11], "knockdown": 3}, "expect": {"Orc": {"dead": false}}`))
}

func TestConsciousnessPenaltyOptionCountsFullMultiplesOfHP(t *testing.T) {
	const roll = `{"do": "next", "rolls": {"conscious": %d}, "expect": {"Orc": {"unconscious": %t}}}`
	for hp, target := range map[int]int{-11: 11, -12: 10, -35: 9} {
		duel(fmt.Sprintf(`"hp": %d`, hp)).With(`"consciousness_penalty": true`).
			Play(t, fmt.Sprintf(roll, target, false), next, fmt.Sprintf(roll, target+1, true))
	}
	duel(`"hp": -35`).Play(t, fmt.Sprintf(roll, 11, false))
}

func TestScaleShockOptionStartsAtTwentyHP(t *testing.T) {
	for hp, shock := range map[int]int{19: 3, 20: 1, 39: 1, 40: 0} {
		duel(fmt.Sprintf(`"max_hp": %d`, hp)).With(`"scale_shock": true`).
			Play(t, hit(`"damage": 3`), expect("Orc", `"shock": %d`, shock))
	}
}

func TestFailureMarginsOptionGradesKnockdownAndDeath(t *testing.T) {
	const on = `"failure_margins": true`
	for roll, state := range map[int]string{15: `["prone", "stunned"]`, 16: `["prone", "unconscious"]`} {
		duel("").With(on).
			Play(t, hit(`"damage": 7, "rolls": {"knockdown": %d}`, roll), expect("Orc", `"conditions": %s`, state))
	}
	for roll, state := range map[int]string{
		12: `["unconscious", "mortally_wounded"]`, 13: `["unconscious", "mortally_wounded"]`, 14: `["dead"]`,
	} {
		duel("").With(on).
			Play(t, hit(`"damage": 24, "rolls": {"death": %d}`, roll), expect("Orc", `"conditions": %s`, state))
	}
	duel("").Play(t, hit(`"damage": 7, "rolls": {"knockdown": 18}, "expect": {"Orc": {"unconscious": false}}`))
}

func TestTheTwoPresetsDifferInEveryOptionButTheOptionalRules(t *testing.T) {
	short, fourth := gurps.System.Presets[0].Options, gurps.System.Presets[1].Options
	for _, field := range gurps.System.Options {
		if field.Name == "bleeding" || field.Name == "natural_recovery" {
			continue
		}
		if _, problems := field.Read(fourth[field.Name]); problems != nil || short[field.Name] != field.Default ||
			!fourth[field.Name].Given() || fourth[field.Name] == field.Default {
			t.Errorf("%s is %s in the short form and %s in the fourth edition",
				field.Name, short[field.Name], fourth[field.Name])
		}
	}
}

func TestHealingStopsAtFullHPAndNeitherWakesNorRaises(t *testing.T) {
	const heal = `{"do": "heal", "target": "Orc", "amount": %d}`
	duel(`"hp": -12, "conditions": ["mortally_wounded", "crippled_leg"]`).Play(t,
		fmt.Sprintf(heal, 13), expect("Orc", `"hp": 1, "conditions": ["crippled_leg", "unconscious"]`),
		fmt.Sprintf(heal, 50), expect("Orc", `"hp": 12, "conditions": ["unconscious"]`),
		`{"do": "condition", "target": "Orc", "remove": "unconscious", "expect": {"Orc": {"conditions": ["prone"]}}}`)
	duel(`"hp": -60`).Play(t, fmt.Sprintf(heal, 70), expect("Orc", `"hp": -60, "dead": true`))
}

func TestRestWakesThoseAboveZero(t *testing.T) {
	f := duel(`"hp": -1, "conditions": ["unconscious"]`).Play(t).Fight
	m := f.Named("Orc")
	for _, want := range []rules.Fate{rules.Out, rules.Able} {
		f.Game.Rest(&rules.Table{Fight: f}, m, 1)
		if m.Fate() != want {
			t.Errorf("after a point of rest the orc is %v", f.Game.State(f, m))
		}
	}
}

func TestLeavingAFightKeepsOnlyWhatLasts(t *testing.T) {
	f := fight(ann(`"weapons": [`+sword+`, {"name": "axe"}]`), orc("")).
		Play(t, attack(`"with": "axe", "rolls": {"attack": 18, "critical_miss": 3}`),
			`{"do": "hit", "target": "Ann", "damage": 9, "location": "arm", "rolls": {"knockdown": 13}}`).Fight
	m := f.Named("Ann")
	f.Game.Leave(m)
	if state := f.Game.State(f, m); state["hp"] != "5" || state["shock"] != "0" ||
		state["conditions"] != `["crippled_arm"]` || state["ready"] != `["sword"]` {
		t.Errorf("Ann leaves as %v", state)
	}
}

func TestInjuryIsTalliedAndAMortalWoundRaisesTheAlarm(t *testing.T) {
	f := duel(`"dr": 1`).With(`"failure_margins": true`).Play(t,
		hit(`"by": "Ann", "damage": 8, "rolls": {"knockdown": 12}`), hit(`"damage": 18, "rolls": {"death": 8}`)).Fight
	m := f.Named("Orc")
	if got := m.Who().Tally; got != (rules.Tally{Taken: 24, Stuns: 1, Wounds: 2}) ||
		f.Named("Ann").Who().Tally.Dealt != 7 {
		t.Errorf("the orc's tally is %+v, and Ann's %+v", got, f.Named("Ann").Who().Tally)
	}
	status := f.Game.Status(f, m)
	if status.Alarm == "" ||
		!slices.ContainsFunc(status.Tags, func(tag rules.Tag) bool { return tag.Seen == "unconscious" }) {
		t.Errorf("the status is %+v", status)
	}
}
