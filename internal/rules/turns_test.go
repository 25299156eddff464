package rules_test

import (
	"slices"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
)

func TestReorderingInMidRoundNeitherSkipsNorRepeatsATurn(t *testing.T) {
	var order []rules.Member
	for _, name := range []string{"a", "b", "c", "fled"} {
		m := adnd.System.NewMember()
		m.Who().Name, order = name, append(order, m)
	}
	order[3].Who().Standing = rules.Fled
	var turns []string
	for {
		m, ok := rules.NextInOrder(order, func(rules.Member) bool { return true })
		if !ok {
			break
		}
		turns = append(turns, m.Who().Name)
		slices.Reverse(order)
	}
	if want := []string{"a", "c", "b"}; !slices.Equal(turns, want) {
		t.Errorf("the turns were %q, want %q", turns, want)
	}
}
