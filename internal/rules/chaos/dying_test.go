package chaos_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func rescue(level, rest, status string) string {
	return on("rescue", `"level": "`+level+`", `+rest, is(status))
}

const failing, passing = `"rolls": {"resist_death": 99}`, `"rolls": {"resist_death": 0}`

func TestTheDyingMakeNoMoreRolls(t *testing.T) {
	kel(`"red": {"left_leg": 6}`).
		Play(t, failsDeath, on("hit", `"damage": 4`, is("dying")), on("resist", refused, ""), on("wake", refused, ""))
}

func TestAFailedRescueGainsNoTime(t *testing.T) {
	kel("").Play(t, failsDeath, endRound(is("dying")), rescue("none", failing, "dying"),
		endRound(is("dead")), rescue("emergency", refused, "dead"))
}

func TestOnlyBetterCareGivesAnotherTryInTheSameCrisis(t *testing.T) {
	kel("").Play(t, rescue("medical", refused, "up"), failsDeath,
		rescue("paramedic", failing, "dying"), rescue("medical", refused, "dying"), rescue("emergency", passing, "out"),
		endRound(is("out")), endRound(is("out")),
		failsDeath, rescue("medical", passing, "out"))
}

func TestSomeoneWhomTheBestCareHasFailedCanStillBeExportedAndJoinAFight(t *testing.T) {
	f := kel("").Play(t, failsDeath, rescue("emergency", failing, "dying")).Fight
	ruletest.Same(t, "the fault in the state", referee.Vet(f, nil), nil)
	travellers := []referee.Traveller{{State: referee.Pack(f, f.Named("Kel"))}}
	joined := run(t, rules.NewFight(f.System), "join", rules.Values{"characters": rules.Encode(travellers)}).Fight
	ruletest.Same(t, "status", stateOf(joined, "status"), "dying")
}

func TestTheRescueFormOffersOnlyCareThatIsLeft(t *testing.T) {
	form := offer(kel("").Play(t, failsDeath, rescue("medical", failing, "dying")).Fight, "rescue")
	ruletest.Same(t, "the number of levels", len(form.Fields.Find("level").Options), 2)
	ruletest.Same(t, "the working", form.Working.String(), "resist 60, paramedic care +30 = 90")
}

func TestChakraBuysExactlyAnHourAndHoursFollowEachOther(t *testing.T) {
	kel("").Play(t, on("spend_chakra", refused, `"chakra": 4`), failsDeath,
		on("spend_chakra", "", `"chakra": 3`), wait(3599, is("dying")),
		on("spend_chakra", "", `"chakra": 2`), wait(3600, is("dying")), wait(1, is("dead")))
}

func TestTheGMCanSpendMoreChakraAsTheHourEnds(t *testing.T) {
	kel("").Play(t, failsDeath, on("spend_chakra", "", ""),
		`{"do": "wait", "hours": 2, "overrule": {"more_chakra": true}, "expect": {"Kel": {"status": "dying", "chakra": 1}}}`)
}

func TestTheLengthOfARoundIsAnOption(t *testing.T) {
	kel("").With(`"round_seconds": 1800`).
		Play(t, failsDeath, on("spend_chakra", "", ""), endRound(`"chakra_seconds": 1800`), endRound(is("dead")))
}

func TestEachCauseOfDoom(t *testing.T) {
	kel(`"chakra": 1`).Play(t, failsDeath, on("spend_chakra", "", is("doomed"))).Says("0 Chakra")
	kel(`"blood": 1, "bleeding": 2`).Play(t, endRound(`"status": "doomed", "blood": 0`)).Says("0 blood")
	kel(`"red": {"skull": 2, "face": 1}`).
		Play(t, on("hit", `"damage": 4, "location": "face"`, is("doomed"))).Says("Red in the head")
	kel("").Play(t, failsDeath, on("hit", `"damage": 16, "location": "chest"`, is("doomed"))).Says("Red in the chest")
}

func TestTheDoomedWaitForTheGM(t *testing.T) {
	kel(`"red": {"chest": 4}`).
		Play(t, wait(rules.Day, is("doomed")), on("resist", refused, ""), rescue("emergency", refused, "doomed"),
			on("confirm_death", "", is("dead")), on("spare", refused, is("dead")))
}

func TestTheSparedStaySparedUntilHitAgain(t *testing.T) {
	kel(`"red": {"chest": 4}, "bleeding": 1`).Play(t, on("spare", "", `"status": "out", "bleeding": 0`),
		on("edit", `"shock": 5`, is("out")), on("hit", `"damage": 1`,
			is("doomed")), on("edit", `"red": {"chest": 1}`, is("up")))
}

