package dice

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unique"
)

const maxLength = 60

var errShape = errors.New("write dice like 2d6+1, d20 or 1-6")

// Parse reads dice as people write them: "2D6 + 1", "d20", "2d" (six-sided), "d%", "1d8+1d6",
// "4d6kh3", "4d6dl1", "3d6x10", "2d6/2", a range such as "2-7" or "1-8+2", or a plain number.
// A multiplier or a divisor covers the whole sum. One word may follow dice, as in "1d8+2 fire".
func Parse(text string) (Expr, error) {
	if len(text) > maxLength {
		return Expr{}, errors.New("that is too long to be dice")
	}
	text, word := cutWord(text)
	if slices.Contains(arithmeticWords, word) {
		return Expr{}, fmt.Errorf("“%s” would change nothing; write it as in 2d6/2 or 2d6x2", word)
	}
	s, err := tidy(text)
	if err != nil {
		return Expr{}, err
	}
	e, err := parseScaled(s)
	if err != nil {
		return Expr{}, err
	}
	if word != "" {
		e.word = unique.Make(word)
	}
	if word != "" && e.Fixed() {
		return Expr{}, errShape
	}
	if len(e.String()) > maxLength {
		return Expr{}, errors.New("that is too long to be dice")
	}
	return e, nil
}

var (
	trailingWord = regexp.MustCompile(`^(.*\S)\s+(\pL{2,})\s*$`)
	// pickShape is the end of "4d6kh3": keep or drop, the highest or the lowest, and how many.
	pickShape = regexp.MustCompile(`^(.*d(?:\d+|%))(kh|kl|k|dh|dl)(\d*)$`)
	// A word is only a label. These would be taken to change the total, so they are refused.
	arithmeticWords = []string{"half", "halved", "double", "doubled", "twice", "triple", "each", "plus", "minus", "max"}
)

func cutWord(text string) (dice, word string) {
	parts := trailingWord.FindStringSubmatch(text)
	if parts == nil {
		return text, ""
	}
	word = strings.ToLower(parts[2])
	if slices.Contains([]string{"kh", "kl", "dh", "dl"}, word) {
		return text, ""
	}
	return parts[1], word
}

func parseScaled(s string) (Expr, error) {
	at := strings.IndexAny(s, "x/")
	if at < 0 {
		return parseSum(s)
	}
	e, err := parseSum(s[:at])
	if err != nil {
		return Expr{}, err
	}
	by, ok := digits(s[at+1:])
	fits := ok && by >= 1 && by <= maxTimes && !e.Fixed()
	switch {
	case !fits && s[at] == 'x':
		return Expr{}, fmt.Errorf("a multiplier follows dice and is 1 to %d, as in 3d6x10", maxTimes)
	case !fits:
		return Expr{}, fmt.Errorf("a divisor follows dice and is 1 to %d, as in 2d6/2", maxTimes)
	case by == 1:
	case s[at] == 'x':
		e.times = int16(by)
	default:
		e.over = int16(by)
	}
	return e, nil
}

// tidy drops spaces and settles case and look-alike signs. "2d6 1" is refused: it must not become 2d61.
func tidy(text string) (string, error) {
	words := strings.Fields(strings.Map(plainSign, text))
	for i := 1; i < len(words); i++ {
		if isDigit(words[i-1][len(words[i-1])-1]) && isDigit(words[i][0]) {
			return "", errShape
		}
	}
	return strings.ReplaceAll(strings.Join(words, ""), "+-", "-"), nil
}

