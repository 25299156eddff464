package multiverser_test

import (
	"fmt"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

func TestDamageIsRSOverItsCategoryRoundedUp(t *testing.T) {
	for category, damage := range map[string]int{
		"annoying": 3, "damaging": 5, "dangerous": 9, "lethal": 21, "fatal": 41,
	} {
		f := duel(50)
		f.Combatants[0] = `{"name": "Adept", "attacks": [{"name": "blow", "chance": 41, "damage": "` + category + `"}]}`
		f.Play(t, attack("blow", `"attack": 42`, `"damage_value": 50`),
			attack("blow", `"attack": 41`, fmt.Sprintf(`"damage_value": %d`, 50-damage)))
	}
}

func TestTheGMCanModifyTheChance(t *testing.T) {
	duel(20).Play(t,
		onThug("attack", `"by": "Adept", "modifier": -60, "rolls": {"attack": 21}`, `"damage_value": 20`)).
		Says("chance 80, modifier −60 = 20")
}

func TestANameAloneMakesAFighterWithAStrike(t *testing.T) {
	duel(20).Play(t, `{"do": "add", "name": "Rat"}`,
		`{"do": "attack", "by": "Rat", "target": "Adept", "rolls": {"attack": 50}, "expect": {"Adept": {"damage_value": 15}, "Rat": {"damage_value": 20}}}`)
}

func TestAnUnknownAttackOrARollOfZeroIsRefused(t *testing.T) {
	duel(20).Play(t, onThug("attack", `"by": "Adept", "with": "kick", "outcome": "refused"`, ""),
		onThug("attack", `"by": "Adept", "rolls": {"attack": 0}, "outcome": "refused"`, "")).
		Says("no attack called “kick”")
}

func TestTheStunnedIncapacitatedAndDownCannotAttack(t *testing.T) {
	for state, step := range map[string]string{
		"stunned":       onThug("condition", `"add": "stunned"`, suffers(60, 0)),
		"incapacitated": onThug("condition", `"add": "incapacitated"`, suffers(0, 3600)),
		"down":          onThug("hit", `"damage": 25`, `"damage_value": 0`),
	} {
		duel(20).Play(t, step, `{"do": "attack", "by": "Thug", "target": "Adept", "outcome": "refused"}`,
			`{"do": "attack", "by": "Thug", "target": "Adept", "anyway": true, "rolls": {"attack": 99}}`).
			Says("Thug is " + state + " and cannot attack")
	}
}

func TestHealingAndRestRaiseTheDownUpToTheirMaximum(t *testing.T) {
	f := duel(20).
		Play(t, onThug("hit", `"damage": 20`, `"down": true`), onThug("heal",
			`"amount": 5`, `"damage_value": 5, "down": false`)).Fight
	f.Game.Rest(&rules.Table{Fight: f}, f.Named("Thug"), 99)
	left, _ := f.Named("Thug").HitPoints()
	ruletest.Same(t, "the damage value after rest", left, 20)
}

func TestManoeuvresAreReadFromAListOrALineAndSurviveAnEdit(t *testing.T) {
	checked := `"attack": 30, "stun_skill": 99`
	duel(50).Play(t, `{"do": "edit", "target": "Adept", "style": "boxing"}`, attack("poke", checked, ""),
		`{"do": "edit", "target": "Adept", "stun_skill": {"chance": 70, "maneuver_names": "Strike, choke"}}`,
		attack("strike", checked, ""), attack("poke", `"attack": 30`, ""),
		`{"do": "edit", "target": "Adept", "stun_skill": {"style": "boxing"}, "outcome": "refused"}`,
		`{"do": "edit", "target": "Adept", "stun_skill": {}}`, attack("strike", `"attack": 30`, ""))
}

func TestAManoeuvreWithACommaInItsNameSurvivesAnEdit(t *testing.T) {
	duel(50).Play(t,
		`{"do": "edit", "target": "Adept", "attacks": [{"name": "jab, low"}], "stun_skill": {"chance": 70, "maneuvers": ["jab, low"]}}`,
		`{"do": "edit", "target": "Adept", "stamina": 9}`, attack("jab, low", `"attack": 30, "stun_skill": 99`, ""))
}

func TestTheAttackFormSaysWhatEachRollWouldDo(t *testing.T) {
	f := duel(6).Play(t).Fight
	ruletest.SameList(t, "the hints",
		referee.OfferOf(f, f.System.Action("attack"), f.Named("Adept"), f.Named("Thug")).Hints,
		"strike hits on 80 or less", "RS 51+ downs", "RS 30+ checks the stun skill, at 70% against stamina 15")
}

func TestPlayersSeeAFoeStunnedWithoutNumbers(t *testing.T) {
	p := duel(20).Play(t, attack("strike", stunning(60), ""))
	ruletest.SameList(t, "the players' log", p.PublicLog(), "Adept hits Thug.", "Thug is stunned.")
	ruletest.Same(t, "the Thug's tally", p.Fight.Named("Thug").Who().Tally, rules.Tally{Taken: 3, Stuns: 1})
	ruletest.Same(t, "the Adept's tally", p.Fight.Named("Adept").Who().Tally, rules.Tally{Dealt: 3})
}

// changesOf tries every face of one roll, and returns its bands and the faces at which the end state changes.
func changesOf(t *testing.T, f *rules.Fight, name string) (bands, changes []int) {
	t.Helper()
	below := rules.Value("")
	for roll := 1; roll <= 100; roll++ {
		command := rules.Command{Do: "attack", Args: rules.Values{"by": "1", "target": "2"}, Answers: []rules.Answer{
			{Name: name, Value: rules.Int(roll)}, {Name: "attack", Value: "45"}, {Name: "stun_skill", Value: "50"},
			{Name: "stamina", Value: "30"}, {Name: "stamina", Value: "30"},
		}}
		result, err := referee.Run(f, command, nil)
		if err != nil {
			t.Fatal(err)
		}
		outcome := rules.Encode(result.Fight.Members)
		if roll > 1 && outcome != below {
			changes = append(changes, roll)
		}
		below = outcome
		for _, asked := range result.Asked {
			if asked.Question.Name == name {
				bands = asked.Question.Bands
			}
		}
	}
	return bands, changes
}

func TestBandsAreExactlyWhereAnAttackChanges(t *testing.T) {
	for _, damageValue := range []int{1, 3, 6, 50} {
		bands, changes := changesOf(t, duel(damageValue).Play(t).Fight, "attack")
		ruletest.SameList(t, fmt.Sprint("the bands against ", damageValue), bands, changes...)
	}
}

func TestBandsAreWhereEitherOfTheSkillsDurationsChanges(t *testing.T) {
	bands, changes := changesOf(t, duel(50).Play(t).Fight, "stun_skill")
	ruletest.SameList(t, "the bands", bands, changes...)
	bands, _ = changesOf(t, duel(50).With(`"round_durations": true`).Play(t).Fight, "stun_skill")
	ruletest.SameList(t, "the bands when rounding", bands, 21, 26, 41, 51, 61, 71)
}

func TestInAForecastOnlyThoseWhoCanAttackDo(t *testing.T) {
	f := duel(20).Play(t, onThug("condition", `"add": "stunned"`, "")).Fight
	table := &rules.Table{
		Fight: f, Quiet: true, Source: referee.Scripted([]rules.Answer{{Name: "attack", Value: "20"}}, nil),
	}
	ruletest.Same(t, "the error", table.Play(func() {
		f.System.Tactics.Turn(table, f.Named("Thug"), func() rules.Member { return f.Named("Adept") }, nil)
		f.System.Tactics.Turn(table, f.Named("Adept"), func() rules.Member { return f.Named("Thug") }, nil)
	}), nil)
	left, _ := f.Named("Thug").HitPoints()
	ruletest.Same(t, "the Thug's damage value", left, 18)
}
