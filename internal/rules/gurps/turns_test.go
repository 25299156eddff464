package gurps_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func acting(name string) string { return expect(name, `"acting": true`) }

func TestTurnsGoBySpeedThenDXThenOrderAdded(t *testing.T) {
	fight(`{"name": "Early", "speed": 5}`, `{"name": "Late", "speed": 5}`,
		`{"name": "Deft", "speed": 5, "dx": 12}`, `{"name": "Quick", "ht": 11}`).
		Play(t, acting("Quick"), next, acting("Deft"), next,
			acting("Early"), next, acting("Late"), next, acting("Quick"))
}

func TestTheDeadAndUnconsciousAreSkipped(t *testing.T) {
	fight(`{"name": "Corpse", "speed": 9, "hp": -50}`, ann(""),
		`{"name": "Sleeper", "speed": 5.5, "conditions": ["unconscious"]}`, orc("")).
		Play(t, acting("Ann"), next, acting("Orc"), next, acting("Ann"))
}

func TestChangingTheOrderNeverSkipsOrRepeatsATurn(t *testing.T) {
	duel("").Play(t,
		`{"do": "edit", "target": "Ann", "speed": 1}`, `{"do": "add", "name": "Imp", "speed": 9}`,
		next, acting("Imp"), `{"do": "standing", "target": "Imp", "as": "removed"}`,
		next, acting("Orc"), next, acting("Orc"), next, acting("Ann"))
}

func TestRoundsPassWhenNobodyCanAct(t *testing.T) {
	f := fight(orc(`"conditions": ["unconscious"]`)).
		Play(t, next, `{"do": "end_round"}`, `{"do": "wait", "seconds": 5}`, expect("Orc", `"acting": false`)).Fight
	if f.Round != 8 || f.Clock != 7 {
		t.Errorf("round %d at %d seconds, want round 8 at 7", f.Round, f.Clock)
	}
}

func TestTheFirstTurnAsksForNoRoll(t *testing.T) {
	fight(orc(`"hp": 0`)).Play(t, acting("Orc"), `{"do": "next", "waiting": "conscious"}`)
}

func TestWaitingAsksForTheRollsThatFallDue(t *testing.T) {
	f := duel(`"hp": 0, "conditions": ["stunned"]`).Play(t,
		`{"do": "wait", "seconds": 2, "rolls": {"conscious": [11, 11], "recover": [12, 11]}, "expect": {"Ann": {"acting": true}, "Orc": {"stunned": false}}}`,
		`{"do": "wait", "days": 3650, "rolls": {"conscious": [3, 12]}, "expect": {"Ann": {"acting": true}, "Orc": {"unconscious": true}}}`).Fight
	if want := 2 + 3650*rules.Day; f.Clock != want || f.Round != want+1 {
		t.Errorf("round %d at %d seconds, want %d seconds and one round more", f.Round, f.Clock, want)
	}
}

func TestWaitingTakesNoLongerWhenTheOneActingDropsOut(t *testing.T) {
	f := duel("").
		Play(t, next, `{"do": "condition", "target": "Orc", "add": "unconscious"}`,
			`{"do": "wait", "seconds": 1}`, acting("Ann")).Fight
	if f.Clock != 1 {
		t.Errorf("%d seconds passed, want 1", f.Clock)
	}
}

