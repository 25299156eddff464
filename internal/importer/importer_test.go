package importer_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"stagger/internal/importer"
	"stagger/internal/rules"
	"stagger/internal/rules/adnd"
	"stagger/internal/rules/chaos"
	"stagger/internal/rules/gurps"
	"stagger/internal/rules/multiverser"
	"stagger/internal/rules/referee"
	"stagger/internal/scenario"
)

var systems = referee.NewSystems(adnd.System, gurps.System, chaos.System, multiverser.System)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A result is what a file gave.
type result struct {
	t        *testing.T
	system   *rules.System
	sheets   []rules.Values
	warnings string
}

// read fails the test unless the text can be read, and a scenario accepts its sheets as they are.
func read(t *testing.T, systemID, text string) result {
	t.Helper()
	system := systems.Find(systemID)
	reading, err := importer.Read(system, "folder/Some file.gcs", []byte(text))
	if err != nil {
		t.Fatalf("%v; warnings: %q", err, reading.Warnings)
	}
	sheets, warnings := importer.Combatants(system, reading)
	mustPlay(t, system, sheets)
	return result{t, system, sheets, strings.Join(warnings, "\n")}
}

func mustPlay(t *testing.T, system *rules.System, sheets []rules.Values) {
	t.Helper()
	file := fmt.Sprintf(`{"format": 1, "system": %q, "combatants": %s}`,
		system.ID, rules.Encode(sheets[:min(len(sheets), 20)]))
	if _, err := scenario.Read([]byte(file), systems); err != nil {
		t.Fatalf("a scenario refuses the sheets: %v\n%s", err, file)
	}
}

// gives checks one row for each sheet: its values for the fields, with " | " between them.
func (r result) gives(fields string, rows ...string) result {
	r.t.Helper()
	var got []string
	for _, sheet := range r.sheets {
		var cells []string
		for name := range strings.FieldsSeq(fields) {
			cells = append(cells, importer.Cell(*importer.Fields(r.system).Find(name), sheet[name]))
		}
		got = append(got, strings.TrimSpace(strings.Join(cells, " | ")))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(rows, "\n"); got != want {
		r.t.Errorf("%s:\n%s\nwant:\n%s\nwarnings: %s", fields, got, want, r.warnings)
	}
	return r
}

// warns checks that the warnings hold each text, or with none that there are no warnings.
func (r result) warns(texts ...string) {
	r.t.Helper()
	if texts == nil && r.warnings != "" {
		r.t.Errorf("unexpected warnings:\n%s", r.warnings)
	}
	for _, text := range texts {
		if !strings.Contains(r.warnings, text) {
			r.t.Errorf("no warning says %q:\n%s", text, r.warnings)
		}
	}
}

func TestAFileThatCannotBeReadGetsItsCause(t *testing.T) {
	for _, c := range []struct{ system, text, cause string }{
		{"adnd", " \r\n", "empty"},
		{"adnd", "PK\x03\x04....xl/workbook.xml", "Excel workbook (.xlsx)"},
		{"adnd", "PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", ".ods"},
		{"adnd", "\xd0\xcf\x11\xe0\xa1", ".xls"},
		{"adnd", "%PDF-1.7", "PDF"},
		{"adnd", "\x01\x02\x00\x00\x00\x07", "binary"},
		{"adnd", "Name,HP\n", "no rows"},
		{"adnd", "Mara,14\nOsric,22", "no row of headers"},
		{"adnd", "HP,AC\n4,5", "no column is headed “Name”"},
		{"adnd", "Name,HP\nMara,4\n\"Osric,5\nZoë,6", "line 3: a quotation mark"},
		{"adnd", "Name,HP\n\"Mara,4\n\"Osric\",5", "line 2: a quotation mark"},
		{"adnd", `{"version": 5, "notes": "dies at HP 0"}`, "another rule system"},
		{"chaos", fixture(t, "stat-lines.txt"), "Chaos reads spreadsheets"},
		{"gurps", `<?xml version="1.0"?><character version="4">`, "old XML"},
		{"gurps", `{"type": "character", "version": 1, "ST": 9}`, "version 1"},
		{"gurps", `{"type": "trait_list", "version": 4, "rows": []}`, "“trait list” file"},
		{"gurps", `{"version": 5, "profile": {"name": "Blank"}}`, "nothing to import"},
		{"gurps", `{"version": 2, "attributes": [{"attr_id": "st", "adj": 1}]}`, "no computed values"},
		{"gurps", fixture(t, "warden.gcs")[:200], "line 5: the file is damaged or cut short"},

		{"gurps", `{"traits": ` + strings.Repeat("[", 101), "nested more than 100"},
		{"gurps", strings.Repeat(" ", 32<<20+1), "larger than 32 MB"},
		{"gurps", "Name,HP\n" + strings.Repeat(" ", 4<<20), "larger than 4 MB"},
		{"adnd", "Name,HP\n" + strings.Repeat("Orc,4\n", rules.MaxDrafts+1), "more than 2000 rows"},
		{"adnd", "Name,HP,Count\n" + strings.Repeat("Orc,4,100\n", 21), "more than 2000 combatants"},
		{"adnd", "Name,HP\nOrc" + strings.Repeat(",4", 201), "more than 200 columns"},
		{"adnd", "Orc (AC 6; hp 4;\n" + strings.Repeat("and so on,\n", 500), "too long for a stat line"},
	} {
		if _, err := importer.Read(systems.Find(c.system), "file", []byte(c.text)); err == nil ||
			!strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.cause)
		}
	}
}

