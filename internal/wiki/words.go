package wiki

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// These are letters of their own to Unicode, and accented ones to a person who types a search.
var plainLetters = strings.NewReplacer(
	"ø", "o", "ł", "l", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ς", "σ",
	"ß", "ss", "æ", "ae", "œ", "oe", "þ", "th",
)

func fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(word)
	}
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		// The second range has the vowel points of Hebrew and Arabic, which are seldom typed.
		isAccent := (r >= 0x300 && r <= 0x36f) || (r >= 0x591 && r <= 0x6ed && unicode.IsMark(r))
		if isAccent || (r < utf8.RuneSelf && !inWord(r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word)))
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

// unspaced reports whether a letter is of a script that has no spaces between its words.
func unspaced(r rune) bool {
	return r >= 0xe00 &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer)
}

// words gives each word of a text, without case or accents, and where it stands.
// A symbol is a word. In a script without spaces, so is each letter and each pair of letters.
func words(text string) iter.Seq2[Span, string] {
	return func(yield func(Span, string) bool) {
		give := func(start, end int) bool {
			word := fold(text[start:end])
			return word == "" || yield(Span{start, end}, word)
		}
		start, previous := 0, -1 // previous is where the last letter was, if it was an unspaced one
		for at, r := range text {
			isUnspaced := unspaced(r)
			if inWord(r) && !isUnspaced && r != emojiStyle {
				previous = -1
				continue
			}
			_, size := utf8.DecodeRuneInString(text[at:])
			end := at + size
			standsAlone := isUnspaced || unicode.Is(unicode.So, r)
			if !give(start, at) || (isUnspaced && previous >= 0 && !give(previous, end)) {
				return
			}
			if standsAlone && !give(at, end) {
				return
			}
			start, previous = end, -1
			if isUnspaced {
				previous = at
			}
		}
		give(start, len(text))
	}
}

const emojiStyle = '\ufe0f'

// Words lists the different words of some texts, without case or accents.
func Words(texts ...string) (list []string) {
	seen := map[string]bool{}
	for _, text := range texts {
		for _, word := range words(text) {
			if !seen[word] {
				seen[word] = true
				list = append(list, word)
			}
		}
	}
	return list
}

// Query is what someone searched for. Something matches if it has a word for each of the terms.
type Query []Term

// Term is one word of a query.
type Term string

const (
	maxTerms      = 12
	maxQuery      = 1000 // bytes
	shortestStart = 3    // letters
)

// ReadQuery takes any text. Only its first words count.
func ReadQuery(typed string) (query Query) {
	for _, word := range Words(typed[:min(len(typed), maxQuery)]) {
		// A term finds the words that start with it, so the singular finds both.
		if utf8.RuneCountInString(word) > shortestStart && !strings.HasSuffix(word, "ss") {
			word = strings.TrimSuffix(word, "s")
		}
		query = append(query, Term(word))
	}
	return query[:min(len(query), maxTerms)]
}

// Whole reports whether, outside a title, a term finds only itself. Nearly every text has a word that starts with "a".
func (t Term) Whole() bool { return utf8.RuneCountInString(string(t)) < shortestStart }

// Forms are the words that a term is the whole of: itself, and its plural.
func (t Term) Forms() []string {
	if t.Whole() {
		return []string{string(t)}
	}
	return []string{string(t), string(t) + "s"}
}

func (t Term) findsInTitle(word string) bool { return strings.HasPrefix(word, string(t)) }

func (t Term) findsInText(word string) bool {
	return t.findsInTitle(word) && (len(word) == len(t) || !t.Whole())
}

// Matches reports whether each term is among the words of a title or those of its text.
func (q Query) Matches(title, text []string) bool {
	return len(q) > 0 && !slices.ContainsFunc(q, func(t Term) bool {
		return !slices.ContainsFunc(title, t.findsInTitle) && !slices.ContainsFunc(text, t.findsInText)
	})
}

// MatchesWhole reports whether each term is a whole word of a title or its text.
func (q Query) MatchesWhole(title, text []string) bool {
	has := func(word string) bool { return slices.Contains(title, word) || slices.Contains(text, word) }
	return !slices.ContainsFunc(q, func(t Term) bool { return !slices.ContainsFunc(t.Forms(), has) })
}

// Piece is a part of a snippet.
type Piece struct {
	Text  string
	Found bool
}

// The length of a snippet, and how much of it comes before the match, in bytes.
const (
	snippetLength = 200
	snippetLead   = 60
)

// Snippet cuts the passage around the best match out of a Plain text, or else its start.
func (q Query) Snippet(plain string) (pieces []Piece) {
	finds := func(word string) bool {
		return slices.ContainsFunc(q, func(t Term) bool { return t.findsInText(word) })
	}
	passage := cut(plain, q.bestMatch(plain))
	done := 0
	for place, word := range words(passage) {
		if finds(word) && place.End > done {
			from := max(place.Start, done)
			pieces = append(pieces, Piece{passage[done:from], false}, Piece{passage[from:place.End], true})
			done = place.End
		}
	}
	if done < len(passage) {
		pieces = append(pieces, Piece{passage[done:], false})
	}
	return pieces
}

// bestMatch is where the longest term that a text has first stands, or 0. That passes over the "the" of "The Keep".
func (q Query) bestMatch(plain string) (start int) {
	longest, best := 0, 0
	for _, t := range q {
		longest = max(longest, len(t))
	}
	for place, word := range words(plain) {
		for _, t := range q {
			if len(t) > best && t.findsInText(word) {
				start, best = place.Start, len(t)
			}
		}
		if best == longest {
			break
		}
	}
	return start
}

// cut breaks a text at spaces where it can.
func cut(plain string, around int) string {
	start := max(0, around-snippetLead)
	end := min(len(plain), start+snippetLength)
	before, after := "", ""
	if start > 0 {
		before = "… "
		start += 1 + strings.IndexByte(plain[start:around], ' ')
	}
	if end < len(plain) {
		after = " …"
		space := strings.LastIndexByte(plain[around:end], ' ')
		if space > 0 {
			end = around + space
		}
	}
	return before + strings.ToValidUTF8(plain[start:end], "") + after
}
