package gurps_test

import (
	"fmt"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// gun has skill 14 and does 4 crushing, unless changes say otherwise.
func gun(changes string) string {
	return changed(`{"name": "gun", "skill": 14, "damage": "4", "range": [0, 10000], "missile": "bullet"}`, changes)
}

// shootout is Ann with a gun, against an orc with 100 HP, Dodge 8, Parry 10 and Block 9.
func shootout(gunChanges, orcChanges string) ruletest.Fight {
	foe := changed(orc(`"max_hp": 100, "block": 9, "weapons": [{"skill": 14}]`), orcChanges)
	return fight(ann(`"weapons": [`+gun(gunChanges)+`]`), foe)
}

// modifierOf is what the last step's attack roll had added to a skill of 14.
func modifierOf(p ruletest.Played) int {
	total := -14
	for _, term := range p.Steps[len(p.Steps)-1].Result.Asked[0].Question.Working {
		if !strings.Contains(term.Reason, "always") {
			total += term.Amount
		}
	}
	return total
}

func wantModifier(t *testing.T, f ruletest.Fight, want int, steps ...string) {
	t.Helper()
	if got := modifierOf(f.Play(t, steps...)); got != want {
		t.Errorf("%s\nis at %+d, want %+d", strings.Join(steps, "\n"), got, want)
	}
}

var (
	aim       = step("aim", `"target": "Orc"`)
	plainShot = missed(`"modifier": 0`)
)

func TestEachColumnOfTheRangeTable(t *testing.T) {
	columns := []int{2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000}
	for column, yards := range columns {
		wantModifier(t, shootout("", ""), -column, missed(fmt.Sprintf(`"distance": %d`, yards)))
		wantModifier(t, shootout("", ""), -column-1, missed(fmt.Sprintf(`"distance": %d`, yards+1)))
	}
}

func TestSizeAllOutAndBulkChangeAShot(t *testing.T) {
	wantModifier(t, shootout("", `"sm": 2`), +2, plainShot)
	wantModifier(t, duel(`"sm": 2`), 0, plainShot)
	wantModifier(t, shootout("", ""), +1, missed(`"all_out": "determined"`))
	wantModifier(t, shootout(`"bulk": -1`, ""), -2, missed(`"move_and_attack": true`))
	wantModifier(t, shootout(`"bulk": -4, "acc": 3`, ""), -4, aim, missed(`"move_and_attack": true`))
	shootout("", "").Play(t, attack(`"all_out": "strong", `+refused), attack(`"deceptive": 1, `+refused),
		attack(`"rapid_strike": true, `+refused), attack(`"effort": "mighty", `+refused))
}

func TestTheMapGivesTheDistanceAndAWallStopsTheShot(t *testing.T) {
	f := fight(ann(`"at": [0, 0], "weapons": [`+gun(`"range": [0, 6]`)+`]`), orc(`"at": [5, 0]`))
	f.Map = `{"radius": 8, "walls": [[0, 2]]}`
	wantModifier(t, f, -2, missed(`"distance": 1`))
	f.Play(t, `{"do": "place", "target": "Orc", "to": [7, 0]}`, attack(refused),
		`{"do": "place", "target": "Orc", "to": [0, 4]}`, attack(refused), step("aim", `"target": "Orc", `+refused),
	).Says("carries 6 yards", "no line of sight")
}

func TestDamageIsHalvedBeforeDRFromHalfRangeOn(t *testing.T) {
	const shot = `"defense": "none", "distance": %d, "rolls": {"attack": 7}, "expect": {"Orc": {"hp": %d}}`
	shootout(`"damage": "9", "range": [5, 50]`, `"dr": 1`).Play(t, attack(shot, 4, 92), attack(shot, 5, 89))
}

func TestAimGivesAccAndUpToTwoMore(t *testing.T) {
	f := shootout(`"acc": 3`, "")
	wantModifier(t, f, +3, aim, endRound, plainShot)
	wantModifier(t, f, +4, aim, aim, plainShot)
	wantModifier(t, f, +5, aim, aim, aim, aim, plainShot)
	wantModifier(t, f, 0, step("aim", `"target": "Ann"`), plainShot)
	duel("").Play(t, step("aim", `"target": "Orc", `+refused))
}

func TestWhatEndsAnAim(t *testing.T) {
	f := shootout(`"acc": 3`, "")
	const blow = `{"do": "attack", "by": "Orc", "target": "Ann", "defense": "dodge", "rolls": {"attack": 9, "defense": 5}}`
	const injury = `{"do": "hit", "target": "Ann", "damage": 1, "rolls": {"keep_aim": %d}}`
	wantModifier(t, f, 0, aim, plainShot, plainShot)
	wantModifier(t, f, 0, aim, step("evaluate", `"target": "Orc"`), plainShot)
	wantModifier(t, f, 0, aim, blow, plainShot)
	wantModifier(t, f, -1, aim, fmt.Sprintf(injury, 11), plainShot)
	wantModifier(t, f, +3-1, aim, fmt.Sprintf(injury, 10), plainShot)
}

func TestEachRowOfTheRapidFireTable(t *testing.T) {
	for bonus, row := range [][2]int{{1, 4}, {5, 8}, {9, 12}, {13, 16}, {17, 24}, {25, 49}, {50, 99}} {
		for _, shots := range row {
			wantModifier(t, shootout(`"rof": 99`, ""), bonus, missed(fmt.Sprintf(`"shots": %d`, shots)))
		}
	}
	wantModifier(t, shootout(`"rof": 2, "pellets": 9`, ""), +4, missed(`"shots": 2`))
	shootout(`"rof": 3`, "").Play(t, attack(`"shots": 4, `+refused))
}

func TestTheMarginAndRecoilGiveTheHitsAndADodgeAvoidsSome(t *testing.T) {
	for _, c := range []struct{ shots, attack, dodge, hits int }{
		{4, 14, 9, 1}, {4, 13, 9, 1}, {4, 12, 9, 2}, {4, 8, 9, 4}, {3, 8, 9, 3}, {4, 8, 8, 3}, {4, 8, 6, 1}, {4, 12, 5, 0},
	} {
		shootout(`"rof": 4, "recoil": 2`, `"dr": 1, "high_pain_threshold": true`).Play(t,
			attack(`"shots": %d, "rolls": {"attack": %d, "defense": %d}`, c.shots, c.attack, c.dodge),
			expect("Orc", `"hp": %d`, 100-3*c.hits))
	}
}

func TestOnlyTheFirstHitOfABurstIsCritical(t *testing.T) {
	shootout(`"rof": 2`, "").
		Play(t, attack(`"shots": 2, "rolls": {"attack": 4, "critical_hit": 3}, "expect": {"Orc": {"hp": 84}}`))
}

func TestTheDefencesAgainstEachMissile(t *testing.T) {
	for missile, want := range map[string]string{
		"bullet": "Dodge 8; Dodge and Drop 11 (8, drop +3)",
		"arrow":  "Block 10 (9, DB +1); Dodge 9 (8, DB +1); Dodge and Drop 12 (8, DB +1, drop +3)",
		"thrown": "Parry 10 (10, DB +1, thrown weapon −1); Block 10 (9, DB +1); Dodge 9 (8, DB +1); " +
			"Dodge and Drop 12 (8, DB +1, drop +3)",
	} {
		played := shootout(`"missile": "`+missile+`"`, `"db": 1`).
			Play(t, attack(`"defense": "dodge_retreat", `+refused), attack(`"rolls": {"attack": 9, "defense": 5}`))
		if got := offers(played); got != want {
			t.Errorf("against %s: %q, want %q", missile, got, want)
		}
	}
}

func TestDodgeAndDropLeavesTheDefenderProne(t *testing.T) {
	shootout("", "").Play(t,
		attack(`"defense": "dodge_drop", "rolls": {"attack": 9, "defense": 11}, "expect": {"Orc": {"prone": true, "hp": 100}}`),
		attack(`"defense": "dodge_drop", `+refused))
	duel("").Play(t, attack(`"defense": "dodge_drop", `+refused))
}

func TestAnEmptyWeaponTakesItsReadyTurns(t *testing.T) {
	const ready = `{"do": "ready", "by": "Ann"}`
	shootout(`"rof": 3, "capacity": 4, "reload": 2`, "").Play(t, missed(`"shots": 3`), attack(`"shots": 2, `+refused),
		plainShot, attack(refused), ready, attack(refused), ready, missed(`"shots": 3`),
	).Says("is empty. Reloading takes 1 turn of Ready")
}

func TestEachShotComesOffTheCounter(t *testing.T) {
	fight(ann(`"counters": [{"name": "rounds", "max": 5}], "weapons": [`+gun(`"rof": 3, "ammo": "rounds"`)+`]`), orc("")).
		Play(t, missed(`"shots": 3`), expect("Ann", `"counters": {"rounds": 2}`), attack(`"shots": 3, `+refused))
}

func TestAThrownWeaponIsGoneWithItsMeleeUses(t *testing.T) {
	spear := func(more string) ruletest.Fight {
		return fight(ann(`"weapons": [`+gun(`"missile": "thrown", "item": "spear"`+more)+`, {"name": "jab", "item": "spear"}]`), orc(""))
	}
	f := spear("").Play(t, plainShot, expect("Ann", `"ready": [], "parry": 0`), attack(`"with": "jab", `+refused),
		step("ready", refused)).Fight
	if state := f.Game.State(f, f.Carried(f.Named("Ann"))); state["ready"] != `["gun","jab"]` {
		t.Errorf("after the fight, Ann has %s", state["ready"])
	}
	spear(`, "capacity": 2`).Play(t, plainShot, expect("Ann", `"parry": 8`), plainShot, expect("Ann", `"ready": []`))
}

func TestTheAttackFormFollowsTheChosenWeapon(t *testing.T) {
	f := fight(ann(`"weapons": [`+sword+`, `+gun(`"rof": 3`)+`]`), orc(`"weapons": [{"skill": 14}]`)).Play(t).Fight
	by, target := f.Named("Ann"), f.Named("Orc")
	offer := referee.OfferOf(f, f.System.Action("attack"), by, target)
	inView := func(o referee.Offer) (names []string) {
		for _, field := range o.Fields {
			if !field.More {
				names = append(names, field.Name)
			}
		}
		return names
	}
	if got := fmt.Sprint(inView(offer)); got != "[with modifier defense]" {
		t.Errorf("a sword's form shows %s", got)
	}
	offer = offer.Given(f, by, target, rules.Values{"with": `"gun"`, "defense": `"parry"`, "deceptive": "1"})
	defences := fmt.Sprint(offer.Fields.Find("defense").Options)
	if got := fmt.Sprint(inView(offer)); got != "[with modifier defense distance shots]" ||
		strings.Contains(defences, "Parry") || offer.Refusal != nil {
		t.Errorf("a gun's form shows %s, offers %s, and is refused with %v", got, defences, offer.Refusal)
	}
}

func TestAShotAtAHiddenFoeKeepsItsRangeSecret(t *testing.T) {
	played := shootout("", `"hidden": true`).Play(t, aim, missed(`"distance": 30`))
	if !played.Steps[1].Result.Asked[0].Question.Secret || strings.Contains(fmt.Sprint(played.PublicLog()), "Orc") {
		t.Errorf("the players see the working, or are told %q", played.PublicLog())
	}
}
