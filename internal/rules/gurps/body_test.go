package gurps_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/gurps"
)

func TestEachCellOfTheInjuryToleranceTable(t *testing.T) {
	kinds := []string{"imp", "pi++", "pi+", "pi", "pi-", "cut", "cr"}
	for tolerance, injuries := range map[string][]int{
		"unliving": {30, 30, 15, 10, 6, 45, 30}, "homogenous": {15, 15, 10, 6, 3, 45, 30}, "diffuse": {1, 1, 1, 1, 1, 2, 2},
	} {
		for i, kind := range kinds {
			duel(fmt.Sprintf(`"max_hp": 500, "tolerance": %q`, tolerance)).
				Play(t, hit(`"damage": 30, "type": %q, "expect": {"Orc": {"hp": %d}}`, kind, 500-injuries[i]))
		}
	}
}

func TestOnlyTheUnlivingKeepASkullAndVitals(t *testing.T) {
	for _, c := range []struct {
		tolerance, location string
		injury              int
	}{
		{"unliving", "skull", 112}, {"unliving", "vitals", 90}, {"unliving", "arm", 10},
		{"homogenous", "skull", 6}, {"homogenous", "vitals", 6}, {"diffuse", "skull", 1}, {"diffuse", "vitals", 1},
	} {
		duel(fmt.Sprintf(`"max_hp": 500, "high_pain_threshold": true, "tolerance": %q`, c.tolerance)).Play(t,
			hit(`"damage": 30, "type": "pi", "location": %q, "expect": {"Orc": {"hp": %d}}`, c.location, 500-c.injury))
	}
}

func TestHardToKillAndHardToSubdueAddTheirLevels(t *testing.T) {
	duel(`"hp": -11, "hard_to_kill": 2, "hard_to_subdue": 3, "high_pain_threshold": true`).Play(t,
		hit(`"damage": 1, "rolls": {"death": 13}`), `{"do": "next", "rolls": {"conscious": 14}}`,
		expect("Orc", `"dead": false, "unconscious": false`))
}

func TestTheEyeIsASkullWithNoDRThatCanBeBlinded(t *testing.T) {
	const stab = `"location": "eye", "type": %q, "damage": %d, "rolls": {"knockdown": 3}, "expect": {"Orc": {%s}}`
	duel(`"max_hp": 40`).Play(t, hit(stab, "imp", 1, `"hp": 36, "conditions": []`),
		hit(stab, "cr", 5, `"hp": 31, "conditions": []`), hit(stab, "pi", 2, `"hp": 23, "conditions": ["blinded_eye"]`))
	duel("").Play(t, hit(stab, "imp", 2, `"hp": 4`)).Says("eye −10")
	wantModifier(t, duel(""), -9, missed(`"location": "eye"`))
}

func TestKnockbackIsAYardForEachSTLessTwo(t *testing.T) {
	const on = `"knockback": true`
	f := duel(`"max_hp": 100, "dr": 16`).With(on)
	f.Play(t, hit(`"damage": 7`), hit(`"damage": 17, "type": "cut"`), hit(`"damage": 16, "type": "imp"`))
	f.Play(t, hit(`"damage": 8, "rolls": {"knockback": 10}, "expect": {"Orc": {"prone": false}}`),
		hit(`"damage": 16, "type": "cut", "rolls": {"knockback": 10}, "expect": {"Orc": {"prone": true, "stunned": false}}`),
		hit(`"damage": 16`)).Says("knocked back 2 yards", "DX 10, further yards −1 = 9")
	duel(`"st": 1, "dr": 9`).With(on).Play(t, hit(`"damage": 3, "rolls": {"knockback": 3}`)).Says("back 3 yards")
	duel("").With(on).Play(t, hit(`"damage": 8, "waiting": "knockdown"`),
		hit(`"damage": 8, "rolls": {"knockdown": 3}, "waiting": "knockback"`))
	duel(`"dr": 16`).Play(t, hit(`"damage": 16`))
}

