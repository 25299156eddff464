package referee

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// freeName returns the name itself if nobody has it, else the next of its series: after Goblin 3
// comes Goblin 4. One of several is always numbered.
func freeName(f *rules.Fight, name string, several bool) string {
	base, given := rules.SplitNumber(name)
	folded, whole := rules.Fold(base), rules.Fold(name)
	last, taken := 0, false
	for _, m := range f.Members {
		otherName := rules.Fold(m.Who().Name)
		if other, number := rules.SplitNumber(otherName); other == folded {
			last, taken = max(last, number, 1), taken || otherName == whole
		}
	}
	if !several && !taken && (given > 0 || last == 0) {
		return name
	}
	suffix := fmt.Sprintf(" %d", last+1)
	letters := []rune(base)
	if room := rules.MaxName - len(suffix); len(letters) > room {
		return freeName(f, strings.TrimSpace(string(letters[:room-3])), true)
	}
	return base + suffix
}

// endings turns a plural's ending into the singular's. The first that fits wins.
var endings = [][2]string{
	{"wolves", "wolf"}, {"elves", "elf"}, {"dwarves", "dwarf"}, {"thieves", "thief"}, {"knives", "knife"},
	{"mice", "mouse"}, {"oxen", "ox"}, {"geese", "goose"}, {"children", "child"}, {"men", "man"},
	{"zombies", "zombie"}, {"pixies", "pixie"}, {"nixies", "nixie"}, {"brownies", "brownie"}, {"genies", "genie"},
	{"faeries", "faerie"}, {"valkyries", "valkyrie"}, {"ies", "y"}, {"heroes", "hero"},
	{"yetis", "yeti"}, {"puses", "pus"}, {"cyclopes", "cyclops"}, {"cyclops", "cyclops"},
	{"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"axes", "axe"}, {"xes", "x"},
	{"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"s", ""},
}

// Singular turns an English plural such as "dire wolves" or "men-at-arms" into one of them.
func Singular(plural string) string {
	for _, link := range []string{" of ", "-at-", " at "} {
		if head, tail, found := strings.Cut(plural, link); found {
			return Singular(head) + link + tail
		}
	}
	for _, ending := range endings {
		cut := len(plural) - len(ending[0])
		if cut < 0 || !strings.EqualFold(plural[cut:], ending[0]) || (cut == 0 && len(ending[1]) < 2) {
			continue
		}
		kept := 0
		for kept < len(ending[1]) && ending[0][kept] == ending[1][kept] {
			kept++
		}
		return plural[:cut+kept] + ending[1][kept:]
	}
	return plural
}

// ReadCount reads "3 goblins" as 3 and "Goblin". Any other text is one of itself.
func ReadCount(text string) (count int, name string) {
	text = strings.TrimSpace(text)
	number, rest, _ := strings.Cut(text, " ")
	n, err := strconv.Atoi(strings.TrimRight(number, "x×"))
	rest = strings.TrimSpace(rest)
	if err != nil || rest == "" {
		return 1, text
	}
	if n != 1 {
		rest = Singular(rest)
	}
	return n, rules.Capital(rest)
}

// WithCount returns typed arguments with any such name taken apart. Other steps' arguments come back as they are.
func WithCount(action *rules.Action, args rules.Values) rules.Values {
	nameField := action.Fields.WithTrait(rules.TraitCountedName)
	if nameField == nil || !args[nameField.Name].Given() {
		return args
	}
	args = maps.Clone(args)
	count, name := ReadCount(args[nameField.Name].Text())
	args[nameField.Name] = rules.Text(name)
	if count != 1 {
		args[action.Fields.WithTrait(rules.TraitCount).Name] = rules.Int(count)
	}
	return args
}
