package multiverser_test

import (
	"testing"

	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestTheLogSaysWhichConditionOfTheStunSkillFailed(t *testing.T) {
	duel(20).Play(t, attack("poke", `"attack": 81`, suffers(0, 0))).Says("not checked: the attack missed")
	duel(3).Play(t, attack("strike", `"attack": 30`, suffers(0, 0))).Says("not checked: Thug is down")
	duel(20).Play(t, attack("strike", `"attack": 29`, suffers(0, 0))).Says("not checked: RS 29 is under 30")
	duel(20).Play(t, `{"do": "style", "by": "Adept", "style": "boxing"}`,
		attack("strike", `"attack": 30`, suffers(0, 0))).
		Says("not checked: its style, crane, is not active, and strike is not one of its manoeuvres")
}

func TestAStyleStaysActiveUntilChanged(t *testing.T) {
	duel(20).Play(t, `{"do": "style", "by": "Adept"}`, wait(600, ""), attack("strike", `"attack": 30`, ""),
		`{"do": "style", "by": "Adept", "style": "Crane"}`, wait(600,
			""), attack("strike", stunning(20), suffers(60, 0)))
}

func TestASkillWithNoStyleDoesNotMatchAFighterWithNone(t *testing.T) {
	duel(20).Play(t,
		`{"do": "edit", "target": "Adept", "style": "", "stun_skill": {"chance": 70, "maneuvers": ["poke"]}}`,
		attack("strike", `"attack": 30`, suffers(0, 0)))
}

func TestTheSecondStaminaCheckFollowsOnlyAFailedFirst(t *testing.T) {
	duel(20).Play(t, attack("strike", `"attack": 30, "stun_skill": 70, "stamina": 15`, suffers(0, 0)),
		attack("strike", stunning(7), suffers(21, 0)), attack("strike", felling(7), suffers(0, 1008)))
}

func TestTheThresholdIsAnOption(t *testing.T) {
	duel(20).With(`"stun_threshold": 10`).
		Play(t, attack("strike", `"attack": 9`, ""), attack("strike", `"attack": 10, "stun_skill": 71`, ""))
}

func TestTheDifficultCheckIsAnOption(t *testing.T) {
	duel(20).With(`"difficult_check": "1d100"`).
		Play(t, attack("strike", `"attack": 30, "stun_skill": 20, "stamina": [99, 1]`, suffers(60, 0)))
}

func TestRoundingTakesTheSkillsDurationsUpButNotAManoeuvres(t *testing.T) {
	duel(20).With(`"round_durations": true`).Play(t, attack("strike", stunning(41), suffers(180, 0)),
		attack("choke", `"attack": 1`, suffers(0, 30)), attack("strike", felling(50),
			suffers(0, 7200)), attack("strike", felling(51), suffers(0, 10800)))
}

func TestAManoeuvreWorksUnderTheThresholdButNotOnTheDown(t *testing.T) {
	duel(20).Play(t, attack("poke", `"attack": 1`, suffers(120, 0)))
	duel(1).Play(t, attack("poke", `"attack": 1`, suffers(0, 0)))
}

func TestOfTwoAlikeTheLongerStandsAndTheChecksAreStillRolled(t *testing.T) {
	duel(50).Play(t, attack("strike", stunning(60), suffers(180, 0)), attack("strike", stunning(50), suffers(180, 0)),
		wait(31, suffers(149, 0)), attack("strike", stunning(50), suffers(150, 0)),
		attack("strike", felling(50), suffers(0, 7200)), attack("strike", felling(25), suffers(0, 7200)))
}

func TestIncapacitationStandsAloneEvenAgainstALongerStun(t *testing.T) {
	duel(50).Play(t, attack("choke", stunning(70), suffers(0, 30)), wait(30, suffers(0, 0)))
}

func TestTheGMsOwnConditionsNeverAddUpEither(t *testing.T) {
	duel(20).Play(t, onThug("condition", `"add": "stunned", "minutes": 3`, suffers(180, 0)),
		onThug("condition", `"add": "stunned"`, suffers(180, 0)),
		onThug("condition", `"remove": "incapacitated"`, suffers(180, 0)),
		onThug("condition", `"remove": "stunned"`, suffers(0, 0)))
}

func TestTheGMCanOverruleEachStep(t *testing.T) {
	duel(20).Play(t, onThug("attack", `"by": "Adept", "rolls": {"attack": 5, "stun_skill": 99, "stamina": [3, 3]},
		"overrule": {"stun_skill": true, "skill_succeeds": true, "stunned": true, "seconds": 45}`, suffers(45, 0)))
}

func TestEffectsOutlastTheFightAndRunOutOnTheClock(t *testing.T) {
	f := duel(20).Play(t, attack("strike", felling(25), ""), wait(600, "")).Fight
	f.Game.Leave(f.Named("Thug"))
	ruletest.Same(t, "the tag", f.Game.Status(f, f.Named("Thug")).Tags[0].Label, "incapacitated for 50 minutes")
	duel(20).Play(t, attack("strike", felling(25), ""), wait(referee.MaxWait, suffers(0, 0))).
		Says("Thug is no longer incapacitated")
}
