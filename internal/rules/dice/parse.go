package dice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const maxLength = 60

var errShape = errors.New("write dice like 2d6+1, d20 or 1-6")

// Parse reads dice as people write them: "2D6 + 1", "d20", "2d" (six-sided), "d%", "1d8+1d6",
// "3d6x10", a range such as "2-7", or a plain number. A multiplier comes last and covers the whole sum.
func Parse(text string) (Expr, error) {
	if len(text) > maxLength {
		return Expr{}, errors.New("that is too long to be dice")
	}
	s, err := tidy(text)
	if err != nil {
		return Expr{}, err
	}
	s, factor, multiplied := strings.Cut(s, "x")
	e, err := parseSum(s)
	if err != nil || !multiplied {
		return e, err
	}
	times, ok := digits(factor)
	if !ok || times < 1 || times > maxTimes || e.Fixed() {
		return Expr{}, fmt.Errorf("a multiplier follows dice and is 1 to %d, as in 3d6x10", maxTimes)
	}
	if times > 1 {
		e.times = int32(times)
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
	return strings.Join(words, ""), nil
}

func plainSign(r rune) rune {
	switch r {
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '×', '*':
		return 'x'
	}
	return unicode.ToLower(r)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// digits reads an unsigned number. One too big for any limit reads as the largest int32.
func digits(s string) (int, bool) {
	n, err := strconv.ParseUint(s, 10, 31)
	return int(n), err == nil || errors.Is(err, strconv.ErrRange)
}

func parseSum(s string) (Expr, error) {
	if from, to, found := strings.Cut(s, "-"); found {
		low, lowOK := digits(from)
		high, highOK := digits(to)
		if lowOK && highOK {
			return fromRange(low, high)
		}
	}
	var e Expr
	for first := true; first || s != ""; first = false {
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
	e.terms[free] = term{int32(sign * count), int32(sides)}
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