func TestEachWayOutIsOfferedOnlyWhenItApplies(t *testing.T) {
	for status, want := range map[string][]string{
		"stunned": nil, "out": {"wake"}, "dying": {"rescue", "spend_chakra"},
		"doomed": {"confirm_death", "spare"}, "dead": nil,
	} {
		f := kel("").Play(t, on("condition", `"add": "`+status+`"`, is(status))).Fight
		var offered []string
		for _, o := range referee.Offers(f, nil, f.Named("Kel"), rules.PlaceWhenOK) {
			if o.Action.Rule != "other-resists" && o.Action.Do != "reorder" {
				offered = append(offered, o.Action.Do)
			}
		}
		ruletest.SameList(t, "the offers when "+status, offered, want...)
		ruletest.Same(t, "an alarm when "+status, statusOf(f).Alarm != "", status == "dying" || status == "doomed")
	}
}

func TestTheAlarmSaysWhenAndWhatCanBeDone(t *testing.T) {
	f := kel("").Play(t, failsDeath, rescue("medical", failing, "dying"), endRound("")).Fight
	ruletest.Same(t, "the alarm", statusOf(f).Alarm, "Kel is dying, and will be dead at the end of this round. "+
		"Try a rescue with at least paramedic care, or spend one of their 4 Chakra before then for an hour more.")
}

func TestBleedingAddsUpAndCareStopsOnlyWhatThereIs(t *testing.T) {
	kel("").Play(t, on("hit", `"damage": 1, "bleed": 1`, ""),
		on("hit", `"damage": 1, "bleed": 2`, ""), endRound(`"blood": 17`),
		on("care", `"level": "none", "kept_awake": true`, `"bleeding": 3`),
		on("care", `"level": "medical"`, `"bleeding": 0, "kept_awake": true`),
		on("hit", `"damage": 1, "bleed": 1`, `"care": "medical"`), endRound(`"blood": 16`))
}

func TestTheLastPointOfBloodAsksNoRoll(t *testing.T) {
	kel(`"blood": 2, "bleeding": 2`).
		Play(t, `{"do": "end_round", `+passing+`, "expect": {"Kel": {"status": "doomed"}}}`)
}

func TestAFailedBloodRollKillsAtTheVeryNextRoundEndBeforeMoreIsLost(t *testing.T) {
	kel(`"blood": 5, "bleeding": 2`).
		Play(t, `{"do": "end_round", `+failing+`, "expect": {"Kel": {"status": "dying", "blood": 3}}}`,
			endRound(`"status": "dead", "blood": 3`), wait(rules.Day, `"blood": 3`))
}

func TestTheDyingAndDoomedBleedWithoutRolls(t *testing.T) {
	kel(`"blood": 4, "bleeding": 1`).
		Play(t, failsDeath, on("spend_chakra", "", ""), wait(30,
			`"status": "dying", "blood": 1`), endRound(is("doomed")))
	kel(`"blood": 4, "bleeding": 1, "red": {"chest": 4}`).Play(t, endRound(`"blood": 3`))
}

func TestBloodComesBackHourlyWhenNothingBleeds(t *testing.T) {
	kel(`"blood": 10`).
		Play(t, wait(3590, `"blood": 10`), endRound(`"blood": 11`),
			wait(3*rules.Hour, `"blood": 14`), wait(referee.MaxWait, `"blood": 20`))
}

func TestWaitingInAFightBleedsByTheRound(t *testing.T) {
	kel(`"bleeding": 1`).Play(t, wait(25, `"blood": 18`), wait(5, `"blood": 17`), endRound(`"blood": 16`))
}

func TestBetweenFightsBloodIsLostOnceAMinute(t *testing.T) {
	f := kel(`"bleeding": 2`).Play(t).Fight
	f.Camp = true
	f = run(t, f, "wait", rules.Values{"seconds": "179"}).Fight
	ruletest.Same(t, "blood", stateOf(f, "blood"), "16")
	f = run(t, f, "wait", rules.Values{"seconds": "1"}).Fight
	ruletest.Same(t, "blood a second later", stateOf(f, "blood"), "14")
}

func TestABoughtHourRunsOutAfterTheFight(t *testing.T) {
	f := kel("").Play(t, failsDeath, on("spend_chakra", "", ""), wait(600, "")).Fight
	camp := rules.NewFight(f.System)
	camp.Camp, camp.Round, camp.Members = true, 1, f.Members
	f.Game.Leave(f.Named("Kel"))
	camp = run(t, camp, "wait", rules.Values{"minutes": "49"}).Fight
	ruletest.Same(t, "status", stateOf(camp, "status"), "dying")
	ruletest.Same(t, "status a minute later",
		stateOf(run(t, camp, "wait", rules.Values{"minutes": "1"}).Fight, "status"), "dead")
}

func TestRestGivesHitPointsAndWakesButMendsNoRed(t *testing.T) {
	f := kel(`"hp": 1, "red": {"neck": 1}`).Play(t, knockedOut).Fight
	f.Game.Rest(&rules.Table{Fight: f}, f.Named("Kel"), 5)
	ruletest.SameList(t, "hp, Red and status", []string{
		stateOf(f, "hp"), stateOf(f, "red"), stateOf(f, "status"),
	}, "6", "1", "up")
}
