package gurps_test

import (
	"fmt"
	"testing"
)

func TestEachRowOfTheCriticalHitTable(t *testing.T) {
	for _, row := range []struct {
		effect      string
		totals      []int
		rolls, then string
	}{
		{"triple damage", []int{3, 18}, `, "damage": 5`, `"hp": 42`},
		{"double damage", []int{5, 16}, `, "damage": 5`, `"hp": 50`},
		{"maximum damage, not rolled", []int{6, 15}, "", `"hp": 53`},
		{"DR halved and rounded down", []int{4, 17}, `, "damage": 5`, `"hp": 54`},
		{
			"any injury is a major wound", []int{7, 13, 14},
			`, "damage": 4, "knockdown": 12`, `"hp": 59, "stunned": true`,
		},
		{"no injury is no major wound", []int{7}, `, "damage": 3`, `"hp": 60`},
		{"double shock", []int{8}, `, "damage": 5`, `"hp": 57, "shock": 6`},
		{"double shock stops at 8", []int{8}, `, "damage": 8`, `"shock": 8`},
		{"the victim drops what is held", []int{12}, `, "damage": 3`, `"hp": 60, "ready": ["bite"]`},
		{"nothing extra", []int{9, 10, 11}, `, "damage": 5`, `"hp": 57, "shock": 3, "ready": ["club", "bite"]`},
	} {
		for _, total := range row.totals {
			t.Run(fmt.Sprintf("%d: %s", total, row.effect), func(t *testing.T) {
				duel(`"max_hp": 60, "dr": 3, "weapons": [{"name": "club"}, {"name": "bite", "natural": true}]`).
					Play(t, attack(`"rolls": {"attack": 3, "critical_hit": %d%s}`,
						total, row.rolls), expect("Orc", "%s", row.then))
			})
		}
	}
}

func fumble(total int, rolls string) string {
	return attack(`"rolls": {"attack": 18, "critical_miss": %d%s}`, total, rolls)
}

func TestEachRowOfTheCriticalMissTable(t *testing.T) {
	const ready = `{"do": "ready", "by": "Ann"}`
	armed, refused := expect("Ann", `"ready": ["sword"]`), attack(`"outcome": "refused"`)
	for _, row := range []struct {
		effect string
		totals []int
		rolls  string
		then   []string
	}{
		{
			"the weapon breaks", []int{3, 4, 17, 18}, "", []string{
				refused, `{"do": "ready", "by": "Ann", "outcome": "refused"}`, `{"do": "mend", "target": "Ann"}`, armed,
			},
		},
		{
			"hits own limb", []int{5}, `, "damage": 4`, []string{
				expect("Ann", `"hp": 6, "shock": 4`), expect("Orc", `"hp": 12`),
			},
		},
		{"hits own limb at half damage", []int{6}, `, "damage": 5`, []string{expect("Ann", `"hp": 9`)}},
		{
			"off balance until the next turn", []int{7, 13}, "", []string{
				next, expect("Ann", `"conditions": ["off_balance"]`), next, expect("Ann", `"conditions": []`),
			},
		},
		{"the weapon is unready", []int{8, 12}, "", []string{refused, ready, armed}},
		{
			"the weapon is dropped", []int{9, 10, 11, 14}, "", []string{
				refused, expect("Ann", `"parry": 0`), ready, armed,
			},
		},
		{
			"the arm is useless for 30 minutes", []int{15}, "", []string{
				`{"do": "wait", "seconds": 1799}`, refused,
				expect("Ann", `"parry": 0`), `{"do": "wait", "seconds": 1}`, armed,
			},
		},
		{"falls down", []int{16}, "", []string{expect("Ann", `"prone": true, "stunned": false`)}},
	} {
		for _, total := range row.totals {
			t.Run(fmt.Sprintf("%d: %s", total, row.effect), func(t *testing.T) {
				duel("").Play(t, append([]string{fumble(total, row.rolls)}, row.then...)...)
			})
		}
	}
}

func TestOwnLimbRulesApplyOnlyWithHitLocations(t *testing.T) {
	const rolls = `"rolls": {"attack": 18, "critical_miss": 5, "damage": 8, "knockdown": 3}`
	duel("").Play(t, attack(rolls), expect("Ann", `"hp": 0, "conditions": []`))
	duel("").Play(t, attack(`"location": "random", `+rolls), expect("Ann", `"hp": 5, "conditions": ["crippled_arm"]`))
}

func TestANaturalWeaponCannotBeLost(t *testing.T) {
	fight(ann(`"weapons": [{"name": "fist", "natural": true}]`), orc("")).
		Play(t, fumble(3, ""), fumble(8, ""), fumble(9, ""), fumble(14, ""),
			expect("Ann", `"ready": ["fist"], "conditions": ["off_balance"]`))
}

func TestUsesOfOneItemAreDroppedAndReadiedTogether(t *testing.T) {
	fight(ann(`"weapons": [{"name": "swing", "item": "sword"}, {"name": "thrust", "item": "sword"}, {"name": "knife"}]`), orc("")).Play(t,
		fumble(9, ""), expect("Ann", `"ready": ["knife"]`),
		`{"do": "edit", "target": "Ann", "dr": 1}`, expect("Ann", `"ready": ["knife"]`),
		`{"do": "ready", "by": "Ann", "with": "thrust"}`, expect("Ann", `"ready": ["swing", "thrust", "knife"]`))
}

func TestMendingTakesTheFirstBrokenWeaponUnlessTold(t *testing.T) {
	fight(ann(`"weapons": [`+sword+`, {"name": "axe"}]`), orc("")).
		Play(t, attack(`"with": "axe", "rolls": {"attack": 18, "critical_miss": 3}`),
			`{"do": "mend", "target": "Ann", "with": "sword", "outcome": "refused"}`,
			`{"do": "mend", "target": "Ann", "expect": {"Ann": {"ready": ["sword", "axe"]}}}`)
}
