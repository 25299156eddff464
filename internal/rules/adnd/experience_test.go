package adnd_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"stagger/internal/rules"
)

func checkAwards(t *testing.T, f *rules.Fight, want map[string]int) {
	t.Helper()
	got := map[string]int{}
	for _, award := range f.Game.(rules.Scorer).Experience(f) {
		got[f.Member(award.Member).Who().Name] = award.Points
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("experience (-want +got):\n%s", diff)
	}
}

func TestAPointDealtToAnEnemyEarnsTenAndAPointTakenTwenty(t *testing.T) {
	fight(mara, osric, orc).Play(t,
		`{"do": "hit", "by": "Mara", "target": "Orc", "damage": 3, "expect": {"Mara": {"xp": 30}, "Orc": {"xp": 60}}}`,
		`{"do": "hit", "by": "Mara", "target": "Osric", "damage": 2, "expect": {"Mara": {"xp": 30}, "Osric": {"xp": 40}}}`,
	)
}

func TestDamagePastThePointOfDeathEarnsNothing(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "by": "Orc", "target": "Mara", "damage": 50, "expect": {"Orc": {"xp": 300}, "Mara": {"xp": 600}}}`,
		`{"do": "hit", "by": "Orc", "target": "Mara", "damage": 5, "expect": {"Orc": {"xp": 300}, "Mara": {"xp": 600}}}`,
	)
}

func TestBleedingAndFallsCountAsTakenEvenByTheHelplessAndNotAsDealt(t *testing.T) {
	fight(mara, plus(giant, `"conditions": ["bound"]`)).Play(t,
		`{"do": "hit", "by": "Mara", "target": "Giant", "damage": 55, "ledge": true, "rolls": {"dexterity": 20, "fall_damage": 4}, "expect": {"Giant": {"xp": 80}}}`,
		plus(next, `"expect": {"Giant": {"xp": 180}, "Mara": {"xp": 0}}`),
	)
}

func TestWhatTheSideTookIsSharedAmongThoseWhoFoughtAndAHenchmanTakesHalf(t *testing.T) {
	played := fight(mara, osric, orc, `{"name": "Hench", "side": "party", "hp": 9, "henchman": true}`,
		`{"name": "Idler", "side": "party", "hp": 9}`).Play(t,
		`{"do": "hit", "by": "Orc", "target": "Osric", "damage": 10}`,
		`{"do": "attack", "by": "Mara", "target": "Orc", "rolls": {"to_hit": 2}}`,
		`{"do": "attack", "by": "Orc", "target": "Hench", "rolls": {"to_hit": 2}}`,
	)
	// 200 to share, in two and a half shares.
	checkAwards(t, played.Fight, map[string]int{"Osric": 200 + 80, "Mara": 80, "Hench": 40, "Idler": 0, "Orc": 100})
}

func TestTheFledAndTheRemovedKeepTheirExperience(t *testing.T) {
	played := fight(mara, orc).Play(t,
		`{"do": "hit", "by": "Mara", "target": "Orc", "damage": 4}`,
		`{"do": "standing", "target": "Mara", "as": "fled"}`,
		`{"do": "standing", "target": "Orc", "as": "removed"}`,
	)
	checkAwards(t, played.Fight, map[string]int{"Mara": 40, "Orc": 80 + 80})
}

func TestATurncoatSharesWithEachSideThatItFoughtFor(t *testing.T) {
	played := fight(mara, orc, giant).Play(t,
		`{"do": "hit", "by": "Mara", "target": "Orc", "damage": 2}`,
		`{"do": "side", "target": "Orc", "side": "party"}`,
		`{"do": "hit", "by": "Giant", "target": "Orc", "damage": 3}`,
	)
	checkAwards(t, played.Fight, map[string]int{"Mara": 20 + 30, "Orc": 100 + 20 + 30, "Giant": 30 + 20})
}
