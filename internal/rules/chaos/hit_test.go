package chaos_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestTheUsualSheet(t *testing.T) {
	kel("").Play(t,
		endRound(`"hp": 15, "blood": 20, "chakra": 4, "red": 0, "bleeding": 0, "out_of_fight": false, "status": "up"`))
}

func TestHitPointsFollowStaminaUnlessTheSheetSaysMore(t *testing.T) {
	f := kel(`"stamina": 7`).Play(t, on("edit", `"stamina": 4`, `"hp": 12, "max_hp": 12`)).Fight
	ruletest.Same(t, "the stored maximum", f.Named("Kel").Sheet()["max_hp"], "")
	kel(`"hp": 4`).Play(t, on("heal", `"amount": 99`, `"hp": 15`))
	kel(`"hp": 40, "chakra": 6`).Play(t, on("heal", `"amount": 99, "chakra": 9`, `"hp": 40, "chakra": 6`))
	kel(`"max_hp": 9`).Play(t, on("edit", `"hp": 10, `+refused, `"hp": 9`))
}

func TestACopyHasNoInjuries(t *testing.T) {
	kel(`"hp": 1, "blood": 9, "chakra": 2, "bleeding": 1, "red": {"neck": 2}`).Play(t,
		`{"do": "copy", "target": "Kel", "expect": {"Kel 2": {"hp": 15, "blood": 20, "chakra": 4, "bleeding": 0, "red": 0}}}`)
}

func TestRedIsDamageOverShockRoundedDown(t *testing.T) {
	kel("").Play(t,
		on("hit", `"damage": 3, "location": "neck"`, `"hp": 12, "red": 0`),
		on("hit", `"damage": 11, "location": "right_leg"`, `"hp": 1, "red_at": {"right_leg": 2}`),
	).Says("11 ÷ Shock 4 is 2 Red")
}

func TestShockIsHalvedAndRoundedUpOnlyIfHitPointsWereAlreadyZero(t *testing.T) {
	kel(`"hp": 1, "shock": 5`).Play(t,
		on("hit", `"damage": 9`, `"hp": 0, "red": 1`),
		on("hit", `"damage": 8`, `"hp": 0, "red_at": {"abdomen": 3}`))
}

func TestTheGMCanGiveTheRed(t *testing.T) {
	kel("").Play(t, on("hit", `"damage": 12, "red": 0`, `"red": 0`), on("hit", `"damage": 1, "red": 2`, `"red": 2`))
}

func TestWhichRollAHitCallsFor(t *testing.T) {
	const none, knockout, death = "", `, "rolls": {"resist_knockout": 0}`, `, "rolls": {"resist_death": 0}`
	for _, c := range []struct{ rule, sheet, hit, roll, why string }{
		{"reaching the Red Limit", `"red": {"left_leg": 5}`, `"damage": 4`, death, "reaches the Red Limit"},
		{"a harmless attack at the Red Limit", `"red": {"left_leg": 6}`, `"damage": 0`, death, "attacked again"},
		{"a Red Limit of its own", `"red_limit": 2`, `"damage": 8`, death, "Red Limit of 2"},
		{
			"Red to the head on 2 in the skull", `"red": {"skull": 2}`,
			`"damage": 4, "location": "skull"`, death, "2 or more Red in the skull",
		},
		{
			"no Red to the head on 2 in the skull", `"red": {"skull": 2}`,
			`"damage": 3, "location": "skull"`, none, "no roll",
		},
		{
			"the neck is not the head", `"red": {"skull": 3}`,
			`"damage": 4, "location": "neck"`, none, "neither the head nor the chest",
		},
		{
			"Red to the chest on 2 there", `"red": {"chest": 2}`,
			`"damage": 4, "location": "chest"`, death, "2 or more Red in the chest",
		},
		{"3 Red to a sound chest", ``, `"damage": 12, "location": "chest"`, none, "no roll"},
		{"a knockout blow anywhere", ``, `"damage": 1, "knockout_blow": true`, knockout, "takes a knockout blow"},
		{
			"Death outranks Knockout", `"red": {"chest": 2}`,
			`"damage": 4, "location": "chest", "knockout_blow": true`, death, "Resist Death",
		},
		{
			"Red given up is not taken", `"red": {"chest": 2}`,
			`"damage": 4, "location": "chest", "knockout_blow": true, "sacrificed": 1`, knockout, "1 − 1 leaves 0",
		},
		{"the head at 0 hit points", `"hp": 0`, `"damage": 1, "location": "face"`, knockout, "had 0 hit points"},
		{"no damage at 0 hit points", `"hp": 0`, `"damage": 0, "location": "face"`, none, "takes no damage"},
		{
			"the hit that takes the last hit point", `"hp": 1`,
			`"damage": 1, "location": "face"`, none, "had hit points left",
		},
		{
			"3 Red across skull and face", `"red": {"skull": 1, "face": 2}`,
			`"damage": 1, "location": "chest"`, knockout, "had 3 Red in the head",
		},
		{
			"the head on 3 Red in the chest", `"red": {"chest": 3}`,
			`"damage": 1, "location": "skull"`, knockout, "had 3 Red in the chest",
		},
		{"a knockout blow at 5 blood", `"blood": 5`, `"damage": 1, "knockout_blow": true`, death, "at 5 blood or less"},
		{"a plain hit at 5 blood", `"blood": 5`, `"damage": 1, "location": "chest"`, none, "no roll"},
	} {
		t.Run(c.rule, func(t *testing.T) { kel(c.sheet).Play(t, on("hit", c.hit+c.roll, is("up"))).Says(c.why) })
	}
}

