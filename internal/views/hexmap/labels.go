package hexmap

import (
	"slices"
	"strings"
	"unicode"
)

// words parts a name from the number at its end, which tells like creatures apart and so is never cut.
func words(name string) (words []string, number string) {
	words = strings.Fields(name)
	last := len(words) - 1
	if last > 0 && len(words[last]) <= 3 && strings.TrimFunc(words[last], unicode.IsDigit) == "" {
		return words[:last], words[last]
	}
	return words, ""
}

func first(text string, n int) string {
	runes := []rune(text)
	return string(runes[:min(n, len(runes))])
}

// Initials is what a disc says of a name by itself: "Br" for Brannoc, "TR" for Tam Reed, "G2" for Goblin 2.
func Initials(name string) string {
	words, number := words(name)
	if len(words) == 0 {
		return ""
	}
	return abbreviations(words, number != "")[0] + number
}

// abbreviations lists the letters that could stand for a name, the best first.
func abbreviations(words []string, numbered bool) (all []string) {
	initial := strings.ToUpper(first(words[0], 1))
	last := words[len(words)-1]
	switch {
	case len(words) > 1:
		all = append(all, initial+strings.ToUpper(first(words[1], 1)), initial+strings.ToUpper(first(last, 1)))
	case numbered:
		all = append(all, initial)
	default:
		all = append(all, first(words[0], 2))
	}
	for _, letter := range []rune(strings.Join(words, ""))[1:] {
		all = append(all, initial+string(unicode.ToLower(letter)))
	}
	return all
}

// distinctInitials gives each token its disc's letters. Like creatures share theirs, and no two other names do.
func distinctInitials(tokens []Token) []string {
	all := make([]string, len(tokens))
	lettersOf, taken := map[string]string{}, map[string]bool{}
	for i, t := range tokens {
		words, number := words(t.Name)
		if len(words) == 0 {
			continue
		}
		kind := strings.Join(words, " ")
		if number != "" {
			kind += " #"
		}
		if lettersOf[kind] == "" {
			lettersOf[kind] = firstFree(abbreviations(words, number != ""), taken)
			taken[lettersOf[kind]] = true
		}
		all[i] = lettersOf[kind] + number
	}
	return all
}

func firstFree(candidates []string, taken map[string]bool) string {
	if i := slices.IndexFunc(candidates, func(letters string) bool { return !taken[letters] }); i >= 0 {
		return candidates[i]
	}
	letters := candidates[0]
	for taken[letters] {
		letters += "′"
	}
	return letters
}

func clip(text string, n int) string {
	if first(text, n) == text {
		return text
	}
	return strings.TrimSpace(first(text, n-1)) + "…"
}

// caption cuts a name to the width of a hex. Of "Goblin archer 2" it keeps the word that tells it from a goblin.
func caption(name string) string {
	const width = 10
	words, number := words(name)
	if number == "" {
		return clip(name, width)
	}
	room, kind := width-len(number)-1, strings.Join(words, " ")
	if last := words[len(words)-1]; first(kind, room) != kind && first(last, room) == last {
		kind = last
	}
	return clip(kind, room) + " " + number
}

// labelRoom is the width that a label may take without touching the next hex's.
const labelRoom = 48

// tooWide reports whether a text of this size might pass some width, so that it has to be squeezed.
func tooWide(text string, size, room float64) bool {
	ems := 0.0
	for _, letter := range text {
		switch {
		case strings.ContainsRune(" ijlrtf.'", letter):
			ems += 0.36
		case strings.ContainsRune("mwMW…", letter) || letter > unicode.MaxLatin1:
			ems++
		case unicode.IsUpper(letter):
			ems += 0.72
		default:
			ems += 0.6
		}
	}
	return ems*size > room
}
