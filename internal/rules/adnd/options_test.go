package adnd_test

import (
	"strings"
	"testing"

	"stagger/internal/rules/ruletest"
)

func hitting(name string, damage int, state string) string {
	return fill(`{"do": "hit", "target": %q, "damage": %d, "expect": {%[1]q: %[3]s}}`, name, damage, state)
}

func TestAHitStunsAtTheCampaignsOwnShare(t *testing.T) {
	for share, least := range map[int]int{2: 100, 3: 67, 4: 50, 7: 29, 10: 20} {
		f := fight(giant).With(fill(`"stun_share": %d`, share))
		f.Play(t, hitting("Giant", least-1, `{"stunned": false}`))
		f.Play(t, hitting("Giant", least, `{"stunned": true}`))
	}
}

func TestAStunningHitTakesAttacksByTheUsualTableAndAtLeastOne(t *testing.T) {
	const options = `"lost_attack": "strongest", "stun_share": %d`
	fight(lion).With(fill(options, 10)).Play(t, hitting("Lion", 4, `{"attacks_left": ["paw", "claw"]}`)).
		Says("at least a tenth")
	fight(lion).With(fill(options, 3)).Play(t, hitting("Lion", 11, `{"attacks_left": ["paw"]}`))
	fight(lion).With(fill(options, 2)).Play(t, hitting("Lion", 16, `{"attacks_left": ["paw", "claw", "bite"]}`))
}

func TestWithStunOffNotEvenTheFrailAreStunned(t *testing.T) {
	fight(orc).With(`"stun_share": 0`).Play(t, hitting("Orc", 17, `{"stunned": false}`), hitting("Orc", 1, `{"stunned": false}`))
}

func TestAnyDamageStunsAtTheCampaignsOwnHitPoints(t *testing.T) {
	fight(orc).With(`"frail_hp": 19`).Play(t, hitting("Orc", 1, `{"stunned": false}`), hitting("Orc", 1, `{"stunned": true}`))
}

func TestWoundsOpenAtTheCampaignsOwnSizeAndTheLongPushStaysAtEleven(t *testing.T) {
	fight(plus(giant, `"weight": 2000`), plus(mara, `"size": "medium"`)).With(`"wound_size": 5`).Play(t,
		`{"do": "hit", "by": "Giant", "target": "Mara", "damage": 10, "expect": {"Mara": {"bleeding": 2}}}`,
	).Says("falls back 1 hex")
}

func TestDeathAtConstitutionHoldsForAddedAndEditedSheets(t *testing.T) {
	fight(`{"name": "Tam", "hp": -12, "max_hp": 9, "class": "monk", "con": 14}`, plus(orc, `"con": 14`)).
		With(`"death_at": "constitution"`).Play(t,
		expecting("Tam", `{"dead": false}`),
		`{"do": "edit", "target": "Tam", "hp": -13, "expect": {"Tam": {"dead": false}}}`,
		`{"do": "edit", "target": "Tam", "con": 13, "expect": {"Tam": {"dead": true}}}`,
		hitting("Orc", 20, `{"dead": true}`),
	)
}

func TestTheHintsShowTheCampaignsOwnFigures(t *testing.T) {
	for options, want := range map[string][]string{
		`"stun_share": 3, "wound_size": 8, "death_at": "constitution"`: {
			"7+ stuns", "8+ wounds", "24+ checks Wisdom", "35+ kills",
		},
		`"stun_share": 0, "wound_size": 0`: {"24+ checks Wisdom", "30+ kills"},
	} {
		f := fight(plus(mara, `"con": 15`)).With(options).Play(t).Fight
		ruletest.Same(t, options, offer(f, "hit", "", "Mara", "").Hints, want)
	}
}

func TestAStateThatUsesNoNewRuleStoresNoneOfThem(t *testing.T) {
	state, err := fight(mara, lion).Play(t, `{"do": "attack", "by": "Lion", "target": "Mara", "rolls": {"to_hit": 2}}`).
		Fight.Save()
	if err != nil {
		t.Fatal(err)
	}
	for key := range strings.FieldsSeq("stun_share frail_hp wound_size death_at save_table str con saves range used casting") {
		if strings.Contains(string(state), `"`+key+`"`) {
			t.Errorf("%s is stored in %s", key, state)
		}
	}
}
