package rules_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/ruletest"
)

type whereArgs struct {
	Where string `json:"where"`
}

type blowArgs struct {
	whereArgs
	Damage int  `json:"damage"`
	Red    *int `json:"red"`
}

var blowFields = rules.Fields{
	{Name: "damage", Kind: rules.KindAmount}, {Name: "red", Kind: rules.KindNumber}, {Name: "where"},
}

func TestArgumentsAreDecodedIntoTheirStruct(t *testing.T) {
	got := rules.Unpack[blowArgs](rules.Values{"damage": "7", "where": `"arm"`})
	ruletest.Same(t, "without red", rules.Encode(got), `{"where":"arm","damage":7,"red":null}`)
	ruletest.Same(t, "a red of 0", *rules.Unpack[blowArgs](rules.Values{"red": "0"}).Red, 0)
}

func TestAStructThatDoesNotMatchItsFieldsIsReported(t *testing.T) {
	takes := rules.Takes[blowArgs]()
	if err := takes.Validate(blowFields); err != nil {
		t.Fatal(err)
	}
	for cause, fields := range map[string]rules.Fields{
		"“where”, which is not one of the fields": blowFields[:2],
		"nothing reads the field “bleed”":         append(blowFields[:3:3], rules.Field{Name: "bleed"}),
		"“where” as string, which cannot hold it": append(blowFields[:2:2],
			rules.Field{Name: "where", Kind: rules.KindFlag}),
	} {
		if err := takes.Validate(fields); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}
