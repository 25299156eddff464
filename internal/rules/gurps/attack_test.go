package gurps_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

func TestEffectiveSkillSetsTheCriticalRanges(t *testing.T) {
	const miss = ""
	for _, c := range []struct {
		skill, roll int
		then        string
	}{
		{-8, 4, "critical_hit"}, {-8, 5, "critical_miss"}, {3, 12, miss},
		{3, 13, "critical_miss"}, {6, 15, miss}, {6, 16, "critical_miss"},
		{14, 4, "critical_hit"}, {14, 5, "defense"}, {14, 14, "defense"}, {14, 15, miss},
		{15, 5, "critical_hit"}, {15, 6, "defense"}, {15, 17, "critical_miss"},
		{16, 6, "critical_hit"}, {16, 7, "defense"}, {16, 17, miss},
		{20, 16, "defense"}, {20, 17, miss}, {20, 18, "critical_miss"},
	} {
		t.Run(fmt.Sprintf("%d against %d", c.roll, c.skill), func(t *testing.T) {
			duel("").Play(t,
				attack(`"modifier": %d, "rolls": {"attack": %d}, "waiting": %q`, c.skill-14, c.roll, c.then))
		})
	}
}

func TestShockAndLyingProneLowerSkill(t *testing.T) {
	fight(ann(`"conditions": ["prone"]`), orc("")).Play(t, `{"do": "hit", "target": "Ann", "damage": 2}`,
		attack(`"rolls": {"attack": 8}, "waiting": "defense"`), attack(`"rolls": {"attack": 9}`)).
		Says("skill 14, shock −2, prone −4 = 8")
}

func TestAnAttackUsesTheFirstWeaponUnlessTold(t *testing.T) {
	fight(ann(`"weapons": [{"name": "bow", "ready": false}, `+sword+`]`), orc("")).Play(t,
		attack(`"outcome": "refused"`), attack(`"with": "axe", "outcome": "refused"`),
		attack(`"with": "Sword", "rolls": {"attack": 15}`))
	fight(ann(`"weapons": []`), orc("")).Play(t, attack(`"outcome": "refused"`)).Says("Ann has no weapon")
}

func TestRolledDamageIsAtLeastOneUnlessCrushing(t *testing.T) {
	for kind, hp := range map[string]int{"cr": 12, "imp": 10} {
		fight(ann(`"weapons": [{"damage": "1d-3", "type": "`+kind+`"}]`), orc("")).
			Play(t, attack(`"defense": "none", "rolls": {"attack": 9, "damage": -2}`), expect("Orc", `"hp": %d`, hp))
	}
}

func TestEachDefencePassesOnItsScore(t *testing.T) {
	const armed = `"block": 11, "weapons": [{"skill": 13}]`
	for _, c := range []struct {
		rule, sheet, defence string
		score                int
	}{
		{"Dodge is Speed + 3", `"speed": 5.75`, "dodge", 8},
		{"Parry is half skill + 3", armed, "parry", 9},
		{"a sheet's Parry replaces the formula", `"weapons": [{"skill": 13, "parry": 7}]`, "parry", 7},
		{
			"the best ready weapon parries",
			`"weapons": [{"skill": 8}, {"skill": 14}, {"skill": 20, "ready": false}]`, "parry", 10,
		},
		{"Block is on the sheet", armed, "block", 11},
		{"the default is the best", armed, "", 11},
		{"the default never retreats", "", "", 8},
		{"a retreat adds 3 to Dodge", armed, "dodge_retreat", 11},
		{"a retreat adds 1 to Parry", armed, "parry_retreat", 10},
		{"a retreat adds 1 to Block", armed, "block_retreat", 12},
		{"stunned is -4", armed + `, "conditions": ["stunned"]`, "block", 7},
		{"prone is -3", `"conditions": ["prone"]`, "dodge", 5},
		{"off balance is -2", `"conditions": ["off_balance"]`, "dodge", 6},
		{"reeling halves Dodge before modifiers", `"hp": 3, "dodge": 15, "conditions": ["prone"]`, "dodge", 5},
		{"reeling leaves Parry alone", armed + `, "hp": 3`, "parry", 9},
		{"4 always passes", `"dodge": 1`, "dodge", 4},
		{"17 always fails", `"dodge": 20`, "dodge", 16},
	} {
		t.Run(c.rule, func(t *testing.T) {
			const rest = `"defense": %q, "rolls": {"attack": 10, "defense": %d}, "waiting": %q`
			duel(c.sheet).Play(t, attack(rest, c.defence, c.score, ""), attack(rest, c.defence, c.score+1, "damage"))
		})
	}
}

func TestADefenceThatTheTargetLacksIsRefusedBeforeAnyRoll(t *testing.T) {
	for sheet, defence := range map[string]string{
		"": "parry", `"dr": 1`: "block", `"weapons": [{"parry": 0}]`: "parry",
		`"weapons": [{"ready": false}]`: "parry", `"conditions": ["stunned"]`: "dodge_retreat",
	} {
		duel(sheet).Play(t, attack(`"defense": %q, "outcome": "refused"`, defence),
			attack(`"defense": %q, "anyway": true, "rolls": {"attack": 10}, "waiting": "defense"`, defence))
	}
}

