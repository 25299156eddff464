// Package dice reads and describes dice expressions. It holds no random source of its own.
package dice

import (
	"slices"
	"strconv"
	"strings"
	"unique"
)

// The limits keep every expression quick to roll and to enumerate.
const (
	MaxDice  = 100
	MaxSides = 1000
	MaxPlus  = 100_000
	maxTimes = 1000
	maxTerms = 4
	// A group from which some dice are dropped is smaller, since its odds take more working out.
	maxPicked      = 10
	maxPickedSides = 100
)

// A term is some dice of one size. A negative count subtracts them.
type term struct {
	count, sides int16
	drop         int16 // how many of the lowest dice do not count; if negative, how many of the highest
}

func (t term) thrown() int { return int(max(t.count, -t.count)) }

func (t term) kept() int { return t.thrown() - int(max(t.drop, -t.drop)) }

func (t term) roll(intN func(n int) int) int {
	total := 0
	if t.drop == 0 {
		for range t.thrown() {
			total += 1 + intN(int(t.sides))
		}
		return total
	}
	faces := make([]int, t.thrown())
	for i := range faces {
		faces[i] = 1 + intN(int(t.sides))
	}
	slices.Sort(faces)
	for _, face := range faces[max(t.drop, 0):][:t.kept()] {
		total += face
	}
	return total
}

// Expr is a sum of dice and a number, such as 2d6+1. The zero value is the plain number 0.
type Expr struct {
	terms [maxTerms]term
	plus  int32
	times int16 // multiplies the whole sum; 0 stands for 1
	over  int16 // divides the whole sum, rounding down; 0 stands for 1
	// word is what follows the dice, such as "fire". A handle keeps an Expr small, and rules copy them often.
	word unique.Handle[string]
}

// The dice that rules ask for most.
var (
	D6   = New(1, 6, 0)
	D20  = New(1, 20, 0)
	D100 = New(1, 100, 0)
)

// New returns count dice of the given sides, plus a number.
func New(count, sides, plus int) Expr {
	return Expr{terms: [maxTerms]term{{count: int16(count), sides: int16(sides)}}, plus: int32(plus)}
}

// Fixed reports whether there is nothing to roll.
func (e Expr) Fixed() bool { return e.terms[0].count == 0 }

// Count is the number of dice thrown.
func (e Expr) Count() int {
	n := 0
	for _, t := range e.terms {
		n += t.thrown()
	}
	return n
}

// Plus is the number added to the dice.
func (e Expr) Plus() int { return int(e.plus) }

// Scaled reports whether the sum is then multiplied or divided.
func (e Expr) Scaled() bool { return e.times > 1 || e.over > 1 }

// Word is what was written after the dice, such as "fire", or "".
func (e Expr) Word() string {
	if e.word == (unique.Handle[string]{}) {
		return ""
	}
	return e.word.Value()
}

// scale multiplies or divides a sum.
func (e *Expr) scale(sum int) int {
	over := int(e.over)
	switch {
	case over < 2:
		return sum * e.factor()
	case sum < 0:
		return (sum - over + 1) / over
	}
	return sum / over
}

func (e *Expr) factor() int { return int(max(e.times, 1)) }

// sums are the lowest and highest sums, before scaling.
func (e *Expr) sums() (low, high int) {
	low, high = int(e.plus), int(e.plus)
	for _, t := range &e.terms {
		if t.count == 0 {
			break
		}
		least, most := t.kept(), t.kept()*int(t.sides)
		if t.count < 0 {
			least, most = -most, -least
		}
		low, high = low+least, high+most
	}
	return low, high
}

func (e *Expr) span() (low, high int) {
	low, high = e.sums()
	return e.scale(low), e.scale(high)
}

// Min is the lowest total.
func (e Expr) Min() int {
	low, _ := e.span()
	return low
}

// Max is the highest total.
func (e Expr) Max() int {
	_, high := e.span()
	return high
}

// CanShow reports whether total is a possible result.
func (e Expr) CanShow(total int) bool {
	low, high := e.span()
	return total >= low && total <= high && total%e.factor() == 0
}

// Roll throws the dice. intN returns a number from 0 to n-1.
func (e Expr) Roll(intN func(n int) int) int {
	total := int(e.plus)
	for _, t := range &e.terms {
		if t.count > 0 {
			total += t.roll(intN)
		} else if t.count < 0 {
			total -= t.roll(intN)
		}
	}
	return e.scale(total)
}

// String writes the expression in the form that Parse reads back.
func (e Expr) String() string {
	if e.Fixed() {
		return strconv.Itoa(e.Min())
	}
	var b strings.Builder
	for i, t := range e.terms {
		if t.count == 0 {
			break
		}
		if i > 0 && t.count > 0 {
			b.WriteByte('+')
		}
		b.WriteString(strconv.Itoa(int(t.count)) + "d" + strconv.Itoa(int(t.sides)))
		if t.drop > 0 {
			b.WriteString("kh" + strconv.Itoa(t.kept()))
		} else if t.drop < 0 {
			b.WriteString("kl" + strconv.Itoa(t.kept()))
		}
	}
	if e.plus > 0 {
		b.WriteByte('+')
	}
	if e.plus != 0 {
		b.WriteString(strconv.Itoa(int(e.plus)))
	}
	if e.times > 1 {
		b.WriteString("x" + strconv.Itoa(int(e.times)))
	}
	if e.over > 1 {
		b.WriteString("/" + strconv.Itoa(int(e.over)))
	}
	if word := e.Word(); word != "" {
		b.WriteString(" " + word)
	}
	return b.String()
}

// MarshalText stores the expression as its text.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what Parse reads.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}
