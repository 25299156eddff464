package chaos_test

import (
	"fmt"
	"slices"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/ruletest"
)

func knockoutRoll(roll int) string { return fmt.Sprintf(`"rolls": {"resist_knockout": %d}`, roll) }

func TestEachModifierMovesTheTarget(t *testing.T) {
	ask := on("resist", knockoutRoll(0), "")
	blow := func(fields, roll string) string {
		return on("hit", `"damage": 8, "knockout_blow": true, `+fields+`, "rolls": {"`+roll+`": 0}`, "")
	}
	care := func(level string) string { return on("care", `"level": "`+level+`"`, "") }
	for _, c := range []struct {
		rule, sheet string
		steps       []string
		target      int
	}{
		{"half the blood missing", `"blood": 10`, []string{ask}, 30},
		{"just under half missing", `"max_blood": 21, "blood": 11`, []string{ask}, 60},
		{"Red carried after the hit, and Red given up", ``, []string{blow(`"sacrificed": 1`, "resist_knockout")}, 30},
		{"an ambush", ``, []string{blow(`"red": 0, "ambush": true`, "resist_knockout")}, 40},
		{
			"the blow's penalties spare Resist Death", `"blood": 5`, []string{
				blow(`"sacrificed": 2, "ambush": true`, "resist_death"),
			}, 30,
		},
		{"kept awake", ``, []string{on("care", `"kept_awake": true`, ""), ask}, 70},
		{
			"kept awake against Death", `"blood": 5`, []string{
				on("care", `"kept_awake": true`, ""), blow(`"red": 0`, "resist_death"),
			}, 40,
		},
		{"medical attention", ``, []string{care("medical"), ask}, 80},
		{"paramedic care, which does not add to it", ``, []string{care("medical"), care("paramedic"), ask}, 90},
		{
			"emergency care, a day later", `"blood": 10, "max_blood": 10, "red": {"neck": 2}`,
			[]string{care("emergency"), wait(rules.Day, ""), ask}, 90,
		},
		{"care withdrawn", ``, []string{care("emergency"), care("none"), ask}, 60},
		{"the GM's own", ``, []string{blow(`"red": 0, "modifier": -7`, "resist_knockout")}, 53},
	} {
		t.Run(c.rule, func(t *testing.T) {
			ruletest.Same(t, "the target", lastQuestion(kel(c.sheet).Play(t, c.steps...)).Need.Target, c.target)
		})
	}
}

func TestTheRedPenaltyIsAnOption(t *testing.T) {
	kel(`"red": {"neck": 3}`).With(`"red_penalty": 5`).
		Play(t, on("resist", knockoutRoll(45), is("up"))).Says("resist 60, Red carried −15 = 45")
}

func TestTheGMsReasonIsLoggedAndKeptFromThePlayer(t *testing.T) {
	p := kel("").Play(t, on("resist", `"modifier": -5, "reason": "drugged wine", `+knockoutRoll(0), "")).
		Says("drugged wine −5 = 55")
	ruletest.Same(t, "secret", lastQuestion(p).Secret, true)
	ruletest.Same(t, "secret without it",
		lastQuestion(kel("").Play(t, on("resist", knockoutRoll(0), ""))).Secret, false)
}

func TestDoubleZeroAlwaysPassesAndNinetyNineAlwaysFails(t *testing.T) {
	kel("").Play(t,
		on("resist", `"modifier": -200, `+knockoutRoll(0), is("up")),
		on("resist", knockoutRoll(100)+", "+refused, is("up")),
		on("resist", `"modifier": 200, `+knockoutRoll(99), is("stunned")),
	).Says("00 always passes", "99 always fails")
}

func TestTheResistFormShowsItsWorkingAndGrades(t *testing.T) {
	form := offer(kel(`"blood": 10, "red": {"neck": 1}`).Play(t, on("care", `"level": "medical"`, "")).Fight, "resist")
	ruletest.Same(t, "the working", form.Working.String(),
		"resist 60, Red carried −10, half the blood lost −30, medical attention +20 = 40")
	ruletest.SameList(t, "the hints", form.Hints, "Resist Knockout passes on 40 or less",
		"41+ stunned", "51+ out for d2 rounds", "71+ out for the fight")
}

func TestAFailedKnockoutIsGradedByItsMargin(t *testing.T) {
	const stunned, briefly, forGood = "is stunned", "out for 1 round after", "out for the fight"
	for _, c := range []struct {
		options, sheet string
		margin         int
		result         string
	}{
		{"", "", 10, stunned}, {"", "", 11, briefly}, {"", "", 30, briefly}, {"", "", 31, forGood},
		{"", `"hp": 0`, 10, stunned}, {"", `"hp": 0`, 30, stunned}, {"", `"hp": 0`, 31, forGood},
		{`"minor_margin": 20`, "", 20, stunned}, {`"minor_margin": 0`, "", 1, briefly},
		{`"graded_knockout": false`, "", 1, forGood},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			rolls := fmt.Sprintf(`"resist_knockout": %d`, 60+c.margin)
			if c.result == briefly {
				rolls += `, "rounds_out": 1`
			}
			kel(c.sheet).With(c.options).Play(t, on("resist", `"rolls": {`+rolls+`}`, "")).Says(c.result)
		})
	}
}

