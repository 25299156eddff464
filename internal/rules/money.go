package rules

import (
	"strconv"
	"strings"
	"unicode"
)

// Thousands puts commas into a whole number's digits.
func Thousands(digits string) string {
	first := len(digits) - len(strings.TrimLeft(digits, "-−"))
	for at := len(digits) - 3; at > first; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Grouped writes a number with commas, as in "12,500".
func (n Number) Grouped() string { return Thousands(n.String()) }

// Money writes an amount of a coin, as "120 gp" or "$120".
func Money(amount, coin string) string {
	if letters := []rune(coin); len(letters) == 1 && unicode.Is(unicode.Sc, letters[0]) {
		return coin + amount
	}
	return amount + " " + coin
}

// Label is a thing with its count: "120 gp", "silver torc" or "arrows ×20".
func (t Thing) Label() string {
	count := Thousands(strconv.Itoa(t.Count))
	switch {
	case t.IsCoin():
		return Money(count, t.Name)
	case t.Count == 1:
		return t.Name
	}
	return t.Name + " ×" + count
}

// Price is the worth of gear, as "200 gp" or "50 gp each". It is empty if that is not known.
func (t Thing) Price() string {
	if t.IsCoin() || t.Worth == 0 {
		return ""
	}
	price := Money(Number(t.Worth).Grouped(), t.Coin)
	if t.Count != 1 {
		price += " each"
	}
	return price
}

func (t Thing) String() string {
	if t.Price() == "" {
		return t.Label()
	}
	return t.Label() + " (" + t.Price() + ")"
}

// SayThings lists things in a sentence.
func SayThings(things []Thing) string {
	words := make([]string, len(things))
	for i, t := range things {
		words[i] = t.String()
	}
	return And(words)
}
