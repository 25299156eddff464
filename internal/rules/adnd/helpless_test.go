package adnd_test

import (
	"testing"

	"stagger/internal/rules/referee"
)

const (
	sleeper     = `{"name": "Guard", "hp": 100, "ac": 5, "hit_dice": "6", "conditions": ["asleep"]}`
	pipAttacks  = `{"do": "attack", "by": "Pip", "target": "Guard"}`
	thiefOfRank = `{"name": "Pip", "side": "party", "hp": 9, "class": "thief", "thac0": 19, "level": %d}`
)

func TestAHitEndsSleepHoldAndCharmAndNoOtherCondition(t *testing.T) {
	for condition, left := range map[string]string{
		"asleep": `[]`, "held": `[]`, "charmed": `[]`,
		"paralysed": `["paralysed"]`, "bound": `["bound"]`,
		"unconscious": `["unconscious"]`, "incapacitated": `["incapacitated"]`,
	} {
		for _, blow := range []string{
			`{"do": "attack", "by": "Mara", "target": "Orc", "rolls": {"percent": 1}}`,
			`{"do": "hit", "by": "Mara", "target": "Orc", "damage": 2}`,
		} {
			fight(mara, plus(orc, fill(`"conditions": [%q]`, condition))).Play(t,
				plus(blow, fill(`"expect": {"Orc": {"hp": 18, "conditions": %s, "xp": 0}, "Mara": {"xp": 0}}`, left)))
		}
	}
}

func TestNeitherBleedingNorAHitOfNothingWakesASleeper(t *testing.T) {
	fight(mara, giant).Play(t,
		`{"do": "hit", "target": "Giant", "damage": 11}`,
		`{"do": "condition", "target": "Giant", "add": ["held", "asleep"]}`,
		`{"do": "hit", "target": "Giant", "damage": 0}`,
		plus(next, `"expect": {"Giant": {"hp": 188, "conditions": ["asleep", "held"], "xp": 240}}`),
	)
}

func TestABlowOnTheHelplessIsTenthsOfTheMaximumRoundedDownAndAtLeastOne(t *testing.T) {
	for _, c := range []struct {
		class              string
		most, roll, damage int
	}{
		{"fighter", 29, 1, 2}, {"fighter", 29, 6, 17}, {"fighter", 9, 1, 1},
		{"thief", 29, 1, 5}, {"assassin", 29, 6, 20},
	} {
		fight(fill(`{"name": "Pip", "side": "party", "hp": 9, "class": %q}`, c.class),
			fill(`{"name": "Guard", "hp": 5, "max_hp": %d, "conditions": ["bound"]}`, c.most)).
			Play(t, plus(pipAttacks,
				fill(`"rolls": {"percent": %d}, "expect": {"Guard": {"hp": %d}}`, c.roll, 5-c.damage)))
	}
}

func TestAnAttackerMakesOneBlowOnTheHelplessARoundWhateverItsAttacks(t *testing.T) {
	const blow = `{"do": "attack", "by": "Lion", "target": "Osric"}`
	fight(lion, plus(osric, `"conditions": ["bound"]`), plus(mara, `"conditions": ["bound"]`), giant).Play(t,
		plus(blow, `"rolls": {"percent": 1}`),
		plus(blow, `"with": "bite", "outcome": "refused"`),
		`{"do": "attack", "by": "Lion", "target": "Mara", "outcome": "refused"}`,
		`{"do": "attack", "by": "Lion", "target": "Giant", "rolls": {"to_hit": 2}}`,
		next, plus(blow, `"outcome": "refused"`),
		next, plus(blow, `"rolls": {"percent": 1}, "expect": {"Osric": {"hp": 48}}`),
	)
}

func TestABackstabHitsAtPlusFourAndMultipliesByLevel(t *testing.T) {
	for level, times := range map[int]int{1: 2, 4: 2, 5: 3, 8: 3, 9: 4, 12: 4, 13: 5, 20: 5} {
		thief := plus(fill(thiefOfRank, level), `"attacks": [{"damage": "1d12"}]`)
		fight(thief, sleeper).Play(t,
			plus(pipAttacks,
				fill(`"try": "backstab", "rolls": {"to_hit": 10, "damage": 11, "percent": 1}, "expect": {"Guard": {"hp": %d}}`, 100-11*times)))
	}
}

func TestABackstabNeverDoesLessThanTheBlow(t *testing.T) {
	for _, rolls := range []string{`{"to_hit": 9, "percent": 2}`, `{"to_hit": 10, "damage": 6, "percent": 2}`} {
		fight(fill(thiefOfRank, 1), sleeper).
			Play(t, plus(pipAttacks, `"try": "backstab", "expect": {"Guard": {"hp": 70}}, "rolls": `+rolls))
	}
}

func TestAssassinationKillsWhenTheRollAndLevelLessFiveReachHitDiceOrLevel(t *testing.T) {
	for victim, deadAt := range map[string]int{
		sleeper: 0, `{"name": "Guard", "hp": 100, "class": "mage", "level": 6, "conditions": ["held"]}`: -10,
	} {
		try := plus(pipAttacks, `"try": "assassinate"`)
		fight(fill(thiefOfRank, 4), victim).
			Play(t, plus(try, `"rolls": {"assassinate": 6, "percent": 1}, "expect": {"Guard": {"hp": 80}}`))
		fight(fill(thiefOfRank, 4), victim).Play(t,
			plus(try, fill(`"rolls": {"assassinate": 7}, "expect": {"Guard": {"dead": true, "hp": %d, "xp": 0}, "Pip": {"xp": 0}}`, deadAt)))
	}
}

func TestOnlyAThiefOrAssassinTriesAndOnlyOnTheHelpless(t *testing.T) {
	fight(fill(thiefOfRank, 1), mara, orc, sleeper).Play(t,
		`{"do": "attack", "by": "Mara", "target": "Guard", "try": "backstab", "outcome": "refused"}`,
		`{"do": "hit", "target": "Orc", "damage": 5}`,
		`{"do": "attack", "by": "Pip", "target": "Orc", "try": "assassinate", "outcome": "refused"}`,
	).Says("Only a thief or an assassin", "Orc is not helpless")
}

func TestNoBackstabIsOfferedOnTheDead(t *testing.T) {
	for damage, offered := range map[int]bool{1: true, 20: false} {
		f := fight(fill(thiefOfRank, 1), plus(orc, `"conditions": ["bound"]`)).
			Play(t, fill(`{"do": "hit", "target": "Orc", "damage": %d}`, damage)).Fight
		offer := referee.OfferOf(f, f.System.Action("attack"), f.Named("Pip"), f.Named("Orc"))
		if got := offer.Fields.Find("try") != nil; got != offered {
			t.Errorf("after %d damage, a try is offered: %v", damage, got)
		}
	}
}
