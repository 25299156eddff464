package rules_test

import (
	"testing"

	"stagger/internal/rules"
)

func TestNamesCompareWithoutCaseAccentsOrStraySpaces(t *testing.T) {
	for pair, alike := range map[[2]string]bool{
		{" ÉOWYN  2", "eowyn 2"}: true, {"Zoe\u0308", "Zoë"}: true, {"Orc", "Orcs"}: false, {"कमल", "कमला"}: false,
	} {
		if got := rules.Fold(pair[0]) == rules.Fold(pair[1]); got != alike {
			t.Errorf("%q are alike: %v", pair, got)
		}
	}
}

func TestSpansAndSumsReadAsWords(t *testing.T) {
	for got, want := range map[string]string{
		rules.Seconds(0).String():               "0 seconds",
		rules.Seconds(rules.Day + 125).String(): "1 day 2 minutes 5 seconds",
		rules.And([]string{"a", "b", "c"}):      "a, b and c",
		rules.Sum{{Reason: "skill", Amount: 14}}.Plus("shock", -2).Plus("aim", 0).String(): "skill 14, shock −2 = 12",
		rules.Sum{{Reason: "resist", Amount: -5}}.Plus("care", 2).String():                 "resist −5, care +2 = −3",
		rules.AtMost(-3).String(): "−3 or less",
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
