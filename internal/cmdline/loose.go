package cmdline

import (
	"cmp"
	"slices"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// shortestPart is the fewest letters that can stand for a weapon, a power or a choice.
const shortestPart = 3

// spellings are other words for conditions and saves.
var spellings = map[string]string{
	"paralyzed": "paralysed", "paralyzation": "paralysis", "paralysation": "paralysis", "sleeping": "asleep",
	"petrifaction": "petrification", "breath weapon": "breath",
}

// suggests reports whether what was typed is a fair part of a name: "bow" of "long bow", "spells" of "spell".
// A compound, such as "longbow", is also suggested by its end.
func suggests(typed, name string, compound bool) bool {
	name = plain(name)
	if len(typed) < shortestPart {
		return false
	}
	typed = cmp.Or(spellings[typed], typed)
	if shortens(typed, name) || shortens(referee.Singular(typed), name) && len(typed) > shortestPart {
		return true
	}
	bare := strings.NewReplacer(" ", "", "-", "", "'", "", "’", "")
	typed, name = bare.Replace(typed), bare.Replace(name)
	return typed == name || (compound && typed != "" && strings.HasSuffix(name, typed))
}

// takeLoosely gives the first words to the one option that they suggest. It never takes someone's name for one.
func (p *parser) takeLoosely(args rules.Values, fields rules.Fields, words []word) (used int, err error) {
	if words[0].quoted || words[0].amount() {
		return 0, nil
	}
	for n := min(len(words), longestName); n > 0; n-- {
		if words[n-1].amount() || p.namesSomeone(words[n-1]) {
			continue
		}
		typed, taken := joined(words[:n]), rules.Values{}
		doubt := doubt{problem: "Which is “" + p.source(words[:n]) + "”?"}
		for _, field := range fields {
			for _, option := range field.Options {
				name, open := option.Value.Text(), field.Kind == rules.KindChoice && !args[field.Name].Given()
				switch {
				case field.Name == "add" && spellings[typed] == name:
					taken[field.Name] = rules.Encode(append(args[field.Name].List(), option.Value))
				case open && field.Trait != rules.TraitByName && suggests(typed, name, field.Name == "with"):
					taken[field.Name] = option.Value
				default:
					continue
				}
				doubt.choices = append(doubt.choices, Choice{plain(name), p.with(words[:n], plain(name))})
			}
		}
		if len(doubt.choices) > 1 {
			return 0, doubt
		}
		for name, value := range taken {
			args[name] = value
			return n, nil
		}
	}
	return 0, nil
}

// takeAfterName reads a shortened option that follows its field's name: "with bow".
func (p *parser) takeAfterName(args rules.Values, fields rules.Fields, words []word) (used int, err error) {
	for _, field := range fields {
		n := max(leads(words, field.Name), leads(words, field.Label))
		if n > 0 && n+1 < len(words) && slices.ContainsFunc(articles, words[n].is) {
			n++
		}
		if n == 0 || n == len(words) || field.Kind != rules.KindChoice || field.Name == "side" ||
			field.Trait == rules.TraitByName || words[0].quoted {
			continue
		}
		if exact, _ := takeOption(args, rules.Fields{field}, words[n:]); exact > 0 {
			return n + exact, nil
		}
		if used, err := p.takeLoosely(args, rules.Fields{field}, words[n:]); used > 0 || err != nil {
			return n + used, err
		}
	}
	return 0, nil
}

var (
	articles = []string{"a", "an", "the", "his", "her", "its", "their"}
	fillers  = append([]string{"for", "at", "vs", "vs.", "versus", "and", "from"}, articles...)
)

// filler counts the small words that a sentence needs and a command does not: "hits lion for 5", "at -2 to hit".
func filler(previous word, words []word) int {
	if previous.signed() && leads(words, "to hit") > 0 {
		return 2
	}
	if len(words) > 1 && !words[1].is(",") && slices.ContainsFunc(fillers, words[0].is) {
		return 1
	}
	return 0
}

// notUnderstood names a stray word, and says what would be understood in its place.
func (p *parser) notUnderstood(w word, args rules.Values, fields rules.Fields) error {
	advice := "Press ? for help."
	with := fields.Find("with")
	switch {
	case w.amount():
	case len(w.folded) >= shortestPart && p.namesSomeone(w):
		advice = "Put “>” after whoever acts, and commas between targets."
	case with != nil && with.Options != nil && !args[with.Name].Given():
		advice = "It can be done with: " + optionNames(*with) + "."
	}
	return puzzled("“%s” is not understood here. %s", w.text, advice)
}

func optionNames(field rules.Field) string {
	names := make([]string, len(field.Options))
	for i, option := range field.Options {
		names[i] = plain(option.Value.Text())
	}
	return strings.Join(names, ", ")
}
