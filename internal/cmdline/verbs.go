package cmdline

import (
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// A verb is a phrase for an action, with any fields that the phrase itself settles.
type verb struct {
	phrase string
	action *rules.Action
	args   rules.Values
	deed   *deed // the weapon or power that it is done with

	afterActor bool // a name before it is who acts, and never the target: "mara attacks", "osric turn undead"
	onSelf     bool // its target is its actor, unless one is named
	shoots     bool // its weapon is the actor's missile
	implied    bool // the line does not say it
}

// The steps that have a short form.
const (
	doHit       = "hit"
	doAttack    = "attack"
	doCast      = "cast"
	doCondition = "condition"
)

// synonyms are other words for steps. Each also takes an "s", as a step's own name does.
var synonyms = []struct {
	phrase, do string
	verb       verb
}{
	{"shoot", doAttack, verb{afterActor: true, shoots: true}},
	{"drink", powers.DoUse, verb{afterActor: true, onSelf: true}},
	{"quaff", powers.DoUse, verb{afterActor: true, onSelf: true}},
	{"release", powers.DoUse, verb{afterActor: true}},
	{"turn", "turn_undead", verb{afterActor: true}},
	{"routine", "group_attack", verb{}},
	{"take", doHit, verb{}},
	{"check morale", "morale", verb{}},
	{"morale check", "morale", verb{}},
	{"init", "initiative", verb{}},
	{"xp", referee.DoBonus, verb{}},
}

// shorthands are extra phrases for the steps that all systems share.
var shorthands = []struct{ phrase, do, field, value string }{
	{"remove", "standing", "as", "removed"},
	{"fled", "standing", "as", "fled"},
	{"flees", "standing", "as", "fled"},
	{"surrendered", "standing", "as", "surrendered"},
	{"surrenders", "standing", "as", "surrendered"},
	{"flee", "standing", "as", "fled"},
	{"surrender", "standing", "as", "surrendered"},
	{"present", "standing", "as", "present"},
	{"open door", referee.DoDoor, "open", "true"},
	{"open the door", referee.DoDoor, "open", "true"},
	{"close door", referee.DoDoor, "open", "false"},
	{"close the door", referee.DoDoor, "open", "false"},
	{"fog off", referee.DoFog, "on", "false"},
	{"paths on", referee.DoMap, "paths", "true"},
	{"paths off", referee.DoMap, "paths", "false"},
}

// verbs lists every phrase: each action's name in scenario files, then its label, then the shorthands.
func verbs(system *rules.System) (all []verb) {
	for _, phrase := range []func(*rules.Action) string{
		func(a *rules.Action) string { return a.Do }, func(a *rules.Action) string { return a.Label },
	} {
		for i := range system.Actions {
			if action := &system.Actions[i]; typable(action) {
				afterActor := action.By >= rules.One && (action.Together || powerField(action) != nil)
				all = append(all, verb{phrase: plain(phrase(action)), action: action, afterActor: afterActor})
			}
		}
	}
	for _, s := range shorthands {
		v := verb{phrase: s.phrase, action: system.Action(s.do)}
		if s.field != "" {
			v.args = rules.Values{s.field: rules.Text(s.value)}
		}
		all = append(all, v)
	}
	for _, s := range synonyms {
		v := s.verb
		v.phrase, v.action = s.phrase, system.Action(s.do)
		if v.action != nil {
			all = append(all, v, thirdPerson(v))
		}
	}
	if attack := system.Action(doAttack); attack != nil && attack.Fields.Find("try") != nil {
		for _, option := range attack.Fields.Find("try").Options {
			v := verb{phrase: option.Value.Text(), action: attack, afterActor: true}
			v.args = rules.Values{"try": option.Value}
			all = append(all, v, thirdPerson(v))
		}
	}
	for _, v := range all {
		byItsName := v.phrase == plain(v.action.Do)
		if byItsName && (v.action.By != rules.Nobody || v.action.Target != rules.Nobody) {
			v.afterActor = v.action.By >= rules.One || v.action.Do == doHit
			all = append(all, thirdPerson(v))
		}
	}
	return all
}

// thirdPerson makes "attacks" of "attack", and "turns undead" of "turn undead".
func thirdPerson(v verb) verb {
	head, tail, _ := strings.Cut(v.phrase, " ")
	if stem, cut := strings.CutSuffix(head, "dy"); cut {
		head = stem + "die" // "readies"
	}
	v.phrase = strings.TrimSpace(head + "s " + tail)
	return v
}

// typable leaves out the steps that need more than a line can hold, and the options, which are the campaign's to set.
func typable(action *rules.Action) bool {
	return action.Do != "options" && !slices.ContainsFunc(action.Fields, func(f rules.Field) bool {
		return f.Required && (f.Unlisted || !fitsALine(f))
	})
}

// fitsALine reports whether a field's value can be typed as a word or a name.
func fitsALine(f rules.Field) bool {
	return f.Kind < rules.KindHexes || f.Kind == rules.KindFormula || f.Kind == rules.KindTags ||
		f.Trait == rules.TraitPowerOrName
}

// verbAt finds the longest verb that the words start with, and returns the words after it.
func (p *parser) verbAt(words []word) (found *verb, rest []word) {
	if len(words) == 0 || words[0].quoted {
		return nil, words
	}
	longest := 0
	for i := range p.verbs {
		if n := leads(words, p.verbs[i].phrase); n > longest {
			found, longest = &p.verbs[i], n
		}
	}
	return found, words[longest:]
}

func (p *parser) isVerb(words []word) bool {
	v, _ := p.verbAt(words)
	return v != nil
}

func (p *parser) holdsVerb(words []word) bool {
	for i := range words {
		if p.isVerb(words[i:]) {
			return true
		}
	}
	return false
}

// phrases are the verbs worth completing: one for each action.
func (p *parser) phrases() []string {
	return append(Verbs(p.Fight.System), "undo", "redo")
}

// Verbs lists a phrase for each action that a line can run.
func Verbs(system *rules.System) (phrases []string) {
	for _, v := range verbs(system) {
		if v.phrase == plain(v.action.Do) && !slices.Contains(phrases, v.phrase) {
			phrases = append(phrases, v.phrase)
		}
	}
	return phrases
}
