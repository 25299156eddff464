package gurps_test

import (
	"testing"

	"stagger/internal/rules/gurps"
	"stagger/internal/rules/ruletest"
)

func TestWorkedCases(t *testing.T) { ruletest.Cases(t, gurps.System, "testdata/cases/*.json") }
