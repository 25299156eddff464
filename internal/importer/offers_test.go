package importer_test

import (
	"strings"
	"testing"

	"stagger/internal/importer"
)

func TestAPowerIsOfferedForTheAttackThatTheNotesSpeakOf(t *testing.T) {
	for text, want := range map[string]string{
		"D 1-3/1-3/1-6 + poison":                      "venom: attack 3",
		"D 1-3 (claw)/1-6 (bite); SA poison":          "venom: bite",
		"D 1-3 (tail)/1-6 (bite); SA poisonous tail":  "venom: tail",
		"D 1-3/1-6; SA poison":                        "venom:",
		"D 1-3 (claw)/1-6 (bite); SA paralysis":       "ghoul's touch: claw, bite",
		"D 1-6; SA paralysing gaze":                   "ghoul's touch:",
		"D 1-6; SD regenerates":                       "regeneration:",
		"D 1-6; SD immune to poison and to paralysis": "",
	} {
		r := read(t, "adnd", "It: AC 5; hp 9; "+text)
		got := ""
		for _, offer := range importer.Offers(r.system, r.sheets[0]) {
			got += offer.Entry + ": " + strings.Join(offer.Carriers(r.system, r.sheets[0]), ", ")
		}
		if strings.TrimSpace(got) != want {
			t.Errorf("%s: offered %q, want %q", text, got, want)
		}
	}
}
