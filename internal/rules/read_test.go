package rules_test

import (
	"strings"
	"testing"

	"stagger/internal/rules"
)

var (
	number  = rules.Field{Name: "n", Kind: rules.KindNumber, Min: -5, Max: 99}
	decimal = rules.Field{Name: "speed", Kind: rules.KindDecimal, Max: 20}
	amount  = rules.Field{Name: "damage", Kind: rules.KindAmount, Max: 99, Required: true}
	flag    = rules.Field{Name: "medic", Kind: rules.KindFlag}
	name    = rules.Field{Name: "name", Max: 9}
	choice  = rules.Field{
		Name: "size", Kind: rules.KindChoice,
		Options: []rules.Option{rules.Opt("small", "tiny"), {Value: rules.Int(60), Label: "a minute"}},
	}
	choices = rules.Field{Name: "add", Kind: rules.KindChoices, Options: rules.Opts("held", "asleep")}
	names   = rules.Field{Name: "maneuvers", Kind: rules.KindNames, Max: 2}
	place   = rules.Field{Name: "at", Kind: rules.KindHex}
	places  = rules.Field{Name: "hexes", Kind: rules.KindHexes, Max: 2}
	rows    = rules.Field{Name: "attacks", Kind: rules.KindRows, Max: 2, Fields: rules.Fields{name, number}}
)

func TestFieldsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		field       rules.Field
		typed, want rules.Value
	}{
		{number, `" 7 "`, `7`}, {number, `"+7"`, `7`}, {number, `"−3"`, `-3`},
		{number, `7.0`, `7`}, {number, `" "`, rules.Null}, {number, ``, ``},
		{decimal, `"5,25"`, `5.25`}, {decimal, `"6.0"`, `6`},
		{amount, `" 7 "`, `7`}, {amount, `"2D6 + 1"`, `"2d6+1"`}, {amount, `"1-6"`, `"1d6"`}, {amount, `"3+4"`, `7`},
		{flag, `"on"`, `true`}, {flag, `"No"`, `false`}, {flag, `1`, `true`},
		{name, `"  Old \t Tom "`, `"Old Tom"`}, {name, `"ééééééééé"`, `"ééééééééé"`}, {name, `4`, `"4"`},
		{choice, `" SMALL"`, `"small"`}, {choice, `"Tiny"`, `"small"`}, {choice, `"60"`, `60`},
		{choices, `"held"`, `["held"]`}, {choices, `["held","Held","asleep"]`, `["held","asleep"]`},
		{names, `" poke,, low  jab, poke"`, `["poke","low jab"]`}, {names, `["jab, low",""]`, `["jab, low"]`},
		{place, `[2,-1]`, `[2,-1]`}, {place, `"2, −1"`, `[2,-1]`}, {place, `[2.0,0]`, `[2,0]`},
		{places, `"[[1,0],[1,0],[0,1]]"`, `[[1,0],[0,1]]`},
		{rows, `[null,{"name":" bite","n":""}]`, `[{"name":"bite"}]`},
	} {
		if got, problems := c.field.Read(c.typed); got != c.want || problems != nil {
			t.Errorf("%s %s: got %s, %v; want %s", c.field.Name, c.typed, got, problems, c.want)
		}
	}
}

func TestAWrongFieldIsNamedWithTheCause(t *testing.T) {
	for _, c := range []struct {
		field     rules.Field
		typed     rules.Value
		says      string
		malformed bool
	}{
		{number, `100`, "n: use a whole number from −5 to 99", false},
		{number, `99999999999999999999999`, "from −5 to 99", false},
		{number, `2.5`, "is not a whole number", true},
		{number, `"NaN"`, "is not a whole number", true},
		{number, `"0x10"`, "is not a whole number", true},
		{amount, `""`, "damage: this is needed", false},
		{amount, `-1`, "from 0 to 99", false},
		{amount, `"999999d999999"`, "1 to 100 dice", true},
		{amount, `"20d6"`, "can come to more than 99", false},
		{flag, `"maybe"`, "is not yes or no", true},
		{name, `"Bartholomew"`, "at most 9 characters", false},
		{name, `"a\u0007"`, "control character", false},
		{name, `["a"]`, "is not text", true},
		{choice, `"huge"`, "is not one of: small, 60", false},
		{names, `"a, b, c"`, "at most 2", false},
		{names, `[["a"]]`, "is not text", true},
		{place, `[1]`, "a hex such as", true},
		{place, `[1,2,3]`, "a hex such as", true},
		{place, `[1,null]`, "a hex such as", true},
		{places, `[1,0]`, "a hex such as", true},
		{places, `[[0,0],[0,1],[0,2]]`, "at most 2", false},
		{rows, `[null,{"n":"x"}]`, "attacks.1.n: ", true},
		{rows, `[{"reach":1}]`, "attacks.0.reach: unknown field", true},
		{rows, `[{},{},{}]`, "at most 2", false},
	} {
		_, problems := c.field.Read(c.typed)
		if len(problems) != 1 || !strings.Contains(problems.Error(), c.says) || problems[0].Malformed != c.malformed {
			t.Errorf("%s %s: got %#v; want %q, malformed %v", c.field.Name, c.typed, problems, c.says, c.malformed)
		}
	}
}
