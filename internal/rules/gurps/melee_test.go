package gurps_test

import (
	"fmt"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/ruletest"
)

const (
	endRound = `{"do": "end_round"}`
	limits   = `"defense_limits": true`
	refused  = `"outcome": "refused"`
)

// armed is Ann against an orc with 40 HP, Dodge 8, Parry 10 and Block 9. Its axe takes further weapon fields.
func armed(axe string) ruletest.Fight {
	return duel(`"max_hp": 40, "block": 9, "weapons": [{"name": "axe", "skill": 14` + axe + `}]`)
}

// step is a deed of Ann's, with the rest of its fields.
func step(do, rest string, args ...any) string {
	return fmt.Sprintf(`{"do": %q, "by": "Ann", %s}`, do, fmt.Sprintf(rest, args...))
}

// stopped is an attack that the orc stops with a roll of 3. Its log gives the working.
func stopped(defence, rest string) string {
	return attack(`"defense": %q, "rolls": {"attack": 7, "defense": 3}%s`, defence, rest)
}

// missed is an attack that is ruled a miss, whatever it needed. Its log gives the working.
func missed(rest string) string {
	return attack(`%s, "rolls": {"attack": 12}, "overrule": {"attack": "miss"}`, rest)
}

// offers lists what the defender could choose from in the last step.
func offers(p ruletest.Played) string {
	var labels []string
	for _, asked := range p.Steps[len(p.Steps)-1].Result.Asked {
		for _, option := range asked.Question.Options {
			if !strings.HasSuffix(option.Label, "…") && option.Value != rules.Text("none") {
				labels = append(labels, option.Label)
			}
		}
	}
	return strings.Join(labels, "; ")
}

func TestADefenceTakesAModifierFromTheAttackOrTheDefender(t *testing.T) {
	armed("").Play(t, stopped("dodge", `, "defense_modifier": -3`),
		attack(`"rolls": {"attack": 7, "defense_choice": ["modifier", "parry"], "defense_modifier": 2, "defense": 12}`),
	).Says("Dodge 8, modifier −3 = 5", "Parry 10, own modifier +2 = 12")
}

func TestDBAddsToAllThreeDefences(t *testing.T) {
	duel(`"db": 2, "block": 9, "weapons": [{"skill": 14}]`).
		Play(t, stopped("dodge", ""), stopped("parry", ""), stopped("block", "")).
		Says("Dodge 8, DB +2 = 10", "Parry 10, DB +2 = 12", "Block 9, DB +2 = 11")
}

func TestAnAttackFromTheSideIsHardToStopAndFromTheRearCannotBe(t *testing.T) {
	armed("").Play(t, stopped("parry", `, "from": "side"`), attack(`"from": "rear", "defense": "dodge", `+refused),
		attack(`"from": "rear", "rolls": {"attack": 7, "damage": 4}, "expect": {"Orc": {"hp": 34}}`),
	).Says("Parry 10, from the side −2 = 8")
}

func TestBareHandsParryAndAFencingWeaponRetreatsBetter(t *testing.T) {
	armed(`, "natural": true`).Play(t, stopped("parry_retreat", "")).Says("Parry 10, retreat +1 = 11")
	armed(`, "fencing": true`).Play(t, stopped("parry_retreat", "")).Says("Parry 10, retreat +3 = 13")
}

func TestEachFurtherParryIsHarderUntilTheNextTurn(t *testing.T) {
	parry := stopped("parry", "")
	armed("").With(limits).Play(t, parry, parry, parry).Says("second parry −4 = 6", "earlier parries −8 = 2")
	armed(`, "fencing": true`).With(limits).Play(t, parry, parry, parry).Says("parry −2 = 8", "parries −4 = 6")
	fresh := attack(`"defense": "parry", "rolls": {"attack": 7, "defense": 10}`)
	armed("").With(limits).Play(t, fresh, next, fresh)
	armed("").Play(t, fresh, fresh)
}

func TestASecondWeaponParriesAfreshButASecondUseOfOneDoesNot(t *testing.T) {
	parry := stopped("parry", "")
	armed(`}, {"name": "knife", "skill": 12`).With(limits).Play(t, parry, parry).Says("Parry with knife 9.")
	armed(`, "item": "axe"}, {"name": "haft", "skill": 14, "item": "axe"`).With(limits).Play(t, parry, parry).
		Says("second parry −4 = 6")
}

func TestADefenceThatIsUsedUpIsRefusedAndNotOffered(t *testing.T) {
	played := armed("").With(limits).Play(t, stopped("block", ""), stopped("parry_retreat", ""),
		attack(`"defense": "block", `+refused), attack(`"defense": "dodge_retreat", `+refused),
		attack(`"rolls": {"attack": 7, "defense": 3}`))
	if got, want := offers(played), "Dodge 8; Parry 6 (10, second parry −4)"; got != want {
		t.Errorf("offered %q, want %q", got, want)
	}
}

