package adnd_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"stagger/internal/rules"
)

func TestAQuarterOfTheHitPointsJustBeforeTheHitStuns(t *testing.T) {
	for _, c := range []struct {
		hp, damage int
		stunned    bool
	}{
		{20, 5, true}, {20, 4, false}, {21, 5, false}, {21, 6, true},
		{5, 1, false}, {4, 1, true}, {0, 1, true}, {-2, 1, true}, {-2, 0, false},
	} {
		fight(fill(`{"name": "Mara", "hp": %d, "max_hp": 90, "class": "fighter"}`, c.hp)).Play(t,
			fill(`{"do": "hit", "target": "Mara", "damage": %d, "expect": {"Mara": {"stunned": %t}}}`,
				c.damage, c.stunned))
	}
}

func TestASecondStunBeforeTheTurnDoesNotLengthenIt(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 5}`,
		`{"do": "hit", "target": "Orc", "damage": 5}`,
		plus(next, `"expect": {"Orc": {"stunned": true}}`),
		plus(next, `"expect": {"Orc": {"stunned": false}}`),
	)
}

func TestAStunDuringTheLostTurnCostsTheNextOneToo(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 5}`, next,
		`{"do": "hit", "target": "Orc", "damage": 5}`, next,
		plus(next, `"expect": {"Orc": {"stunned": true}}`),
		plus(next, `"expect": {"Orc": {"stunned": false}}`),
	)
}

func TestAStunWaitsThroughAThirdSidesTurn(t *testing.T) {
	fight(mara, `{"name": "Wolf", "side": "wolves", "hp": 9}`, orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 5}`, next,
		plus(next, `"expect": {"Orc": {"stunned": true}}`),
		plus(next, `"expect": {"Orc": {"stunned": false}}`),
	)
}

func TestEachShareOfTheHitPointsCostsItsNumberOfAttacks(t *testing.T) {
	names, rows := make([]string, 12), make([]string, 12)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
		rows[i] = fill(`{"name": %q}`, names[i])
	}
	hydra := fill(`{"name": "Hydra", "hp": 2520, "attacks": [%s]}`, strings.Join(rows, ","))
	loses := func(damage, attacks int) {
		fight(hydra).
			Play(t, fill(`{"do": "hit", "target": "Hydra", "damage": %d, "rolls": {"lost_attack": %s}, "expect": {"Hydra": {"attacks_left": %s}}}`,
				damage, rules.Encode(slices.Repeat([]int{1}, attacks)), rules.Encode(names[attacks:])))
	}
	// 1/4, 1/3, 1/2, 2/3, 3/4, 4/5, 5/6, 6/7, 7/8 and 8/9 of 2,520.
	for i, damage := range []int{630, 840, 1260, 1680, 1890, 2016, 2100, 2160, 2205, 2240} {
		loses(damage-1, i)
		loses(damage, i+1)
	}
}

func TestTheDieCountsOnlyTheAttacksNotYetLost(t *testing.T) {
	fight(mara, lion).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 11, "rolls": {"lost_attack": [1, 3]}, "outcome": "refused"}`,
		`{"do": "hit", "target": "Lion", "damage": 11, "rolls": {"lost_attack": [1]}, "waiting": "lost_attack"}`,
		`{"do": "hit", "target": "Lion", "damage": 11, "rolls": {"lost_attack": [1, 2]}, "expect": {"Lion": {"attacks_left": ["claw"], "stunned": false}}}`,
	).Says("11 of 33 hp is at least a third. Loses paw and bite.")
}

func TestAnAttackLostForTheComingTurnIsGoneFromThisOneToo(t *testing.T) {
	fight(mara, lion).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 9, "rolls": {"lost_attack": 1}}`, next,
		// The coming turn still has all three, so this is a d3.
		`{"do": "hit", "target": "Lion", "damage": 6, "rolls": {"lost_attack": 3}, "expect": {"Lion": {"attacks_left": ["claw"]}}}`,
		plus(next, `"expect": {"Lion": {"attacks_left": ["paw", "claw"]}}`), next,
		plus(next, `"expect": {"Lion": {"attacks_left": ["paw", "claw", "bite"]}}`),
	)
}

func TestTheHelplessTheWeakAndTheMartiallyStunnedStillRollForTheLostAttack(t *testing.T) {
	const hit = `{"do": "hit", "target": "Lion", "waiting": "lost_attack"}`
	fight(mara, plus(lion, `"conditions": ["paralysed"]`)).Play(t, plus(hit, `"damage": 9`))
	fight(plus(mara, `"martial_artist": true`), lion).Play(t,
		`{"do": "attack", "by": "Mara", "target": "Lion", "rolls": {"to_hit": 20, "damage": 1, "save": 1, "stun_rounds": 3}}`,
		plus(hit, `"damage": 8`))
	fight(mara, lion).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 25}`,
		plus(next, `"expect": {"Lion": {"hp": 6, "weak": true}}`),
		plus(hit, `"damage": 2`))
}

func TestTheStrongestOptionTakesTheHighestAverageDamageFirst(t *testing.T) {
	// 2d4 averages 5, and 1d8 only 4½.
	fightWith(`{"lost_attack": "strongest"}`, mara, lion).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 9, "expect": {"Lion": {"attacks_left": ["paw", "claw"]}}}`,
		`{"do": "hit", "target": "Lion", "damage": 6, "expect": {"Lion": {"attacks_left": ["paw"]}}}`,
	)
}

func TestTheWorstOptionCountsOnlyTheWorstHitSinceTheLastTurn(t *testing.T) {
	fightWith(`{"several_hits": "worst"}`, mara, plus(lion, `"bleeds": false`)).Play(t,
		`{"do": "hit", "target": "Lion", "damage": 11, "rolls": {"lost_attack": [1, 1]}}`,
		`{"do": "hit", "target": "Lion", "damage": 6, "expect": {"Lion": {"attacks_left": ["bite"]}}}`,
		`{"do": "hit", "target": "Lion", "damage": 6, "expect": {"Lion": {"hp": 10, "attacks_left": ["bite"]}}}`,
		endRound,
		`{"do": "hit", "target": "Lion", "damage": 3, "rolls": {"lost_attack": 3}, "expect": {"Lion": {"attacks_left": ["paw", "claw"]}}}`,
		`{"do": "hit", "target": "Lion", "damage": 4, "expect": {"Lion": {"stunned": true}}}`,
	)
}
