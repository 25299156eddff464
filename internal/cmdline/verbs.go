package cmdline

import (
	"slices"

	"stagger/internal/rules"
)

// A verb is a phrase for an action, with any fields that the phrase itself settles.
type verb struct {
	phrase string
	action *rules.Action
	args   rules.Values
}

// shorthands are extra phrases for the steps that all systems share.
var shorthands = []struct{ phrase, do, field, value string }{
	{"remove", "standing", "as", "removed"},
	{"fled", "standing", "as", "fled"},
	{"flees", "standing", "as", "fled"},
	{"surrendered", "standing", "as", "surrendered"},
	{"surrenders", "standing", "as", "surrendered"},
	{"present", "standing", "as", "present"},
}

// verbs lists every phrase: each action's name in scenario files, then its label, then the shorthands.
func verbs(system *rules.System) (all []verb) {
	for _, phrase := range []func(*rules.Action) string{
		func(a *rules.Action) string { return a.Do }, func(a *rules.Action) string { return a.Label },
	} {
		for i := range system.Actions {
			if action := &system.Actions[i]; typable(action) {
				all = append(all, verb{phrase: plain(phrase(action)), action: action})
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
	return all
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
