package adnd_test

import "testing"

const (
	monk = `{"name": "Monk", "side": "party", "hp": 12, "class": "monk", "martial_artist": true, "weapons": [
		{"name": "throw", "stun_rounds": "1d4"}, {"name": "nerve", "incapacitated_hours": "1d4"}]}`
	monkAttacks = `{"do": "attack", "by": "Monk", "target": "Giant"}`
)

// twenty is the monk's natural 20 for 1 damage, with more rolls and the giant's state after it.
func twenty(rolls, state string) string {
	return plus(monkAttacks, fill(`"rolls": {"to_hit": 20, "damage": 1%s}, "expect": {"Giant": %s}`, rolls, state))
}

func TestAFailedSaveStunsAtOrUnderTheLevelAndIncapacitatesOverIt(t *testing.T) {
	for sheet, level := range map[string]int{
		`"hit_dice": "4+3"`: 4, `"hit_dice": "4+4"`: 5, `"hit_dice": "4+8"`: 6,
		`"hit_dice": "1-1"`: 1, `"class": "mage", "level": 7`: 7,
	} {
		f := fight(monk, plus(giant, sheet+`, "save": 12`))
		f.Play(t, twenty(fill(`, "save": %d, "stun_rounds": 4`, level),
			`{"stun_rounds": 4, "attacks_left": [], "conditions": []}`))
		f.Play(t, twenty(fill(`, "save": %d, "incapacitated_hours": 3`, level+1),
			`{"stun_rounds": 0, "conditions": ["incapacitated"]}`))
		f.Play(t, twenty(`, "save": 12`, `{"stunned": false, "conditions": []}`))
	}
}

func TestOnlyAMartialArtistsTwentyThatHitsAManSizedSurvivorCallsForASave(t *testing.T) {
	fight(monk, plus(giant, `"size": "small"`)).Play(t, twenty("", `{"hp": 199}`))
	fight(monk, plus(giant, `"size": "large"`)).Play(t, twenty("", `{"hp": 199}`))
	fight(monk, `{"name": "Giant", "hp": 1}`).Play(t, twenty("", `{"dead": true}`))
	fight(monk, plus(giant, `"ac": -1`)).
		Play(t, plus(monkAttacks, `"rolls": {"to_hit": 20}, "expect": {"Giant": {"hp": 200}}`))
	fight(`{"name": "Monk", "hp": 12, "class": "monk"}`, giant).Play(t, twenty("", `{"hp": 199}`))
}

func TestAMartialStunCountsTheVictimsOwnTurnsThatStartAfterIt(t *testing.T) {
	fight(giant, monk).Play(t,
		twenty(`, "save": 1, "stun_rounds": 1`, `{"stunned": true}`),
		plus(next, `"expect": {"Giant": {"stun_rounds": 1}}`),
		plus(next, `"expect": {"Giant": {"stunned": true}}`),
		plus(next, `"expect": {"Giant": {"stunned": false}}`),
	)
}

func TestTimedEffectsNeverAddUp(t *testing.T) {
	fight(monk, giant).Play(t,
		twenty(`, "save": 1, "stun_rounds": 3`, `{"stun_rounds": 3}`),
		twenty(`, "save": 1, "stun_rounds": 2`, `{"stun_rounds": 3}`),
		twenty(`, "save": 1, "stun_rounds": 5`, `{"stun_rounds": 5}`),
		twenty(`, "save": 2, "incapacitated_hours": 1`, `{"stun_rounds": 0, "conditions": ["incapacitated"]}`),
	)
}

func TestAManoeuvresOwnEffectComesFirstAndWorksWhateverTheSave(t *testing.T) {
	for _, c := range [][3]string{
		{"throw", `, "manoeuvre_rounds": 3, "save": 20`, `{"stun_rounds": 3}`},
		{"throw", `, "manoeuvre_rounds": 3, "save": 1, "stun_rounds": 2`, `{"stun_rounds": 3}`},
		{
			"throw", `, "manoeuvre_rounds": 3, "save": 2, "incapacitated_hours": 1`,
			`{"stun_rounds": 0, "incapacitated_seconds": 3600}`,
		},
		{
			"nerve", `, "manoeuvre_hours": 2, "save": 1, "stun_rounds": 6`,
			`{"stun_rounds": 0, "incapacitated_seconds": 7200}`,
		},
		{"nerve", `, "manoeuvre_hours": 2, "save": 2, "incapacitated_hours": 1`, `{"incapacitated_seconds": 7200}`},
		{"nerve", `, "manoeuvre_hours": 2, "save": 2, "incapacitated_hours": 3`, `{"incapacitated_seconds": 10800}`},
	} {
		fight(monk, giant).Play(t, plus(twenty(c[1], c[2]), fill(`"with": %q`, c[0])))
	}
	fight(monk, giant).Play(t,
		plus(monkAttacks, `"with": "throw", "rolls": {"to_hit": 9}, "expect": {"Giant": {"stunned": false}}`),
		plus(monkAttacks,
			`"with": "throw", "rolls": {"to_hit": 10, "damage": 1, "manoeuvre_rounds": 2}, "expect": {"Giant": {"stun_rounds": 2}}`),
	)
}

func TestIncapacitationEndsOnTheClock(t *testing.T) {
	for options, round := range map[string]int{"": 12, `{"round_seconds": 60}`: 60} {
		fightWith(options, monk, giant).Play(t,
			twenty(`, "save": 2, "incapacitated_hours": 1`, `{}`), endRound,
			fill(`{"do": "wait", "seconds": %d, "expect": {"Giant": {"conditions": ["incapacitated"]}}}`, 3599-round),
			`{"do": "wait", "seconds": 1, "expect": {"Giant": {"conditions": []}}}`,
		)
	}
}