func TestSomeoneOutRollsOnlyAgainstDeath(t *testing.T) {
	kel(`"red": {"chest": 2}`).Play(t, knockedOut,
		on("hit", `"damage": 1, "knockout_blow": true`, is("out")),
		on("resist", refused, is("out")),
		on("hit", `"damage": 4, "location": "chest", "rolls": {"resist_death": 0}`, is("out")))
	kel(`"blood": 5`).Play(t, knockedOut, on("resist", `"rolls": {"resist_death": 31}`, is("dying")))
}

func TestTheGMCanOverruleWhichRoll(t *testing.T) {
	kel("").Play(t,
		on("hit", `"damage": 1, "overrule": {"resist": "death"}, "rolls": {"resist_death": 61}`, is("dying")))
	kel("").Play(t, on("hit", `"damage": 16, "location": "chest", "overrule": {"resist": "none"}`, is("up")))
}

func TestNoMoreRedIsGivenUpThanTheHitHas(t *testing.T) {
	p := kel("").
		Play(t, on("hit",
			`"damage": 4, "knockout_blow": true, "sacrificed": 3, "rolls": {"resist_knockout": 0}`, `"red": 0`))
	ruletest.Same(t, "the target", lastQuestion(p).Need.Target, 40)
}

func TestOnlyAKnockoutBlowGivesUpRedOrAmbushes(t *testing.T) {
	p := kel(`"hp": 0`).
		Play(t, on("hit",
			`"damage": 2, "location": "face", "sacrificed": 1, "ambush": true, "rolls": {"resist_knockout": 0}`,
			`"red": 1`))
	ruletest.Same(t, "the target", lastQuestion(p).Need.Target, 50)
}

func TestHealingMendsWhatTheGMNamesAndNothingElse(t *testing.T) {
	kel(`"hp": 0, "blood": 10, "bleeding": 1, "red": {"neck": 1, "left_leg": 5}`).Play(t,
		on("heal", `"amount": 3`, `"hp": 3, "blood": 10, "bleeding": 1, "out_of_fight": true`),
		on("heal", `"amount": 0, "red": 2, "blood": 4`,
			`"blood": 14, "red_at": {"neck": 1, "left_leg": 3}, "out_of_fight": false`),
		on("heal", `"amount": 0, "red": 2, "location": "neck"`, `"red_at": {"left_leg": 3}`),
		on("condition", `"add": "dead"`, is("dead")),
		on("heal", `"amount": 3`, `"hp": 3`))
}

func TestTheHitFormSaysWhatEachAmountWouldDo(t *testing.T) {
	ruletest.SameList(t, "the hints", offer(kel(`"hp": 0, "red": {"chest": 2}`).Play(t).Fight, "hit").Hints,
		"1 Red for each 2", "any damage to the head or chest: Resist Knockout", "2+ to the chest: Resist Death",
		"8+ reaches the Red Limit", "8+ to the head or 4+ to the chest dooms")
}

func TestStatusDrawsFourMetersAndTheBody(t *testing.T) {
	status := statusOf(kel(`"blood": 12, "red": {"face": 2}`).Play(t).Fight)
	ruletest.SameList(t, "the meters", status.Meters, []rules.Meter{
		{Label: "hp", Value: 15, Max: 15}, {Label: "blood", Value: 12, Max: 20},
		{Label: "Chakra", Value: 4, Max: 4}, {Label: "Red", Value: 2, Max: 6},
	}...)
	ruletest.Same(t, "the face", status.Body["face"], 2)
	ruletest.Same(t, "the word", status.Health, "hurt")
}

func TestPlayersSeeAFoeHurtWithoutNumbersOrHiddenNames(t *testing.T) {
	f := kel(`"player": false`)
	f.Combatants = append(f.Combatants, `{"name": "Lurker", "hidden": true}`)
	p := f.Play(t,
		on("hit", `"by": "Lurker", "damage": 8, "location": "left_arm", "bleed": 2, "knockout_blow": true, "rolls": {"resist_knockout": 60, "rounds_out": 2}`, ""))
	ruletest.SameList(t, "the players' log", p.PublicLog(),
		"Something hits Kel in the left arm.", "Kel is injured in the left arm.",
		"Kel is bleeding.", "Kel is knocked out.")
	ruletest.Same(t, "damage dealt", p.Fight.Named("Lurker").Who().Tally, rules.Tally{Dealt: 8})
	ruletest.Same(t, "damage taken", p.Fight.Named("Kel").Who().Tally, rules.Tally{Taken: 8, Wounds: 2})
}

func TestBlowsOnTheDeadAreNotTallied(t *testing.T) {
	p := kel("").Play(t, on("condition", `"add": "dead"`, ""), on("hit", `"damage": 8`, `"red": 2`))
	ruletest.Same(t, "the tally", p.Fight.Named("Kel").Who().Tally, rules.Tally{})
}

func TestAForecastTurnUsesWhatTheGMAssumesAndKillsTheDoomed(t *testing.T) {
	for roll, want := range map[int]string{70: "dead", 71: "up"} {
		duel := kel("")
		duel.Combatants = append(duel.Combatants, `{"name": "Thug"}`)
		f := duel.Play(t).Fight
		table := &rules.Table{
			Fight: f, Quiet: true, Source: referee.Scripted([]rules.Answer{
				{Name: "to_hit", Value: rules.Int(roll)}, {Name: "damage", Value: "16"},
			}, nil),
		}
		assumed := rules.Values{"hit_chance": "70", "damage": `"3d6"`, "location": `"chest"`}
		err := table.Play(func() {
			f.System.Tactics.Turn(table, f.Named("Thug"), func() rules.Member { return f.Named("Kel") }, assumed)
		})
		ruletest.Same(t, "the error", err, nil)
		ruletest.Same(t, "Kel's status", stateOf(f, "status"), want)
	}
}
