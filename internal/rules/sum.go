package rules

import "fmt"

// Modifier is one term of a target number, with its reason.
type Modifier struct {
	Reason string
	Amount int
	Secret bool // the players are shown the sum as it would be without this term
}

// Sum is a target number with its working. The first term is the base.
// It prints as "skill 14, shock −2 = 12".
type Sum []Modifier

// Plus adds a term, unless it is 0.
func (s Sum) Plus(reason string, amount int) Sum {
	if amount == 0 {
		return s
	}
	return append(s, Modifier{Reason: reason, Amount: amount})
}

// Total adds the terms up.
func (s Sum) Total() int {
	total := 0
	for _, m := range s {
		total += m.Amount
	}
	return total
}

func (s Sum) String() string {
	if len(s) == 0 {
		return "0"
	}
	text := fmt.Sprintf("%s %d", s[0].Reason, Number(s[0].Amount))
	for _, m := range s[1:] {
		text += fmt.Sprintf(", %s %s", m.Reason, Signed(m.Amount))
	}
	if len(s) > 1 {
		text += fmt.Sprintf(" = %d", Number(s.Total()))
	}
	return text
}
