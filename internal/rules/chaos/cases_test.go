package chaos_test

import (
	"testing"

	"stagger/internal/rules/chaos"
	"stagger/internal/rules/ruletest"
)

func TestWorkedCases(t *testing.T) { ruletest.Cases(t, chaos.System, "testdata/cases/*.json") }
