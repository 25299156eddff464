package adnd_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// The archer needs an 8 to hit AC 10 at short range.
var archer = plus(mara, `"attacks": [{"name": "sword"}], "counters": [{"name": "arrows", "max": 2}],
	"weapons": [{"name": "bow", "range": "long bow", "ammo": "arrows"}]`)

const shoots = `{"do": "attack", "by": "Mara", "target": "Giant", "with": "bow"}`

func firstHint(f *rules.Fight, typed string) string {
	return offer(f, "attack", "Mara", "Giant", typed).Hints[0]
}

func hitsOn(need int) string { return fill("hits on %d+", need) }

func TestStrengthChangesAMeleeAttack(t *testing.T) {
	// Each row is Strength, its percentage, and what it adds to hit and to damage.
	for _, row := range [][4]int{
		{3, 1, -3, -2}, {4, 1, -2, -1}, {5, 1, -1, 0}, {6, 1, 0, 0}, {15, 1, 0, 0}, {16, 1, 0, 1}, {17, 99, 1, 1},
		{18, 0, 1, 2}, {18, 1, 1, 3}, {18, 50, 1, 3}, {18, 51, 2, 3}, {18, 75, 2, 3}, {18, 76, 2, 4}, {18, 90, 2, 4},
		{18, 91, 2, 5}, {18, 99, 2, 5}, {18, 100, 3, 6}, {19, 0, 3, 7},
	} {
		sheet := fill(`"str": %d`, row[0])
		if row[1] > 0 {
			sheet += fill(`, "str_percent": %d`, row[1])
		}
		fight(plus(mara, sheet), giant).Play(t,
			plus(maraAttacks, fill(`"rolls": {"to_hit": %d}`, 7-row[2])),
			plus(maraAttacks, fill(`"rolls": {"to_hit": %d, "damage": 4}, "expect": {"Giant": {"hp": %d}}`, 8-row[2], 196-row[3])),
		)
	}
}

func TestAHitDoesAtLeastOneAfterStrength(t *testing.T) {
	fight(plus(mara, `"str": 3`), giant).Play(t,
		plus(maraAttacks, `"rolls": {"to_hit": 20, "damage": 1}, "expect": {"Giant": {"hp": 199}}`))
}

func TestAStatLinesStrengthIsNotCountedOnTopOfItsDamage(t *testing.T) {
	reading, err := adnd.System.Imports.Formats[0].Read("", "Ulric (AC 2; F5; hp 40; #AT 1; D 1d8+2; S 18, I 9, W 9, D 12)")
	if err != nil || len(reading.Drafts) != 1 {
		t.Fatal(reading, err)
	}
	if sheet := reading.Drafts[0].Sheet; sheet["str"].Given() || !strings.Contains(sheet["notes"].Text(), "S 18") {
		t.Errorf("the sheet is %s", rules.Encode(sheet))
	}
}

func TestDexterityChangesAMissileAndStrengthDoesNot(t *testing.T) {
	for dex, bonus := range map[int]int{3: -3, 4: -2, 5: -1, 6: 0, 15: 0, 16: 1, 17: 2, 18: 3} {
		fight(plus(archer, fill(`"str": 18, "dex": %d`, dex)), giant).Play(t,
			plus(shoots, fill(`"rolls": {"to_hit": %d}`, 7-bonus)),
			plus(shoots, fill(`"rolls": {"to_hit": %d, "damage": 4}, "expect": {"Giant": {"hp": 196}}`, 8-bonus)),
		)
	}
}

func TestEachStandardWeaponHasItsFourBands(t *testing.T) {
	for weapon, lasts := range map[string][4]int{
		"long bow": {3, 22, 44, 66}, "short bow": {3, 16, 32, 48}, "heavy crossbow": {2, 14, 28, 40},
		"light crossbow": {2, 10, 20, 30}, "sling": {0, 13, 25, 37}, "javelin": {2, 9, 18, 27}, "spear": {2, 6, 12, 18},
		"hand axe": {2, 6, 9, 13}, "dagger": {2, 5, 9, 12}, "dart": {2, 5, 10, 15},
	} {
		f := fight(plus(mara, fill(`"attacks": [{"range": %q}]`, weapon)), giant).Play(t,
			plus(maraAttacks, `"distance": 1, "outcome": "refused"`),
			plus(maraAttacks, fill(`"distance": %d, "outcome": "refused"`, lasts[3]+1)),
		).Fight
		first := 2
		for band, need := range []int{7, 8, 10, 13} {
			if lasts[band] == 0 {
				continue
			}
			for _, distance := range []int{first, lasts[band]} {
				ruletest.Same(t, fill("%s at %d", weapon, distance), firstHint(f, fill(`{"distance": %d}`, distance)), hitsOn(need))
			}
			first = lasts[band] + 1
		}
	}
}

