package cmdline

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

var numberSpan = regexp.MustCompile(`^(.*[^\d ])(\d{1,3})[-–](\d{1,3})$`)

// meanings lists each set of combatants that some words can stand for: one by its name, a side ("foes"),
// a series ("goblins", "archers") or part of one ("gob1-4"). A group leaves out the dead and those who have fled.
func (p *parser) meanings(words []word) (sets [][]rules.Member, whole bool) {
	found, whole := p.named(words)
	if !whole && len(words) > 0 && !words[0].quoted {
		typed := joined(words)
		if members := stillThere(p.group(typed)); len(members) > 0 {
			return [][]rules.Member{members}, false
		}
		if len(found) == 0 && !words[0].amount() && len(p.group(typed)) == 0 {
			return p.shortenedGroups(typed), false
		}
	}
	for _, m := range found {
		sets = append(sets, []rules.Member{m})
	}
	return sets, whole
}

// group finds a side, or a series by its whole plural.
func (p *parser) group(typed string) []rules.Member {
	return p.those(func(m rules.Member) bool {
		series := seriesOf(m)
		inSeries := series != typed && series == referee.Singular(typed)
		return inSeries || typed == "everyone" || plain(m.Who().Side) == typed
	})
}

// shortenedGroups finds each series that a plural such as "archers", or a span such as "gob1-4", can mean.
func (p *parser) shortenedGroups(typed string) (sets [][]rules.Member) {
	stem, first, last := referee.Singular(typed), 0, 0
	if parts := numberSpan.FindStringSubmatch(typed); parts != nil {
		stem = parts[1]
		first, _ = strconv.Atoi(parts[2])
		last, _ = strconv.Atoi(parts[3])
	}
	if last == 0 && (stem == typed || len(stem) < shortestPart) {
		return nil
	}
	members := p.those(func(m rules.Member) bool {
		_, number := rules.SplitNumber(m.Who().Name)
		return shortens(stem, seriesOf(m)) && (last == 0 || (first <= number && number <= last))
	})
	if last > 0 {
		members = plainest(stem, members)
	}
	for _, m := range stillThere(members) {
		i := slices.IndexFunc(sets, func(set []rules.Member) bool { return seriesOf(set[0]) == seriesOf(m) })
		if i < 0 {
			sets = append(sets, []rules.Member{m})
		} else {
			sets[i] = append(sets[i], m)
		}
	}
	return sets
}

// plainest takes "gob2" for Goblin 2 and not for Goblin archer 2, whose name needs a word more.
func plainest(stem string, found []rules.Member) []rules.Member {
	for _, m := range found {
		series := seriesOf(m)
		differs := func(other rules.Member) bool { return !strings.HasPrefix(seriesOf(other)+" ", series+" ") }
		if len(apart(series)) == len(apart(stem)) && !slices.ContainsFunc(found, differs) {
			return slices.DeleteFunc(found, func(other rules.Member) bool { return seriesOf(other) != series })
		}
	}
	return found
}

func seriesOf(m rules.Member) string {
	series, _ := rules.SplitNumber(plain(m.Who().Name))
	return series
}

func (p *parser) those(wanted func(rules.Member) bool) []rules.Member {
	return slices.DeleteFunc(slices.Clone(p.members), func(m rules.Member) bool { return !wanted(m) })
}

func stillThere(members []rules.Member) []rules.Member {
	return slices.DeleteFunc(slices.Clone(members), func(m rules.Member) bool {
		return m.Fate() == rules.Dead || m.Who().Standing == rules.Fled
	})
}

// namesSomeone reports whether a word is the start of a name, or a group.
func (p *parser) namesSomeone(w word) bool {
	sets, _ := p.meanings([]word{w})
	return len(sets) > 0
}

// separator finds the comma or the "and" that ends the first name of a list, or returns -1.
func (p *parser) separator(words []word) int {
	for i, w := range words {
		if w.is(",") {
			return i
		}
		if w.is("and") && i > 0 && len(p.options(p.withoutLeadIn(words[i+1:]))) > 0 {
			if within, _ := p.named(words[:i+2]); within == nil {
				return i
			}
		}
	}
	return -1
}

var leadIns = []string{"at", "on", "against", "to", "and", "the"}

// mayLeadIn reports whether a word before a name could be a small one such as "at", and not a name itself.
func (p *parser) mayLeadIn(w word, v *verb, named cast) bool {
	if v != nil && textField(v.action.Fields) != nil {
		return !p.namesSomeone(w) // any text can follow a name here, so "effect on lion" is for One-eye
	}
	return v != nil || p.aimed || len(named.targets) > 0 || w.is("the")
}

// withoutLeadIn drops the small words before a name, as in "at the wolves".
func (p *parser) withoutLeadIn(words []word) []word {
	rest := words
	for len(rest) > 1 && slices.ContainsFunc(leadIns, rest[0].is) {
		if within, _ := p.named(rest[:2]); within != nil {
			break
		}
		rest = rest[1:]
	}
	if len(rest) == len(words) || len(p.options(rest)) == 0 {
		return words
	}
	return rest
}

// nobody explains why some words name no one.
func (p *parser) nobody(words []word) string {
	if len(p.group(joined(words))) > 0 {
		return "All of “" + p.source(words) + "” are dead or have fled."
	}
	return "Nobody is called “" + p.source(words) + "”."
}

// pluralEndings mends a name with "s." after it.
var pluralEndings = strings.NewReplacer("lfs.", "lves", "rfs.", "rves", "mans.", "men", "s.", "s")

// speltAll writes several combatants so that they can be read in one way only.
func (p *parser) speltAll(members []rules.Member) string {
	if plural := pluralEndings.Replace(seriesOf(members[0]) + "s."); len(members) > 1 {
		if sets, _ := p.meanings(split(plural)); len(sets) == 1 && slices.Equal(sets[0], members) {
			return plural
		}
	}
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = p.spelt(m)
	}
	return strings.Join(names, ", ")
}

// roster lists combatants, and writes three or more in a row as "Goblin 1 to 8".
func roster(members []rules.Member) string {
	var items []string
	for len(members) > 0 {
		_, first := rules.SplitNumber(members[0].Who().Name)
		run := 1
		for ; first > 0 && run < len(members) && seriesOf(members[run]) == seriesOf(members[0]); run++ {
			if _, number := rules.SplitNumber(members[run].Who().Name); number != first+run {
				break
			}
		}
		item := members[0].Who().Name
		if run < 3 {
			run = 1
		} else {
			item += " to " + strconv.Itoa(first+run-1)
		}
		items, members = append(items, item), members[run:]
	}
	return rules.And(items)
}