func TestKnockbackOnAMapStopsAtAClosedHexOrGoesOverADrop(t *testing.T) {
	for terrain, want := range map[string]string{
		`"walls": []`: "[4, 0]", `"walls": [[3, 0]]`: "[2, 0]", `"drops": [{"at": [3, 0], "depth": 10}]`: "[3, 0]",
	} {
		f := fight(ann(`"at": [0, 0]`), orc(`"at": [1, 0], "dr": 30`)).With(`"knockback": true`)
		f.Map = `{"radius": 6, ` + terrain + `}`
		end := f.Play(t, hit(`"by": "Ann", "damage": 24, "rolls": {"knockback": 3}`)).Fight
		if at := end.Named("Orc").Who().At.String(); at != want {
			t.Errorf("with %s, the orc ends at %s, want %s", terrain, at, want)
		}
	}
}

func minutes(n int, rolls string) string {
	return fmt.Sprintf(`{"do": "wait", "minutes": %d, "rolls": {"bleeding": %s}}`, n, rolls)
}

func TestBleedingIsAHTRollEachMinute(t *testing.T) {
	f, cut := duel(`"max_hp": 40`).With(`"bleeding": true`), hit(`"damage": 7, "type": "cut"`)
	const dry = `{"do": "wait", "hours": 1}`
	f.Play(t, cut, `{"do": "wait", "seconds": 59}`, `{"do": "wait", "seconds": 1, "rolls": {"bleeding": 10}}`,
		expect("Orc", `"hp": 29, "shock": 0`), minutes(1, "18"), expect("Orc", `"hp": 26`),
		minutes(60, "[9, 9, 10, 8, 8, 8]"), expect("Orc", `"hp": 25, "conditions": []`),
	).Says("HT 11, HP lost −2 = 9", "HT 11, HP lost −3 = 8")
	f.Play(t, cut, minutes(60, "4"), dry)
	f.Play(t, cut, step("first_aid", `"target": "Orc", "bandage_only": true`), dry)
	f.Play(t, hit(`"damage": 7`), dry)
	duel(`"max_hp": 40, "no_blood": true`).With(`"bleeding": true`).Play(t, cut, dry)
	duel(`"max_hp": 40`).Play(t, cut, dry)
}

func aid(rest string, args ...any) string {
	return step("first_aid", `"target": "Orc", %s`, fmt.Sprintf(rest, args...))
}

func TestEachRowOfTheFirstAidTable(t *testing.T) {
	for level, most := range []int{2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7} {
		const rolls = `"tech_level": %d, "rolls": {"first_aid": 6, "heal": %d}, %s`
		duel(`"hp": 1`).Play(t, aid(rolls, level, most+1, refused),
			aid(rolls, level, most, fmt.Sprintf(`"expect": {"Orc": {"hp": %d}}`, 1+most)))
	}
}

func TestFirstAidGivesAtLeastOneCountsTheBandageAndComesOnce(t *testing.T) {
	f := fight(ann(`"skills": {"First Aid": 13}, "tech_level": 8`), orc(`"hp": 1`))
	f.Play(t, aid(`"bandage_only": true, "expect": {"Orc": {"hp": 2}}`), aid(`"bandage_only": true, `+refused),
		aid(`"rolls": {"first_aid": 13, "heal": 4}, "expect": {"Orc": {"hp": 5}}`), aid(refused))
	f.Play(t, aid(`"rolls": {"first_aid": 14}, "expect": {"Orc": {"hp": 2}}`), aid(refused))
	duel(`"hp": 1`).Play(t, aid(`"rolls": {"first_aid": 6, "heal": -2}, "expect": {"Orc": {"hp": 2}}`)).
		Says("IQ 10, untrained −4 = 6")
}

func TestNaturalRecoveryIsAHTRollForEachDay(t *testing.T) {
	duel(`"hp": 9`).With(`"natural_recovery": true`).Play(t,
		`{"do": "rest", "days": 3, "rolls": {"recovery": [11, 12, 5]}, "expect": {"Orc": {"hp": 11}}}`,
		`{"do": "rest", "days": 30, "rolls": {"recovery": 5}, "expect": {"Orc": {"hp": 12}}}`)
}

func tire(amount int, rest string) string {
	return fmt.Sprintf(`{"do": "fatigue", "target": "Ann", "amount": %d, %s}`, amount, rest)
}

func TestFatigueDamageComesOffFPOnlyWithItsOption(t *testing.T) {
	const jolt = `"damage": 5, "type": "fat", "expect": {"Orc": {"hp": 12, "fp": %d}}`
	duel(`"dr": 1`).With(`"fatigue_damage": true`).Play(t, hit(jolt, 7))
	duel(`"dr": 1`).Play(t, hit(jolt, 11))
}