func TestARangeThatCannotBeReadIsRefusedBesideItsField(t *testing.T) {
	f := fight(mara).Play(t).Fight
	for given, says := range map[string]string{
		`"3, 22, 44"`: "four rising numbers", `"trebuchet"`: "long bow", `[3, 44, 22, 66]`: "must rise", `"1, 2, 3, far"`: "“far”",
	} {
		_, err := referee.Run(f, rules.Command{Do: "edit", Args: rules.Values{
			"target": rules.Text("Mara"), "weapons": rules.Value(`[{"range": ` + given + `}]`),
		}}, nil)
		if err == nil || !strings.HasPrefix(err.Error(), "weapons.0.range: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v", given, err)
		}
	}
}

func walled(f ruletest.Fight, walls string) ruletest.Fight {
	f.Map = `{"radius": 6, "walls": [` + walls + `]}`
	return f
}

func TestTheMapGivesTheDistanceAndAWallStopsAShot(t *testing.T) {
	cast := fight(plus(archer, `"at": [0, 0]`), plus(giant, `"at": [3, 0]`))
	walled(cast, "").Play(t, plus(shoots, `"distance": 60, "rolls": {"to_hit": 7, "damage": 1}`)).
		Says("with bow at 3 hexes", "point blank −1")
	walled(cast, "[2, 0]").Play(t,
		plus(shoots, `"outcome": "refused", "expect": {"Mara": {"counters": {"arrows": 2}}}`),
		plus(shoots, `"anyway": true, "rolls": {"to_hit": 1}, "expect": {"Mara": {"counters": {"arrows": 1}}}`),
		plus(maraAttacks, `"rolls": {"to_hit": 8, "damage": 2}, "expect": {"Giant": {"hp": 198}}`),
	).Says("behind a wall", "beyond the reach of melee")
}

func TestTheFormOffersTheWeaponThatReaches(t *testing.T) {
	for at, want := range map[string]string{"[1, 0]": "sword", "[5, 0]": "bow"} {
		f := walled(fight(plus(archer, `"at": [0, 0]`), plus(giant, `"at": `+at)), "").Play(t).Fight
		ruletest.Same(t, at, offer(f, "attack", "Mara", "Giant", "").Fields.Find("with").Default.Text(), want)
	}
}

func TestTheFormSaysWhatStopsAShotThatTheGMMayAllow(t *testing.T) {
	f := walled(fight(plus(archer, `"at": [0, 0]`), plus(giant, `"at": [3, 0]`)), "[2, 0]").Play(t).Fight
	refusal := offer(f, "attack", "Mara", "Giant", "").Refusal
	if refusal == nil || !refusal.Overrulable || !strings.Contains(refusal.Reason, "behind a wall") {
		t.Errorf("the form's refusal is %v", refusal)
	}
}

func TestRearAndCoverChangeAnyAttack(t *testing.T) {
	f := fight(mara, giant).Play(t).Fight
	for typed, need := range map[string]int{
		`{"rear": true}`: 6, `{"cover": 25}`: 10, `{"cover": 50}`: 12, `{"cover": 75}`: 15, `{"cover": 90, "rear": true}`: 16,
	} {
		ruletest.Same(t, typed, firstHint(f, typed), hitsOn(need))
	}
}

func TestTheAttackFormKeepsDamageApartFromTheD20(t *testing.T) {
	ruletest.SameList(t, "hints", offer(fight(mara, lion).Play(t).Fight, "attack", "Mara", "Lion", "").Hints,
		"hits on 8+", "damage staggers at 9, wounds at 11, stuns at 17, kills at 33")
}

func TestThePageGoesThroughARoutineInTurnAndAFileDoesNot(t *testing.T) {
	const misses = `{"do": "attack", "by": "Lion", "target": "Osric", "rolls": {"to_hit": 1}}`
	counted := plus(misses, `"keeps_count": true`)
	for want, steps := range map[string][]string{
		"claw": {counted},
		"bite": {plus(counted, `"with": "claw"`), counted},
		"paw":  {counted, endRound},
	} {
		f := fight(lion, osric).Play(t, steps...).Fight
		ruletest.Same(t, "the default", offer(f, "attack", "Lion", "Osric", "").Fields.Find("with").Default.Text(), want)
	}
	fight(lion, osric).Play(t, counted, counted, counted, expecting("Lion", `{"attacks_left": ["paw", "claw", "bite"]}`)).
		Says("with paw", "with claw", "with bite")
	if log := fight(lion, osric).Play(t, misses, misses).Text(""); strings.Contains(log, "with claw") {
		t.Errorf("a file's attacks went on from the first:\n%s", log)
	}
}

func TestANumberedAttackIsNamedInWords(t *testing.T) {
	fight(plus(mara, `"attacks": [{"name": "attack 1"}, {"name": "attack 2"}]`), giant).Play(t,
		plus(maraAttacks, `"with": "attack 2", "rolls": {"to_hit": 1}`)).Says("with second attack")
}
