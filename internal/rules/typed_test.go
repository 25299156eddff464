package rules_test

import (
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/dice"
	"stagger/internal/rules/ruletest"
)

func TestATypedRollIsReadOrRefusedWithItsCause(t *testing.T) {
	sword, axe := rules.Question{Dice: dice.New(1, 10, 3)}, rules.Question{Dice: dice.New(2, 6, -1)}
	d20, d100 := rules.Question{Dice: dice.D20}, rules.Question{Dice: dice.D100}
	fromZero := rules.Question{Dice: dice.New(1, 100, -1), Die: "d100 (00 to 99)"}
	for _, c := range []struct {
		q           rules.Question
		typed, want string
	}{
		{sword, "5+3", "5 on the dice + 3 = 8"},
		{sword, " 5 ", "2 on the dice + 3 = 5"},
		{sword, "5+2", "A sum for 1d10+3 ends with +3."},
		{sword, "2", "1d10+3 cannot show 2; it gives 4 to 13."},
		{sword, "5 3", "“5 3” is not a whole number; type the total, with the +3."},
		{axe, "3 + 4 − 1", "7 on the dice − 1 = 6"},
		{d20, "15+2", "Type only what the die shows; any other bonus is added for you."},
		{d20, "", ""},
		{d100, "00", "= 100"},
		{d100, "07", "= 7"},
		{fromZero, "00", "= 0"},
	} {
		got, _ := c.q.Preview(c.typed)
		ruletest.Same(t, c.typed, got, c.want)
	}
	total, _ := sword.Read("5+3")
	ruletest.Same(t, "the answer", total, rules.Int(8))
}