func TestAnUnbalancedWeaponThatAttackedCannotParry(t *testing.T) {
	const swing = `{"do": "attack", "by": "Orc", "target": "Ann", "rolls": {"attack": 15}}`
	armed(`, "unbalanced": true`).With(limits).
		Play(t, next, swing, next, attack(`"defense": "parry", `+refused), next, stopped("parry", ""))
	armed(`, "unbalanced": true`).Play(t, swing, stopped("parry", ""))
}

func TestADeceptiveAttackTradesSkillForDefenceDownToTen(t *testing.T) {
	armed("").Play(t, stopped("parry", `, "deceptive": 2`), attack(`"deceptive": 2, "modifier": -1, `+refused)).
		Says("Deceptive Attack −4 = 10", "deceptive attack −2 = 8")
}

func TestARapidStrikeIsTwoAttacksAtMinusSix(t *testing.T) {
	armed("").Play(t, attack(`"rapid_strike": true, "defense": "none", "rolls": {"attack": [8, 9], "damage": 4}`),
		expect("Orc", `"hp": 34`), attack(`"rapid_strike": true, "all_out": "double", `+refused))
}

func TestMoveAndAttackGoesFarHitsBadlyAndLeavesNoParryOrRetreat(t *testing.T) {
	riposte := func(defence, rest string) string {
		return fmt.Sprintf(`{"do": "attack", "by": "Orc", "target": "Ann", "defense": %q, %s}`, defence, rest)
	}
	const works = `"rolls": {"attack": 9, "defense": 5}`
	armed("").Play(t, attack(`"move_and_attack": true, "distance": 8, `+refused),
		attack(`"move_and_attack": true, "all_out": "strong", `+refused),
		missed(`"move_and_attack": true, "distance": 7`), missed(`"move_and_attack": true, "modifier": -3`),
		riposte("parry", refused), riposte("dodge_retreat", refused), riposte("dodge", works),
		endRound, riposte("parry_retreat", works),
	).Says("Move and Attack −4, at most 9 on the move −1 = 9", "Move and Attack −4, modifier −3 = 7")
}

func TestEvaluateAddsUpToThreeForTheVeryNextTurn(t *testing.T) {
	evaluate, swing := step("evaluate", `"target": "Orc"`), missed(`"modifier": 0`)
	armed("").Play(t, evaluate, endRound, swing).Says("Evaluate +1 = 15")
	armed("").Play(t, evaluate, endRound, evaluate, endRound, evaluate, endRound, evaluate, endRound,
		step("feint", `"target": "Orc", "rolls": {"feint": 18}`)).Says("Evaluate +3 = 17")
	armed("").Play(t, evaluate, endRound, endRound, swing).Says("against skill 14. ")
	armed("").Play(t, step("evaluate", `"target": "Ann"`), endRound, swing).Says("against skill 14. ")
}

func TestAFeintsPenaltyIsTheDifferenceOfTheMargins(t *testing.T) {
	for rolls, want := range map[string]string{
		`"feint": 15`:              "against Parry 10. ",
		`"feint": 9, "resist": 15`: "feint −5 = 5",
		`"feint": 9, "resist": 12`: "feint −3 = 7",
		`"feint": 9, "resist": 8`:  "against Parry 10. ",
	} {
		armed("").Play(t, step("feint", `"target": "Orc", "rolls": {%s}`, rolls), endRound, stopped("parry", "")).Says(want)
	}
	duel(`"dx": 15, "weapons": [{"skill": 12}]`).
		Play(t, step("feint", `"target": "Orc", "rolls": {"feint": 9, "resist": 9}`)).Says("against DX 15")
}

func TestAFeintHelpsOnlyItsMakerAndEndsInAWait(t *testing.T) {
	feint := step("feint", `"target": "Orc", "rolls": {"feint": 9, "resist": 18}`)
	const dodged = `"target": "Orc", "rolls": {"attack": 9, "defense": 8}`
	fight(ann(""), ann(`"name": "Bo"`), orc("")).Play(t, feint, `{"do": "attack", "by": "Bo", `+dodged+`}`,
		`{"do": "wait", "seconds": 30}`, step("attack", dodged))
}

func TestTheBetterMarginWinsAQuickContest(t *testing.T) {
	for roll, want := range map[int]string{9: "wins", 10: "ties", 11: "loses"} {
		duel("").Play(t, step("contest",
			`"target": "Orc", "score": "sword", "against": "ht", "rolls": {"contest": %d, "resist": 7}`, roll)).
			Says("Ann " + want + " the Quick Contest")
	}
}

