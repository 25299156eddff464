package fightscreen

import (
	"slices"
	"testing"

	"stagger/internal/app/fight"
	"stagger/internal/rules"
)

func TestOnlyTheRulesOwnCoordinatesAreReworded(t *testing.T) {
	for text, want := range map[string]string{
		"Pip is placed at [-5, 1].":                             "Pip is placed on the map.",
		"Orc falls straight back: north-east to [2, -1], wet.":  "Orc falls straight back: north-east, wet.",
		"Pip cannot stand at [1, 0]: it is a wall.":             "Pip cannot stand there: it is a wall.",
		"[9, 0] is off the map.":                                "That hex is off the map.",
		"Drone [1, 2] hits Pip for 3.":                          "Drone [1, 2] hits Pip for 3.",
		"[1, 2] hits Pip for 3, since that is what it is named": "[1, 2] hits Pip for 3, since that is what it is named",
	} {
		if have := WithoutCoordinates(text); have != want {
			t.Errorf("%q reads %q, want %q", text, have, want)
		}
	}
}

func TestOnlyALongActionOnSeveralIsSummarised(t *testing.T) {
	lines := append(slices.Repeat([]rules.Line{{Text: "Wolf rolls 3. Fails."}}, 5),
		rules.Line{Text: "Wolf rolls 19. Saves."}, rules.Line{Text: "Wolf is dead.", Tone: rules.ToneDead})
	entry := func(targets string, lines []rules.Line) fight.LogEntry {
		command := rules.Command{Do: "save", Args: rules.Values{"target": rules.Value(targets)}}
		return fight.LogEntry{Label: "Save: 6 targets", Command: command, Lines: lines}
	}
	if have, want := summaryOf(entry("[1,2]", lines)), "Save: 6 targets. 1 saves, 5 fail to save, 1 dies."; have != want {
		t.Errorf("the summary is %q, want %q", have, want)
	}
	if have := summaryOf(entry("1", lines)) + summaryOf(entry("[1,2]", lines[:2])); have != "" {
		t.Errorf("a short action, or one on a single target, is summarised as %q", have)
	}
}
