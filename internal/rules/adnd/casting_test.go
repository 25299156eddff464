package adnd_test

import (
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

const (
	mage = `{"name": "Mage", "side": "party", "hp": 60, "class": "mage", "level": 5,
		"counters": [{"name": "spells", "max": 2}],
		"powers": [{"name": "blast", "spell": true, "casting": 2, "uses": "spells", "damage": 3}]}`
	casts    = `{"do": "cast", "by": "Mage", "power": "blast"}`
	releases = `{"do": "use", "by": "Mage", "power": "blast", "target": "Giant"}`
)

func labels(f *rules.Fight, name string) (all []string) {
	for _, tag := range f.Status(f.Named(name)).Tags {
		all = append(all, tag.Label)
	}
	return all
}

func TestTheRowCountsASpellDownUntilItIsReady(t *testing.T) {
	for want, steps := range map[string][]string{
		"casting blast, 2 rounds": {casts, next},
		"casting blast, 1 round":  {casts, endRound},
		"blast is ready":          {casts, `{"do": "wait", "minutes": 5}`},
	} {
		ruletest.SameList(t, "tags", labels(fight(mage, giant).Play(t, steps...).Fight, "Mage"), want)
	}
}

func TestReleasingACastSpellSpendsNothingMore(t *testing.T) {
	fight(mage, giant).Play(t, casts, endRound, endRound,
		plus(releases, `"expect": {"Giant": {"hp": 197}, "Mage": {"casting": null, "counters": {"spells": 1}}}`),
	).Says("blast is ready")
}

func TestDamageAStunOrHelplessnessRuinsASpellUnlessOverruled(t *testing.T) {
	for _, cause := range []string{
		`{"do": "hit", "target": "Mage", "damage": 1}`,
		`{"do": "surprise", "side": "party"}`,
		`{"do": "condition", "target": "Mage", "add": "asleep"}`,
		`{"do": "effect", "target": "Mage", "name": "hold", "condition": "held"}`,
	} {
		fight(mage, giant).Play(t, casts, plus(cause, `"expect": {"Mage": {"casting": null}}`)).Says("blast is ruined")
		fight(mage, giant).Play(t, casts, plus(cause, `"overrule": {"ruined": false}, "expect": {"Mage": {"casting": "blast"}}`))
	}
}

func TestTheBleedingCastNoSpellAndBloodLostRuinsOne(t *testing.T) {
	fight(mage, giant).Play(t,
		hitting("Mage", 11, `{"bleeding": 1, "stunned": false}`),
		plus(casts, `"outcome": "refused"`), plus(releases, `"outcome": "refused"`),
		`{"do": "use", "by": "Mage", "target": "Giant", "power": {"name": "oil", "damage": 2}, "expect": {"Giant": {"hp": 198}}}`,
		plus(casts, `"anyway": true, "expect": {"Mage": {"casting": "blast"}}`),
		plus(endRound, `"expect": {"Mage": {"casting": null}}`),
	)
}

func TestOnlyThoseWhoCanCastOrTurnGetTheTabs(t *testing.T) {
	f := fight(mage, osric, mara, plus(orc, `"undead": "zombie"`)).Play(t).Fight
	for by, want := range map[string][]string{"Mage": {"cast"}, "Osric": {"turn_undead"}, "Mara": nil} {
		var got []string
		for _, o := range referee.Offers(f, f.Named(by), f.Named("Orc"), rules.PlaceAct, rules.PlaceWhenOK) {
			if slices.Contains([]string{"cast", "turn_undead", "morale"}, o.Action.Do) && !o.Seldom {
				got = append(got, o.Action.Do)
			}
		}
		ruletest.Same(t, by, got, want)
	}
}

func TestEffectsAreNamedInTheWorkingAndASecretOneIsKeptFromThePlayer(t *testing.T) {
	played := fight(mara, plus(osric, `"ac": 8`)).Play(t,
		`{"do": "effect", "target": "Mara", "name": "bless", "modifiers": {"to_hit": 1, "damage": 2}}`,
		`{"do": "effect", "target": "Mara", "name": "jinx", "secret": true, "modifiers": {"to_hit": -3}}`,
		`{"do": "effect", "target": "Osric", "name": "ward", "modifiers": {"ac": -2}}`,
		`{"do": "attack", "by": "Mara", "target": "Osric", "rolls": {"to_hit": 14, "damage": 1}, "expect": {"Osric": {"hp": 57}}}`,
	).Says("ward +2, bless −1, jinx +3 = 14", "rolled 1, bless +2 = 3")
	ruletest.Same(t, "the GM's hint", offer(played.Fight, "attack", "Mara", "Osric", "").Hints[0], hitsOn(14))
	need, working := played.Steps[3].Result.Asked[0].Question.Apparent()
	if shown := working.String() + strings.Join(played.PublicLog(), " "); need.Target != 11 || strings.Contains(shown, "jinx") {
		t.Errorf("the player is told %s, and %s", need, shown)
	}
}

func TestAnEffectsDamageStunsButOpensNoWoundAndPushesNobody(t *testing.T) {
	played := fight(orc).Play(t,
		`{"do": "effect", "target": "Orc", "name": "acid", "damage": 12, "lasts": 1}`,
		plus(endRound, `"expect": {"Orc": {"hp": 8, "stunned": true, "bleeding": 0}}`))
	if strings.Contains(played.Text(""), "falls back") {
		t.Error(played.Text(""))
	}
}

func TestRegenerationRevivesAboveTheCampaignsOwnPointOfDeath(t *testing.T) {
	fight(plus(mara, `"con": 5, "traits": [{"name": "ring", "heal": 3, "revives": true}]`)).
		With(`"death_at": "constitution"`).Play(t,
		hitting("Mara", 30, `{"dead": true}`),
		plus(endRound, `"expect": {"Mara": {"hp": -7, "dead": true}}`),
		plus(endRound, `"expect": {"Mara": {"hp": -4, "dead": false}}`))
}