func TestTimeInCampAsksForNoRolls(t *testing.T) {
	f := duel(`"hp": -3, "conditions": ["stunned", "prone"]`).Play(t, hit(`"damage": 2`)).Fight
	f.Camp = true
	result, err := referee.Run(f, rules.Command{Do: "wait", Args: rules.Values{"hours": "8"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	state := f.Game.State(result.Fight, result.Fight.Named("Orc"))
	if state["conditions"] != "[]" || state["shock"] != "0" || result.Fight.Clock != 8*rules.Hour {
		t.Errorf("after 8 hours the clock reads %d, and the orc is %v", result.Fight.Clock, state)
	}
	for _, line := range result.Lines {
		if line.Turn {
			t.Errorf("a turn was announced: %s", line.Text)
		}
	}
}

func TestMoveStepAndDodgeComeFromSpeedUnlessTheSheetGivesThem(t *testing.T) {
	fight(`{"name": "Plain", "dx": 12, "ht": 11}`, `{"name": "Horse", "move": 11}`,
		`{"name": "Giant", "step": 3, "dodge": 6}`).Play(t,
		expect("Plain", `"move": 5, "step": 1, "dodge": 8`), expect("Horse",
			`"move": 11, "step": 2`), expect("Giant", `"step": 3, "dodge": 6`))
}

func onMap(annChanges, orcAt string) ruletest.Fight {
	f := fight(changed(ann(`"at": [0, 0]`), annChanges), orc(`"at": `+orcAt))
	f.Map = `{"radius": 9}`
	return f
}

func TestTheMapGivesAnAttackItsDistance(t *testing.T) {
	onMap("", "[2, 0]").Play(t, attack(`"rolls": {"attack": 15}`)).Says("Ann steps in")
	onMap("", "[3, 0]").Play(t, attack(`"outcome": "refused"`), attack(`"anyway": true, "rolls": {"attack": 15}`))
}

func TestAStepTakenBeforeTheAttackAddsNoMoreReach(t *testing.T) {
	onMap("", "[3, 0]").
		Play(t, `{"do": "move", "target": "Ann", "to": [1, 0]}`,
			attack(`"outcome": "refused"`), next, next, attack(`"rolls": {"attack": 15}`))
}

func TestAStepIsFreeAndMoreTakesTheTurn(t *testing.T) {
	const step = `{"do": "move", "target": "Ann", "to": [1, 0]}`
	if onMap("", "[0, 5]").Play(t, step).Fight.Named("Ann").Who().Acted {
		t.Error("a step took the turn")
	}
	if !onMap("", "[0, 5]").
		Play(t, step, `{"do": "move", "target": "Ann", "to": [2, 0]}`).Fight.Named("Ann").Who().Acted {
		t.Error("two yards left the turn free")
	}
}

func TestNobodyGoesFartherThanTheyCanMove(t *testing.T) {
	for changes, most := range map[string]int{
		"": 6, `"hp": 3`: 3, `"conditions": ["prone"]`: 1,
		`"conditions": ["stunned"]`: 0, `"conditions": ["unconscious"]`: 0,
	} {
		f := onMap(changes, "[0, 5]").Play(t).Fight
		for yards := 1; yards <= 7; yards++ {
			to := [2]int{yards, 0}
			_, err := referee.Run(f, rules.Command{
				Do: "move", Args: rules.Values{"target": `"Ann"`, "to": rules.Encode(to)},
			}, nil)
			cost := f.Game.(rules.Mover).MoveCost(f, f.Named("Ann"), to, yards)
			warned := strings.Contains(cost, "too far") || strings.Contains(cost, "cannot")
			if (err != nil) != (yards > most) || warned != (yards > most) {
				t.Errorf("with {%s}, %d yards: %v, at a cost of %q", changes, yards, err, cost)
			}
		}
	}
}

func TestTheStunnedCannotAttackReadyOrStand(t *testing.T) {
	fight(ann(`"conditions": ["stunned", "prone"]`), orc("")).Play(t, attack(`"outcome": "refused"`),
		`{"do": "ready", "by": "Ann", "outcome": "refused"}`, `{"do": "stand", "by": "Ann", "outcome": "refused"}`,
		`{"do": "condition", "target": "Ann", "remove": "stunned"}`,
		`{"do": "stand", "by": "Ann", "expect": {"Ann": {"prone": false}}}`)
}

func TestANeedlessReadyOrStandIsAccepted(t *testing.T) {
	duel("").Play(t, `{"do": "ready", "by": "Ann"}`, `{"do": "stand", "by": "Ann"}`).
		Says("already ready", "already standing")
}