func TestEachTemplateReadsBackAsItsExamples(t *testing.T) {
	for _, system := range systems {
		reading, err := importer.Read(system, "template.csv", importer.Template(system))
		if err != nil || len(reading.Drafts) != 2 || reading.Warnings != nil {
			t.Fatalf("%s: %v, %+v", system.ID, err, reading)
		}
		for i, d := range reading.Drafts {
			want, _ := importer.Fields(system).Read(importer.Shipped(system)[i])
			if rules.Encode(d.Sheet) != rules.Encode(want) || d.Warnings != nil {
				t.Errorf("%s:\n%s\nwant:\n%s\n%q", system.ID, rules.Encode(d.Sheet), rules.Encode(want), d.Warnings)
			}
		}
	}
}

func TestEveryShippedSheetIsAcceptedAndItsCellsReadBack(t *testing.T) {
	for _, system := range systems {
		shipped := importer.Shipped(system)
		if len(shipped) < 4 {
			t.Errorf("%s ships %d sheets", system.ID, len(shipped))
		}
		for _, given := range shipped {
			sheet, problems := importer.Fields(system).Read(given)
			if problems != nil || !sheet[system.MaxHP].IsText() {
				t.Fatalf("%s, %s: %v, or its hit points are not dice", system.ID, given["name"], problems)
			}
			for _, field := range system.Sheet {
				if cell := importer.Cell(field, sheet[field.Name]); cell != "" && field.Name != system.MaxHP {
					read(t, system.ID, fmt.Sprintf("Name\tMax HP\t%s\nIt\t9\t%s", field.Label, cell)).
						gives(field.Name, cell)
				}
			}
		}
	}
}

func fuzz(f *testing.F, systemID string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	system := systems.Find(systemID)
	f.Fuzz(func(t *testing.T, data []byte) {
		if reading, err := importer.Read(system, "file.gcs", data); err == nil {
			sheets, _ := importer.Combatants(system, reading)
			// A fight's limit on sides is for the preview to report.
			for _, sheet := range sheets {
				delete(sheet, "side")
			}
			mustPlay(t, system, sheets)
		}
	})
}

func FuzzSpreadsheet(f *testing.F) {
	fuzz(f, "adnd", fixture(f, "party.csv"), "\xff\xfeN\x00a\x00m\x00e\x00",
		"Title\n\nName;HP;Count;Damage 2;Conditions\n'=Orcs;3/8;2;1-4/1-6;held\n",
		"Name\tHP\tAttacks\tHD\tWeight\nCat\t2d8\t2 x claw 1d4 +1 to hit; bite: 1d8, stuns 1d4\t2+1\t1,200 lb")
}

func FuzzWeaponCells(f *testing.F) {
	fuzz(f, "gurps",
		"Name;Weapons;DR by location;Speed;Type\nA;\"axe: skill 12, 2d cut, parry no, not ready, item axe; bite 9 1d-1\";skull 2, face 0;5,25;imp")
}

func FuzzGroupCells(f *testing.F) {
	fuzz(f, "multiverser",
		"Name;DV;Stun skill;Attacks;Stun skill style\nA;20;65%, manoeuvres poke, tap;jab 50% damaging;crane")
}

func FuzzStatLines(f *testing.F) {
	fuzz(f, "adnd", fixture(f, "stat-lines.txt"),
		"Ann, 4th-level cleric (AC 3 [16]; S 15, D 16; hp 9/12; #AT 3/2; D 1-4 (x2) or 2-8+1 (mace)) and two rats (AC 7 HD 1-4 hp; hp 2x3)")
}

func FuzzGCS(f *testing.F) {
	fuzz(f, "gurps", fixture(f, "warden.gcs"),
		`{"version":2,"attributes":[{"attr_id":"hp","calc":{"value":9,"current":-3}}],"settings":{"hit_locations":{"locations":[{"id":"x","calc":{"dr":2}}]}}}`)
}
