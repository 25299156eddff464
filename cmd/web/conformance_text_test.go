package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

var (
	headingAnchor    = regexp.MustCompile(`(?m)^#+ .*\{#([^}]+)\}\s*$`)
	hyphenatedNumber = regexp.MustCompile(`(^|[ (])-\d`)
	hexNotation      = regexp.MustCompile(`\[-?\d+, -?\d+\]`)
)

// anchorsOf holds "" too, which is the anchor of a line that cites no rule.
func anchorsOf(system *rules.System) map[string]bool {
	anchors := map[string]bool{"": true}
	for _, match := range headingAnchor.FindAllStringSubmatch(system.Rules, -1) {
		anchors[match[1]] = true
	}
	return anchors
}

// checkText checks what the GM reads, and the rule that it cites.
func (g *randomGame) checkText(rule string, texts ...string) {
	g.Helper()
	if !g.anchors[rule] {
		g.Fatalf("the rules page has no anchor %q, cited by %q", rule, texts)
	}
	for _, text := range texts {
		if strings.Contains(text, "%!") {
			g.Fatalf("a formatting slip: %s", text)
		}
		if hyphenatedNumber.MatchString(hexNotation.ReplaceAllString(text, "")) {
			g.Fatalf("a negative number has a hyphen for its minus sign: %s", text)
		}
	}
}

func (g *randomGame) checkResult(result referee.Result) {
	g.checkText("", result.Label)
	for _, line := range result.Lines {
		g.checkText(line.Rule, line.Text, line.Public)
	}
	for _, asked := range result.Asked {
		q := asked.Question
		g.checkText(q.Rule, q.Label, q.Working.String(), q.Need.String())
		if q.Help != nil {
			g.checkText("", q.Help())
		}
	}
	f := result.Fight
	for _, m := range f.Members {
		status := f.Game.Status(f, m)
		g.checkText("", append(status.Facts, status.Glance, status.Alarm, status.Health)...)
		for _, tag := range status.Tags {
			g.checkText(tag.Rule, tag.Label, tag.Seen, tag.Plain)
		}
	}
	g.checkNoSecretShows(result)
}

func (g *randomGame) checkOffers() {
	f, before := g.fight, g.saved(g.fight)
	cast := append(slices.Clone(f.Members), nil)
	for i, by := range cast {
		target := cast[(i+len(g.commands))%len(cast)]
		for _, offer := range referee.Offers(f, by, target, rules.PlaceAct,
			rules.PlaceWhenOK, rules.PlaceStart, rules.PlaceMenu, rules.PlaceOwn) {
			g.checkText(offer.Action.Rule, offer.Hints...)
			if offer.Refusal != nil {
				g.checkText(offer.Refusal.Rule, offer.Refusal.Reason)
			}
		}
	}
	f.Game.Order(f)
	g.same("offering actions and listing the order change nothing", g.saved(f), before)
}

func TestEverySystemDescribesItselfWhole(t *testing.T) {
	// These are read from a step before its action's fields are.
	reserved := []string{"do", "rolls", "overrule", "anyway", "expect", "outcome", "waiting"}
	for _, system := range systems {
		for _, do := range []string{"hit", "heal", "condition", "next", "end_round", "wait"} {
			if system.Action(do) == nil {
				t.Errorf("%s lacks the step %s", system.ID, do)
			}
		}
		anchors := anchorsOf(system)
		for i := range system.Actions {
			action := &system.Actions[i]
			if system.Action(action.Do) != action || action.Label == "" || !anchors[action.Rule] {
				t.Errorf("%s: %s needs a name of its own, a label, and a rule that is on the rules page",
					system.ID, action.Do)
			}
			names := slices.Clone(reserved)
			for _, field := range referee.FieldsOf(action) {
				if slices.Contains(names, field.Name) {
					t.Errorf("%s: the field name %s is taken in %s", system.ID, field.Name, action.Do)
				}
				names = append(names, field.Name)
			}
		}
		for _, preset := range system.Presets {
			if _, err := referee.Run(rules.NewFight(system),
				rules.Command{Do: "options", Args: preset.Options}, nil); err != nil {
				t.Errorf("%s: the preset %s: %v", system.ID, preset.Name, err)
			}
		}
	}
}
