package adnd_test

import (
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
)

func TestTheHitFormSaysWhatEachAmountWouldDo(t *testing.T) {
	f := fight(mara, lion).Play(t).Fight
	for name, want := range map[string][]string{
		"Lion": {"9+ staggers", "11+ wounds", "17+ stuns", "33+ kills"},
		"Mara": {"5+ stuns", "11+ wounds", "24+ checks Wisdom", "30+ kills"},
	} {
		if got := referee.OfferOf(f, f.System.Action("hit"), nil, f.Named(name)).Hints; !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
	}
}

func TestTheHitFormMarksWhereAStunWouldSendTheTarget(t *testing.T) {
	f := layout{{-1, 0}: 'F', {0, 0}: 'o', {1, 0}: '#'}.fight().Play(t).Fight
	got := referee.OfferOf(f, f.System.Action("hit"), f.Named("F"), f.Named("o")).Marks
	if want := []hex.Hex{{1, -1}, {0, 1}}; !slices.Equal(got, want) {
		t.Errorf("marks %v, want %v", got, want)
	}
}

func TestAPlayerIsToldItsStateInPlainWords(t *testing.T) {
	f := fight(orc, mara).Play(t, `{"do": "hit", "target": "Mara", "damage": 11}`).Fight
	var got []string
	for _, tag := range f.Game.Status(f, f.Named("Mara")).Tags {
		got = append(got, tag.Plain)
	}
	if want := []string{
		"Stunned: you miss your next turn.", "Bleeding 1 a round. You cannot cast spells.",
	}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestLeavingAFightKeepsOpenWoundsAndDropsStunsAndExperience(t *testing.T) {
	f := fight(mara, osric).Play(t, woundOsric, maraBinds, `{"do": "hit", "target": "Osric", "damage": 22}`).Fight
	m := f.Named("Osric")
	f.Game.Leave(m)
	state := f.Game.State(f, m)
	for key, want := range (rules.Values{"hp": "27", "bleeding": "2", "stunned": "false", "xp": "0"}) {
		if state[key] != want {
			t.Errorf("%s is %s, want %s", key, state[key], want)
		}
	}
}

func TestTheHitFormWarnsOnceOfADropAndOnlyOfOneThatIsDeeper(t *testing.T) {
	for warnings, b := range []layout{
		{{-1, 0}: 'F', {0, 0}: 'o', {1, 0}: 'v'},
		{{-1, 0}: 'F', {0, 0}: 'o', {1, 0}: '#', {1, -1}: 'v', {0, 1}: 'v'},
	} {
		underfoot := []string{"drop", "floor"}[warnings]
		f := b.fight().Play(t, fill(`{"do": "paint", "terrain": %q, "hexes": [[0, 0]]}`, underfoot)).Fight
		hints := referee.OfferOf(f, f.System.Action("hit"), f.Named("F"), f.Named("o")).Hints
		if got := strings.Count(strings.Join(hints, ", "), "a drop lies behind"); got != warnings {
			t.Errorf("standing on a %s, the hints are %q", underfoot, hints)
		}
	}
}

func TestTheAttackFormNeverPromisesAHitOnAFumble(t *testing.T) {
	for options, want := range map[string]string{"": "hits on 1+", `{"criticals": true}`: "hits on 2+"} {
		f := fightWith(options, plus(mara, `"thac0": 5`), orc).Play(t).Fight
		if got := referee.OfferOf(f, f.System.Action("attack"), f.Named("Mara"), f.Named("Orc")).Hints[0]; got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
