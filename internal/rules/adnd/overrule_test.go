package adnd_test

import "testing"

func TestTheGMCanOverruleEachDecisionAndTheLogSaysSo(t *testing.T) {
	const (
		hit    = `{"do": "hit", "by": "Mara", "target": "Orc", "damage": %d}`
		attack = `{"do": "attack", "by": "Mara", "target": "Orc", "rolls": %s}`
		bind   = `{"do": "bind", "by": "Mara", "target": "Orc"}`
		sleep  = `{"do": "condition", "target": "Orc", "add": "asleep"}`
		crits  = `{"do": "options", "criticals": true}`
		artist = `{"do": "edit", "target": "Mara", "martial_artist": true}`
	)
	// The last step of each is overruled, and leaves the orc in the given state.
	for _, c := range []struct {
		overrule, state string
		steps           []string
	}{
		{`"hit": true`, `{"hp": 17}`, []string{fill(attack, `{"to_hit": 2, "damage": 3}`)}},
		{`"hit": false`, `{"hp": 20}`, []string{fill(attack, `{"to_hit": 19}`)}},
		{`"damage": 9`, `{"hp": 11, "stunned": true}`, []string{fill(attack, `{"to_hit": 19, "damage": 1}`)}},
		{`"critical": false`, `{"hp": 17}`, []string{crits, fill(attack, `{"to_hit": 20, "damage": 3}`)}},
		{`"breaks": false`, `{"hp": 20}`, []string{crits, fill(attack, `{"to_hit": 1, "weapon_breaks": 1}`)}},
		{`"stun": false`, `{"stunned": false}`, []string{fill(hit, 10)}},
		{`"stun": true`, `{"stunned": true}`, []string{fill(hit, 1)}},
		{
			`"attacks_lost": 0`, `{"attacks_left": ["a", "b"]}`, []string{
				`{"do": "edit", "target": "Orc", "attacks": [{"name": "a"}, {"name": "b"}]}`, fill(hit, 10),
			},
		},
		{`"wound": 3`, `{"bleeding": 3}`, []string{fill(hit, 1)}},
		{`"bleed": 4`, `{"hp": 5}`, []string{fill(hit, 11), next}},
		{`"weak": false`, `{"hp": 3, "weak": false}`, []string{fill(hit, 16), next}},
		{`"death": false`, `{"hp": -5, "dead": false}`, []string{fill(hit, 25)}},
		{`"death": true`, `{"hp": 19, "dead": true}`, []string{fill(hit, 1)}},
		{
			`"unconscious": false`, `{"conditions": []}`, []string{
				`{"do": "edit", "target": "Orc", "kind": "soldier"}`, plus(fill(hit, 23), `"rolls": {"wisdom": 20}`),
			},
		},
		{`"rouse": false`, `{"conditions": ["asleep"]}`, []string{sleep, fill(hit, 1)}},
		{`"push": 0`, `{"hp": 15}`, []string{plus(fill(hit, 5), `"ledge": true`)}},
		{
			`"fall": true`, `{"hp": 13}`, []string{
				plus(fill(hit, 5), `"ledge": true, "rolls": {"dexterity": 1, "fall_damage": 2}`),
			},
		},
		{`"binding_rounds": 1`, `{"bleeding": 0}`, []string{fill(hit, 11), bind}},
		{
			`"reopen": false`, `{"bleeding": 0}`, []string{
				fill(hit, 11), bind, `{"do": "hit", "target": "Mara", "damage": 5}`,
			},
		},
		{`"surprised": false`, `{"stunned": false}`, []string{`{"do": "surprise", "side": "foes"}`}},
		{`"martial_stun": false`, `{"stunned": false}`, []string{artist, fill(attack, `{"to_hit": 20, "damage": 1}`)}},
		{
			`"save": true`, `{"stunned": false}`, []string{
				artist, fill(attack, `{"to_hit": 20, "damage": 1, "save": 1}`),
			},
		},
		{
			`"incapacitated": false`, `{"stun_rounds": 2}`, []string{
				artist, fill(attack, `{"to_hit": 20, "damage": 1, "save": 9, "stun_rounds": 2}`),
			},
		},
		{`"assassination": true`, `{"dead": true}`, []string{
			`{"do": "edit", "target": "Mara", "class": "thief"}`, sleep,
			plus(fill(attack, `{"assassinate": 2}`), `"try": "assassinate"`),
		}},
	} {
		t.Run(c.overrule, func(t *testing.T) {
			last := len(c.steps) - 1
			c.steps[last] = plus(c.steps[last], fill(`"overrule": {%s}, "expect": {"Orc": %s}`, c.overrule, c.state))
			fight(mara, orc).Play(t, c.steps...).Says("Overruled by the GM.")
		})
	}
}

func TestAnOverrulingCanNameOneCombatantAndOneOccasion(t *testing.T) {
	fight(mara, orc).Play(t,
		`{"do": "hit", "target": ["Mara", "Orc"], "damage": 5, "overrule": {"stun@2": false}, "expect": {"Mara": {"stunned": true}, "Orc": {"stunned": false}}}`,
		`{"do": "hit", "target": "Orc", "damage": 5, "ledge": true, "rolls": {"dexterity": 20, "fall_damage": 1}, "overrule": {"wound@2#2": 2}, "expect": {"Orc": {"bleeding": 2}}}`,
		`{"do": "hit", "target": "Orc", "damage": 1, "overrule": {"stun": "perhaps"}, "outcome": "refused"}`,
	)
}

func TestAnOverruledDeathOutlastsAnEditOfSomethingElse(t *testing.T) {
	fight(orc).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 25, "overrule": {"death": false}}`,
		`{"do": "edit", "target": "Orc", "ac": 3, "expect": {"Orc": {"dead": false}}}`,
	)
}

func TestAnOverruledWoundOrBindingOutlastsAnEditOfSomethingElse(t *testing.T) {
	fight(plus(orc, `"bleeds": false`)).Play(t,
		`{"do": "hit", "target": "Orc", "damage": 1, "overrule": {"wound": 2}}`,
		`{"do": "edit", "target": "Orc", "ac": 3, "expect": {"Orc": {"bleeding": 2}}}`,
	)
	fight(mara, osric).Play(t, woundOsric, maraBinds,
		`{"do": "hit", "target": "Mara", "damage": 5, "overrule": {"reopen": false}}`,
		`{"do": "edit", "target": "Mara", "ac": 3, "expect": {"Osric": {"bleeding": 0}}}`,
	)
}

func TestAWoundKeptShutWhenItsBinderIsRemovedIsBound(t *testing.T) {
	fight(mara, osric).Play(t, woundOsric, maraBinds,
		`{"do": "standing", "target": "Mara", "as": "removed", "overrule": {"reopen": false}}`,
		`{"do": "wait", "days": 1, "expect": {"Osric": {"hp": 49, "bleeding": 0}}}`,
	)
}

func TestAnywayAllowsWhatTheRulesForbidButNotWhatMakesNoSense(t *testing.T) {
	fight(mara, giant).Play(t,
		`{"do": "hit", "target": "Mara", "damage": 5}`,
		plus(maraAttacks,
			`"anyway": true, "rolls": {"to_hit": 19, "damage": 2}, "expect": {"Giant": {"hp": 198}, "Mara": {"stunned": true}}`),
		plus(maraAttacks, `"anyway": true, "with": "wand", "outcome": "refused"`),
		plus(maraAttacks, `"anyway": true, "rolls": {"to_hit": 25}, "outcome": "refused"`),
	).Says("Allowed by the GM, against the rules: Mara is stunned")
}
