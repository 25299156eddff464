package dice_test

import (
	"testing"

	"stagger/internal/rules/dice"
)

func TestAFormulaTakesItsLevel(t *testing.T) {
	for text, want := range map[string]string{
		"Ld6": "5d6", "4+L": "9", "5L": "25", "2d4+L": "2d4+5", "L-3": "2", "Hd4+H": "3d4+3", "Ld6 cold": "5d6 cold",
		"4d6kl3": "4d6kl3", "1d6 holy": "1d6 holy",
	} {
		formula, err := dice.ParseFormula(text)
		if got := formula.At(5).String(); err != nil || got != want {
			t.Errorf("%s at level 5 is %s, want %s (%v)", text, got, want, err)
		}
	}
}
