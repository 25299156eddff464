package odds_test

import (
	"testing"

	"stagger/internal/odds"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestMoreOfAKindJoinTheSideThatItBeganOn(t *testing.T) {
	const mara = `{"name": "Mara", "side": "party", "hp": 9}`
	for want, f := range map[string]*rules.Fight{
		"Goblin 2": ruletest.Fight{System: adnd.System, Combatants: []string{mara, `{"name": "Goblin 1", "hp": 4}`}}.
			Play(t, `{"do": "side", "target": 2, "side": "party"}`).Fight,
		"Goblin 3": ruletest.Fight{System: adnd.System, Combatants: []string{
			mara, `{"name": "Goblin 1", "side": "party", "hp": 4}`, `{"name": "Goblin 2", "hp": 4}`,
		}}.Play(t).Fight,
	} {
		result, err := referee.Run(f, odds.More(f, f.Member(2), 1)[0], nil)
		if err != nil {
			t.Fatal(err)
		}
		ruletest.Same(t, want, result.Fight.Named(want).Who().Side, "foes")
	}
}

func TestAnAttackThatCannotHitSaysSo(t *testing.T) {
	for modifier, system := range map[int]rules.System{-50: adnd.System, -100: multiverser.System} {
		sheet := func(name string) string { return `{"name": "` + name + `", "` + system.MaxHP + `": 9}` }
		f := ruletest.Fight{System: system, Combatants: []string{sheet("Mara"), sheet("Orc")}}.Play(t).Fight
		attack := rules.Command{
			Do: "attack", Args: rules.Values{"by": "1", "target": "2", "modifier": rules.Int(modifier)},
		}
		chances, method, err := odds.Of(t.Context(), f, attack)
		if err != nil || !method.Rolled {
			t.Fatalf("%s: %v, %+v", system.ID, err, method)
		}
		ruletest.Same(t, system.ID, odds.Say(chances), "hits 0%")
	}
}
