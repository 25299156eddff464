package referee_test

import (
	"errors"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

var liveSystems = referee.NewSystems(adnd.System, gurps.System, chaos.System, multiverser.System).Live()

func command(do, args string) rules.Command {
	return rules.Command{Do: do, Args: rules.Value(args).Record()}
}

// pair prepares a fight between Mara, with id 1, and an orc, with id 2. Each has 60 hit points.
func pair(t *testing.T, system *rules.System, more ...rules.Command) *rules.Fight {
	t.Helper()
	add := func(name, side string) rules.Command {
		return referee.AddCommand(rules.Values{"name": rules.Text(name), system.MaxHP: "60"},
			referee.Adding{Side: side})
	}
	f, _ := run(t, rules.NewFight(system),
		append([]rules.Command{add("Mara", "party"), add("Orc", "foes")}, more...)...)
	return f
}

func hitPoints(m rules.Member) int {
	now, _ := m.HitPoints()
	return now
}

// wantForbiddenLive checks that a command is refused at the table, but not with "anyway" and not in a file.
func wantForbiddenLive(t *testing.T, f *rules.Fight, step rules.Command) {
	t.Helper()
	lowest := rules.Dice(func(int) int { return 0 })
	_, err := referee.Rerun(f, step, lowest)
	if refusal, ok := errors.AsType[*rules.Refusal](err); !ok || !refusal.Overrulable {
		t.Errorf("%s %s: got %v, want a refusal that can be overruled", f.System.ID, step.Do, err)
	}
	anyway, filed := step, step
	anyway.Anyway, filed.FromFile = true, true
	for _, allowed := range []rules.Command{anyway, filed} {
		if _, err := referee.Run(f, allowed, lowest); err != nil {
			t.Errorf("%s %s: %v", f.System.ID, step.Do, err)
		}
	}
}

func TestAtATableAHitNeedsSomeoneWhoCanAct(t *testing.T) {
	for _, system := range liveSystems {
		condition := "stunned"
		if system.ID == "adnd" {
			condition = "held"
		}
		f := pair(t, system, command("begin", ""), command("condition", fill(`{"target": 2, "add": %q}`, condition)))
		wantForbiddenLive(t, f, command("hit", `{"by": 2, "target": 1, "damage": 1}`))
		offer := referee.OfferOf(f, system.Action("hit"), f.Member(2), f.Member(1))
		ruletest.Same(t, "offered in "+system.ID, offer.Ready(), false)
	}
}

func TestAScenarioFileKeepsItsHitsByTheDead(t *testing.T) {
	ruletest.Fight{System: *liveSystems[0], Combatants: []string{mara, orc}}.Play(t,
		`{"do": "hit", "target": "Orc", "damage": 40}`,
		`{"do": "hit", "by": "Orc", "target": "Mara", "damage": 1, "expect": {"Mara": {"hp": 19}}}`)
}

func TestTheDyingCannotRescueOrTendThemselves(t *testing.T) {
	f := pair(t, liveSystems.Find("chaos"), command("condition", `{"target": 1, "add": "dying"}`))
	wantForbiddenLive(t, f, command("rescue", `{"by": 1, "target": 1}`))
	wantForbiddenLive(t, f, command("care", `{"by": 1, "target": 1, "level": "medical"}`))
}

func TestStartingFromThePageBleedsTheFirstSideOnce(t *testing.T) {
	wounded := pair(t, liveSystems[0], command("hit", `{"target": 1, "damage": 11}`))
	partyFirst, foesFirst := command("initiative", `{"first": "party"}`), command("initiative", `{"first": "foes"}`)
	for _, story := range [][]rules.Command{
		{command("begin", "")},
		{referee.NextCommand()},
		{partyFirst},
		{command("begin", ""), partyFirst},
		{command("begin", ""), foesFirst, referee.NextCommand()},
	} {
		f := wounded
		for _, step := range story {
			f, _ = run(t, f, referee.FromPage(f, step))
		}
		ruletest.Same(t, fill("round 1 of %v", story), hitPoints(f.Member(1)), 48)
		f, _ = run(t, f, referee.NextCommand(), referee.NextCommand())
		ruletest.Same(t, fill("round 2 of %v", story), hitPoints(f.Member(1)), 47)
	}
	for _, stored := range []rules.Command{command("begin", ""), partyFirst} {
		f, _ := run(t, wounded, stored)
		ruletest.Same(t, "after a stored "+stored.Do, hitPoints(f.Member(1)), 49)
	}
}

func TestStartingFromThePageAsksTheFirstToStayConscious(t *testing.T) {
	f := pair(t, liveSystems.Find("gurps"), command("edit", `{"target": 1, "hp": -1}`))
	_, err := referee.Run(f, referee.FromPage(f, command("begin", "")), nil)
	ruletest.Same(t, "the start", fill("%v", err), "waiting for conscious")
}

func TestRaisingAMaximumLeavesTheUnhurtUnhurt(t *testing.T) {
	for _, system := range liveSystems {
		f := pair(t, system, command("edit", fill(`{"target": 1, %q: 58}`, system.HP)))
		raise := rules.Values{system.MaxHP: "70"}
		stored, _ := run(t, f, referee.EditCommand(2, raise))
		f, _ = run(t, f, referee.FromPage(f, referee.EditCommand(1, raise)),
			referee.FromPage(f, referee.EditCommand(2, raise)))
		got := []int{hitPoints(f.Member(1)), hitPoints(f.Member(2)), hitPoints(stored.Member(2))}
		ruletest.Same(t, system.ID+": hurt, unhurt, and by a stored edit", got, []int{58, 70, 60})
	}
}

func TestSleepersAreNotBeatenUntilTheyAreDealtWith(t *testing.T) {
	f := pair(t, liveSystems[0], command("condition", `{"target": 2, "add": "asleep"}`), command("start", ""))
	ruletest.Same(t, "against a sleeper", referee.Victor(f), "")
	f, _ = run(t, f, command("hit", `{"target": 2, "damage": 99}`))
	ruletest.Same(t, "once it is dead", referee.Victor(f), "party")
}

func TestANewAttackerTakesOverTheOldOnesDice(t *testing.T) {
	f := pair(t, liveSystems[0], referee.AddCommand(sheet("Osric"), referee.Adding{Side: "party"}))
	attack := command("attack", `{"by": 3, "target": 2}`)
	attack.Answers = []rules.Answer{{Name: "to_hit", Owner: 1, Value: "18"}, {Name: "damage", Owner: 1, Value: "4"}}
	result, err := referee.Rerun(f, attack, nil)
	if err != nil {
		t.Fatal(err)
	}
	ruletest.Same(t, "the orc", hitPoints(result.Fight.Member(2)), 56)
	ruletest.Same(t, "whose roll it now is", result.Command.Answers[0].Owner, 3)
}

func TestTheLogShowsTheBonusInATypedTotal(t *testing.T) {
	fight(`{"name": "Mara", "hp": 9, "attacks": [{"damage": "1d10+3"}]}`, orc).Play(t,
		`{"do": "attack", "by": "Mara", "target": "Orc", "rolls": {"to_hit": 18, "damage": 4}}`,
	).Says("Damage, 1d10+3: 1 on the dice + 3 = 4.")
}

func TestAWordAfterTheDiceGoesToItsFieldOrStaysAsALabel(t *testing.T) {
	fight(orc).Play(t, `{"do": "hit", "target": 1, "damage": "1d8+2 fire", "rolls": {"damage": 3}}`).
		Says("1d8+2 fire comes to 3")
	ruletest.Fight{System: gurps.System, Combatants: []string{`{"name": "Hulk", "hp": 40, "dr": 6}`}}.Play(t,
		`{"do": "hit", "target": 1, "damage": "2d(2) cut", "type": "cr", "rolls": {"damage": 7}, "expect": {"Hulk": {"hp": 34}}}`,
		`{"do": "hit", "target": 1, "damage": "2d cut", "type": "imp", "outcome": "refused"}`,
		`{"do": "hit", "target": 1, "damage": "2d fire", "outcome": "refused"}`,
	).Says("this says cutting, but “Type” says impaling", "“fire” is not one of")
}

func TestHidingOrRepaintingASecretGivesNothingAway(t *testing.T) {
	f := pair(t, liveSystems[0], command("map", `{"radius": 2}`),
		command("paint", `{"hexes": [[0, 0]], "terrain": "wall"}`),
		command("paint", `{"hexes": [[0, 0]], "terrain": "floor", "secret": true}`),
		command("paint", `{"hexes": [[1, 0]], "terrain": "drop", "secret": true}`))
	after, _ := run(t, f, command("veil", `{"hexes": [[0, 0], [1, 0]], "secret": true}`),
		command("paint", `{"hexes": [[1, 0]], "terrain": "drop", "depth": 30}`))
	ruletest.Same(t, "the players' map", after.Map.AsKnown(nil).Cells(), []hex.Cell{{Terrain: hex.Wall}})
	ruletest.Same(t, "the pit's depth", after.Map.Cell(hex.Hex{1, 0}).Depth, 30)
}
