package multiverser_test

import (
	"strings"
	"testing"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/ruletest"
)

var stylists = ruletest.Fight{System: multiverser.System, Combatants: []string{
	`{"name": "Adept", "side": "party", "style": "Crane",
		"styles": [{"name": "crane", "attacks": 2, "offense": 10}, {"name": "ox", "offense": -20}]}`,
	`{"name": "Thug", "damage_value": 99, "style": "eel", "styles": [{"name": "eel", "defense": 15}]}`,
}}

var misses = attack("strike", `"attack": 100`, "")

func TestBothActiveStylesCountInTheChance(t *testing.T) {
	stylists.Play(t,
		attack("strike", `"attack": 46`, `"damage_value": 99`), attack("strike", `"attack": 45`, `"damage_value": 94`),
		`{"do": "style", "by": "Thug", "style": "unlisted"}`, `{"do": "style", "by": "Adept", "style": "ox"}`,
		attack("strike", `"attack": 31`, `"damage_value": 94`), attack("strike", `"attack": 30`, `"damage_value": 91`),
	).Says("chance 50, style +10, the target's style −15 = 45")
}

func TestAFoesStyleIsLeftOutOfWhatThePlayerIsShown(t *testing.T) {
	question := stylists.Play(t, misses).Steps[0].Result.Asked[0].Question
	_, working := question.Apparent()
	ruletest.Same(t, "the working", working.String(), "chance 50, style +10 = 60")
}

func TestAttacksLeftAreCountedAndWarnedOfButNotEnforced(t *testing.T) {
	for want, steps := range map[string][]string{
		"1 attack left":  {misses},
		"No attack left": {misses, misses},
		"2 attacks left": {misses, misses, `{"do": "end_round"}`},
	} {
		f := stylists.Play(t, steps...).Fight
		adept := f.Named("Adept")
		if facts := strings.Join(f.Status(adept).Facts, "; "); !strings.Contains(facts, want) {
			t.Errorf("%q lacks %q", facts, want)
		}
		ruletest.Same(t, "has acted, with "+want, adept.Who().Acted, want == "No attack left")
	}
	stylists.Play(t, misses, misses, attack("strike", `"attack": 10`, `"damage_value": 98`)).Says("no attack left in this minute")
}

func TestAForecastMakesEveryAttackOfTheStyle(t *testing.T) {
	f := stylists.Play(t).Fight
	table := &rules.Table{Fight: f, Source: odds.Seeded(1)}
	err := table.Play(func() {
		f.System.Tactics.Turn(table, f.Named("Adept"), func() rules.Member { return f.Named("Thug") }, nil)
	})
	if err != nil || len(table.Asked) != 2 {
		t.Errorf("%d rolls, and the error %v", len(table.Asked), err)
	}
}

func TestTheAuthorsCheckPassesOnlyUnderStaminaInSavesToo(t *testing.T) {
	const save = `{"do": "save", "target": "Thug", "against": "stamina", "damage": 3, "rolls": {"save": 15}, "expect": {"Thug": {"damage_value": `
	duel(20).With(`"difficult_check": "1d30+10", "check_ties": "fail"`).Play(t,
		save+`17}}}`, attack("strike", `"attack": 30, "stun_skill": 60, "stamina": [15, 14]`, suffers(180, 0)),
	).Says("against stamina 15, a tie fails −1 = 14")
	duel(20).With(`"difficult_check": "1d30+10"`).Play(t, save+`20}}}`)
}
