package chaos_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// ambushed sets a Thug with a sword and a bow against Kel.
func ambushed(sheet string) ruletest.Fight {
	f := kel(sheet)
	f.Combatants = append(f.Combatants, `{"name": "Thug", "strike": 3, "aim": -1, "counters": [{"name": "arrows", "max": 1}],
		"attacks": [{"name": "sword", "damage": 6}, {"name": "bow", "damage": 4, "ranged": true, "ammo": "arrows"}]}`)
	return f
}

func attacked(fields, state string) string { return on("attack", `"by": "Thug", `+fields, state) }

func opposed(attack, defence int) string {
	return fmt.Sprintf(`"rolls": {"attack": %d, "defense": %d}`, attack, defence)
}

func TestPenaltiesWidenTheOutrightMissAndBonusesDoNotNarrowIt(t *testing.T) {
	ambushed("").Play(t,
		attacked(`"modifier": 10, "rolls": {"attack": 4}`, `"hp": 15`),
		attacked(`"modifier": -2, "rolls": {"attack": 6}`, `"hp": 15`),
		attacked(`"with": "bow", "rolls": {"attack": 5}`, `"hp": 15`),
		attacked(`"modifier": -2, `+opposed(7, 7), `"hp": 9`),
	).Says("6 or less misses outright", "rolls 7, strike +3, modifier −2 = 8")
}

func TestTheBetterOfTheSuitedDefencesIsUsed(t *testing.T) {
	ambushed(`"parry": 1, "dodge": 4, "quick_parry": 2, "evade": -3`).Play(t,
		attacked(opposed(10, 9), `"hp": 15`),
		attacked(`"defense": "evade", `+refused, `"hp": 15`),
		attacked(`"with": "bow", "defense": "dodge", `+refused, `"hp": 15`),
		attacked(`"with": "bow", `+opposed(10, 7), `"hp": 15`),
		attacked(`"defense": "parry", `+opposed(10, 11), `"hp": 9`),
		attacked(`"defense": "none", "rolls": {"attack": 5}`, `"hp": 3`),
	).Says("rolls 9, dodge +4 = 13, against 13", "rolls 7, quick parry +2 = 9, against 9")
}

func TestOnlyThoseWhoAreUpOrStunnedDefend(t *testing.T) {
	ambushed("").Play(t,
		on("condition", `"add": "stunned"`, is("stunned")), attacked(opposed(5, 8), `"hp": 15`),
		knockedOut, attacked(`"rolls": {"attack": 5}`, `"hp": 9`),
	).Says("Kel is out, and cannot defend")
}

func TestArmourComesOffBeforeRedAndNeverHeals(t *testing.T) {
	ambushed(`"armor": 3`).Play(t, attacked(opposed(20, 1), `"hp": 12, "red": 0`))
	ambushed(`"armor": 9`).Play(t, attacked(opposed(20, 1), `"hp": 15`))
}

func TestAnAttackNeedsAWeaponAmmunitionAndAnAbleAttacker(t *testing.T) {
	ambushed("").Play(t,
		`{"do": "attack", "by": "Kel", "target": "Thug", `+refused+`}`,
		attacked(`"with": "axe", `+refused, `"hp": 15`),
		attacked(`"with": "BOW", "rolls": {"attack": 1}`, `"hp": 15`),
		attacked(`"with": "bow", `+refused, `"hp": 15`),
		`{"do": "condition", "target": "Thug", "add": "stunned"}`,
		attacked(refused, `"hp": 15`),
	)
}

func TestEffectsCountInBothRollsAndTheModifierInNoResist(t *testing.T) {
	ambushed(`"red": {"chest": 2}`).Play(t,
		`{"do": "effect", "target": "Thug", "name": "blessed", "modifiers": {"attack": 2}}`,
		`{"do": "effect", "target": "Kel", "name": "warded", "modifiers": {"defense": 5}}`,
		attacked(opposed(10, 10), `"hp": 15`),
		attacked(`"modifier": 1, "location": "chest", "rolls": {"attack": 10, "defense": 10, "resist_death": 31}`, is("dying")),
	)
}

func TestRedOffersResistStunOnceWithItsPenalty(t *testing.T) {
	f := kel(`"resist_stun": 90`).Play(t, on("hit", `"damage": 8`, `"red": 2`)).Fight
	offers := f.Suggestions()
	if len(offers) != 1 || offers[0].Text != "Kel took 2 Red: Resist Stun at −60." {
		t.Fatalf("the offers are %v", offers)
	}
	result, err := referee.Run(f, offers[0].Command(), rules.Dice(func(int) int { return 10 }))
	if err != nil {
		t.Fatal(err)
	}
	ruletest.Same(t, "the need", result.Asked[0].Question.Need.String(), "10 or less")
	ruletest.Same(t, "the offers left", len(result.Fight.Suggestions()), 0)
	ruletest.Same(t, "the offers with no Red", len(kel("").Play(t, on("hit", `"damage": 3`, `"red": 0`)).Fight.Suggestions()), 0)
}

func TestChakraKeepsOneAtTheRedLimitFightingUntilHurtAgain(t *testing.T) {
	const strikes = `{"do": "attack", "by": "Kel", "target": "Thug", `
	spent := ambushed(`"chakra": 3, "red": {"left_arm": 6}, "attacks": [{"damage": 1}]`)
	spent.Play(t,
		strikes+refused+`}`,
		on("fight_on", "", `"chakra": 2, "out_of_fight": false`), on("fight_on", refused, `"chakra": 2`),
		strikes+`"rolls": {"attack": 1}}`, endRound(`"out_of_fight": false`),
		on("hit", `"damage": 0, "rolls": {"resist_death": 0}`, `"out_of_fight": false`),
		on("hit", `"damage": 1, "rolls": {"resist_death": 0}`, `"out_of_fight": true`),
		on("fight_on", "", `"out_of_fight": false`), `{"do": "end", "expect": {"Kel": {"out_of_fight": true}}}`,
	)
	kel("").Play(t, on("fight_on", refused, `"chakra": 4`))
	kel(`"chakra": 1, "red": {"left_arm": 6}`).Play(t, on("fight_on", "", is("doomed")))
}
