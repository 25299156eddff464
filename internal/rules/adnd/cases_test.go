package adnd_test

import (
	"testing"

	"stagger/internal/rules/adnd"
	"stagger/internal/rules/ruletest"
)

func TestWorkedCases(t *testing.T) { ruletest.Cases(t, adnd.System, "testdata/*/*.json") }