func plainSign(r rune) rune {
	switch r {
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '×', '*':
		return 'x'
	case '÷':
		return '/'
	}
	return unicode.ToLower(r)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// digits reads an unsigned number. One too big for any limit reads as the largest int32.
func digits(s string) (int, bool) {
	n, err := strconv.ParseUint(s, 10, 31)
	return int(n), err == nil || errors.Is(err, strconv.ErrRange)
}

// cutRange reads a range at the start of a sum, and returns what follows it.
func cutRange(s string) (e Expr, rest string, err error) {
	from, to, _ := strings.Cut(s, "-")
	if end := strings.IndexAny(to, "+-"); end >= 0 {
		to, rest = to[:end], to[end:]
	}
	low, lowOK := digits(from)
	high, highOK := digits(to)
	// With more to follow, a falling pair such as "10-2+3" is plain arithmetic.
	if !lowOK || !highOK || (rest != "" && low >= high) {
		return Expr{}, s, nil
	}
	e, err = fromRange(low, high)
	return e, rest, err
}

func parseSum(s string) (Expr, error) {
	if s == "" {
		return Expr{}, errShape
	}
	e, s, err := cutRange(s)
	if err != nil {
		return Expr{}, err
	}
	for s != "" {
		sign := 1
		if rest, minus := strings.CutPrefix(s, "-"); minus {
			s, sign = rest, -1
		} else {
			s = strings.TrimPrefix(s, "+")
		}
		end := strings.IndexAny(s, "+-")
		if end < 0 {
			end = len(s)
		}
		if err := e.add(sign, s[:end]); err != nil {
			return Expr{}, err
		}
		s = s[end:]
	}
	return e, nil
}

func (e *Expr) add(sign int, part string) error {
	pick := pickShape.FindStringSubmatch(part)
	if pick != nil {
		part = pick[1]
	}
	before, after, isDice := strings.Cut(part, "d")
	if !isDice {
		n, ok := digits(part)
		if !ok {
			return errShape
		}
		sum := int(e.plus) + sign*min(n, 2*MaxPlus+1)
		if sum > MaxPlus || sum < -MaxPlus {
			return fmt.Errorf("a number can be at most %d", MaxPlus)
		}
		e.plus = int32(sum)
		return nil
	}
	count, countOK := digits(before)
	sides, sidesOK := digits(after)
	switch {
	case after == "%":
		sides, sidesOK = 100, true
	case after == "" && countOK:
		sides, sidesOK = 6, true
	}
	if before == "" {
		count, countOK = 1, true
	}
	free := slices.Index(e.terms[:], term{})
	switch {
	case !countOK || !sidesOK:
		return errShape
	case count < 1 || count > MaxDice-e.Count():
		return fmt.Errorf("roll 1 to %d dice at a time", MaxDice)
	case sides < 1 || sides > MaxSides:
		return fmt.Errorf("a die has 1 to %d sides", MaxSides)
	case free < 0:
		return fmt.Errorf("use at most %d groups of dice", maxTerms)
	}
	e.terms[free] = term{count: int16(sign * count), sides: int16(sides)}
	if pick != nil {
		return e.terms[free].pick(pick[2], pick[3])
	}
	return nil
}

// pick keeps or drops some of a term's dice: one, if no number is written.
func (t *term) pick(how, number string) error {
	n, _ := digits(cmp.Or(number, "1"))
	dropped := n
	if how[0] == 'k' {
		dropped = t.thrown() - n
	}
	switch {
	case t.thrown() > maxPicked || t.sides > maxPickedSides:
		return fmt.Errorf("keep or drop among at most %d dice, of at most %d sides", maxPicked, maxPickedSides)
	case dropped < 0 || dropped >= t.thrown():
		return fmt.Errorf("keep 1 to %d of those dice", t.thrown())
	case how == "kl" || how == "dh":
		dropped = -dropped
	}
	t.drop = int16(dropped)
	return nil
}

// fromRange finds the dice that old adventures mean by a range: 2-8 is 2d4, and 2-7 is 1d6+1.
func fromRange(low, high int) (Expr, error) {
	if low >= high {
		return Expr{}, errors.New("a range goes from low to high, as in 1-6")
	}
	standard := func(sides int) bool { return slices.Contains([]int{4, 6, 8, 10, 12, 20, 100}, sides) }
	if low > 0 && low <= MaxDice && high%low == 0 && standard(high/low) {
		return New(low, high/low, 0), nil
	}
	spread := high - low
	if spread >= MaxSides || low > MaxPlus {
		return Expr{}, fmt.Errorf("a range spans at most %d numbers, and starts at %d or less", MaxSides, MaxPlus)
	}
	for count := 1; count <= low && count <= MaxDice; count++ {
		if spread%count == 0 && standard(spread/count+1) {
			return New(count, spread/count+1, low-count), nil
		}
	}
	return New(1, spread+1, low-1), nil
}