func TestTheUnconsciousDoNotDefend(t *testing.T) {
	duel(`"conditions": ["unconscious"]`).
		Play(t, attack(`"defense": "dodge", "rolls": {"attack": 10, "damage": 4}, "expect": {"Orc": {"hp": 6}}`))
}

func TestTheDefenderChoosesAfterTheAttackHasHit(t *testing.T) {
	played := duel(`"weapons": [{"skill": 14}]`).
		Play(t, attack(`"rolls": {"attack": 10, "defense_choice": "dodge_retreat", "defense": 11}`))
	q := played.Steps[0].Result.Asked[1].Question
	const want = `[{"parry" Parry 10} {"dodge" Dodge 8} {"dodge_retreat" Retreat and Dodge 11 (8, retreat +3)} ` +
		`{"parry_retreat" Retreat and Parry 11 (10, retreat +1)} {"none" No defence} ` +
		`{"feverish" Feverish: +2 for 1 FP…} {"modifier" With a modifier…}]`
	if got := fmt.Sprint(q.Options); got != want || q.Default != `"parry"` || q.Owner.Who().Name != "Orc" {
		t.Errorf("%s is offered %s, with the default %s", q.Owner, got, q.Default)
	}
}

func TestAllOutAttackTradesDefenceForABonus(t *testing.T) {
	const riposte = `{"do": "attack", "by": "Orc", "target": "Ann", "rolls": {"attack": 9}, "waiting": %q}`
	duel(`"weapons": [{}], "max_hp": 40`).Play(t,
		attack(`"all_out": "determined", "modifier": -6, "rolls": {"attack": 12, "defense": 3}`),
		attack(`"all_out": "strong", "defense": "none", "rolls": {"attack": 10, "damage": 4}, "expect": {"Orc": {"hp": 31}}`),
		attack(`"all_out": "double", "defense": "none", "rolls": {"attack": [10, 10], "damage": [4, 6]}, "expect": {"Orc": {"hp": 16}}`),
		`{"do": "wait", "seconds": 1}`, fmt.Sprintf(riposte, "defense"),
		attack(`"all_out": "determined", "rolls": {"attack": 17}`), next, fmt.Sprintf(riposte, "damage"),
		`{"do": "attack", "by": "Orc", "target": "Ann", "defense": "dodge", "outcome": "refused"}`,
		next, fmt.Sprintf(riposte, "defense"))
}

func TestTheSecondAttackIsLostWithTheWeapon(t *testing.T) {
	duel("").Play(t, attack(`"all_out": "double", "rolls": {"attack": 18, "critical_miss": 9}`)).
		Says("no second attack")
}

func TestAllOutDefenceRaisesOneDefenceUntilTheNextTurn(t *testing.T) {
	duel(`"block": 8`).Play(t, `{"do": "all_out_defense", "by": "Orc", "defense": "parry", "outcome": "refused"}`,
		`{"do": "all_out_defense", "by": "Orc", "defense": "block"}`,
		attack(`"rolls": {"attack": 10, "defense": 10}`),
		attack(`"defense": "dodge", "rolls": {"attack": 10, "defense": 9}, "waiting": "damage"`),
		next, attack(`"defense": "block", "rolls": {"attack": 10, "defense": 9}, "waiting": "damage"`))
}

func TestTheGMCanOverruleEachConsequence(t *testing.T) {
	duel("").Play(t,
		attack(`"overrule": {"attack": "hit", "defended": false, "injury": 2, "major_wound": true, "knockdown": "knocked_down", "shock": 1},
			"rolls": {"attack": 15, "defense": 3, "damage": 8, "knockdown": 3}`),
		expect("Orc", `"hp": 10, "stunned": true, "shock": 1`),
		hit(`"damage": 99, "overrule": {"dead": false, "major_wound": false}, "expect": {"Orc": {"dead": false}}`),
		`{"do": "edit", "target": "Orc", "dx": 11, "expect": {"Orc": {"dead": false}}}`)
}

func TestTheAttackFormShowsSkillDefencesAndThresholds(t *testing.T) {
	f := fight(ann(`"weapons": [{"name": "bow", "ready": false}, `+sword+`]`), orc(`"dr": 2, "block": 9`)).Play(t).Fight
	offer := referee.OfferOf(f, f.System.Action("attack"), f.Named("Ann"), f.Named("Orc"))
	const want = `["Block 9, Dodge 8" "DR 2" "major wound at 7+ cut" "death roll at 18+ cut"]`
	if got := fmt.Sprintf("%q", offer.Hints); got != want || offer.Working.Total() != 14 || !offer.Ready() {
		t.Errorf("the hints are %s, the skill %s and the refusal %v", got, offer.Working, offer.Refusal)
	}
	if defence := offer.Fields.Find("defense"); defence.Default != "" || defence.Required || len(defence.Options) != 5 {
		t.Errorf("the defence field is %+v", defence)
	}
	if weapon := offer.Fields.Find("with"); len(weapon.Options) != 1 || weapon.Default != rules.Text("sword") {
		t.Errorf("the weapon field is %+v", weapon)
	}
}
