package importer_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"stagger/internal/importer"
	"stagger/internal/rules"
)

func TestEachKindOfMisreadGivesItsValues(t *testing.T) {
	var cases map[string]struct {
		System, Refused string
		Want            []rules.Values
		Warns           bool
	}
	if err := json.Unmarshal([]byte(fixture(t, "misread/expected.json")), &cases); err != nil {
		t.Fatal(err)
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile("testdata/misread/" + name)
			if err != nil {
				t.Fatal(err)
			}
			if c.Refused != "" {
				_, err := importer.Read(systems.Find(c.System), name, data)
				if err == nil || !strings.Contains(err.Error(), c.Refused) {
					t.Errorf("got %v, want a refusal with %q", err, c.Refused)
				}
				return
			}
			r := read(t, c.System, string(data))
			if !holds(rules.Encode(r.sheets), rules.Encode(c.Want)) || c.Warns && r.warnings == "" {
				t.Errorf("got %s\nwant %s\nwarnings: %s", rules.Encode(r.sheets), rules.Encode(c.Want), r.warnings)
			}
		})
	}
}

// holds compares lists item by item, and records by the keys that are wanted.
func holds(got, want rules.Value) bool {
	same := true
	switch want[0] {
	case '[':
		same = len(got.List()) == len(want.List())
		for i, item := range want.List() {
			same = same && holds(got.List()[i], item)
		}
	case '{':
		for name, value := range want.Record() {
			same = same && holds(got.Record()[name], value)
		}
	default:
		same = got == want
	}
	return same
}
