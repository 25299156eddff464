package referee_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/ruletest"
)

const threeGoblins = `{"do": "add", "name": "Goblin", "count": 3, "hp": 9}`

// publicNames gives what the players call each combatant in sight, by its true name.
func publicNames(t *testing.T, f *rules.Fight) map[string]string {
	names := map[string]string{}
	for id, public := range f.PublicNames() {
		who := f.Member(id).Who()
		names[who.Name] = public
		ruletest.Same(t, "the log's name for "+who.Name, f.PublicName(who), public)
	}
	return names
}

func TestPublicNumbersLeaveNoGapForTheHidden(t *testing.T) {
	f := fight().Play(t, threeGoblins, `{"do": "hide", "target": "Goblin 2"}`).Fight
	ruletest.Same(t, "names", publicNames(t, f), map[string]string{"Goblin 1": "Goblin 1", "Goblin 3": "Goblin 2"})
	f = fight().Play(t, threeGoblins, `{"do": "hide", "target": ["Goblin 1", "Goblin 2"]}`).Fight
	ruletest.Same(t, "names", publicNames(t, f), map[string]string{"Goblin 3": "Goblin"})
}

func TestOneHiddenBeforeTheFightIsNumberedWhenRevealed(t *testing.T) {
	played := fight().
		Play(t, threeGoblins, `{"do": "hide", "target": "Goblin 1"}`,
			`{"do": "begin"}`, `{"do": "reveal", "target": "Goblin 1"}`)
	ruletest.Same(t, "names", publicNames(t, played.Fight), map[string]string{
		"Goblin 2": "Goblin 1", "Goblin 3": "Goblin 2", "Goblin 1": "Goblin 3",
	})
	ruletest.Same(t, "the public log", played.PublicLog(), []string{"Round 1: Foes", "Goblin 3 appears."})
}

func TestOneThatThePlayersHaveSeenComesBackUnderItsOldNumber(t *testing.T) {
	f := fight(mara).
		Play(t, threeGoblins, `{"do": "hide", "target": "Goblin 1"}`, `{"do": "reveal", "target": "Goblin 1"}`).Fight
	ruletest.Same(t, "its name", publicNames(t, f)["Goblin 1"], "Goblin 1")
}

func TestHidingOneWhomThePlayersKnowApartRenumbersNobody(t *testing.T) {
	const hide = `{"do": "hide", "target": "Goblin 2"}`
	for hurt, want := range map[string]string{"Goblin 1": "Goblin 2", "Goblin 2": "Goblin 3", "Goblin 3": "Goblin 3"} {
		hit := `{"do": "hit", "target": "` + hurt + `", "damage": 1}`
		// Whatever becomes of it out of sight must not move the numbers either.
		for _, then := range []string{next, `{"do": "edit", "target": "Goblin 2", "name": "Wolf"}`} {
			f := fight(mara).Play(t, threeGoblins, hit, hide, then).Fight
			ruletest.Same(t, "names with "+hurt+" hurt", publicNames(t, f), map[string]string{
				"Mara": "Mara", "Goblin 1": "Goblin 1", "Goblin 3": want,
			})
		}
	}
}

func TestAHiddenAttackerIsSomethingAndItsTurnIsNotAnnounced(t *testing.T) {
	played := fight(mara, `{"name": "Wraith", "side": "undead", "hp": 20, "hidden": true}`).Play(t, next,
		`{"do": "hit", "by": "Wraith", "target": "Mara", "damage": 2}`,
		`{"do": "hit", "by": "Mara", "target": "Wraith", "damage": 11}`,
	)
	ruletest.Same(t, "the public log", played.PublicLog(), []string{"Something hits Mara for 2."})
	ruletest.Same(t, "the turn that was told", played.Fight.ToldTurn.Side, "party")
}

func TestThePlayersKnowAFoeByItsAliasAndWithoutNumbers(t *testing.T) {
	const hit = `{"do": "hit", "by": "Mara", "target": "Vampire", "damage": 3}`
	played := fight(mara, `{"name": "Vampire", "alias": "Pale man", "hp": 40}`).
		Play(t, hit, `{"do": "edit", "target": "Vampire", "show": "numbers"}`, hit)
	ruletest.Same(t, "the public log", played.PublicLog(), []string{"Mara hits Pale man.", "Mara hits Pale man for 3."})
}
