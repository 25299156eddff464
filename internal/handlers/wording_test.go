package handlers_test

import (
	"testing"

	"stagger/internal/webtest"
)

func TestTheHelpsExamplesAreTheRuleSystemsOwn(t *testing.T) {
	gm := webtest.Start(t).GM()
	chaos := gm.Demo("chaos")
	chaos.Get(chaos.Path("/dialogs/keys")).Shows("#dialog", "lion stunned").Lacks("asleep")

	f := gm.Demo("multiverser")
	f.Get(f.Path("/dialogs/keys")).Shows("#dialog", "lion edit damage value 20")
	f.Act("add", "name", "Lion", "max_damage_value", "30")
	f.Send("/line", "line", "lion edit damage value 20")
	f.WantState("Lion", "damage_value", "20")
}

func TestOnlyAHitIsSaidToHaveNoAttacker(t *testing.T) {
	f := arena(t)
	f.Get(f.Path("?tab=hit")).Shows("#by", "No attacker")
	f.Get(f.Path("?tab=heal")).Shows("#by", "Nobody").Lacks("No attacker")
}

func TestTheGMIsWarnedOfACharacterWithNoClass(t *testing.T) {
	f := arena(t)
	f.Act("add", "name", "Newcomer", "max_hp", "12", "side", "party")
	f.Get(f.Path("")).Shows("#roster", "stuns at 3 · no class, so dead at 0 hp")
}