func TestTheGrappledAttackAndDefendBadly(t *testing.T) {
	armed("").Play(t, `{"do": "condition", "target": ["Ann", "Orc"], "add": "grappled"}`, endRound,
		stopped("dodge", ""), stopped("parry", ""), stopped("block", ""),
	).Says("grappled −4 = 10", "Dodge 8, grappled −1", "Parry 10, grappled −2", "Block 9, grappled −2")
}

func TestExtraEffortCostsOneFP(t *testing.T) {
	armed("").Play(t,
		attack(`"effort": "mighty", "defense": "none", "rolls": {"attack": 9, "damage": 4}`), next, next,
		stopped("dodge", `, "effort": "feverish"`),
		attack(`"rolls": {"attack": 9, "defense_choice": ["feverish", "parry"], "defense": 12}`),
		expect("Ann", `"fp": 11`), expect("Orc", `"hp": 31, "fp": 9`),
	).Says("Dodge 8, feverish +2 = 10")
	duel(`"max_fp": 0`).Play(t, attack(`"effort": "feverish", `+refused))
}

func TestEachPosture(t *testing.T) {
	for _, row := range []struct {
		name                          string
		attack, defence, target, move int
	}{
		{"standing", 0, 0, 0, 6}, {"crouching", -2, 0, -2, 4}, {"kneeling", -2, -2, -2, 2},
		{"sitting", -2, -2, -2, 0}, {"prone", -4, -3, -2, 1},
	} {
		f := fight(ann(`"at": [0, 0], "weapons": [`+sword+`, `+gun("")+`]`), orc(`"at": [1, 0]`))
		f.Map = `{"radius": 8}`
		steps := []string{
			step("posture", `"posture": %q`, row.name), fmt.Sprintf(`{"do": "posture", "by": "Orc", "posture": %q}`, row.name),
			endRound, expect("Ann", `"posture": %q, "prone": %v`, row.name, row.name == "prone"),
			stopped("dodge", ""), missed(`"with": "gun"`),
			fmt.Sprintf(`{"do": "move", "target": "Ann", "to": [%d, 0], %s}`, -row.move-1, refused),
		}
		if row.move > 0 {
			steps = append(steps, fmt.Sprintf(`{"do": "move", "target": "Ann", "to": [%d, 0]}`, -row.move))
		}
		played := f.Play(t, steps...)
		swing, shot := played.Steps[4].Result.Asked, played.Steps[5].Result.Asked
		got := [3]int{swing[0].Question.Need.Target - 14, swing[1].Question.Need.Target - 8, shot[0].Question.Need.Target - 14}
		if want := [3]int{row.attack, row.defence, row.target}; got != want {
			t.Errorf("%s gives %v, want %v", row.name, got, want)
		}
	}
}

func TestSlowStandingStopsAtKneeling(t *testing.T) {
	f := fight(ann(`"conditions": ["prone"]`))
	f.With(`"slow_standing": true`).Play(t, step("stand", `"expect": {"Ann": {"posture": "kneeling", "prone": false}}`),
		step("stand", `"expect": {"Ann": {"posture": "standing"}}`))
	f.Play(t, step("stand", `"expect": {"Ann": {"posture": "standing"}}`))
}

func TestAnyAttributeOrSkillCanBeRolled(t *testing.T) {
	roll := func(against, rest string) string {
		return fmt.Sprintf(`{"do": "success_roll", "target": "Ann", "against": %q, %s}`, against, rest)
	}
	fight(ann(`"skills": {"Stealth": 13, "Guns (Pistol)": 12, "Guns (Rifle)": 15}`)).Play(t,
		roll("ht", `"rolls": {"roll": 13}`), roll("stealth", `"modifier": -2, "rolls": {"roll": 9}`),
		roll("guns rifle", `"rolls": {"roll": 5}`), roll("guns", refused), roll("juggling", refused),
		`{"do": "save", "target": "Ann", "against": "stealth", "rolls": {"save": 13}}`,
	).Says("Ann rolls HT: 13 against HT 12, and fails by 1.", "skill 13, modifier −2 = 11, and succeeds by 2.",
		"Guns (Rifle): 5 against skill 15, and succeeds by 10, critically.", "Guns (Pistol) and Guns (Rifle)", "Saves.")
}

func TestASecretRollOrAFoesTellsThePlayersNothing(t *testing.T) {
	played := duel("").Play(t, `{"do": "success_roll", "target": "Orc", "against": "per", "rolls": {"roll": 9}}`,
		`{"do": "success_roll", "target": "Ann", "against": "per", "secret": true, "rolls": {"roll": 9}}`)
	if public := played.PublicLog(); len(public) > 0 || played.Steps[1].Result.Asked[0].Question.Owner != nil {
		t.Errorf("the players are told %q, or are asked for the roll", public)
	}
}
