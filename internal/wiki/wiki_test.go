package wiki

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestPlayersReadATextAsIfItsSecretsHadNeverBeenWritten(t *testing.T) {
	for text, want := range map[string]string{
		"A miller %%and a spy%% lives here.":       "A miller lives here.",
		"A miller %%and a spy%%.":                  "A miller.",
		"One\n%%a spy%%\nTwo":                      "One\nTwo",
		"One\n\n%%\n# Plot\n\na spy\n%%\n\nTwo":    "One\n\nTwo",
		"One %%never closed\n\na spy":              "One",
		"One `%%a spy%%`":                          "One ``",
		"One\n\n> [!SECRET]- Plot\na spy\n\nTwo":   "One\n\nTwo",
		"- One\n- > [!gm] a spy\n\nTwo":            "- One\n\nTwo",
		"> [!gm] a %%spy\n\nstill a spy%%\n\nTwo":  "Two",
		"> [!note] 50% off\n\n\n\nas it was typed": "> [!note] 50% off\n\n\n\nas it was typed",
	} {
		if have := Public(text); have != want {
			t.Errorf("%q reads %q, want %q", text, have, want)
		}
	}
}

func TestNoArrangementOfMarksUncoversASecretOrATarget(t *testing.T) {
	around := []string{"a", " ", "\n", "\n\n", "`", "```\n", "> ", "- ", "*", "|", "!", `\`, "(", "<", "é", "[[Inn]]"}
	hidden := []string{"%%spy%%", "%%\nspy\n\n[[spy]]\n%%", "\n> [!gm] spy\nspy\n\n", "[[spy|a man]]", `![[spy#spy\|a man]]`}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := ""
		for range 12 {
			text += around[random.IntN(len(around))]
			if random.IntN(3) == 0 {
				text += hidden[random.IntN(len(hidden))]
			}
		}
		read := ForPlayers(text, Titles{"inn": "Inn"})
		all := read.Source + Plain(Public(text))
		for _, anchor := range read.Anchors {
			all += anchor.Words + anchor.Title
		}
		if strings.Contains(all, "spy") {
			t.Fatalf("%q gives %q", text, all)
		}
	}
}

func TestARenameKeepsALinksHeadingAndWords(t *testing.T) {
	const text = `[[the kéep]], [[The Keep#Gate|the gate]], | [[The Keep\|it]] |, ![[The Keep]], [[The Keeper]]`
	for keepWords, want := range map[bool]string{
		false: `[[Ruin]], [[Ruin#Gate|the gate]], | [[Ruin\|it]] |, ![[Ruin]], [[The Keeper]]`,
		true:  `[[Ruin|the kéep]], [[Ruin#Gate|the gate]], | [[Ruin\|it]] |, ![[Ruin|The Keep]], [[The Keeper]]`,
	} {
		if have := Retarget(text, "The Keep", "Ruin", keepWords); have != want {
			t.Errorf("have %s, want %s", have, want)
		}
	}
}

func TestAQueryIgnoresCaseAccentsAndPunctuation(t *testing.T) {
	text := Words("Éowyn’s STRAẞE, Łódź — goblin 龍の洞窟 ﬁre 🐉")
	for typed, want := range map[string]bool{
		"eowyn": true, `"strasse" (LODZ)*`: true, "Goblins": true, "gob fire": true, "洞窟": true, "🐉": true,
		"窟洞": false, "go": false, "goblin orc": false, `"*-`: false,
	} {
		if have := ReadQuery(typed).Matches(nil, text); have != want {
			t.Errorf("%s: found is %v", typed, have)
		}
	}
}

func TestAnEscapedTextReadsAsItWasTypedToEveryone(t *testing.T) {
	for _, text := range []string{"50%% off", "a %%%b%% c", `\%%`, "- [!gm] a\nb", "One\n[!SECRET] %%", `100% \ [\]`} {
		escaped := Escape(text)
		gm := ForGM(escaped, nil)
		readings := []string{gm.Source, ForPlayers(escaped, nil).Source, strings.Join(PublicLines(escaped), "\n")}
		for _, have := range readings {
			if have != text || gm.Secrets != nil {
				t.Errorf("%q reads %q, with the secrets %v", text, have, gm.Secrets)
			}
		}
	}
}
