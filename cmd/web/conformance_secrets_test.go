package main

import (
	"strings"

	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/rules/ruletest"
)

// viewOf is all that a phone holding every character in sight is given, with the lines and the question, if any.
func viewOf(f *rules.Fight, lines []rules.Line, q *rules.Question) string {
	source := playerview.Source{Fight: f, Lines: lines, Question: q}
	var held []rules.ID
	for _, m := range f.Visible() {
		if who := m.Who(); who.Player && who.Standing != rules.Removed {
			seen := playerview.Sighting{Member: m, In: f}
			character := playerview.CharacterSource{
				ID: who.ID, Combatant: who.ID, Claimed: true, Truth: seen, Public: seen,
			}
			source.Characters, held = append(source.Characters, character), append(held, who.ID)
		}
	}
	return string(rules.Encode(playerview.Build(source).For(held)))
}

func (g *randomGame) checkNoSecretShows(result referee.Result) {
	views := []string{viewOf(result.Fight, result.Lines, nil)}
	for _, asked := range result.Asked {
		if owner := asked.Question.Owner; owner != nil && owner.Who().Player && len(views) < 10 {
			views = append(views, viewOf(g.fight, nil, &asked.Question))
		}
	}
	for _, view := range views {
		if at := strings.Index(strings.ToLower(view), ruletest.Secret); at >= 0 {
			g.Fatalf("a secret reached the players: …%.200s", view[max(at-100, 0):])
		}
	}
}

func (g *randomGame) checkSecretsAloneChangeNoView() {
	if g.fight.Ended {
		return
	}
	result := g.accept(g.fight, g.player.SecretCommand(g.fight), g.player)
	g.same("a change to secrets leaves the players' view as it was",
		viewOf(result.Fight, result.Lines, nil), viewOf(g.fight, nil, nil))
}