func TestBeingTiredHalvesMoveAndDodgeOnTopOfReeling(t *testing.T) {
	fight(ann(`"hp": 3`)).Play(t, tire(8, `"expect": {"Ann": {"move": 3, "dodge": 5}}`),
		tire(1, `"expect": {"Ann": {"move": 2, "dodge": 3}}`))
	fight(ann(`"max_fp": 0`)).Play(t, tire(8, `"expect": {"Ann": {"fp": 0, "hp": 12, "move": 6}}`))
}

func TestFPBelowZeroCostHPWithDeathRollsAndNoShock(t *testing.T) {
	duel("").Play(t, tire(20, `"expect": {"Ann": {"fp": -8, "hp": 4, "shock": 0, "unconscious": false}}`),
		tire(4, `"expect": {"Ann": {"fp": -12, "hp": 0, "unconscious": true}}`),
		tire(12, `"rolls": {"death": 13}, "expect": {"Ann": {"fp": -12, "dead": true}}`))
}

func TestAtZeroFPActingTakesAWillRollAndRestWakesTheCollapsed(t *testing.T) {
	fight(ann(`"fp": 0, "will": 11`), orc("")).Play(t,
		attack(`"rolls": {"will": 11, "attack": 15}`), attack(`"rolls": {"attack": 15}`), endRound,
		attack(`"rolls": {"will": 12}, "expect": {"Ann": {"unconscious": true}}`),
		`{"do": "rest", "minutes": 5, "expect": {"Ann": {"fp": 0, "unconscious": true}}}`,
		`{"do": "rest", "minutes": 25, "expect": {"Ann": {"fp": 3, "unconscious": false}}}`,
		`{"do": "rest", "hours": 8, "expect": {"Ann": {"fp": 12}}}`)
}

func TestALongFightOffersItsCostOnceItIsWon(t *testing.T) {
	f := fight(ann(`"encumbrance": 2`), orc(""))
	const win, cost = `{"do": "condition", "target": "Orc", "add": "dead"}`, `{"do": "fight_cost", "target": "Ann"}`
	wait := func(seconds int) string { return fmt.Sprintf(`{"do": "wait", "seconds": %d}`, seconds) }
	for _, quiet := range [][]string{{wait(9), win}, {wait(10)}, {wait(10), win, cost, expect("Ann", `"fp": 9`), endRound}} {
		if offered := f.Play(t, quiet...).Fight.Suggestions(); offered != nil {
			t.Errorf("%v offers %v", quiet, offered)
		}
	}
	offered := f.Play(t, wait(10), win).Fight.Suggestions()
	if len(offered) != 1 || string(rules.Encode(offered[0].Command())) != `{"do":"fight_cost","args":{"target":[1]}}` {
		t.Errorf("round 11 offers %v", offered)
	}
}

func TestFPFollowHTUnlessTheSheetGivesThem(t *testing.T) {
	fight(`{"name": "A", "ht": 11}`, `{"name": "B", "fp": 14}`, `{"name": "C", "fp": 4}`).Play(t,
		expect("B", `"fp": 14, "max_fp": 14`), expect("C", `"fp": 4, "max_fp": 10`),
		`{"do": "edit", "target": "A", "ht": 13, "expect": {"A": {"fp": 13}}}`,
		`{"do": "edit", "target": "C", "fp": 11, "outcome": "refused"}`)
}

func TestOnlyTheEarlierPresetIsOfferedTheNewOne(t *testing.T) {
	earlier := rules.Value(`{"shock_affects": "attacks", "death_penalty": false, "consciousness_penalty": true,
		"scale_shock": true, "failure_margins": true}`).Record()
	system := gurps.System
	offered := system.UpgradesFor(earlier)
	if len(offered) != 1 || rules.Encode(earlier.With(offered[0].Options)) != rules.Encode(system.Presets[1].Options) {
		t.Fatalf("the earlier preset is offered %v", offered)
	}
	for _, options := range []rules.Values{nil, system.Presets[1].Options, earlier.With(rules.Values{"knockback": "true"})} {
		if system.UpgradesFor(options) != nil {
			t.Errorf("%v is offered an upgrade", options)
		}
	}
}