func TestBandsAreExactlyWhereAKnockoutChanges(t *testing.T) {
	for _, options := range []string{
		"", `"minor_margin": 0`, `"minor_margin": 30`, `"minor_margin": 45`, `"graded_knockout": false`,
	} {
		for _, sheet := range []string{"", `"hp": 0`} {
			f := kel(sheet).With(options).Play(t).Fight
			for _, modifier := range []int{-120, -75, -60, 0, 8, 28, 38, 39, 70} {
				var bands, changes []int
				below := ""
				for roll := range 100 {
					result := run(t, f, "resist", rules.Values{"target": "1", "modifier": rules.Int(modifier)},
						rules.Answer{Name: "resist_knockout", Value: rules.Int(roll)},
						rules.Answer{Name: "rounds_out", Value: "1"})
					outcome := string(rules.Encode(result.Fight.Members))
					if roll > 0 && outcome != below {
						changes = append(changes, roll)
					}
					below, bands = outcome, result.Asked[0].Question.Bands
				}
				ruletest.SameList(t,
					fmt.Sprintf("the bands for {%s} {%s} %+d", options, sheet, modifier), bands, changes...)
			}
		}
	}
}

func TestAFreshStunLastsToTheEndOfTheNextRound(t *testing.T) {
	fails := on("resist", knockoutRoll(61), is("stunned"))
	kel("").Play(t, fails, endRound(is("stunned")), fails, endRound(is("stunned")), endRound(is("up")))
}

func TestRoundsOutAreWholeRoundsAfterThisOne(t *testing.T) {
	fails := on("resist", `"rolls": {"resist_knockout": 80, "rounds_out": 2}`, is("out"))
	kel("").Play(t, fails, endRound(is("out")), endRound(is("out")), endRound(is("up")))
	ruletest.Same(t, "the fate of someone briefly out", kel("").Play(t, fails).Fight.Named("Kel").Fate(), rules.Able)
}

func TestWakingIsKnockoutEvenAtTheRedLimitAndDoesNotRejoinTheFight(t *testing.T) {
	kel(`"red": {"left_leg": 6}`).Play(t, on("wake", refused, is("up")), knockedOut,
		on("wake", knockoutRoll(11), is("out")),
		on("wake", knockoutRoll(20), `"status": "up", "out_of_fight": true`))
}

func TestTriesAtWakingStartAfreshWithEachKnockout(t *testing.T) {
	kel("").Play(t, knockedOut, on("wake", knockoutRoll(71), is("out")), on("wake", knockoutRoll(80), is("up")),
		knockedOut, on("wake", knockoutRoll(71), is("out")))
}

func TestTheOtherResistsHaveTheirOwnValuesAndModifiers(t *testing.T) {
	const sheet = `"resist_stun": 91, "resist_distraction": 92, "resist_poison": 73, "resist_magic": 74, "resist_primal": 75, "red": {"neck": 1}, "blood": 9`
	for _, c := range []struct {
		do, fields string
		target     int
		condition  string
	}{
		{"resist_stun", `"red": 2`, 21, "stunned"},
		{"resist_stun", `"fallen": true`, 71, "stunned"},
		{"resist_distraction", `"red": 1, "fallen": true`, 42, "distracted"},
		{"resist_distraction", `"noise": true`, 72, "distracted"},
		{"resist_distraction", `"exhausted": true`, 62, "distracted"},
		{"resist_distraction", `"awkward": true`, 62, "distracted"},
		{"resist_distraction", `"shaken": true`, 52, "distracted"},
		{"resist_poison", `"potency": -20`, 43, "poisoned"},
		{"resist_poison", `"injected": true`, 33, "poisoned"},
		{"resist_poison", `"extra_servings": 2`, 43, "poisoned"},
		{"resist_poison", `"recent_exposure": true`, 73, "poisoned"},
		{"resist_poison", `"tolerance": true`, 83, "poisoned"},
		{"resist_magic", `"modifier": -4`, 60, "enchanted"},
		{"resist_primal", `"threat": "fear"`, 65, "afraid"},
		{"resist_primal", `"threat": "charm"`, 65, "charmed"},
		{"resist_primal", `"threat": "torture"`, 65, "broken"},
	} {
		t.Run(c.do+" "+c.fields, func(t *testing.T) {
			rolled := func(roll int) string { return fmt.Sprintf(`%s, "rolls": {%q: %d}`, c.fields, c.do, roll) }
			kel(sheet).Play(t, on(c.do, rolled(c.target), `"status": "up", "conditions": []`),
				on(c.do, rolled(c.target+1), "")).Says("Kel is " + c.condition)
		})
	}
}

func TestStunCountsThisRoundsHitAndItsFailureFailsDistraction(t *testing.T) {
	kel("").Play(t, on("hit", `"damage": 4`, ""),
		on("resist_stun", `"rolls": {"resist_stun": 11}`, is("stunned")),
		on("resist_distraction", "", `"conditions": ["distracted"]`),
		on("condition", `"remove": ["distracted", "stunned"]`, `"status": "up", "conditions": []`),
		endRound(""),
		on("resist_distraction", `"rolls": {"resist_distraction": 40}`, `"conditions": []`))
}

func TestTheGMCanDeclineTheConditionThatAFailureOffers(t *testing.T) {
	kel("").Play(t,
		on("resist_magic", `"overrule": {"condition": false}, "rolls": {"resist_magic": 99}`, `"conditions": []`))
}

func TestOnlookersCannotTellWhoIsCharmed(t *testing.T) {
	p := kel(`"player": false`).Play(t, on("condition", `"add": ["charmed", "afraid"]`, ""))
	ruletest.SameList(t, "the players' log", p.PublicLog(), "Kel is afraid.")
	ruletest.Same(t, "a seen charm",
		slices.ContainsFunc(statusOf(p.Fight).Tags, func(tag rules.Tag) bool { return tag.Seen == "charmed" }), false)
}
