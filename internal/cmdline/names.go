package cmdline

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// A name is looked for in at most this many words.
const longestName = 8

var numbered = regexp.MustCompile(`^(.*\D) ?(\d+)$`)

// named finds whom some words can mean. A whole name beats a shortened one, and a name in quotes must be whole.
func (p *parser) named(words []word) (found []rules.Member, whole bool) {
	typed := joined(words)
	if typed == "" || (len(words) > 1 && slices.ContainsFunc(words, func(w word) bool { return w.quoted })) {
		return nil, false
	}
	for _, m := range p.members {
		if name := plain(m.Who().Name); name == typed ||
			(!words[0].quoted && strings.ReplaceAll(name, " ", "") == typed) {
			found = append(found, m)
		}
	}
	if found != nil || words[0].quoted || words[0].amount() {
		return found, found != nil
	}
	stem, number := typed, ""
	if parts := numbered.FindStringSubmatch(typed); parts != nil {
		stem, number = parts[1], parts[2]
	}
	for _, m := range p.members {
		base, own := rules.SplitNumber(plain(m.Who().Name))
		numberFits := number == "" || (own > 0 && number == strconv.Itoa(own))
		if numberFits && shortens(stem, base) {
			found = append(found, m)
		}
	}
	if number != "" {
		found = plainest(stem, found)
	}
	return found, false
}

func apart(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '-' })
}

// shortens reports whether each typed word starts a word of the name, in order: "orc tol" and "cat" both do.
func shortens(typed, name string) bool {
	left, parts := apart(name), apart(typed)
	for _, part := range parts {
		i := slices.IndexFunc(left, func(w string) bool { return strings.HasPrefix(w, part) })
		if i < 0 {
			return false
		}
		left = left[i+1:]
	}
	return len(parts) > 0
}

// leadingName counts the words of the longest whole name that the words start with.
func (p *parser) leadingName(words []word) int {
	longest := 0
	for _, m := range p.members {
		longest = max(longest, leads(words, m.Who().Name))
	}
	return longest
}

// An option is one way to read the start of some words as combatants.
type option struct {
	words   []word
	members []rules.Member
	reading Reading
}

// options lists those ways, the longest name first. Once a whole name is found, shorter ones count only if whole too.
func (p *parser) options(words []word) (options []option) {
	wholeFound := false
	for n := min(len(words), longestName); n > 0; n-- {
		sets, whole := p.meanings(words[:n])
		for _, members := range sets {
			if whole || !wholeFound {
				options = append(options, option{words: words[:n], members: members})
			}
		}
		wholeFound = wholeFound || whole
	}
	return options
}

// with returns the line with some of its words replaced.
func (p *parser) with(words []word, text string) string {
	return p.text[:words[0].start] + text + p.text[words[len(words)-1].end:]
}

// spelt writes a name so that it can be read in one way only.
func (p *parser) spelt(m rules.Member) string {
	name := m.Who().Name
	words := split(name)
	mistakable := len(words) == 0 || p.isVerb(words) || words[0].amount() || strings.ContainsAny(name, ">→,") ||
		slices.ContainsFunc(p.members, func(other rules.Member) bool {
			theirs := other.Who().Name
			return other != m && (leads(split(theirs), name) > 0 || leads(words, theirs) > 0)
		})
	if mistakable && !strings.ContainsAny(name, `"“”`) {
		return `"` + name + `"`
	}
	return name
}

const severalWays = "That can be read in more than one way."

func (p *parser) ask(words []word, sets [][]rules.Member) Reading {
	reading := unread("Who is “%s”?", p.source(words))
	for _, members := range sets[:min(len(sets), maxChoices)] {
		reading.Choices = append(reading.Choices, Choice{roster(members), p.with(words, p.speltAll(members))})
	}
	return reading
}

func (p *parser) askBetween(options []option) Reading {
	reading := unread("Who is “%s”?", p.source(options[len(options)-1].words))
	sameWords := len(options[0].words) == len(options[len(options)-1].words)
	if !sameWords {
		reading.Problem = severalWays
	}
	for _, o := range options[:min(len(options), maxChoices)] {
		choice := Choice{o.reading.Summary, p.with(o.words, p.speltAll(o.members))}
		if sameWords {
			choice.Label = roster(o.members)
		}
		choice.Line = strings.TrimRight(choice.Line, " ")
		if o.reading.Kind == Pick {
			choice.Line += " "
		}
		reading.Choices = append(reading.Choices, choice)
	}
	return reading
}

// completions lists the names and verbs that the end of the line is the start of.
func (p *parser) completions() (choices []Choice) {
	last := p.words[len(p.words)-1]
	if last.end < len(p.text) || last.amount() || last.is(">") || last.is(",") {
		return nil
	}
	for n := min(len(p.words), longestName); n > 0; n-- {
		tail := p.words[len(p.words)-n:]
		found, whole := p.named(tail)
		if whole {
			return nil
		}
		for _, m := range found[:min(len(found), maxChoices)] {
			choices = append(choices, Choice{m.Who().Name, p.with(tail, p.spelt(m)) + " "})
		}
		if found != nil {
			break
		}
	}
	if p.isVerb([]word{last}) {
		return nil
	} else if choices != nil {
		return choices
	}
	for _, phrase := range p.phrases() {
		if strings.HasPrefix(phrase, last.folded) && len(last.folded) > 1 {
			choices = append(choices, Choice{phrase, p.with([]word{last}, phrase) + " "})
		}
	}
	return choices
}
