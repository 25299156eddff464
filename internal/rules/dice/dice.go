// Package dice reads and describes dice expressions. It holds no random source of its own.
package dice

import (
	"strconv"
	"strings"
)

// The limits keep every expression quick to roll and to enumerate.
const (
	MaxDice  = 100
	MaxSides = 1000
	MaxPlus  = 100_000
	maxTimes = 1000
	maxTerms = 4
)

// A term is some dice of one size. A negative count subtracts them.
type term struct{ count, sides int32 }

// Expr is a sum of dice and a number, such as 2d6+1. The zero value is the plain number 0.
type Expr struct {
	terms [maxTerms]term
	plus  int32
	times int32 // multiplies the whole sum; 0 stands for 1
}

// The dice that rules ask for most.
var (
	D6   = New(1, 6, 0)
	D20  = New(1, 20, 0)
	D100 = New(1, 100, 0)
)

// New returns count dice of the given sides, plus a number.
func New(count, sides, plus int) Expr {
	return Expr{terms: [maxTerms]term{{int32(count), int32(sides)}}, plus: int32(plus)}
}

// Fixed reports whether there is nothing to roll.
func (e Expr) Fixed() bool { return e.terms[0].count == 0 }

// Count is the number of dice thrown.
func (e Expr) Count() int {
	n := 0
	for _, t := range e.terms {
		n += int(max(t.count, -t.count))
	}
	return n
}

func (e Expr) factor() int { return int(max(e.times, 1)) }

func (e Expr) span() (low, high int) {
	low, high = int(e.plus), int(e.plus)
	for _, t := range e.terms {
		low += int(min(t.count, t.count*t.sides))
		high += int(max(t.count, t.count*t.sides))
	}
	return low * e.factor(), high * e.factor()
}

// Min is the lowest total.
func (e Expr) Min() int { low, _ := e.span(); return low }

// Max is the highest total.
func (e Expr) Max() int { _, high := e.span(); return high }

// CanShow reports whether total is a possible result.
func (e Expr) CanShow(total int) bool {
	low, high := e.span()
	return total >= low && total <= high && total%e.factor() == 0
}

// Roll throws the dice. intN returns a number from 0 to n-1.
func (e Expr) Roll(intN func(n int) int) int {
	total := int(e.plus)
	for _, t := range e.terms {
		for range t.count {
			total += 1 + intN(int(t.sides))
		}
		for range -t.count {
			total -= 1 + intN(int(t.sides))
		}
	}
	return total * e.factor()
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
	return b.String()
}

// MarshalText stores the expression as its text.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what Parse reads.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}
