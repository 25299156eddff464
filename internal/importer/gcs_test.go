package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stagger/internal/importer"
)

func TestAGCSFileGivesItsComputedValues(t *testing.T) {
	read(t, "gurps", fixture(t, "warden.gcs")).
		gives("name st dx iq ht hp max_hp speed move dodge dr dr_by_location high_pain_threshold male",
			"Ferry Warden | 12 | 13 | 10 | 12 | 14 | 14 | 6.25 | 4 | 8 | 3 | skull 4, face 0 | yes | no").
		gives("weapons", "Boat hook (Swing): skill 14, 2d6, imp, reach 3, parry 10, armour divisor 2, item Boat hook, unbalanced; "+
			"Boat hook (Shove): skill 14, 1d6-1, pi+, reach 1, parry 0, item Boat hook; "+
			"Boat hook (Thrown): skill 9, 1d6, imp, range 0/100000, item Boat hook, thrown; "+
			"Natural Attacks (Bite): skill 13, 1d6-2, cr, reach 0, parry 0, natural").
		warns("−2 against crushing", "Glare: the damage “Blinds”", "+ Paralysis", "Boat hook (Thrown)")
}

func warden(t *testing.T, changes ...string) result {
	t.Helper()
	return read(t, "gurps", strings.NewReplacer(changes...).Replace(fixture(t, "warden.gcs")))
}

func TestASheetSavedWhileReelingIsNotHalvedTwice(t *testing.T) {
	warden(t, `"current": 14`, `"current": 3`, "[6, 4, 3, 2, 1]", "[3, 2, 1, 1, 1]", "[9, 8, 7, 6, 5]", "[5, 4, 4, 3, 3]").
		gives("hp max_hp move dodge", "3 | 14 | 4 | 8").warns("saved while reeling")
}

func TestWhatAGCSFileLacksIsGuessedAndNamed(t *testing.T) {
	warden(t, "Ferry Warden", "").gives("name", "Some file").warns("has no name")
	warden(t, `"torso"`, `"shell"`).gives("dr", "3").warns("no torso")
	warden(t, `"version": 5`, `"version": 6`).gives("st", "12").warns("version 6")
	warden(t, `"attr_id": "iq"`, `"attr_id": "wits"`).gives("iq", "").warns("has no IQ")
	warden(t, `"value": 10`, `"value": "n/a"`).gives("iq", "").warns("has no IQ")
	warden(t, `"current": 14`, `"current": "n/a"`).gives("hp max_hp", "14 | 14")
	warden(t, `"gender": "Female"`, `"gender": 2`).gives("st", "12").warns("unexpected number")
	warden(t, "20 kg", "1,200 lb").gives("move dodge", "1 | 5").warns("ten times")
}

func TestAFileWithALargePortraitIsRead(t *testing.T) {
	warden(t, "AAAA", strings.Repeat("A", 8<<20)).gives("name", "Ferry Warden")
}

// A sample is a .gcs file, with what it must give or why it must be refused.
type sample struct{ name, numbers, weapon, refusal string }

var ownSamples = []sample{
	{name: "v1-lamplighter", refusal: "version 1"},
	{name: "v5-no-values", refusal: "nothing to import"},
	{
		name: "v2-lamplighter", numbers: "Lamplighter | 9 | 12 | 11 | 10 | 9 | 5.5 | 5 | 8 | 1 |",
		weapon: "Wick pole (Thrust): skill 13, 1d6, cr, reach 2, parry 11",
	},
	{
		name: "v4-toll-keeper", numbers: "Toll Keeper | 13 | 11 | 9 | 12 | 15 | 5.75 | 4 | 7 | 4 | 9",
		weapon: "Hatchet (Swung): skill 12, 2d6-1, cut, reach 1, parry 9",
	},
}

// These are other people's files, which stay out of the repository.
var thirdPartySamples = []sample{
	{name: "v1-panama-hat", refusal: "version 1"},
	{name: "v5-saved-calc", refusal: "nothing to import"},
	{
		name: "v2-eddy-ramsier", numbers: "Eddy Ramsier | 9 | 9 | 17 | 8 | 11 | 4.25 | 4 | 8 | 0 |",
		weapon: "Natural Attacks (Bite): skill 9, 1d6-3, cr, reach 0, parry 0",
	},
	{
		name: "v4-panama-hat", numbers: "Panama Hat (Fafa) | 9 | 15 | 12 | 13 | 12 | 8 | 8 | 12 | 0 |",
		weapon: "Natural Attacks (Punch): skill 15, 1d6-3, cr, reach 0, parry 11",
	},
	{
		name: "v4-vasilis-illyan", numbers: "Vasilis Illyan | 10 | 13 | 14 | 9 | 12 | 6 | 6 | 9 | 5 |",
		weapon: "Sick Stick (Swung): skill 13, 1d6+1, fat, reach 1, parry 9",
	},
	{
		name: "v4-samuel-mercier", numbers: "Samuel Mercier | 12 | 14 | 11 | 12 | 14 | 6.5 | 6 | 10 | 5 |",
		weapon: "Large Knife (Swung): skill 15, 1d6, cut, reach 1, parry 10",
	},
	{
		name: "v5-timber-wolf", numbers: "Timber Wolf | 10 | 12 | 4 | 12 | 10 | 6 | 9 | 9 | 1 |",
		weapon: "(Bite): skill 14, 1d6-2, cut, reach 0, parry 0",
	},
	{
		name: "v5-draug", numbers: "Draug | 22 | 13 | 10 | 15 | 27 | 7 | 7 | 13 | 6 | 14",
		weapon: "Axe (Swung): skill 16, 4d6+2, cut, reach 1, parry 14",
	},
	{
		name: "v5-hobgoblin", numbers: "Hobgoblin | 13 | 11 | 8 | 11 | 13 | 5.5 | 3 | 9 | 3 | 11",
		weapon: "Large Falchion (Swing): skill 13, 2d6+1, cut, reach 1, parry 11",
	},
}

// Our own samples are always read. The third-party ones are read too if STAGGER_GCS_SAMPLES names their folder,
// and then a missing one is a failure.
func TestEachVersionOfAGCSFileIsReadOrRefused(t *testing.T) {
	wantSamples(t, "testdata", ownSamples)
	if folder := os.Getenv("STAGGER_GCS_SAMPLES"); folder != "" {
		wantSamples(t, folder, thirdPartySamples)
	}
}

func wantSamples(t *testing.T, folder string, samples []sample) {
	for _, want := range samples {
		t.Run(want.name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(folder, want.name+".gcs"))
			if err != nil {
				t.Fatal(err)
			}
			if want.refusal != "" {
				_, err := importer.Read(systems.Find("gurps"), want.name, data)
				if err == nil || !strings.Contains(err.Error(), want.refusal) {
					t.Fatalf("got %v, want %q", err, want.refusal)
				}
				return
			}
			r := read(t, "gurps", string(data)).gives("name st dx iq ht max_hp speed move dodge dr block", want.numbers)
			weapons := importer.Cell(*r.system.Sheet.Find("weapons"), r.sheets[0]["weapons"])
			if !strings.Contains(weapons, want.weapon) {
				t.Errorf("the weapons lack %q: %s", want.weapon, weapons)
			}
		})
	}
}
