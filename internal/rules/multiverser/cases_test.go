package multiverser_test

import (
	"testing"

	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/ruletest"
)

func TestWorkedCases(t *testing.T) { ruletest.Cases(t, multiverser.System, "testdata/cases/*.json") }
